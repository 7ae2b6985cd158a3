"""The twelve keys, in reading order. 1 to 6 are the dice."""

LEFT, MENU, RIGHT, UNDO, MISS, ROLL = 7, 8, 9, 10, 11, 12
NAMES = ("1", "2", "3", "4", "5", "6", "left", "menu", "right", "undo", "miss", "roll")
