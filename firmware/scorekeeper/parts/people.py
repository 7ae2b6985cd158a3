"""The remembered names: changing one, and forgetting one."""

from fifty.save.book import Book
from fifty.save.store import Store
from scorekeeper.core import Core
from scorekeeper.dialogs import Choice, actions, confirm
from scorekeeper.page import spread
from scorekeeper.screen import BACK, HOME, Enter, Screen
from scorekeeper.words import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorekeeper.screen import Answer


def names(core: Core) -> Screen:
    store = core.store
    return Choice(
        "names",
        "Which name?",
        lambda: store.contents.people,
        lambda at: _person(store, store.contents.people[at]),
    )


def make_room(core: Core, seated: tuple, then: "Callable[[], Answer]") -> Screen:
    """Every name that could give way to a newcomer has wins, so the players choose which goes."""
    store, contents = core.store, core.store.contents
    book = Book(contents)
    staying, wins = list(seated) + book.playing(), book.wins()
    oldest = [name for name in reversed(contents.people) if name not in staying]
    winners = [name for name in oldest if wins.of(name)]
    return Choice(
        "make-room",
        "Forget whom?",
        [spread(name, counted(wins.of(name), "win")) for name in winners],
        lambda at: _ask_to_forget(store, winners[at], lambda: (BACK, BACK, then())),
        intro=("Only 12 names fit.",),
    )


def _person(store: Store, name: str) -> Screen:
    def rename(new_name: str) -> "Answer":
        if new_name != name:
            store.changes.rename(name, new_name)
        return HOME

    def forgotten() -> "Answer":
        return (BACK, BACK) if store.contents.people else HOME

    entries = (
        ("Change the name", lambda: Enter("naming", "spell", rename, name)),
        ("Forget the name", lambda: _ask_to_forget(store, name, forgotten)),
    )
    wins = Book(store.contents).wins().of(name)
    intro = ("Their wins go with a", "change of name.") if wins else ()
    return actions("person", spread(name, counted(wins, "win")), entries, intro)


def _ask_to_forget(store: Store, name: str, then: "Callable[[], Answer]") -> Screen:
    def forget() -> "Answer":
        store.changes.forget(name)
        return then()

    book = Book(store.contents)
    book.check_can_forget(name)
    intro = ("The name and its wins", "will be gone.")
    if store.contents.last_game and book.is_in_other_game(name):
        intro = ("The name, its wins", "and Last game all go.")
    return confirm(f"Forget {name}?", intro, "No, keep them", "Yes, forget them", forget)
