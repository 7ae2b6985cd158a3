"""How each simulated board is wired. The firmware's own pin map is not consulted."""

from dataclasses import dataclass

from fifty_tools.bundle.payload import BOARD_IDS
from fifty_tools.sim.pins import GROUND

KEYS = ("1", "2", "3", "4", "5", "6", "left", "menu", "right", "undo", "miss", "roll")


@dataclass(frozen=True)
class Build:
    title: str
    board_id: str
    pins: tuple[str, ...]
    # By name. "spare-roll" is the knob's switch, or the keypad's own roll key.
    switches: dict[str, tuple[str, str]]
    speaker: str
    controller: str
    has_knob_and_lights: bool = False
    i2c_pins: tuple[str, str] | None = None  # SCL, SDA; None for a built-in display
    drive_address: int = 0x10100000
    can_take_drive: bool = True  # CircuitPython 10.0 to 10.2 cannot
    address: int | None = 0x3C
    answers_after_ms: int = 0  # how long the display takes to come out of its reset
    pull_ups: bool = True
    settings: bytes | None = None
    missing: tuple[str, ...] = ()  # files that did not reach the drive


def _pico(title: str, board_id: str) -> Build:
    matrix = [(f"GP{row}", f"GP{column}") for row in (2, 3, 4, 5) for column in (6, 7, 8)]
    return Build(
        title,
        board_id,
        pins=("LED", *(f"GP{number}" for number in range(29))),
        switches=dict(zip(KEYS, matrix, strict=True))
        | {"roll": ("GP15", GROUND), "spare-roll": matrix[-1]},
        speaker="GP16",
        controller="ssd1306",
        i2c_pins=("GP21", "GP20"),
        drive_address=0x10181000 if board_id.endswith("_w") else 0x10100000,
    )


BUILDS = {
    "macropad": Build(
        "MacroPad",
        BOARD_IDS["macropad"],
        pins=(
            *(f"KEY{number}" for number in range(1, 13)),
            *("BUTTON", "ROTA", "ROTB", "LED", "SPEAKER", "SPEAKER_ENABLE", "NEOPIXEL"),
        ),
        switches={key: (f"KEY{number}", GROUND) for number, key in enumerate(KEYS, 1)}
        | {"spare-roll": ("BUTTON", GROUND)},
        speaker="SPEAKER",
        controller="sh1106",
        has_knob_and_lights=True,
    ),
    "pico": _pico("Pico", BOARD_IDS["pico"]),
    "pico2": _pico("Pico 2", BOARD_IDS["pico2"]),
    "picow": _pico("Pico W", BOARD_IDS["picow"]),
    "pico2w": _pico("Pico 2 W", BOARD_IDS["pico2w"]),
}
