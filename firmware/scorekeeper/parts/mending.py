"""Saying what a double of the sheet should have been, and seeing what that would do."""

from fifty import Game
from fifty.mending import work_out
from fifty.position import BY_A_FINISH, leader
from scorekeeper.core import Core
from scorekeeper.dialogs import Choice, Text, actions
from scorekeeper.drawing import COLUMNS, fit
from scorekeeper.page import spread
from scorekeeper.screen import BACK, Screen
from scorekeeper.words import side_names, worth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorekeeper.screen import Answer


def choose(core: Core, index: int, line: int) -> Screen:
    """Asks what is wrong with that double. A player's number gives it to them at once."""
    game = core.store.game
    seat, face = divmod(line, 8)
    name, dice = game.names[seat], f"{face}-{face}"
    others = [other for other in range(game.seats) if other != seat]

    def give_to(other: int) -> Screen:
        title = f"Give {dice} to {game.names[other]}?"
        title = fit(title, f"{dice} to {game.names[other]}?")
        return _preview(core, title, index, line, game.line_of(other, face))

    def wrong_player() -> Screen:
        return _who_threw(game, dice, others, give_to) if others[1:] else give_to(others[0])

    def change_to(new: int) -> Screen:
        return _preview(core, f"Make {dice} a {new}-{new}?", index, line, game.line_of(seat, new))

    entries = (
        ("Wrong player", wrong_player),
        ("Wrong double", lambda: _which_double(game, face, change_to)),
        ("Strike it out", lambda: _preview(core, f"Strike out {dice}?", index, line, 0)),
        ("Put one in before it", lambda: put_in(core, index)),
    )
    question = actions("mend", f"{name}'s {dice}", entries)
    question.keys = {other + 1: lambda other=other: give_to(other) for other in others}  # type: ignore[misc]
    return question


def put_in(core: Core, index: int) -> Screen:
    game = core.store.game

    def who_threw(face: int) -> Screen:
        def preview(seat: int) -> Screen:
            return _preview(core, f"Put in a {dice}?", index, 0, game.line_of(seat, face))

        dice = f"{face}-{face}"
        return _who_threw(game, dice, list(range(game.seats)), preview)

    return _which_double(game, 0, who_threw)


def _which_double(game: Game, wrong: int, choose: "Callable[[int], Answer]") -> Screen:
    faces = [face for face in range(1, 7) if face != wrong]
    labels = [f"{face}-{face}  {worth(game.rules.values[face - 1])}" for face in faces]
    return _by_number("What was thrown?", labels, faces, choose)


def _who_threw(game: Game, dice: str, seats: list, choose: "Callable[[int], Answer]") -> Screen:
    names, keys = [game.names[seat] for seat in seats], [seat + 1 for seat in seats]
    return _by_number(f"Who threw {dice}?", names, keys, lambda key: choose(key - 1))


def _by_number(title: str, labels: list, keys: list, choose: "Callable[[int], Answer]") -> Screen:
    items = [spread(label, f"press {key}") for label, key in zip(labels, keys)]
    question = Choice("mend", title, items, lambda at: choose(keys[at]))
    question.shortcuts = keys
    return question


def _preview(core: Core, title: str, index: int, struck: int, put: int) -> Screen:
    """Shows the totals that the mend touches, before and after."""
    game = core.store.game
    mend = work_out(game, index, struck > 0, put)
    totals = [total + change for total, change in zip(game.totals, mend.changes)]
    named = [line // 8 % game.sides for line in (struck, put) if line]
    rows = []
    for side, total in enumerate(totals):
        if side in named or mend.changes[side]:
            change = f"{game.totals[side]} to {total}" + " WINS" * (total >= game.rules.target)
            rows.append(spread(side_names(game, COLUMNS - 1 - len(change))[side], change))
    result = _new_result(game, totals)
    entries = [
        (result or "Yes, mend it", lambda: core.tell(core.store.mend(mend))),
        ("No", lambda: BACK),
    ]
    if result:
        entries.reverse()  # so that one OK too many cannot change who wins
    if len(rows) <= 2:
        return actions("confirm", title, entries, rows)
    # There is no room for the answers beneath so many totals, so they follow on the next page.
    return Text("confirm", "Totals (roll: next)", rows, actions("confirm", title, entries))


def _new_result(game: Game, totals: list[int]) -> str:
    """Gives the words for Yes, if those totals would end the game, reopen it or change who won."""
    if max(totals) < game.rules.target and game.ending != BY_A_FINISH:
        return "Yes: play goes on" if game.over else ""
    winner = leader(totals)
    if game.over and winner == game.winner:
        return ""
    return "Yes: a draw" if winner is None else f"Yes: {side_names(game, 11)[winner]} wins"
