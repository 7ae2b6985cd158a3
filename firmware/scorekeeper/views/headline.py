"""Large letters in place of a page's title."""

import displayio
import terminalio
from adafruit_display_text.label import Label

from scorekeeper.views import CELL_WIDTH

_group = displayio.Group()
_label = Label(terminalio.FONT, text=" ")
_group.append(_label)


def headline(text: str) -> displayio.Group:
    """Centred, at double size where that fits. There is one headline, which this changes."""
    if text != _label.text:
        scale = 2 if len(text) <= 10 else 1
        _label.scale = scale
        _label.text = text
        _label.x = (128 - scale * CELL_WIDTH * len(text)) // 2
        _label.y = 8
    return _group
