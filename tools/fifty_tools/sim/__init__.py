"""A simulated board, on which the firmware runs unchanged."""
