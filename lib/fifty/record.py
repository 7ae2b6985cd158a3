"""A game's record of events, and how it reads backwards. Only `Game` uses a Record."""

from fifty import events
from fifty import rules as kinds
from fifty.events import DOUBLE_FACE, MISS, dice_of
from fifty.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_KINDS = {
    events.SIT_OUT: kinds.SAT_OUT,
    events.REJOIN: kinds.REJOINED,
    events.CORRECT: kinds.CORRECTED,
    events.JOIN: kinds.JOINED,
    events.RENAME: kinds.RENAMED,
}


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
        event: "Any" = MISS,
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.side = side
        self.dice = dice
        self.before = before
        self.after = after
        self.number = number
        self.event = event

    @property
    def is_throw(self) -> bool:
        return isinstance(self.event, int) or self.event[0] == events.DOUBLE

    def __repr__(self) -> str:
        return f"<seat {self.seat} {self.dice} {self.kind}: {self.before} to {self.after}>"


class Record:
    """Kept as columns: an object for each of 4,000 events would not fit the board's RAM."""

    def __init__(self) -> None:
        # For every event: its code, and whose turn it was.
        self.codes = bytearray()
        self.turns = bytearray()
        # For all but throws of no double: the total that it replaced (a mend has a pair), and
        # the seats that were owing a turn.
        self.befores: list[Any] = []
        self.owings: list[tuple] = []
        # For those that are tuples: the tuple.
        self.details: list[tuple] = []

    def add(self, event: "Any", turn: int, before: "Any", owing: tuple) -> None:
        """For any event but a throw of no double."""
        if isinstance(event, tuple):
            self.details.append(event)
            event = event[0]
        self.codes.append(event)
        self.turns.append(turn)
        self.befores.append(before)
        self.owings.append(owing)

    def pop(self) -> "tuple[int, tuple | None]":
        """Drops the last event. Gives whose turn it was and, if noted, who was owing."""
        code, turn = self.codes[-1], self.turns[-1]
        self.codes[-1:] = self.turns[-1:] = b""  # the board's arrays cannot pop
        if code > MISS:
            self.details.pop()
        elif not DOUBLE_FACE[code]:
            return turn, None
        self.befores.pop()
        return turn, self.owings.pop()

    def tail(self, count: int) -> "Record":
        """The last `count` events. Columns are read from their ends, so extra does no harm."""
        tail = Record()
        tail.codes, tail.turns = self.codes[-count:], self.turns[-count:]
        tail.befores, tail.owings = self.befores[-count:], self.owings[-count:]
        tail.details = self.details[-count:]
        return tail

    def outcomes(
        self, rules: Rules, totals: list[int], throws: int, skip_misses: bool
    ) -> "Iterator[Outcome]":
        """Newest first, working back from the present totals and count of throws."""
        totals = totals[:]
        befores, details = len(self.befores), len(self.details)
        for at in range(len(self.codes) - 1, -1, -1):
            code, turn = self.codes[at], self.turns[at]
            if code <= MISS and not DOUBLE_FACE[code]:
                if not skip_misses:
                    side = rules.side_of(turn)
                    dice, total = dice_of(code, throws), totals[side]
                    yield Outcome(kinds.NO_DOUBLE, turn, side, dice, total, total, throws, code)
                throws -= 1
                continue
            befores -= 1
            details -= code > MISS
            event = self.details[details] if code > MISS else code
            for kind, seat, face, before in _effects(rules, event, turn, self.befores[befores]):
                side = rules.side_of(seat)
                dice = (face, face) if face else None
                yield Outcome(kind, seat, side, dice, before, totals[side], throws, event)
                totals[side] = before
            throws -= code <= MISS or code == events.DOUBLE


def _effects(rules: Rules, event: "Any", turn: int, before: "Any") -> list[tuple]:
    """For each player that an event touched: the kind, the seat, any double, the total before."""
    if isinstance(event, int) or event[0] == events.DOUBLE:
        seat, face = (turn, DOUBLE_FACE[event]) if isinstance(event, int) else event[1:]
        return [(rules.double(before, face)[0], seat, face, before)]
    if event[0] == events.MEND:
        face, loser, gainer = event[1:4]
        both = ((kinds.GIVEN, gainer, face, before[1]), (kinds.TAKEN, loser, face, before[0]))
        return [effect for effect in both if effect[1] is not None]
    if event[0] == events.FINISH:
        return [(kinds.FINISHED, turn, 0, before)]
    return [(_KINDS[event[0]], event[1], 0, before)]
