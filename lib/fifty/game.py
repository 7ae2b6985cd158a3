"""A game: the events that move its position, kept in one history so that they can be undone."""

from fifty import events
from fifty import rules as kinds
from fifty.events import DOUBLE_FACE, MISS, ROLLED
from fifty.history import TURN, History, Outcome
from fifty.position import (
    MAX_SEATS,  # noqa: F401  (programs import it from here)
    Position,
    replaced,
    with_seat,
    without_seat,
)
from fifty.rules import Rules, is_whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any


class Game(Position):
    """A bad argument, or an event after the end, raises ValueError and changes nothing."""

    def __init__(self, rules: Rules, names: "Sequence[str]", first: int = 0) -> None:
        super().__init__(rules, names, first)
        self._history = History()
        self._undone: list = []
        # The device's rolls that were undone, by the number of throws before each.
        self.undone_rolls: dict[int, int] = {}

    # Events

    def throw(self, first: int, second: int) -> Outcome:
        """Plays two real dice."""
        return self.play(events.dice_code(first, second))

    def miss(self) -> Outcome:
        """Plays "no double" without its dice."""
        return self.play(MISS)

    def roll(self, first: int, second: int) -> Outcome:
        """Plays the device's dice, unless a roll was undone here: then that one stands."""
        fresh = events.roll_code(first, second)
        return self.play(self.undone_rolls.get(self.throws, fresh))

    def double(self, seat: int, face: int) -> Outcome:
        """That seat threw that double, whoever was next. The turn passes to the seat after it."""
        return self.play((events.DOUBLE, seat, face))

    def correct(self, side: int, total: int) -> Outcome:
        """Sets a side's total, if throws could lead to that total."""
        self.rules.check_total(total)
        return self.play((events.CORRECT, side, total))

    def mend(self, face: int, loser: "int | None" = None, gainer: "int | None" = None) -> Outcome:
        """Takes a double from one seat, gives it to another, or both. The turn does not move."""
        return self.play(self._mending(face, loser, gainer))

    def sit_out(self, seat: int) -> Outcome:
        """Passes over a seat until it rejoins. Its total is kept."""
        return self.play((events.SIT_OUT, seat))

    def rejoin(self, seat: int) -> Outcome:
        return self.play((events.REJOIN, seat))

    def join(self, name: str) -> Outcome:
        """A late player takes the last seat, on 0."""
        return self.play((events.JOIN, self.seats, name))

    def rename(self, seat: int, name: str) -> Outcome:
        """This is the one event that can follow the end."""
        self._check_seat(seat)
        return self.play((events.RENAME, seat, name, self.names[seat]))

    def finish(self) -> Outcome:
        """Ends the game now. The highest total wins, and a tie for highest is a draw."""
        return self.play((events.FINISH,))

    def play(self, event: "Any") -> Outcome:
        """Plays the `event` of an earlier Outcome."""
        if isinstance(event, int):
            return self._play_throw(event)
        self.replay(event)
        outcome = self.last()
        assert outcome
        return outcome

    def replay(self, event: tuple) -> None:
        """Plays an event that is a tuple, without spending time on its outcome."""
        self._play_other(event)
        self._undone = []

    def play_throws(self, codes: "Sequence[int]") -> int:
        """Plays throws up to the win, or to a code that is no throw, and counts them."""
        self._check_not_over()
        self._undone = []
        # Power-on spends its time in this loop, so a throw of no double uses only local names.
        add_entry, faces, miss, per_turn = self._history.entries.append, DOUBLE_FACE, MISS, TURN
        turn, seats, count = self.turn, self.seats, 0
        skipping = self.owing or self.out
        for code in codes:
            if code > miss:
                break
            count += 1
            if faces[code]:
                self._history.add(code, turn, self.totals[turn % self.sides], self.owing)
                self._score(turn, faces[code])
                if self.over:
                    break
                skipping = skipping or self.owing
            else:
                add_entry(code + per_turn * turn)
            if skipping:
                self._pass_turn(turn)
                turn, skipping = self.turn, self.owing or self.out
            else:
                turn = (turn + 1) % seats
        self.turn = turn
        self.throws += count
        self._history.put_away()
        return count

    def undo(self) -> "Outcome | None":
        """Takes back the last event and returns it, or None if there is none."""
        outcome = self.take_back()
        if outcome:
            self._undone.append(outcome.event)
            if isinstance(outcome.event, int) and ROLLED <= outcome.event < MISS:
                self.undone_rolls[self.throws] = outcome.event
        return outcome

    def take_back(self) -> "Outcome | None":
        """Does what `undo` does, but keeps nothing for a redo or for the next roll."""
        history = self.history()
        outcome = _first(history)
        if outcome is None:
            return None
        if outcome.kind == kinds.GIVEN and outcome.event[2] is not None:
            self._reverse(next(history))  # the same mend took the double from another seat
        passed = self.passed_over()
        self._reverse(outcome)
        self.turn, owing = self._history.pop()
        self.owing = tuple(sorted(self.owing + passed)) if owing is None else owing
        if outcome.kind != kinds.RENAMED:
            self.over, self.winner = False, None
        return outcome

    def redo(self) -> "Outcome | None":
        """Plays again what `undo` last took back, or returns None if there is nothing."""
        undone = self._undone
        if not undone:
            return None
        outcome = self.play(undone.pop())
        self._undone = undone
        return outcome

    # Questions

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def name_brought_back(self, forwards: bool) -> str:
        """Gives the name that the next redo or undo would give a player, if it is a rename."""
        last = self.last()
        event: Any = (self._undone and self._undone[-1]) if forwards else (last and last.event)
        is_rename = isinstance(event, tuple) and event[0] == events.RENAME
        return event[2 if forwards else 3] if is_rename else ""

    @property
    def untouched(self) -> bool:
        """Nothing has happened yet, or all of it was undone."""
        return not (self.throws or self._history.entries)

    @property
    def unplayed(self) -> bool:
        """Nothing has happened yet, unless a name was changed."""
        return not self.throws and all(each.kind == kinds.RENAMED for each in self.history())

    @property
    def forgotten(self) -> int:
        """Counts the throws that were made before the history begins."""
        return self.throws - self._history.count_throws()

    def last(self) -> "Outcome | None":
        return _first(self.history())

    def history(self, skip_misses: bool = False) -> "Iterator[Outcome]":
        """Gives the outcomes, newest first. A mend that moved a double has one for each seat."""
        return self._history.outcomes(self.rules, self.totals, self.throws, skip_misses)

    def passed_over(self) -> tuple:
        """Gives the seats that missed a turn after the last throw, which must be no double."""
        passed: tuple = ()
        if self.rules.miss_turn:
            seat = (self._history.entries[-1] // TURN + 1) % self.seats
            while seat != self.turn:
                passed += () if seat in self.out else (seat,)
                seat = (seat + 1) % self.seats
        return passed

    def totals_if_mended(self, face: int, loser: "int | None", gainer: "int | None") -> list[int]:
        self._play_other(self._mending(face, loser, gainer))
        totals = self.totals
        self.take_back()
        return totals

    def resume(
        self, turn: int, owing: tuple, out: tuple, throws: int, gaps: int, scores: list
    ) -> None:
        """Takes up a game whose earlier events are gone. `scores` is (total, doubles) by side."""
        for seat in (turn,) + owing + out:
            self._check_seat(seat)
        self._check_sides_in(out)
        for total, _ in scores:
            self._check_total(total)
        if not self.untouched or len(scores) != self.sides or turn in owing + out:
            raise ValueError("the game cannot be taken up there")
        self.turn, self.owing, self.out, self.throws, self.gaps = turn, owing, out, throws, gaps
        self.totals = [total for total, _ in scores]
        self.doubles = [doubles for _, doubles in scores]

    # Playing and taking back. Each event is checked before anything changes.

    def _play_throw(self, code: int) -> Outcome:
        # `last` would give the same, a millisecond later, and the dice are waiting to be shown.
        seat, side = self.turn, self.turn % self.sides
        before = self.totals[side]
        if not self.play_throws((code,)):
            raise ValueError(f"{code} is not the code of a throw")
        face, number = DOUBLE_FACE[code], self.throws
        kind = self.rules.double(before, face)[0] if face else kinds.NO_DOUBLE
        dice = events.dice_of(code, number)
        return Outcome(kind, seat, side, dice, before, self.totals[side], number, code)

    def _play_other(self, event: tuple) -> None:
        code = event[0]
        if code != events.RENAME:
            self._check_not_over()
        if code == events.DOUBLE:
            self._play_double(event)
        elif code == events.MEND:
            self._play_mend(event)
        elif code == events.CORRECT:
            if not is_whole(event[1], 0, self.sides - 1):
                raise ValueError(f"there is no side {event[1]!r}")
            self._check_total(event[2])
            self._note(event, event[1])
            self.totals = replaced(self.totals, event[1], event[2])
        elif code == events.JOIN:
            self._check_room()
            self._check_new_name(event[2])
            self._seat(self.names + (event[2],))
            self.totals, self.doubles = self.totals + [0], self.doubles + [0]
            self._note(event, event[1])
        elif code == events.RENAME:
            self._check_new_name(event[2])
            self._note(event, event[1])
            self._seat(replaced(self.names, event[1], event[2]))
        elif code == events.FINISH:
            self._note(event, self.turn)
            self.over, self.winner = True, self.leader()
        else:
            self._play_sitting(event)

    def _play_double(self, event: tuple) -> None:
        _, seat, face = event
        self._check_seat(seat)
        events.check_die(face)
        if seat in self.out:
            raise ValueError(f"{self.names[seat]} is sitting out")
        self._note(event, seat)
        self.throws += 1
        self.gaps += 1
        self.turn, self.owing = seat, ()  # owed turns went by with the throws that were not entered
        self._score(seat, face)
        if not self.over:
            self._pass_turn(seat)

    def _play_sitting(self, event: tuple) -> None:
        seat, leaving = event[1], event[0] == events.SIT_OUT
        self._check_seat(seat)
        if (seat in self.out) == leaving:
            raise ValueError(f"{self.names[seat]} is {'already' if leaving else 'not'} sitting out")
        out = with_seat(self.out, seat) if leaving else without_seat(self.out, seat)
        self._check_sides_in(out)
        self._note(event, seat)
        self.out = out
        if seat == self.turn:
            self._pass_turn(seat)

    def _play_mend(self, event: tuple) -> None:
        _, face, loser, gainer, loser_total, gainer_total = event
        rules, side = self.rules, self.rules.side_of(gainer or 0)
        self._check_mend(face, loser, gainer)
        if gainer_total is None:
            gainer_total = rules.double(self.totals[side], face)[1]
        # Either side may win by it, but not both.
        if gainer is not None or loser_total < rules.target:
            self._check_total(loser_total if gainer is None else min(loser_total, gainer_total))
        self._note(event, loser or 0)
        self._history.add_second_total(self.totals[side])
        if loser is not None:
            self._set_total(rules.side_of(loser), loser_total, -1)
        if gainer is not None:
            self._set_total(side, gainer_total, 1)

    def _mending(self, face: int, loser: "int | None", gainer: "int | None") -> tuple:
        self._check_mend(face, loser, gainer)
        if loser is None:
            return (events.MEND, face, loser, gainer, 0, None)
        from fifty.mending import totals_after_moving  # on the board, it is loaded only for a mend

        rules, history = self.rules, self.history(skip_misses=True)
        totals = totals_after_moving(self, history, (face, loser, gainer), self.forgotten > 0)
        gained = None if gainer is None else totals[rules.side_of(gainer)]
        return (events.MEND, face, loser, gainer, totals[rules.side_of(loser)], gained)

    def _reverse(self, outcome: Outcome) -> None:
        kind, seat, event = outcome.kind, outcome.seat, outcome.event
        if outcome.is_throw:
            self.throws -= 1
            self.gaps -= isinstance(event, tuple)
        if kind == kinds.NO_DOUBLE:
            return
        self.totals = replaced(self.totals, outcome.side, outcome.before)
        if outcome.dice:
            self.doubles[outcome.side] += 1 if kind == kinds.TAKEN else -1
        elif kind == kinds.SAT_OUT:
            self.out = without_seat(self.out, seat)
        elif kind == kinds.REJOINED:
            self.out = with_seat(self.out, seat)
        elif kind == kinds.RENAMED:
            self._seat(replaced(self.names, seat, event[3]))
        elif kind == kinds.JOINED:
            self._seat(self.names[:-1])
            self.totals, self.doubles = self.totals[:-1], self.doubles[:-1]

    def _note(self, event: "Any", seat: int) -> None:
        self._history.add(event, self.turn, self.totals[seat % self.sides], self.owing)

    def _check_mend(self, face: int, loser: "int | None", gainer: "int | None") -> None:
        events.check_die(face)
        seats = [seat for seat in (loser, gainer) if seat is not None]
        for seat in seats:
            self._check_seat(seat)
        if not seats:
            raise ValueError("a double must be given to somebody, or taken from somebody")
        if len({seat % self.sides for seat in seats}) < len(seats):
            raise ValueError("that double already counts towards the right total")


def _first(outcomes: "Iterator[Outcome]") -> "Outcome | None":
    for outcome in outcomes:
        return outcome
    return None
