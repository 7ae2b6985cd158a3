"""The game. Two numbers, miss or roll throw; undo takes back; left, menu and right lead away.

With Doubles only, the two numbers are the player and the double.
"""

from random import randint

from fifty import Game, Outcome, rules
from fifty.save.records import ANY_DICE, DOUBLES_ONLY
from fifty.save.store import Store
from scorekeeper import feedback, words
from scorekeeper.keys import LEFT, MENU, MISS, RIGHT, ROLL, UNDO
from scorekeeper.ui import HOME, PASS_ON, STAY, TOGGLE_MENU, Clock, Screen
from scorekeeper.ui.scoreboard import Scoreboard
from scorekeeper.views import fit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from scorekeeper.ui import Answer

READY, HALF_IN, REMINDING, TUMBLING, ANNOUNCING = range(5)

_DOUBLE_TAP_MS = 400
_REMINDER_MS = 5000
_ANNOUNCE_MS = 1100
_TUMBLE_MS = (90, 160, 230)  # after the press; the last leaves time to draw within 300
_BIG_SCORE = 20
_MARKS = {LEFT: "<", MENU: "=", RIGHT: ">", UNDO: "<", ROLL: "*"}


class Play(Screen):
    name = "game"
    at_table = True

    def __init__(
        self,
        store: Store,
        clock: Clock,
        cues: feedback.Feedback,
        announce: "Callable[[str, str, str, bool], Group]",
        open_page: "Callable[[int], Screen]",
    ) -> None:
        self._store, self._clock, self._cues = store, clock, cues
        self._announce, self._open_page = announce, open_page
        self._board = Scoreboard(store.game, self._doubles_only())
        self._last: Outcome | None = None
        self._mode = READY
        self._first = 0  # the number that began a half-entered throw
        self._first_was_for: tuple = ()
        self._tumbles_left = 0
        self._rolled_at: int | None = None
        self._warned = self._resting = False
        self.note = ""  # takes the line's place until the next press
        self.won_at: int | None = None

    def open(self) -> None:
        self._catch_up()
        if self._first and self._first_was_for == self._position():
            self._begin_half(self._first)
        else:
            self.drop_half()

    def drop_half(self) -> None:
        self._mode, self._first = READY, 0

    # Keys

    def acknowledge(self, key: int) -> bool:
        if key not in _MARKS:
            return False  # its dice are the sign, and are not shown until they are saved
        self._board.table.line.mark(_MARKS[key])
        return True

    def press(self, key: int) -> "Answer":
        if key == ROLL and self._clock.within(self._rolled_at, _DOUBLE_TAP_MS):
            return STAY
        if self._mode == TUMBLING and self._reveal() == HOME:
            return PASS_ON
        self.note = ""
        if self._mode == ANNOUNCING:
            self._mode = READY
        if key <= 6:
            return self._number(key)
        if key == UNDO:
            return self._undo_key()
        if key in (MISS, ROLL):
            return self._miss_or_roll(key)
        return TOGGLE_MENU if key == MENU else self._open_page(1 if key == RIGHT else -1)

    def wake(self, key: int) -> "Answer":
        if key > 6:
            return STAY
        self.drop_half()  # nobody could see it
        return self.press(key)

    def timeout(self) -> "Answer":
        if self._mode == TUMBLING:
            self._tumbles_left -= 1
            return self._tumble() if self._tumbles_left else self._reveal()
        if self._mode == HALF_IN:
            self._mode = REMINDING
            self._cues.cue(feedback.REMINDER)
        elif self._mode == ANNOUNCING:
            self._mode = READY
        return STAY

    def awaits_press(self) -> bool:
        return self._mode == HALF_IN

    def pause(self) -> None:
        self._store.tidy()

    def rest(self, resting: bool) -> None:
        self._resting = resting

    def undo(self) -> "Answer":
        store = self._store
        names = store.game.names
        outcome = store.undo()
        if outcome:
            self.note = words.moved("Undid", names, outcome)
            self._catch_up()
            self._cues.cue(feedback.UNDONE)
        elif store.contents.last_game:
            self._refuse("Undo? Menu: Last game")
        else:
            self._refuse("Cannot undo further" if store.game.throws else "Nothing to undo")
        return HOME

    def redo(self) -> "Answer":
        outcome = self._store.redo()
        assert outcome
        self.tell(outcome)
        self.note = words.moved("Redid", self._store.game.names, outcome)
        return HOME

    def tell(self, outcome: Outcome) -> "Answer":
        """For an event that the menu made."""
        self.drop_half()
        self._cues.cue(_cue_for(self._store.game, outcome))
        return HOME

    def _number(self, key: int) -> "Answer":
        store, first = self._store, self._first
        by_seat = self._doubles_only()
        if first:
            return self._thrown(
                store.double(first - 1, key) if by_seat else store.throw(first, key)
            )
        game = store.game
        if by_seat and key > game.seats:
            return self._refuse(f"Press a player, 1-{game.seats}")
        if by_seat and key - 1 in game.out:
            return self._refuse(fit(f"{game.names[key - 1]} is out: menu", "Out: menu to rejoin"))
        self._begin_half(key)
        return STAY

    def _undo_key(self) -> "Answer":
        if self._first:
            return self._cancel_half()
        self.undo()
        return STAY

    def _miss_or_roll(self, key: int) -> "Answer":
        store = self._store
        if self._doubles_only():
            return self._refuse("Press the double, 1-6" if self._first else words.DOUBLES_PROMPT)
        if key == MISS:
            return self._thrown(store.miss())
        if store.setting("dice") != ANY_DICE:
            return self._refuse("Press the other die" if self._first else "Real dice: no rolling")
        self._rolled_at = self._clock.now
        if self._first:
            return self._cancel_half()
        self._last = store.roll(randint(1, 6), randint(1, 6))
        if not store.setting("tumble"):
            return self._reveal()
        self._mode, self._tumbles_left = TUMBLING, len(_TUMBLE_MS)
        return self._tumble()

    def _refuse(self, note: str) -> "Answer":
        self.note = note
        self._cues.cue(feedback.REFUSED)
        return STAY

    def _begin_half(self, key: int) -> None:
        self._mode, self._first, self._first_was_for = HALF_IN, key, self._position()
        self._show_dice()
        self._clock.after(_REMINDER_MS)

    def _cancel_half(self) -> "Answer":
        name = self._store.game.names[self._half_seat()]
        self.note = (
            f"Undid {name}" if self._doubles_only() else fit(f"Undid {name}'s die", "Undid the die")
        )
        self.drop_half()
        self._show_dice()
        self._cues.cue(feedback.UNDONE)
        return STAY

    def _tumble(self) -> "Answer":
        # Never a double, and never drawn from the dice's own random numbers.
        face = self._store.game.throws + 2 * self._tumbles_left
        self._board.table.show_dice(face % 6 + 1, (face + 3) % 6 + 1)
        self._clock.after(_TUMBLE_MS[-self._tumbles_left], self._rolled_at)
        return STAY

    def _reveal(self) -> "Answer":
        assert self._last
        return self._thrown(self._last)

    def _thrown(self, outcome: Outcome) -> "Answer":
        game = self._store.game
        self._last, self._mode, self._first = outcome, READY, 0
        self._show_dice()
        self._cues.cue(_cue_for(game, outcome))
        if game.over:
            self.won_at = self._clock.now
            return HOME
        if words.is_shouted(outcome):
            self._mode = ANNOUNCING
            self._clock.after(_ANNOUNCE_MS)
        return STAY

    def _doubles_only(self) -> bool:
        return self._store.setting("dice") == DOUBLES_ONLY

    def _half_seat(self) -> int:
        return self._first - 1 if self._doubles_only() else self._store.game.turn

    def _position(self) -> tuple:
        return (self._store.game.throws, self._store.game.turn, self._store.setting("dice"))

    # The picture

    def draw(self) -> "Group":
        game, failed = self._store.game, self._store.failed
        board, last, first = self._board, self._last, self._first
        if self._mode == TUMBLING and last:
            return board.show_line(game.names[last.seat] + " rolls...", failed)
        # After the first warning, a failure to save gives way to news but not to hints.
        news = "" if failed and not self._warned else self.note or board.news(game, last, first)
        line = news or (words.NOT_SAVED if failed else board.prompt(game, last))
        self._warned = failed
        self._cues.thrower(board.thrower(game, first))
        if self._mode == ANNOUNCING and last:
            return self._announce(game.names[last.seat], words.shouted(last), line, failed)
        if self._mode == REMINDING and not self._resting:
            question = "DOUBLE?" if self._doubles_only() else f"{first} AND ?"
            return self._announce(game.names[self._half_seat()], question, line, failed)
        board.show_sides(game, first, self._resting)
        self._show_dice()
        return board.show_line(line, failed)

    def _catch_up(self) -> None:
        """With whatever an undo or another screen has done to the game."""
        game, by_seat = self._store.game, self._doubles_only()
        self._last = game.last()
        if not self._board.suits(game, by_seat):
            self._board = Scoreboard(game, by_seat)

    def _show_dice(self) -> None:
        self._board.show_dice(self._last, self._first)


def _cue_for(game: Game, outcome: Outcome) -> tuple:
    change = outcome.after - outcome.before
    if outcome.kind == rules.NO_DOUBLE:
        return feedback.MISSED
    if game.winner is not None:
        return feedback.WIN
    if change > 0:
        return feedback.BIG_SCORE if change >= _BIG_SCORE else feedback.SCORE
    return feedback.LOSS if change or outcome.kind == rules.TURN_MISSED else feedback.NO_CHANGE
