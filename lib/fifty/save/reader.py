"""Reads a memory image. Whatever it holds, this never raises."""

from fifty.events import ALONE, NO_DICE, Rename, Sitting
from fifty.history import PIECE
from fifty.rules import Rules
from fifty.save import log, play_records, records
from fifty.save.contents import BLANK, DAMAGED, GOOD, NEWER, UNREADABLE, Contents, Reading
from fifty.save.log import BYTE_OF, DIGITS, OLD_LEAD, START, VERSION, frame
from fifty.save.scan import Scan, bits_apart, is_erased_from

_BEGINNINGS = (records.GAME, records.BEGIN)
_OF_ONE_GAME = (
    records.SHEET,
    records.BASE,
    records.ROLLS,
    records.CORRECTION,
    records.OLD_DOUBLE,
    records.OLD_MEND,
    records.MEND,
    records.JOIN,
    records.FINISH,
)


def read(image: bytes) -> Reading:
    return _Reader(image).found


def was_being_rewritten(image: bytes, reading: Reading, copy: bytes) -> bool:
    """Says whether the image has no magic yet, or is the copy with some zero bits erased."""
    return reading.status in (BLANK, UNREADABLE) or (image != copy and is_erased_from(image, copy))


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
        found, contents = self.found, self.found.contents
        at, self._version = len(log.HEADER) if version == VERSION else START, version
        contents.in_old_format = True
        for start, end, body in scan.records(version):
            if at < start:
                self._read_events(scan, at, start)
            self._read_record(body)
            at = end
        self._read_events(scan, at, scan.end)
        if contents.in_old_format:
            self._read_record(records.bare(records.FORMAT))
            found.preface += frame(records.bare(records.FORMAT))
        if found.status == DAMAGED:
            found.preface += frame(play_records.write_resume(found.damaged_places, contents.game))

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
        game, start = contents.game, at
        if contents.current and contents.current.damaged:
            return
        try:
            while game and at < stop:
                symbol = symbols[at]
                if symbol <= NO_DICE:
                    at += game.play_throws(symbols[at : min(stop, at + PIECE)]) - 1
                elif symbol == log.ALONE_SYMBOL and at + 1 < stop:
                    seat, face = symbols[at + 1] // 8, symbols[at + 1] % 8
                    if seat >= game.seats or not 1 <= face <= 6:
                        break
                    game.replay(ALONE + symbols[at + 1])
                    at += 1
                elif symbol < log.REDO_SYMBOL:
                    seat = symbol - log.SIT_SYMBOL
                    game.replay(Sitting(seat, seat not in game.out))
                elif symbol >= DIGITS or not contents.retrace(symbol == log.REDO_SYMBOL):
                    break
                at += 1
        except ValueError:
            pass
        if game and at > start:
            contents.follow_game()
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
        if kind in (records.BACK, records.FORMAT) or body == records.write_end(unplayed=True):
            self._pass_on_old_renames()
        try:
            _apply(body, contents)
        except (ValueError, IndexError):
            self._lose(b"")
            return
        if kind in _BEGINNINGS or kind in (records.END, records.BACK):
            held = contents.current
            self.found.earlier_lost = self.found.earlier_lost or self.found.damaged_places > 0
            self.found.game_lost = False
            self.found.kept_to = held.game.throws if held and held.damaged else None

    def _pass_on_old_renames(self) -> None:
        """Formats 1 and 2 left the last game's names as they were, until it was needed again."""
        contents, game = self.found.contents, self.found.contents.game
        if game and contents.in_old_format and self._version < VERSION:
            for event in game.past.others:
                if isinstance(event, Rename):
                    contents.rename_in_last_game(event.former, event.name)

    def _resume(self, body: bytes) -> None:
        """The players were told of the damage and played on from what could be read."""
        held, game = self.found.contents.current, self.found.contents.game
        if body == play_records.write_resume(self.found.damaged_places, game):
            self.found.status = GOOD
        if held and body[3:] == play_records.write_resume(0, game)[3:]:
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
            was_undo = unread and bits_apart(unread, log.write_code(log.UNDO_SYMBOL)[0]) == 1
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


def _apply(body: bytes, contents: Contents) -> None:
    apply = play_records.apply if body[0] in _OF_ONE_GAME else records.apply
    apply(body, contents)


def _makes_sense(body: bytes) -> bool:
    trial = Contents()
    trial.rules, trial.players = Rules(check=False), ("A", "B", "C", "D")
    try:
        _apply(body, trial)
    except (ValueError, IndexError):
        return False
    return True
