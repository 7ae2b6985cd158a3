"""The game. Two numbers, miss or roll throw; undo takes back; left, menu and right lead away."""

from random import randint

from fifty import Game, Outcome, events
from fifty.hints import Hints
from fifty.rules import NO_DOUBLE
from scorekeeper import feedback, messages
from scorekeeper.keys import LEFT, MENU, MISS, ROLL, UNDO
from scorekeeper.screens import Screen
from scorekeeper.views.table import EMPTY_DIE, SLASHED_DIE, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.app import App

DOUBLE_TAP_MS = 400
_SECOND_DIE_MS = 5000
_TUMBLE_MS = (90, 160, 230)  # after the press; the last leaves time to draw within 300


class Play(Screen):
    name = "game"
    _hints: Hints

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._table: Table | None = None
        self._first_die = 0
        self._tumbles_left = 0
        self._warned = False
        self.rolled_at: int | None = None

    def open(self) -> None:
        game, table = self.app.game, self._table
        if table is None or table.names != game.names or table.sides != game.sides:
            table = self._table = Table(game)
            self._hints = Hints(game.rules)
        elif self._hints.rules is not game.rules:
            self._hints = Hints(game.rules)
        self.table = table
        self.app.present(table.group)
        self._draw(game, game.last())

    def press(self, key: int) -> None:
        app = self.app
        if key == ROLL and app.within(self.rolled_at, DOUBLE_TAP_MS):
            return
        if self._tumbles_left:
            self._reveal()
            if app.screen is not self:
                app.screen.press(key)
                return
        game = app.game
        first, self._first_die = self._first_die, 0
        if key == MISS or (first and key <= 6):
            app.store.play(events.MISS if key == MISS else events.dice_code(first, key))
            self._reveal()
        elif key <= 6:
            self._first_die = key
            self.table.show_dice(key, EMPTY_DIE)
            self._say(f"{game.names[game.turn]}: {key} and ...")
            app.after(_SECOND_DIE_MS)
        elif key == ROLL:
            self.rolled_at = app.now
            if first:
                self._draw(game, game.last())
            else:
                self._roll(game)
        elif key == UNDO:
            if first:
                self._draw(game, game.last())
            else:
                self.undo()
        else:
            self._leave(key)

    def timeout(self) -> None:
        if self._tumbles_left > 1:
            self._tumbles_left -= 1
            self._tumble()
        elif self._tumbles_left:
            self._reveal()
        elif self._first_die:
            self._first_die = 0
            self._draw(self.app.game, self.app.game.last())

    def undo(self) -> None:
        app = self.app
        outcome = app.game.last()
        if outcome:
            app.store.play(events.UNDO)
            app.feedback.cue(feedback.UNDONE)
        game = app.game
        if app.screen is not self:
            app.show(self)
        else:
            self._show_position_first(game)
        nothing = "Cannot undo further" if game.throws else "Nothing to undo"
        self._draw(game, game.last(), messages.undone(game, outcome) if outcome else nothing)

    def _leave(self, key: int) -> None:
        # A page takes up to half a second to load the first time, so the press is answered first.
        self.table.line.mark("<=>"[key - LEFT])
        self.app.hardware.display.refresh()
        if key == MENU:
            from scorekeeper.screens.menu import open_menu

            open_menu(self.app)
        else:
            from scorekeeper.screens.pages import open_page

            open_page(self.app, key)

    def _roll(self, game: Game) -> None:
        name = game.names[game.turn]
        self.app.store.play(game.next_roll(randint(1, 6), randint(1, 6)))
        if self.app.store.contents.tumble:
            self._tumbles_left = len(_TUMBLE_MS)
            self._tumble()
            self.app.hardware.display.refresh()
            self._say(name + " rolls...")
        else:
            self._reveal()

    def _tumble(self) -> None:
        # Never a double, and never drawn from the dice's own random numbers.
        face = self.app.game.throws + 2 * self._tumbles_left
        self.table.show_dice(face % 6 + 1, (face + 3) % 6 + 1)
        self.app.after(_TUMBLE_MS[-self._tumbles_left], self.rolled_at)

    def _reveal(self) -> None:
        self._tumbles_left = 0
        app = self.app
        game = app.game
        self._show_position_first(game)
        outcome = game.last()
        assert outcome
        app.feedback.cue(messages.cue_for(outcome))
        self._draw(game, outcome)
        if game.winner is not None:
            # The winning dice show while the win screen loads.
            app.hardware.display.refresh()
            from scorekeeper.screens.win import Win

            app.show(Win(app, just_won=True))

    def _show_position_first(self, game: Game) -> None:
        """The turn is seen to move while the line is still being worked out."""
        self.table.show_position(game)
        self.app.hardware.display.refresh()

    def _draw(self, game: Game, outcome: "Outcome | None", text: str = "") -> None:
        table, failed = self.table, self.app.store.failed
        table.show_position(game)
        self.app.feedback.thrower(game.turn)
        missed = outcome is not None and outcome.kind == NO_DOUBLE
        if outcome and outcome.dice:
            table.show_dice(*outcome.dice)
        else:
            # The slash turns with each miss, so that two in a row look different.
            tile = SLASHED_DIE + game.throws % 2 if missed else EMPTY_DIE
            table.show_dice(tile, tile)

        if failed and not (self._warned and (text or (outcome and not missed))):
            text = messages.NOT_SAVED
        elif missed and not text:
            passed = game.passed_over() if game.rules.miss_turn else 0
            if passed:
                text = messages.passed_over(game, passed)
            else:
                text = self._hints.hint(game.totals[game.turn % game.sides])
        self._warned = failed
        if not text:
            text = messages.told(game, outcome) if outcome else game.names[game.turn] + " starts"
        self._say(text)

    def _say(self, text: str) -> None:
        self.table.line.show(text, inverse=self.app.store.failed)
