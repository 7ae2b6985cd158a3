"""Late loading. The game screen comes first, and the rest is loaded in idle moments.

All the screens at once would not fit in RAM. So there is a list of modules, in groups, for each
thing that the table can be doing, and when that changes, those no longer wanted are dropped.
A module in these lists is named through `Late` by any that is not in all the same lists.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# Every import ends in a collection, whose time follows what is in RAM. So the small go first.
AT_POWER_ON = ".ui .views .screens fifty fifty.save.store fifty.save.reader .loop"
_KEPT = "adafruit_display_text adafruit_display_text.label .views.page .ui.dialogs"

# Each module comes after what it imports, so that no step keeps a press waiting for long.
_GAME = ".views.table .ui.scoreboard .screens.play .views.banner"
_MENU = ".rule_words .flow.menu"
_RESULT = ".views.banner .screens.history .screens.scores .screens.win .flow.ending"
_ODDS = "fifty.odds fifty.odds.survival fifty.odds.race"
_PAGES = ".ui.work .views.bars .screens.chances .screens.doubles .flow.pages"
_MENDING = ".ui.number .flow.mending"
_NAMING = ".screens.choose_name .screens.spell .flow.choices fifty.named"
_MORE = ".screens.spell .flow.more"
_UNDER_MORE = ".views.icons .screens.keymap .screens.settings .screens.selftest"
_SET_UP = """fifty.opening .screens.first .ui.work .ui.length .screens.choose_game .screens.players
    .screens.who_starts .flow.setup"""
_OWN_RULES = ".ui.number .screens.options"
_ONLY_WHEN_NEEDED = """fifty.save.scan fifty.save.reader fifty.save.snapshot .screens.notice
    .screens.question .flow.startup .trouble adafruit_displayio_sh1106 adafruit_displayio_ssd1306"""

IN_PLAY = (_GAME, _MENU, _RESULT, _ODDS, _PAGES)
IN_MENU = (_GAME, _MENU, _MENDING, _NAMING, _MORE)
IN_MORE = (_GAME, _MENU, _MORE, _UNDER_MORE)
FINISHING = (_GAME, _MENU, _RESULT)
GIVING_UP = (_GAME, _MENU, _NAMING, _SET_UP)  # there is no room for the odds as well
BETWEEN_GAMES = (_MENU, _RESULT, _NAMING, _SET_UP, _ODDS, _OWN_RULES)
_ALL = set(IN_PLAY + IN_MENU + IN_MORE + BETWEEN_GAMES + (_ONLY_WHEN_NEEDED,))

# Free bytes below which nothing is loaded ahead, and below which what is not in use is dropped.
# They are generous because only the part of the heap that code never reaches stays in one piece.
_AMPLE, _SCANT = 32_000, 28_000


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
        if self._name not in sys.modules:
            if gc.mem_free() < _SCANT:  # type: ignore[attr-defined]
                collect()
            try:
                load(self._name)
            except MemoryError:  # compiling from source takes far more RAM than its result
                _make_room()
                load(self._name)
        return getattr(sys.modules[self._name], attribute)


def drop_all_but(wanted: tuple) -> None:
    """A screen that is still open keeps its own code alive."""
    kept = " ".join(wanted).split()
    for names in _ALL.difference(wanted):
        for name in names.split():
            if name not in kept and _full(name) in sys.modules:
                del sys.modules[_full(name)]
                package, _, module = _full(name).rpartition(".")
                if hasattr(sys.modules.get(package), module):
                    delattr(sys.modules[package], module)


def prepare(wanted: tuple) -> "Iterator[None]":
    """Drops what is not in that list at once, and then loads one module at each step."""
    drop_all_but(wanted)
    return _loading(" ".join((_KEPT,) + wanted).split())


def _loading(names: list[str]) -> "Iterator[None]":
    missing = [name for name in names if _full(name) not in sys.modules]
    if missing:
        gc.collect()  # or the code would be scattered among the garbage, and split up the heap
    for name in missing:
        yield
        if _full(name) not in sys.modules:
            try:
                if gc.mem_free() < _AMPLE:  # type: ignore[attr-defined]
                    return
                load(name)
            except (ImportError, OSError, MemoryError):
                return  # play can go on, and the fault is shown if that module is ever wanted


def collect() -> None:
    """Frees the garbage and, if that is not enough, all the code that can be loaded again."""
    gc.collect()
    if gc.mem_free() < _SCANT:  # type: ignore[attr-defined]
        _make_room()


def _make_room() -> None:
    drop_all_but((_GAME,))
    gc.collect()
