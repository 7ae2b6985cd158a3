"""Correcting a total, and sitting a player out. Both are events, which undo takes back."""

from fifty.checks import MIN_CORRECTION
from fifty.events import SIT
from fifty.save.changes import correct_total
from scorekeeper.screens.dialogs import Choice, refuse
from scorekeeper.screens.number import NumberEntry
from scorekeeper.screens.pages import side_name
from scorekeeper.views.page import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.app import App


def choose_total(app: "App") -> None:
    game = app.game
    totals = game.totals
    limits = (MIN_CORRECTION if game.rules.below_zero else 0, game.rules.target)
    names = [side_name(game, side) for side in range(game.sides)]

    def pick(side: int) -> None:
        def accept(total: int) -> None:
            if total != totals[side]:
                correct_total(app.store, side, total)
            app.home()

        app.show(NumberEntry(app, names[side] + "'s total", totals[side], limits, accept))

    items = [spread(name, str(total)) for name, total in zip(names, totals)]
    app.show(Choice(app, app.screen, "correct", "Whose total is wrong?", items, pick))


def choose_seat(app: "App") -> None:
    def pick(seat: int) -> None:
        try:
            app.store.play(SIT + seat)
        except ValueError as error:
            refuse(app, error)
        else:
            app.home()

    game = app.game
    items = [
        spread(name, "rejoins" if game.out >> seat & 1 else "sits out")
        for seat, name in enumerate(game.names)
    ]
    app.show(Choice(app, app.screen, "sit-out", "Sit out or rejoin", items, pick))
