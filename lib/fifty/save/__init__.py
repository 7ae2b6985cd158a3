"""The game, names and settings in 4,096 bytes of flash. README.md here gives the format."""
