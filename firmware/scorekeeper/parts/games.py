"""The book's results, oldest first. Any can be struck out, put back, or given to another side."""

from fifty.save.book import UNKNOWN, Book
from fifty.save.contents import Result
from scorekeeper.core import Core
from scorekeeper.dialogs import Choice, Text, actions, confirm
from scorekeeper.drawing import COLUMNS, fit
from scorekeeper.page import spread
from scorekeeper.screen import BACK, HOME, Enter, Screen
from scorekeeper.standings import as_seated
from scorekeeper.words import short_sides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorekeeper.screen import Answer

_SHORTEST_NAME = 3


def start(core: Core) -> Screen:
    results = Book(core.store.contents).results
    rows = [_row(result) for result in results()]
    if not rows:
        return Text("games", "Games", ("None is finished yet.",))

    def pick(at: int) -> Screen:
        def changed() -> "Answer":
            rows[:] = [_row(result) for result in results()]
            return BACK, BACK

        return _game(core, results()[at], changed)

    return Choice("games", "Games", rows, pick, len(rows) - 1)


def _winner(result: Result, width: int) -> str:
    if result.winner is None:
        return "Draw"
    return short_sides(result.names, len(result.totals), width)[result.winner]


def _row(result: Result) -> str:
    mark = " struck" * result.struck
    totals = ("-" if min(result.totals) >= 0 else "/").join(map(str, result.totals))
    most = COLUMNS - _SHORTEST_NAME - 2 - len(mark)
    if len(totals) > most:
        totals = totals[: most - 2] + ".."
    return spread(_winner(result, COLUMNS - 1 - len(mark + totals)) + mark, totals)


def _game(core: Core, result: Result, changed: "Callable[[], Answer]") -> Screen:
    store = core.store
    verdict = "A draw" if result.winner is None else _winner(result, 17) + " won"
    scores = as_seated(
        result.totals, lambda width: short_sides(result.names, len(result.totals), width)
    )

    def strike() -> "Answer":
        store.changes.strike(result.number, not result.struck)
        return changed()

    def ask_to_strike() -> Screen:
        if result.struck:
            intro = (verdict, "It will count again.")
            return confirm("Put this game back?", intro, "No", "Yes, put it back", strike)
        intro = (verdict, "It will not count.")
        return confirm("Strike this game out?", intro, "No, keep it", "Yes, strike it out", strike)

    entries = (
        ("Wrong winner", lambda: _wrong_winner(core, result, changed)),
        ("Put back" if result.struck else "Strike it out", ask_to_strike),
    )
    title = fit(verdict + " (struck)", verdict) if result.struck else verdict
    return actions("result", title, entries, scores)


def _wrong_winner(core: Core, result: Result, changed: "Callable[[], Answer]") -> Screen:
    store, sides = core.store, len(result.totals)
    held = Book(store.contents).held_as(result.number)
    if held and not held.damaged:
        return _to_the_sheet(core, is_shown=held is store.contents.shown)
    seats = [
        seat
        for seat, name in enumerate(result.names)
        if name != UNKNOWN and seat % sides != result.winner
    ]
    if not seats:
        raise ValueError("the other players' names are no longer known")

    def ask(at: int) -> Screen:
        def give() -> "Answer":
            store.changes.give_win(result.number, seats[at] % sides)
            return BACK, changed()

        intro = ("The win goes to", short_sides(result.names, sides, COLUMNS)[seats[at] % sides])
        return confirm("Change the winner?", intro, "No, leave it", "Yes, change it", give)

    return Choice("who-won", "Who won?", [result.names[seat] for seat in seats], ask)


def _to_the_sheet(core: Core, is_shown: bool) -> Screen:
    """Its result follows from its doubles, so that is where it is put right."""

    def go() -> "Answer":
        if not is_shown:
            core.switch_game()
        return HOME, Enter("sheet", "to_mend")

    intro = ("Its doubles are kept,", "and decide who won.")
    return confirm("Mend that game?", intro, "No, stay here", "Yes, show its sheet", go)
