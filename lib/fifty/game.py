"""A game: one record of events, and the position that follows from it."""

from array import array

from fifty import rules as kinds
from fifty.events import CORRECT, DOUBLE_FACE, MISS, ROLLED, SIT, dice_code, dice_of, roll_code
from fifty.rules import Rules

_GROWTH = 128  # the board's arrays cannot pop, so they grow in steps and a count marks the end


class Outcome:
    """What an event did, and to whom. `number` counts the throws up to and including it."""

    def __init__(
        self,
        kind: str,
        seat: int,
        side: int,
        dice: "tuple[int, int] | None",
        before: int,
        after: int,
        number: int,
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.side = side
        self.dice = dice
        self.before = before
        self.after = after
        self.number = number

    def __repr__(self) -> str:
        return f"<seat {self.seat} {self.dice} {self.kind}: {self.before} to {self.after}>"


class Game:
    """A bad argument, or an event after the win, raises ValueError and changes nothing."""

    def __init__(
        self,
        rules: Rules,
        names: "list[str] | tuple[str, ...]",
        first: int = 0,
        *,
        check: bool = True,
    ) -> None:
        if check:
            from fifty.checks import check_players

            check_players(rules, names, first)
        self.rules = rules
        self.names = tuple(names)
        self.seats = len(names)
        self.sides = 2 if rules.teams else self.seats
        self.first = self.turn = first
        self.totals = [0] * self.sides
        self.doubles = [0] * self.sides
        self.winner: int | None = None
        self.throws = 0
        self.forgotten = 0  # throws from before the record begins
        self.due = 0  # a bit for each seat that is to miss a turn
        self.out = 0  # a bit for each seat that is sitting out
        # An event is its code, plus 64 times the seat whose turn it was.
        self.record = bytearray()
        self.held = 0
        # What a double, a correction or sitting out overwrote: 64 * before + 16 * side + due.
        self.journal = array("l")
        self.entries = 0
        # By throw since the record began: the code of a device roll that was undone, or 0.
        self.undone_rolls = bytearray()

    def throw(self, first: int, second: int) -> Outcome:
        """Plays two real dice."""
        return self._play(dice_code(first, second))

    def miss(self) -> Outcome:
        """Plays "no double" without its dice."""
        return self._play(MISS)

    def roll(self, first: int, second: int) -> Outcome:
        """Plays the device's dice, unless a roll was undone here: then that one stands."""
        return self._play(self.next_roll(first, second))

    def next_roll(self, first: int, second: int) -> int:
        """The event code that `roll` would play."""
        fresh = roll_code(first, second)
        index = self.throws - self.forgotten
        return (index < len(self.undone_rolls) and self.undone_rolls[index]) or fresh

    def correct(self, side: int, total: int) -> Outcome:
        """Sets a side's total, if the rules allow that total."""
        from fifty.amend import correct

        return correct(self, side, total)

    def sit_out(self, seat: int) -> Outcome:
        """Passes over a seat until it rejoins. Its total is kept."""
        from fifty.amend import seat_code

        return self._play(seat_code(self, seat, True))

    def rejoin(self, seat: int) -> Outcome:
        from fifty.amend import seat_code

        return self._play(seat_code(self, seat, False))

    def undo(self) -> "Outcome | None":
        """Takes back the last event and returns it, or None if there is none."""
        outcome = self.last()
        if outcome is None:
            return None
        passed = self.passed_over()
        self.held -= 1
        self.turn, code = divmod(self.record[self.held], 64)
        self.winner = None
        if outcome.kind == kinds.NO_DOUBLE:
            self.due |= passed
        else:
            self.entries -= 1
            self.due = self.journal[self.entries] & 15
            self.set_total(outcome.side, outcome.before)
        if code <= MISS:
            self.throws -= 1
            if DOUBLE_FACE[code]:
                self.doubles[outcome.side] -= 1
            if ROLLED <= code < MISS:
                self.hold_roll(self.throws - self.forgotten, code)
        elif code < CORRECT:
            self.out ^= 1 << outcome.seat
        return outcome

    def last(self) -> "Outcome | None":
        if not self.held:
            return None
        return self.outcome(self.held, self.entries, self.throws, self.totals)

    def passed_over(self) -> int:
        """After a throw that was no double: a bit for each seat that then missed its turn."""
        passed = 0
        seat = (self.record[self.held - 1] // 64 + 1) % self.seats
        while seat != self.turn:
            passed |= 1 << seat
            seat = (seat + 1) % self.seats
        return passed & ~self.out

    def outcome(self, held: int, entries: int, number: int, totals: list[int]) -> Outcome:
        """Describes the event after which the counts and totals were as given."""
        seat, code = divmod(self.record[held - 1], 64)
        side = seat % self.sides
        kind = kinds.NO_DOUBLE
        before = totals[side]
        if code > MISS or DOUBLE_FACE[code]:
            entry = self.journal[entries - 1]
            before, side = entry >> 6, entry >> 4 & 3
            if code < MISS:
                kind = self.rules.double(before, DOUBLE_FACE[code])[0]
            elif code == CORRECT:
                kind, seat = kinds.CORRECTED, side
            else:
                kind, seat = (kinds.REJOINED if before else kinds.SAT_OUT), code - SIT
                before = totals[side]
        return Outcome(kind, seat, side, dice_of(code, number), before, totals[side], number)

    def apply(self, codes: "bytes | tuple | memoryview") -> int:
        """Plays throws and sittings-out by their codes, up to the win or any other code.

        Returns how many it played. Resuming a game spends its time in this loop.
        """
        self.make_room(len(codes))
        record, seats, seat = self.record, self.seats, self.turn
        start = held = self.held
        absent = self.due | self.out
        try:
            for code in codes:
                step = 1
                if code > MISS or DOUBLE_FACE[code]:
                    if code >= CORRECT:
                        break
                    step = self._apply_notable(code, seat)
                    absent = self.due | self.out
                record[held] = seat << 6 | code
                held += 1
                if not step and self.winner is not None:
                    break
                seat = (seat + step) % seats
                while absent >> seat & 1:
                    self.due &= self.out | ~(1 << seat)
                    absent = self.due | self.out
                    seat = (seat + 1) % seats
        finally:
            self.turn, self.held = seat, held
            self.throws += held - start
        return held - start

    def make_room(self, events: int) -> None:
        if self.winner is not None:
            raise ValueError("the game is already won")
        if self.held + events > len(self.record):
            self.record.extend(bytes(self.held + events + _GROWTH - len(self.record)))

    def hold_roll(self, index: int, code: int) -> None:
        self.undone_rolls.extend(bytes(max(0, index + 1 - len(self.undone_rolls))))
        self.undone_rolls[index] = code

    def note(self, side: int, before: int) -> None:
        entries = self.entries
        if entries == len(self.journal):
            self.journal.extend(array("l", [0] * (_GROWTH // 4)))
        self.journal[entries] = before << 6 | side << 4 | self.due
        self.entries = entries + 1

    def set_total(self, side: int, total: int) -> None:
        # A new list, so that totals which a caller has kept do not change under them.
        self.totals = self.totals[:]
        self.totals[side] = total

    def _play(self, code: int) -> Outcome:
        self.apply((code,))
        return self.outcome(self.held, self.entries, self.throws, self.totals)

    def _apply_notable(self, code: int, seat: int) -> int:
        """A double or a sitting-out. Returns how many seats the turn moves on: 1 or 0."""
        if code > MISS:
            from fifty.amend import toggle_seat

            toggle_seat(self, code - SIT)
            self.throws -= 1  # `apply` counts every event as a throw
            return self.out >> seat & 1
        side = seat % self.sides
        before = self.totals[side]
        kind, after = self.rules.double(before, DOUBLE_FACE[code])
        self.note(side, before)
        self.doubles[side] += 1
        if after != before:
            self.set_total(side, after)
        if kind == kinds.WON:
            self.winner = side
            return 0
        if kind == kinds.TURN_MISSED:
            self.due |= 1 << seat
        return 1
