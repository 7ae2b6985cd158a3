"""The menu's rare items: the wins, the names and the settings."""

from fifty.save.store import Store
from scorekeeper.core import Core
from scorekeeper.dialogs import Choice, Text, actions, confirm
from scorekeeper.keys import LEFT, MENU, RIGHT
from scorekeeper.page import spread
from scorekeeper.screen import BACK, HOME, PASS_ON, STAY, Enter, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorekeeper.screen import Answer

_SETTINGS = (
    ("sound", "Sound", ("off", "on")),
    ("brightness", "Brightness", ("1 of 4", "2 of 4", "3 of 4", "4 of 4")),
    ("tumble", "Dice tumble", ("off", "on")),
)


def main(core: Core, with_names: bool) -> Screen:
    store = core.store
    entries: list[tuple[str, Callable[[], Answer]]] = [
        ("Wins so far", lambda: _tally(store)),
        ("Keys", lambda: Enter("key_map", "page")),
        ("Settings", lambda: _settings(core)),
        ("Self-test", lambda: Enter("self_test", "start")),
    ]
    if with_names and store.contents.people:
        entries.insert(1, ("Names", lambda: _names(store)))
    return actions("more", "More", entries)


def _settings(core: Core) -> Screen:
    """OK moves the highlighted setting to its next value."""
    store = core.store

    def items() -> list[str]:
        rows = [spread(label, values[store.setting(key)]) for key, label, values in _SETTINGS]
        return rows + ["Clear the wins"]

    def pick(index: int) -> "Answer":
        if index == len(_SETTINGS):
            return _clear_wins(store)
        key, _, values = _SETTINGS[index]
        store.change_setting(key, (store.setting(key) + 1) % len(values))
        core.apply_settings()
        return STAY

    return Choice("settings", "Settings", items, pick)


def wins_beside_the_win(core: Core) -> Screen:
    """Scripts know the page to the right of the win as "scores"."""
    page = _tally(core.store)
    page.name, page.keys = "scores", {LEFT: page.back, RIGHT: page.back, MENU: lambda: PASS_ON}
    return page


def _tally(store: Store) -> Text:
    contents = store.contents
    ranked = sorted((-contents.wins(name), name) for name in contents.people)
    rows = [spread(name, str(-wins)) for wins, name in ranked] or ["No games yet."]
    return Text("tally", "Wins so far", rows)


def _clear_wins(store: Store) -> Screen:
    def clear() -> "Answer":
        store.clear_tally()
        return BACK

    intro = ("Every name goes back", "to no wins.")
    return confirm("Clear the wins?", intro, "No, keep them", "Yes, clear them", clear)


def _names(store: Store) -> Screen:
    people = list(store.contents.people)
    return Choice("names", "Which name?", people, lambda index: _person(store, people[index]))


def _person(store: Store, name: str) -> Screen:
    def rename(new_name: str) -> "Answer":
        if new_name != name:
            store.rename(name, new_name)
        return HOME

    def forget() -> "Answer":
        store.forget(name)
        others = store.contents.people
        return (BACK, BACK, BACK, _names(store)) if others else HOME

    def ask() -> Screen:
        intro = ("The name and its wins", "will be gone.")
        last = store.contents.last_game
        if last and name in last.names:
            intro = ("The name, its wins", "and Last game all go.")
        return confirm(f"Forget {name}?", intro, "No, keep them", "Yes, forget them", forget)

    entries = (
        ("Change the name", lambda: Enter("naming", "spell", rename, name)),
        ("Forget the name", ask),
    )
    return actions("person", name, entries)
