"""What each double would do for one player: first the thrower, then on round the table."""

from fifty import Rules
from fifty import rules as kinds
from fifty.odds import next_throw_wins
from scorekeeper.keys import RIGHT
from scorekeeper.screens.pages import GamePage, open_page
from scorekeeper.views.page import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.app import App

_WORDS = {kinds.WON: "WINS", kinds.VOID: "void", kinds.NOTHING: "same", kinds.TURN_MISSED: "skip"}


def _effect(rules: Rules, total: int, face: int) -> str:
    kind, after = rules.double(total, face)
    words = _WORDS.get(kind) or f"to {after}"
    if len(words) > 6:
        words = f"{after - total:+d}"
    return f"{face}-{face} {words}"


class DoublesPage(GamePage):
    name = "doubles"

    def __init__(self, app: "App", place: int) -> None:
        super().__init__(app)
        self.place = place

    def draw(self) -> None:
        game = self.app.game
        rules = game.rules
        seat = (game.turn + self.place) % game.seats
        total = game.totals[seat % game.sides]
        rows = [
            f"{_effect(rules, total, face):<11}{_effect(rules, total, face + 3)}"
            for face in (1, 2, 3)
        ]
        ways = next_throw_wins(rules, total)
        rows.append(spread("Win next throw", f"{100 * ways / 36:.1f}%" if ways else "0%"))
        who = f"{game.names[seat]} {total}" if total > -100 else game.names[seat]
        self.page.show(spread(who, f"{rules.target - total} to go"), rows)

    def move(self, step: int) -> None:
        place = self.place + step
        if place < 0:
            open_page(self.app, RIGHT)
        elif place < self.app.game.seats:
            self.app.show(DoublesPage(self.app, place))
        else:
            self.back()
