"""Large words: an announcement that fills the screen, and a headline for a page."""

import displayio
import terminalio
from adafruit_display_text.label import Label

from scorekeeper.views import CELL_WIDTH, LINE_TOP, TextRow


class _Words:
    """Centred, and as large as fits, up to a limit."""

    def __init__(self, group: displayio.Group, middle: int, largest: int) -> None:
        self._largest = largest
        self._label = Label(terminalio.FONT, text=" ", y=middle)
        group.append(self._label)

    def show(self, text: str) -> None:
        label = self._label
        if text != label.text:
            label.scale = min(self._largest, 128 // (CELL_WIDTH * len(text)))
            label.text = text
            label.x = (128 + label.scale - label.scale * CELL_WIDTH * len(text)) // 2


_banner, _heading = displayio.Group(), displayio.Group()
_who, _what, _line = _Words(_banner, 9, 2), _Words(_banner, 36, 3), TextRow(LINE_TOP)
_banner.append(_line.grid)
_headline = _Words(_heading, 8, 2)


def announce(who: str, what: str, line: str, line_lit: bool) -> displayio.Group:
    _who.show(who)
    _what.show(what)
    _line.show(line, line_lit)
    return _banner


def headline(text: str) -> displayio.Group:
    """In place of a page's title."""
    _headline.show(text)
    return _heading
