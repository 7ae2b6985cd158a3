"""One file a screen. Each is given what it uses, and none imports another."""
