"""Late loading. The game screen comes first, and the rest is loaded in idle moments.

All the screens at once would not fit in RAM. So there is a list of modules for each thing that
the table can be doing, and when that changes, those that are no longer wanted are dropped.
A module in these lists is named through `Late` by any that is not in all the same lists.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# Each comes after what it imports, so that no step keeps a press waiting for long.
_ALWAYS = """adafruit_display_text adafruit_display_text.label .views.banner .views.page
    .ui.dialogs .screens.history .screens.scores .screens.win .flow.ending .rule_words .flow.menu
    fifty.odds .ui.work """
IN_PLAY = _ALWAYS + ".views.bars .screens.chances .screens.doubles .flow.pages "
_NAMING = ".ui.number .screens.choose_name .screens.spell .flow.choices fifty.named "
IN_MENU = IN_PLAY + _NAMING + ".flow.mending .flow.more"
BETWEEN_GAMES = (
    _ALWAYS
    + _NAMING
    + """fifty.opening .screens.first .ui.length .screens.choose_game .screens.players
    .screens.options .screens.who_starts .flow.setup"""
)
# One small screen each, which is loaded as it opens.
_RARE = """ .views.icons .screens.keymap .screens.settings .screens.selftest .screens.notice
    .screens.question .flow.startup .trouble """


def _full(name: str) -> str:
    return "scorekeeper" + name if name[0] == "." else name


def load(name: str) -> "Any":
    """A name that begins with a dot is in this package."""
    try:
        return __import__(_full(name), None, None, ("__name__",))
    except ValueError as error:  # the file is damaged, or for another CircuitPython
        raise ImportError(f"{name}: {error}") from None


class Late:
    """Stands for a module, and loads it if it is wanted before its turn."""

    def __init__(self, name: str) -> None:
        self._name = _full(name)

    def __getattr__(self, attribute: str) -> "Any":
        return getattr(sys.modules.get(self._name) or load(self._name), attribute)


def prepare(wanted: str) -> "Iterator[None]":
    """Drops what is not in that list, and then loads one module at each step."""
    names = wanted.split()
    for name in (IN_MENU + _RARE + BETWEEN_GAMES).split():
        if name not in names and _full(name) in sys.modules:
            del sys.modules[_full(name)]
            package, _, module = _full(name).rpartition(".")
            delattr(sys.modules[package], module)
    for name in names:
        if _full(name) not in sys.modules:
            try:
                load(name)
            except (ImportError, OSError, MemoryError):
                return  # play can go on, and the fault is shown if that module is ever wanted
            yield
