"""What the game screen shows of the game: whose cell is lit, the dice, and the line."""

from fifty import Game, Outcome
from fifty.hints import Hints
from fifty.rules import NO_DOUBLE
from scorekeeper import words
from scorekeeper.views import fit
from scorekeeper.views.table import EMPTY_DIE, SLASHED_DIE, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


class Scoreboard:
    """For one set of rules and one number of sides. `by_seat` is Doubles only."""

    def __init__(self, game: Game, by_seat: bool) -> None:
        self.table = Table(game.sides)
        self._hints = Hints(game.rules)
        self._by_seat = by_seat
        self._labelled: tuple = ()
        self._labels: list = []

    def suits(self, game: Game, by_seat: bool) -> bool:
        return (
            game.sides == self.table.sides
            and game.rules is self._hints.rules
            and by_seat == self._by_seat
        )

    def thrower(self, game: Game, first: int) -> "int | None":
        """`first` is the number that began a half-entered throw, or 0."""
        if not self._by_seat:
            return game.turn
        return first - 1 if first else None

    def show_dice(self, last: "Outcome | None", first: int) -> None:
        if first:
            dice = (EMPTY_DIE if self._by_seat else first, EMPTY_DIE)
        elif last and last.dice:
            dice = last.dice
        elif last and last.kind == NO_DOUBLE:
            # The slash turns with each miss, so that two in a row look different.
            dice = (SLASHED_DIE + last.number % 2,) * 2
        else:
            dice = (EMPTY_DIE, EMPTY_DIE)
        self.table.show_dice(*dice)

    def show_sides(self, game: Game, first: int, resting: bool) -> None:
        table, seat = self.table, self.thrower(game, first)
        side = None if seat is None else game.rules.side_of(seat)
        if first and side is not None:
            table.show_half(side, 0 if self._by_seat else first)
        else:
            table.hide_half()
        labelled = (game.names, game.owing, game.out, game.rules.teams and game.turn + 1)
        if labelled != self._labelled:
            self._labelled, self._labels = labelled, words.cell_labels(game, self._by_seat)
        table.show_sides(self._labels, game.totals, side, resting)

    def show_line(self, line: str, lit: bool) -> "Group":
        self.table.line.show(line, lit)
        return self.table.group

    def news(self, game: Game, last: "Outcome | None", first: int) -> str:
        """The half-entered throw, or what the last event did. Nothing after a plain miss."""
        if first and self._by_seat:
            name = game.names[first - 1]
            return fit(name + ": which double?", name + ": double?")
        if first:
            return f"{game.names[game.turn]}: {first} and ..."
        return words.told(game, last) if last and last.kind != NO_DOUBLE else ""

    def prompt(self, game: Game, last: "Outcome | None") -> str:
        """For when there is no news: who is next, and what they need."""
        if self._by_seat:
            return words.DOUBLES_PROMPT
        passed = game.passed_over() if last else ()
        if passed:
            return words.passed_over(game, passed)
        name = game.names[game.turn]
        if game.untouched:
            return name + " starts"
        phrases = self._hints.phrases(game.totals[game.rules.side_of(game.turn)])
        return fit(*[name + phrase for phrase in phrases]) if phrases else "Next: " + name
