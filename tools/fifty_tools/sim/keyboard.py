"""Which key of the computer works which key of the device, in the window and the terminal."""

from fifty_tools.sim.boards import KEYS

# By pygame's names for the keys. The first of each is the one shown.
_BINDINGS = {digit: (digit, f"[{digit}]") for digit in KEYS[:6]} | {
    "left": ("left", "up"),
    "menu": ("m", "tab"),
    "right": ("right", "down"),
    "undo": ("backspace", "u", "escape"),
    "miss": ("x", "0", "[0]"),
    "roll": ("space", "return", "enter", "r"),
}
SHOWN = {key: names[0] for key, names in _BINDINGS.items()}
DEVICE_KEY = {name: key for key, names in _BINDINGS.items() for name in names}
POWER_CYCLE, QUIT = "p", "q"
