"""A game: one record of events, and the position that follows from it."""

from fifty import events
from fifty import rules as kinds
from fifty.events import DOUBLE_FACE, MISS, ROLLED
from fifty.record import TURN, Outcome, Record
from fifty.rules import Rules, is_whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

MAX_SEATS = 4


def _replaced(items: "Sequence", index: int, value: object) -> list:
    """A new list, so that one which a caller has kept does not change under them."""
    changed = list(items)
    changed[index] = value
    return changed


def _without(seats: tuple, seat: int) -> tuple:
    return tuple([other for other in seats if other != seat])


def _with(seats: tuple, seat: int) -> tuple:
    return tuple(sorted(seats + (seat,)))


class Game:
    """A bad argument, or an event after the end, raises ValueError and changes nothing."""

    def __init__(
        self, rules: Rules, names: "Sequence[str]", first: int = 0, *, check: bool = True
    ) -> None:
        if check:
            _check_players(rules, names, first)
        self.rules = rules
        self._seat(names)
        self.first = self.turn = first
        self.totals = [0] * self.sides
        self.doubles = [0] * self.sides
        self.over = False
        self.winner: int | None = None
        self.throws = 0
        self.gaps = 0  # doubles entered alone, before each of which any number of throws went by
        self.owing: tuple = ()  # the seats that are to miss a turn
        self.out: tuple = ()  # the seats that are sitting out
        self._record = Record()
        self._undone: list = []
        # For each throw from `_rolls_from` on: the device roll that was undone there, or 0.
        self._undone_rolls = bytearray()
        self._rolls_from = 0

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
        return self.play(sum(self.undone_rolls(self.throws, 1)) or fresh)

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
        """The one event that can follow the end."""
        self._check_seat(seat)
        return self.play((events.RENAME, seat, name, self.names[seat]))

    def finish(self) -> Outcome:
        """Ends the game now. The highest total wins, and a tie for highest is a draw."""
        return self.play((events.FINISH,))

    def play(self, event: "Any") -> Outcome:
        """Plays the `event` of an earlier Outcome."""
        if isinstance(event, int):
            self.play_throws((event,))
        else:
            self._play_other(event)
            self._undone = []
        outcome = self.last()
        assert outcome
        return outcome

    def play_throws(self, codes: "Sequence[int]") -> int:
        """Plays throws up to the win, or to a code that is no throw, and counts them."""
        self._check_not_over()
        self._undone = []
        # Power-on spends its time in this loop, so a throw of no double makes no calls to speak of.
        add_entry = self._record.entries.append
        seats, count = self.seats, 0
        for code in codes:
            if code > MISS:
                break
            count += 1
            turn = self.turn
            if DOUBLE_FACE[code]:
                self._note(code, turn)
                self._score(turn, DOUBLE_FACE[code])
                if self.over:
                    break
            else:
                add_entry(code + TURN * turn)
            if self.owing or self.out:
                self._pass_turn(turn)
            else:
                self.turn = (turn + 1) % seats
        self.throws += count
        self._record.put_away()
        return count

    def undo(self) -> "Outcome | None":
        """Takes back the last event and returns it, or None if there is none."""
        history = self.history()
        outcome = _first(history)
        if outcome is None:
            return None
        event = outcome.event
        if outcome.kind == kinds.GIVEN and event[2] is not None:
            self._take_back(next(history))  # the same mend took the double from another seat
        passed = self.passed_over()
        self._take_back(outcome)
        self.turn, owing = self._record.pop()
        self.owing = tuple(sorted(self.owing + passed)) if owing is None else owing
        if outcome.kind != kinds.RENAMED:
            self.over, self.winner = False, None
        self._undone.append(event)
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

    @property
    def untouched(self) -> bool:
        """Nothing has happened yet, or all of it was undone."""
        return not (self.throws or self._record.entries)

    @property
    def ended_early(self) -> bool:
        return self.over and max(self.totals) < self.rules.target

    @property
    def forgotten(self) -> int:
        """How many throws were made before the record begins."""
        return self.throws - self._record.count_throws()

    def leader(self) -> "int | None":
        """The side with the highest total, or None if it is shared."""
        best = max(self.totals)
        return self.totals.index(best) if self.totals.count(best) == 1 else None

    def last(self) -> "Outcome | None":
        return _first(self.history())

    def history(self, skip_misses: bool = False) -> "Iterator[Outcome]":
        """Newest first. A mend that moved a double gives an outcome for each seat."""
        return self._record.outcomes(self.rules, self.totals, self.throws, skip_misses)

    def passed_over(self) -> tuple:
        """The seats that missed a turn after the last throw, if that was no double."""
        passed: tuple = ()
        if self.rules.miss_turn:
            seat = (self._record.entries[-1] // TURN + 1) % self.seats
            while seat != self.turn:
                passed += () if seat in self.out else (seat,)
                seat = (seat + 1) % self.seats
        return passed

    def undone_rolls(self, throws: int, count: int) -> bytes:
        """For some throws after the first `throws`: the device roll undone there, or 0."""
        start = throws - self._rolls_from
        return bytes(self._undone_rolls[start : start + count])

    def check_room(self) -> None:
        """Says why nobody can join, if that is so."""
        if self.rules.teams:
            raise ValueError("teams are two against two, so nobody can join")
        if self.seats == MAX_SEATS:
            raise ValueError("four is the most that can play")

    def totals_if_mended(self, face: int, loser: "int | None", gainer: "int | None") -> list[int]:
        trial = self.copy(1)
        trial.play(self._mending(face, loser, gainer))
        return trial.totals

    def copy(self, events_kept: int) -> "Game":
        """The same position, whose record reaches back that far."""
        copy = Game(self.rules, self.names, self.first, check=False)
        copy.turn, copy.owing, copy.out = self.turn, self.owing, self.out
        copy.totals, copy.doubles = self.totals, self.doubles[:]
        copy.over, copy.winner = self.over, self.winner
        copy.throws, copy.gaps = self.throws, self.gaps
        copy._undone_rolls, copy._rolls_from = self._undone_rolls[:], self._rolls_from
        copy._record, copy._undone = self._record.tail(events_kept), self._undone[:]
        return copy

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
        self._rolls_from = throws
        self.totals = [total for total, _ in scores]
        self.doubles = [doubles for _, doubles in scores]

    def hold_roll(self, throws: int, code: int) -> None:
        """Has `roll` play that code when the game is at that many throws."""
        rolls, index = self._undone_rolls, throws - self._rolls_from
        rolls.extend(bytes(max(0, index + 1 - len(rolls))))
        rolls[index] = code

    # Playing and taking back. Each event is checked before anything changes.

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
            self.totals = _replaced(self.totals, event[1], event[2])
        elif code == events.JOIN:
            self.check_room()
            self._check_new_name(event[2])
            self._seat(self.names + (event[2],))
            self.totals, self.doubles = self.totals + [0], self.doubles + [0]
            self._note(event, event[1])
        elif code == events.RENAME:
            self._check_new_name(event[2])
            self._note(event, event[1])
            self._seat(_replaced(self.names, event[1], event[2]))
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
        out = _with(self.out, seat) if leaving else _without(self.out, seat)
        self._check_sides_in(out)
        self._note(event, seat)
        self.out = out
        if seat == self.turn:
            self._pass_turn(seat)

    def _play_mend(self, event: tuple) -> None:
        _, face, loser, gainer, loser_total = event
        rules = self.rules
        self._check_mend(face, loser, gainer)
        if loser_total < rules.target:
            self._check_total(loser_total)
        elif gainer is not None:
            raise ValueError(f"{self.names[loser]} wins without it, so just take it away")
        befores = tuple(self.totals[rules.side_of(seat or 0)] for seat in (loser, gainer))
        self._record.add(event, self.turn, befores, self.owing)
        if loser is not None:
            self._set_total(rules.side_of(loser), loser_total, -1)
        if gainer is not None:
            side = rules.side_of(gainer)
            self._set_total(side, rules.double(self.totals[side], face)[1], 1)

    def _mending(self, face: int, loser: "int | None", gainer: "int | None") -> tuple:
        self._check_mend(face, loser, gainer)
        total = 0 if loser is None else self._total_without(loser, face)
        return (events.MEND, face, loser, gainer, total)

    def _total_without(self, seat: int, face: int) -> int:
        """Goes back to the seat's latest such double, and plays its side's later ones again."""
        unwanted, later = [(seat, face)], []
        for outcome in self.history(skip_misses=True):
            if outcome.side != self.rules.side_of(seat):
                continue
            if outcome.kind == kinds.CORRECTED:
                break
            double = (outcome.seat, outcome.dice[0] if outcome.dice else 0)
            if outcome.kind == kinds.TAKEN:
                unwanted.append(double)
            elif double in unwanted:
                unwanted.remove(double)
            elif outcome.dice:
                later.append(double[1])
            if not unwanted:
                total = outcome.before
                while later and total < self.rules.target:
                    total = self.rules.double(total, later.pop())[1]
                return total
        raise ValueError(f"{self.names[seat]} has no {face}-{face} to take away")

    def _take_back(self, outcome: Outcome) -> None:
        kind, seat, event = outcome.kind, outcome.seat, outcome.event
        if outcome.is_throw:
            self.throws -= 1
            if isinstance(event, tuple):
                self.gaps -= 1
            elif ROLLED <= event < MISS:
                self.hold_roll(self.throws, event)
        if kind == kinds.NO_DOUBLE:
            return
        self.totals = _replaced(self.totals, outcome.side, outcome.before)
        if outcome.dice:
            self.doubles[outcome.side] += 1 if kind == kinds.TAKEN else -1
        elif kind == kinds.SAT_OUT:
            self.out = _without(self.out, seat)
        elif kind == kinds.REJOINED:
            self.out = _with(self.out, seat)
        elif kind == kinds.RENAMED:
            self._seat(_replaced(self.names, seat, event[3]))
        elif kind == kinds.JOINED:
            self._seat(self.names[:-1])
            self.totals, self.doubles = self.totals[:-1], self.doubles[:-1]

    def _note(self, event: "Any", seat: int) -> None:
        self._record.add(event, self.turn, (self.totals[seat % self.sides],), self.owing)

    def _score(self, seat: int, face: int) -> None:
        side = seat % self.sides
        kind, after = self.rules.double(self.totals[side], face)
        self._set_total(side, after, 1)
        if kind == kinds.TURN_MISSED:
            self.owing = _with(self.owing, seat)

    def _set_total(self, side: int, total: int, more_doubles: int) -> None:
        self.doubles[side] += more_doubles
        if total != self.totals[side]:
            self.totals = _replaced(self.totals, side, total)
            if total >= self.rules.target:
                self.over, self.winner = True, side

    def _pass_turn(self, seat: int) -> None:
        while True:
            seat = (seat + 1) % self.seats
            if seat in self.out:
                continue
            if seat not in self.owing:
                break
            self.owing = _without(self.owing, seat)
        self.turn = seat

    def _seat(self, names: "Sequence[str]") -> None:
        self.names = tuple(names)
        self.seats = len(names)
        self.sides = 2 if self.rules.teams else self.seats

    def _check_not_over(self) -> None:
        if self.over:
            raise ValueError(f"the game is already {'over' if self.ended_early else 'won'}")

    def _check_seat(self, seat: int) -> None:
        if not is_whole(seat, 0, self.seats - 1):
            raise ValueError(f"there is no seat {seat!r}")

    def _check_total(self, total: int) -> None:
        if total >= self.rules.target or (total < 0 and not self.rules.below_zero):
            raise ValueError(f"a total cannot be {total}")

    def _check_sides_in(self, out: tuple) -> None:
        if len({seat % self.sides for seat in range(self.seats) if seat not in out}) < 2:
            raise ValueError("two sides must stay in the game")

    def _check_new_name(self, name: str) -> None:
        if not _is_name(name):
            raise ValueError(f"a player needs a name, not {name!r}")
        if name in self.names:
            raise ValueError(f"{name} is already playing: choose another name")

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


def _is_name(name: object) -> bool:
    return isinstance(name, str) and bool(name.strip())


def _check_players(rules: object, names: object, first: object) -> None:
    if not isinstance(rules, Rules):
        raise ValueError(f"rules must be a Rules, not {rules!r}")
    if not isinstance(names, (list, tuple)) or not 2 <= len(names) <= MAX_SEATS:
        raise ValueError(f"a game needs a list of 2 to 4 players, not {names!r}")
    if rules.teams and len(names) != MAX_SEATS:
        raise ValueError(f"teams need 4 players, not {len(names)}")
    if not all(_is_name(name) for name in names):
        raise ValueError(f"every player needs a name: {names!r}")
    if not is_whole(first, 0, len(names) - 1):
        raise ValueError(f"first must be a seat from 0 to {len(names) - 1}, not {first!r}")
