"""What can come before the game at power-on: news of the save, or the rescue menu."""

from fifty.save.contents import DAMAGED, NEWER, UNREADABLE
from fifty.save.store import Store
from scorekeeper.flow import more
from scorekeeper.flow.parts import Parts
from scorekeeper.screens.notice import Notice
from scorekeeper.screens.question import Question
from scorekeeper.ui import BACK, HOME, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorekeeper.ui import Answer

_DISPLAY_KEYS = {1: "sh1106", 2: "upside_down"}


def news(store: Store) -> Screen:
    found = store.found
    if found.status == NEWER:
        return _newer_save(store)
    if found.status == UNREADABLE:
        return Notice("Welcome to Fifty", ("No saved game could", "be read."))
    if found.status != DAMAGED:
        return Notice("The power was cut", ("All is restored from", "the spare copy."))
    rows = ("An earlier game is", "lost. Check the names", "and the wins.")
    if found.game_lost:
        rows = ("The latest game is", "lost. Check the names", "and the wins.")
    elif found.kept_to is not None:
        place = "to the damage." if store.game.gaps else f"to throw {found.kept_to}."
        rows = ("The game is kept up", place, "Check the totals.")
    return Notice("The save is damaged", rows)


def _newer_save(store: Store) -> Screen:
    def erase() -> "Answer":
        store.erase_everything()
        return HOME

    entries = (("Keep it; play unsaved", lambda: HOME), ("Erase it", erase))
    intro = ("A newer Fifty saved a", "game here.")
    return Question("newer-save", "Cannot read the save", entries, intro)


def rescue(parts: Parts, store: "Store | None", start_afresh: "Callable[[], Store]") -> Screen:
    """`store` is None if reading the save failed."""

    def erase() -> "Answer":
        # The display's settings are kept, or the builder would be left with a garbled picture.
        kept = {name: store.setting(name) for name in _DISPLAY_KEYS.values()} if store else {}
        fresh = start_afresh()
        for name, value in kept.items():
            fresh.change_setting(name, value)
        parts.apply_settings()
        return HOME

    def ask() -> Screen:
        answers = (("No, keep them", lambda: BACK), ("Yes, erase them", erase))
        intro = ("The game, names, wins", "and settings all go.")
        return Question("confirm", "Erase everything?", answers, intro)

    def adjust_display(key: int) -> None:
        if store and adjustable and key in _DISPLAY_KEYS:
            name = _DISPLAY_KEYS[key]
            store.change_setting(name, 1 - store.setting(name))
            parts.apply_settings()

    adjustable = parts.hardware.panel.adjustable
    entries = (
        ("Carry on", lambda: HOME),
        ("Self-test", lambda: more.self_test(parts)),
        ("Fresh start", ask),
    )
    intro = ("1: display  2: turn",) if store and adjustable else ()
    return Question("rescue", "Fifty", entries, intro, adjust_display)
