"""The remembered names: changing one, and forgetting one."""

from fifty.save.store import Store
from scorekeeper.core import Core
from scorekeeper.dialogs import Choice, actions, confirm
from scorekeeper.page import spread
from scorekeeper.screen import BACK, HOME, Enter, Screen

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
    staying = seated + (contents.game.names if contents.game else ())
    oldest = [name for name in reversed(contents.people) if name not in staying]
    winners = [name for name in oldest if contents.wins(name)]
    return Choice(
        "make-room",
        "Forget whom?",
        [spread(name, _wins(contents.wins(name))) for name in winners],
        lambda at: _ask_to_forget(store, winners[at], lambda: (BACK, BACK, then())),
        intro=("Only 12 names fit.",),
    )


def _wins(count: int) -> str:
    return f"{count} win" + "s" * (count != 1)


def _person(store: Store, name: str) -> Screen:
    def rename(new_name: str) -> "Answer":
        if new_name != name:
            store.rename(name, new_name)
        return HOME

    def forgotten() -> "Answer":
        return (BACK, BACK) if store.contents.people else HOME

    entries = (
        ("Change the name", lambda: Enter("naming", "spell", rename, name)),
        ("Forget the name", lambda: _ask_to_forget(store, name, forgotten)),
    )
    intro = ("Their wins go with a", "change of name.") if store.contents.has_won(name) else ()
    return actions("person", spread(name, _wins(store.contents.wins(name))), entries, intro)


def _ask_to_forget(store: Store, name: str, then: "Callable[[], Answer]") -> Screen:
    def forget() -> "Answer":
        store.forget(name)
        return then()

    intro = ("The name and its wins", "will be gone.")
    if store.contents.last_game and store.contents.is_in_last_game(name):
        intro = ("The name, its wins", "and Last game all go.")
    return confirm(f"Forget {name}?", intro, "No, keep them", "Yes, forget them", forget)
