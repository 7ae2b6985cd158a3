"""Reads a memory image. Whatever it holds, this never raises."""

from fifty.events import MISS
from fifty.rules import Rules
from fifty.save import records
from fifty.save.contents import BLANK, DAMAGED, GOOD, NEWER, UNREADABLE, Contents, Reading
from fifty.save.log import BYTE_OF, DIGITS, OLD_LEAD, START, VERSION
from fifty.save.scan import Scan, bits_apart

_BEGINNINGS = (records.GAME, records.BEGIN)
_OF_ONE_GAME = (
    records.BASE,
    records.ROLLS,
    records.CORRECTION,
    records.DOUBLE,
    records.MEND,
    records.JOIN,
    records.FINISH,
)


def read(image: bytes) -> Reading:
    return _Reader(image).found


class _Reader:
    def __init__(self, image: bytes) -> None:
        self.found = found = Reading()
        scan = Scan(image, self._choose)
        found.end = found.good_to = scan.end
        version = scan.version()
        if 0 < version <= VERSION:
            found.status = GOOD
            self._replay(scan, version)
        else:
            found.status = NEWER if version else UNREADABLE if scan.end else BLANK
        found.torn = found.good_to < found.end
        flawed = found.torn or scan.repaired or found.damaged_places
        found.flawless = found.status == GOOD and not flawed

    def _replay(self, scan: Scan, version: int) -> None:
        at = START
        for start, end, body in scan.records(version):
            if at < start:
                self._read_events(scan, at, start)
            self._read_record(body)
            at = end
        self._read_events(scan, at, scan.end)

    def _choose(self, readings: list[bytes]) -> bytes:
        """Takes the one reading that makes sense. If several do, the record counts as damage."""
        sensible = [body for body in readings if _makes_sense(body)]
        if len(sensible) > 1 and sensible[0][0] == sensible[1][0] == records.PLAYERS:
            # Later games of format 1 rest on this record, and a wrong letter is the smaller loss.
            self.found.status, self.found.earlier_lost = DAMAGED, True
            return max(sensible, key=lambda body: len(records.read_names(body[1:])))
        return sensible[0] if len(sensible) == 1 else b""

    def _read_events(self, scan: Scan, at: int, stop: int) -> None:
        contents, symbols = self.found.contents, memoryview(scan.symbols)
        if contents.current and contents.current.damaged:
            return
        try:
            while at < stop:
                game, symbol = contents.game, symbols[at]
                if game is None or symbol >= DIGITS:
                    break
                if symbol <= MISS:
                    at += game.play_throws(symbols[at:stop]) - 1
                elif symbol < records.REDO:
                    game.replay(records.read_sitting(symbol, game))
                elif not contents.retrace(forwards=symbol == records.REDO):
                    break
                contents.follow_game()
                at += 1
        except ValueError:
            pass
        if at < stop:
            torn_to = scan.end_of_torn_writes(at) if stop == scan.end else 0
            if torn_to:
                self.found.good_to, self.found.end = at, torn_to
            else:
                self._lose(scan.image[at:stop])

    def _read_record(self, body: bytes) -> None:
        contents, kind = self.found.contents, body[0]
        if kind == records.RESUME:
            self._resume(body)
            return
        if kind == records.MARK or (
            kind in _OF_ONE_GAME and contents.current and contents.current.damaged
        ):
            return
        try:
            contents.apply(body)
        except (ValueError, IndexError):
            self._lose(b"")
            return
        if kind in _BEGINNINGS or kind in (records.END, records.BACK):
            held = contents.current
            self.found.earlier_lost = self.found.earlier_lost or self.found.damaged_places > 0
            self.found.game_lost = False
            self.found.kept_to = held.game.throws if held and held.damaged else None

    def _resume(self, body: bytes) -> None:
        """The players were told of the damage and played on from what could be read."""
        held, game = self.found.contents.current, self.found.contents.game
        if body == records.write_resume(self.found.damaged_places, game):
            self.found.status = GOOD
        if held and body[3:] == records.write_resume(0, game)[3:]:
            held.damaged = False  # new damage elsewhere has not changed this game

    def _lose(self, unread: bytes) -> None:
        """Gives up the rest of the game in which some bytes could not be read."""
        contents, held = self.found.contents, self.found.contents.current
        self.found.status = DAMAGED
        self.found.damaged_places += 1
        self._doubt_old_records(unread)
        if held:
            held.damaged = True
            self.found.kept_to = held.game.throws
            # Only an undo can follow the end. Anything else may have been the next game's start.
            was_undo = unread and bits_apart(unread, BYTE_OF[records.UNDO :][:1]) == 1
            if was_undo or not held.game.over:
                return
            contents.end_game()
            self.found.kept_to = None
        self.found.game_lost = True

    def _doubt_old_records(self, unread: bytes) -> None:
        """Format 1's games take their rules and players from earlier records, which may be here."""
        for rest in unread.split(OLD_LEAD)[1:]:
            kind = BYTE_OF.find(rest[1:2])
            if kind in (records.RULES, -1):
                self.found.contents.rules = None
            if kind in (records.PLAYERS, -1):
                self.found.contents.players = ()


def _makes_sense(body: bytes) -> bool:
    trial = Contents()
    trial.rules, trial.players = Rules(check=False), ("A", "B", "C", "D")
    try:
        trial.apply(body)
    except (ValueError, IndexError):
        return False
    return True
