"""Sheets to print at true size. The page fits both A4 and US Letter."""

import io
from collections.abc import Callable

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from fifty.named import NAMED_GAMES
from fifty.rules import TABLES, WIPE
from fifty_tools.sim.boards import KEYS

_PAGE = (210, 279)
_LEFT = 20
_MACROPAD_CAP, _KEYPAD_KEY = (12, 12), (14, 12)
_CONTROLS = (
    ("roll", "Throws the dice. In a menu: OK."),
    ("1 to 6", "Your real dice: one press for each die."),
    ("miss", "Your real dice were no double."),
    ("undo", "Takes back the last throw. In a menu: Back."),
    ("left", "The history. In a menu: up."),
    ("right", "The chances, and what each double would do."),
    ("menu", "Rules, correct a total, sit out, new game."),
)


class _Sheet:
    """Written downwards, in millimetres."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.y = _PAGE[1] - 16.0

    def line(self, *cells: tuple[float, str], size: int = 11, bold: bool = False) -> None:
        self.y -= size * (0.75 if bold else 0.52)
        self.canvas.setFont("Helvetica-Bold" if bold else "Helvetica", size)
        for x, text in cells:
            self.canvas.drawString((_LEFT + x) * mm, self.y * mm, text)

    def heading(self, text: str, size: int = 14) -> None:
        self.line((0, text), size=size, bold=True)
        self.y -= 1

    def keys(self, x: float, top: float, size: tuple[int, int]) -> None:
        width, height = size
        for index, key in enumerate(KEYS):
            left = _LEFT + x + index % 3 * (width + 2)
            bottom = top - height - index // 3 * (height + 2)
            points = 20 if key.isdigit() else 10
            self.canvas.setLineWidth(0.3)
            self.canvas.rect(left * mm, bottom * mm, width * mm, height * mm)
            self.canvas.setFont("Helvetica-Bold", points)
            middle = (bottom + height / 2) * mm - 0.35 * points
            self.canvas.drawCentredString((left + width / 2) * mm, middle, key)


def _legends(sheet: _Sheet) -> None:
    sheet.heading("Fifty: key legends", 20)
    sheet.line((0, "Print at 100%, not 'fit to page'. Cut out each square and tape it to its key."))
    sheet.line((55, "This bar must measure 50 mm."))
    sheet.canvas.rect(_LEFT * mm, sheet.y * mm, 50 * mm, 2 * mm, stroke=0, fill=1)
    boards = (
        ("MacroPad, USB at the top", _MACROPAD_CAP),
        ("Pico keypad, ribbon at the bottom", _KEYPAD_KEY),
    )
    for title, size in boards:
        sheet.y -= 6
        sheet.heading(f"{title}: {size[0]} x {size[1]} mm, with a spare set")
        for x in (0, 70):
            sheet.keys(x, sheet.y - 3, size)
        sheet.y -= 4 * (size[1] + 2) + 3


def _card(sheet: _Sheet) -> None:
    sheet.heading("Fifty", 26)
    sheet.line(
        (0, "Two to four play. Everyone throws one die; the highest starts, and ties throw again.")
    )
    sheet.line((0, "Go clockwise, one throw of two dice a turn. Only doubles count."))
    sheet.line((0, "A total stops at 0. The first to reach the target wins at once."))
    sheet.heading("What a double is worth")
    sheet.line(*((30 + 21 * n, f"{n + 1}-{n + 1}") for n in range(6)), bold=True)
    for name, values in TABLES.items():
        words = [
            "back to 0" if value == WIPE else f"{value:+}" if value else "0" for value in values
        ]
        sheet.line((0, name.capitalize()), *((30 + 21 * n, word) for n, word in enumerate(words)))
    sheet.heading("The games")
    for name, blurb, _ in NAMED_GAMES:
        sheet.line((0, name), (30, blurb))
    sheet.heading("The keys")
    sheet.keys(122, sheet.y + 4, _MACROPAD_CAP)
    for key, use in _CONTROLS:
        sheet.line((0, key), (30, use))
    sheet.y -= 10
    sheet.heading("Good to know")
    sheet.line((0, "Every throw is saved. If the plug comes out, put it back and play on."))
    sheet.line((0, "Undoing a roll does not give a new one: the same dice come up again."))
    sheet.line(
        (0, "A name in brackets is sitting out. A name with a star will miss its next turn.")
    )
    sheet.line((0, "If the screen is dark it is asleep. Any key wakes it, and does nothing else."))


def _pdf(title: str, draw: Callable[[_Sheet], None]) -> bytes:
    buffer = io.BytesIO()
    canvas = Canvas(buffer, (_PAGE[0] * mm, _PAGE[1] * mm), pageCompression=0, invariant=1)
    canvas.setTitle(title)
    canvas.setViewerPreference("PrintScaling", "None")
    draw(_Sheet(canvas))
    canvas.save()
    return buffer.getvalue()


def files() -> dict[str, bytes]:
    return {
        "hardware/key-legends.pdf": _pdf("Fifty: key legends", _legends),
        "hardware/rules-card.pdf": _pdf("Fifty: rules and controls", _card),
    }
