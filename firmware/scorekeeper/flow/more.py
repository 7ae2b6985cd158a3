"""The menu's rare items: wins, names, keys, settings and the self-test."""

from fifty.save.store import Store
from scorekeeper.flow.parts import Parts
from scorekeeper.late import IN_MORE, Late
from scorekeeper.screens.spell import Spell
from scorekeeper.ui import BACK, HOME, Screen
from scorekeeper.ui.dialogs import Choice, Text, actions, confirm
from scorekeeper.views.page import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorekeeper.screens import keymap, selftest, settings
    from scorekeeper.ui import Answer
else:
    keymap, selftest = Late(".screens.keymap"), Late(".screens.selftest")
    settings = Late(".screens.settings")


def main(parts: Parts, with_names: bool) -> Screen:
    store = parts.store
    entries: list[tuple[str, Callable[[], Answer]]] = [
        ("Wins so far", lambda: _tally(store)),
        ("Keys", lambda: keymap.KeyMap()),
        ("Settings", lambda: _settings(parts)),
        ("Self-test", lambda: self_test(parts)),
    ]
    if with_names and store.contents.people:
        entries.insert(1, ("Names", lambda: _names(store)))
    more = actions("more", "More", entries)
    more.leads_to = IN_MORE
    return more


def self_test(parts: Parts) -> Screen:
    return selftest.SelfTest(parts.clock, parts.cues, lambda: parts.hardware.presses.from_button)


def _settings(parts: Parts) -> Screen:
    return settings.Settings(parts.store, parts.apply_settings, lambda: _clear_wins(parts.store))


def _tally(store: Store) -> Screen:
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
        return confirm(f"Forget {name}?", intro, "No, keep them", "Yes, forget them", forget)

    entries = (("Change the name", lambda: Spell(rename, name)), ("Forget the name", ask))
    return actions("person", name, entries)
