"""The game, names and settings in 4,096 bytes of flash. lib/README.md gives the format."""
