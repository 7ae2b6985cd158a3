"""Putting an old mistake right: by the double that was thrown, or by setting a total."""

from fifty import Game
from fifty.rules import MIN_CORRECTION
from scorekeeper.core import Core
from scorekeeper.dialogs import Choice, actions
from scorekeeper.drawing import COLUMNS
from scorekeeper.keys import MISS, NAMES
from scorekeeper.page import spread
from scorekeeper.parts.number import NumberEntry
from scorekeeper.screen import BACK, HOME, Screen
from scorekeeper.words import side_names, worth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorekeeper.screen import Answer


def mend(core: Core) -> Screen:
    """Asks three questions of one key each: the double, who threw it, and who was given it."""
    game = core.store.game

    def who_threw(face: int) -> Screen:
        seats: list = list(range(game.seats)) + [None]
        title = f"Who threw {face}-{face}?"
        return _choose_seat(game, title, seats, lambda gainer: who_got_it(face, gainer))

    def who_got_it(face: int, gainer: "int | None") -> Screen:
        seats: list = [seat for seat in [None] + list(range(game.seats)) if seat != gainer]
        title = "Who was given it?"
        return _choose_seat(game, title, seats, lambda loser: _preview(core, face, loser, gainer))

    faces = (1, 2, 3, 4, 5, 6)
    items = [spread(f"{n}-{n}  {worth(game.rules.values[n - 1])}", f"press {n}") for n in faces]
    question = Choice("mend", "Which double?", items, lambda at: who_threw(at + 1))
    question.shortcuts = faces
    return question


def _choose_seat(
    game: Game, title: str, seats: list, choose: "Callable[[int | None], Answer]"
) -> Screen:
    keys = [MISS if seat is None else seat + 1 for seat in seats]
    items = [
        spread("Nobody" if seat is None else game.names[seat], "press " + NAMES[key - 1])
        for seat, key in zip(seats, keys)
    ]
    question = Choice("mend", title, items, lambda index: choose(seats[index]))
    question.shortcuts = keys
    return question


def _preview(core: Core, face: int, loser: "int | None", gainer: "int | None") -> Screen:
    game = core.store.game
    totals = game.totals_if_mended(face, loser, gainer)
    rows = []
    for side in [game.rules.side_of(seat) for seat in (loser, gainer) if seat is not None]:
        change = f"{game.totals[side]} to {totals[side]}"
        change += " WINS" * (totals[side] >= game.rules.target)
        rows.append(spread(side_names(game, COLUMNS - 1 - len(change))[side], change))
    entries: list = [
        ("Yes, mend it", lambda: core.tell(core.store.mend(face, loser, gainer))),
        ("No", lambda: BACK),
    ]
    if max(totals) >= game.rules.target:
        entries.reverse()  # so that one OK too many cannot end the game
    if loser is None:
        return actions(
            "confirm", f"Add a {face}-{face}?", entries, rows + ["Counts as thrown now."]
        )
    return actions("confirm", f"Mend the latest {face}-{face}?", entries, rows)


def correct(core: Core) -> Screen:
    game = core.store.game
    limits = (MIN_CORRECTION if game.rules.below_zero else 0, game.rules.target)
    names = side_names(game, 13)

    def pick(side: int) -> Screen:
        def accept(total: int) -> "Answer":
            if total == game.totals[side]:
                return HOME
            return core.tell(core.store.correct(side, total))

        return NumberEntry(names[side] + "'s total", game.totals[side], limits, accept)

    items = [spread(name, str(total)) for name, total in zip(names, game.totals)]
    return Choice("correct", "Whose total is wrong?", items, pick)
