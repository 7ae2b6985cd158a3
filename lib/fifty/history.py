"""The events of one game, which can be read backwards as outcomes. Only `Game` uses a History."""

from array import array

from fifty import events
from fifty import rules as kinds
from fifty.events import DOUBLE_FACE, MISS, dice_of
from fifty.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

TURN = 64
_PIECE = 256
_OTHER = MISS + 1
_SETS_OF_SEATS = [tuple(seat for seat in range(4) if bits >> seat & 1) for bits in range(16)]
_LONE_DOUBLES: dict[tuple, tuple] = {}  # each is kept once, since a game can have hundreds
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


class History:
    """It is kept in bytes, so a long game takes 7 KB of the board's RAM where lists take 17."""

    def __init__(self) -> None:
        # For every event: its code or _OTHER, plus TURN times the seat whose turn it was.
        # The latest are in `entries`, and the rest in pieces small enough for a busy heap.
        self.entries = bytearray()
        self._pieces: list[bytearray] = []
        # For all but throws of no double: the total that it replaced, and who was owing a turn.
        # A mend has two of each.
        self._befores = array("l")
        self._owings = bytearray()
        # For those that are tuples: the tuple.
        self._others: list[tuple] = []

    def add(self, event: "Any", turn: int, before: int, owing: tuple) -> None:
        """Adds any event except a throw of no double, which `Game` appends to `entries`."""
        if isinstance(event, tuple):
            if event[0] == events.DOUBLE:
                event = _LONE_DOUBLES.setdefault(event, event)
            self._others.append(event)
            event = _OTHER
        self.entries.append(event + TURN * turn)
        self._befores.append(before)
        self._owings.append(_SETS_OF_SEATS.index(owing) if owing else 0)

    def add_second_total(self, before: int) -> None:
        """Notes the second total that the mend just added will replace."""
        self._befores.append(before)
        self._owings.append(self._owings[-1])

    def put_away(self) -> None:
        """Moves old entries into pieces. It leaves at least one, so that the latest is at hand."""
        entries = self.entries
        if len(entries) > 2 * _PIECE:
            kept_from = len(entries) - 1 - (len(entries) - 1) % _PIECE
            self._pieces += [entries[at : at + _PIECE] for at in range(0, kept_from, _PIECE)]
            self.entries = entries[kept_from:]

    def pop(self) -> "tuple[int, tuple | None]":
        """Drops the last event. Gives whose turn it was and, if noted, who was owing."""
        turn, code = divmod(self.entries[-1], TURN)
        self.entries[-1:] = b""  # the board's arrays cannot pop
        if not self.entries and self._pieces:
            self.entries = self._pieces.pop()
        if code != _OTHER and not DOUBLE_FACE[code]:
            return turn, None
        count = _notes_of(self._others.pop() if code == _OTHER else code)
        owing = _SETS_OF_SEATS[self._owings[-1]]
        self._befores[-count:], self._owings[-count:] = array("l"), b""
        return turn, owing

    def count_throws(self) -> int:
        count = len(self.entries) + _PIECE * len(self._pieces)
        return count - sum(event[0] != events.DOUBLE for event in self._others)

    def outcomes(
        self, rules: Rules, totals: list[int], throws: int, skip_misses: bool
    ) -> "Iterator[Outcome]":
        """Gives them newest first, working back from the present totals and count of throws."""
        totals = totals[:]
        notes, others = len(self._befores), len(self._others)
        for entry in self._newest_first():
            turn, code = entry // TURN, entry % TURN
            if code != _OTHER and not DOUBLE_FACE[code]:
                if not skip_misses:
                    side = rules.side_of(turn)
                    dice, total = dice_of(code, throws), totals[side]
                    yield Outcome(kinds.NO_DOUBLE, turn, side, dice, total, total, throws, code)
                throws -= 1
                continue
            others -= code == _OTHER
            event: Any = self._others[others] if code == _OTHER else code
            notes -= _notes_of(event)
            for kind, seat, face, before in _effects(rules, event, turn, self._befores, notes):
                side = rules.side_of(seat)
                dice = (face, face) if face else None
                yield Outcome(kind, seat, side, dice, before, totals[side], throws, event)
                totals[side] = before
            throws -= code != _OTHER or event[0] == events.DOUBLE

    def _newest_first(self) -> "Iterator[int]":
        for piece in reversed(self._pieces + [self.entries]):
            yield from reversed(piece)


def _notes_of(event: "Any") -> int:
    return 2 if isinstance(event, tuple) and event[0] == events.MEND else 1


def _effects(rules: Rules, event: "Any", turn: int, befores: array, at: int) -> list[tuple]:
    """Gives the kind, seat, face and earlier total for each player that an event touched."""
    before = befores[at]
    if isinstance(event, int) or event[0] == events.DOUBLE:
        seat, face = (turn, DOUBLE_FACE[event]) if isinstance(event, int) else event[1:]
        return [(rules.double(before, face)[0], seat, face, before)]
    if event[0] == events.MEND:
        face, loser, gainer = event[1:4]
        both = ((kinds.GIVEN, gainer, face, befores[at + 1]), (kinds.TAKEN, loser, face, before))
        return [effect for effect in both if effect[1] is not None]
    if event[0] == events.FINISH:
        return [(kinds.FINISHED, turn, 0, before)]
    return [(_KINDS[event[0]], event[1], 0, before)]
