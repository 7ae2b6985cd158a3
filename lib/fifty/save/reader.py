"""Reads an image of the flash. Whatever it holds, this never raises."""

from fifty.events import ALONE, FACE_OF, NO_DICE, SEAT_OF, Sitting
from fifty.history import PIECE
from fifty.save import log, play_records, records
from fifty.save.contents import BLANK, DAMAGED, GOOD, NEWER, UNREADABLE, Reading
from fifty.save.keeper import Keeper
from fifty.save.log import BYTE_OF, DIGITS, OLD_LEAD_SYMBOLS, START, VERSION, frame
from fifty.save.scan import Scan, bits_apart, is_erased_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fifty.save.earlier import Earlier

_UNDO = log.write_code(log.UNDO_SYMBOL)[0]
_CHANGES_OF_GAME = (
    records.GAME,
    records.OLD_GAME,
    records.BEGIN,
    records.END,
    records.BACK,
    records.LOOK,
)
_OF_ONE_GAME = play_records.KINDS + (records.OLD_DOUBLE, records.OLD_MEND)
_INSIDE_THE_BOOK = (records.NOBODY, records.FOLDED, records.RESULT, records.STANDING)


def read(image: bytes) -> Reading:
    return read_in_place(bytearray(image))


def read_in_place(image: bytearray) -> Reading:
    """Uses the image up, and so needs no large piece of RAM."""
    return _Reader(image).found


def was_being_rewritten(image: bytes, reading: Reading, copy: bytes) -> bool:
    """Says whether the image has no magic yet, or is the copy with some zero bits erased."""
    return reading.status in (BLANK, UNREADABLE) or (image != copy and is_erased_from(image, copy))


class _Reader:
    def __init__(self, image: bytearray) -> None:
        self.found = found = Reading()
        self._keeper = Keeper(found.contents)
        self._earlier: Earlier | None = None  # the keeper, until the log reaches this format
        self._names: dict[int, str] = {}
        scan = Scan(image, self._choose)
        found.end = found.good_to = scan.end and max(scan.end, len(log.HEADER))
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
        found = self.found
        at, kind = START if version < 3 else len(log.HEADER), -1
        if version < VERSION:
            from fifty.save.earlier import Earlier

            self._keeper = self._earlier = Earlier(found.contents, version)
        for start, end, body in scan.records(version):
            if at < start and kind in _INSIDE_THE_BOOK and body[0] >= records.FOLDED:
                self._note_damage()  # no game has an event here
                found.earlier_lost = True
            elif at < start:
                self._read_events(scan, at, start, body[0])
            self._read_record(body)
            at, kind = end, body[0]
        self._read_events(scan, at, scan.end)
        if self._earlier:
            self._carry_on_with(records.bare(records.UPGRADE))
        contents = found.contents
        if contents.looking_back and contents.other and contents.other.damaged:
            self._carry_on_with(bytes((records.LOOK, 0)))  # the players must see what it has lost
        if found.status == DAMAGED:
            played_on = play_records.write_played_on(found.damaged_places, contents.game)
            found.preface += frame(played_on)

    def _carry_on_with(self, body: bytes) -> None:
        """Reads a record that the log still lacks, and has it written before the next."""
        self._read_record(body)
        self.found.preface += frame(body)

    def _choose(self, readings: list[bytes]) -> bytes:
        """Takes the one reading that makes sense. If several do, the record counts as damage."""
        from fifty.save.earlier import makes_sense

        sensible = [body for body in readings if makes_sense(body)]
        if len(sensible) > 1 and sensible[0][0] == sensible[1][0] == records.PLAYERS:
            # Later games of format 1 rest on this record, and a wrong letter is the smaller loss.
            self.found.status, self.found.earlier_lost = DAMAGED, True
            return max(sensible, key=lambda body: len(records.read_names(body[1:])))
        return sensible[0] if len(sensible) == 1 else b""

    def _read_events(self, scan: Scan, at: int, stop: int, next_kind: int = -1) -> None:
        contents, symbols = self.found.contents, scan.symbols
        game, start = contents.game, at
        if contents.shown and contents.shown.damaged:
            return
        try:
            while game and at < stop:
                symbol = symbols[at]
                if symbol <= NO_DICE:
                    at += game.play_throws(symbols[at : min(stop, at + PIECE)]) - 1
                elif symbol == log.ALONE_SYMBOL and at + 1 < stop:
                    line = symbols[at + 1]
                    if line >= DIGITS or SEAT_OF[line] >= game.seats or not 1 <= FACE_OF[line] <= 6:
                        break
                    game.replay(ALONE + line)
                    at += 1
                elif symbol < log.REDO_SYMBOL:
                    seat = symbol - log.SIT_SYMBOL
                    game.replay(Sitting(seat, seat not in game.out))
                elif symbol >= DIGITS or not self._keeper.retrace(symbol == log.REDO_SYMBOL):
                    break
                at += 1
        except ValueError:
            pass
        if game and at > start:
            self._keeper.follow_game()
        if at < stop:
            torn_to = scan.end_of_torn_writes(at) if stop == scan.end else 0
            if torn_to:
                self.found.good_to, self.found.end = at, torn_to
            else:
                self._doubt_old_records(symbols[at:stop])
                self._lose(bits_apart(scan.raw(at, 1), _UNDO) == 1, next_kind == records.LOOK)

    def _read_record(self, body: bytes) -> None:
        found, kind = self.found, body[0]
        if self._earlier and records.UPGRADE <= kind <= records.BOOK_END:
            self._keeper, self._earlier = self._earlier.up_to_date(), None
        held = found.contents.shown
        if kind == records.PLAYED_ON:
            self._play_on(body)
            return
        if kind == records.MARK or (kind in _OF_ONE_GAME and held and held.damaged):
            return
        try:
            self._apply(body)
        except (ValueError, IndexError):
            self._lose()
            return
        if kind in _CHANGES_OF_GAME:
            held = found.contents.shown
            found.earlier_lost = found.earlier_lost or found.damaged_places > 0
            found.game_lost = False
            found.kept_to = held.game.throws if held and held.damaged else None

    def _apply(self, body: bytes) -> None:
        kind = body[0]
        if self._earlier:
            self._earlier.apply(body)
        elif kind in _INSIDE_THE_BOOK or kind == records.BOOK_END:
            from fifty.save import book_records  # a log has none until its first erase

            book_records.apply(body, self._keeper, self._names)
        else:
            (play_records if kind in play_records.KINDS else records).apply(body, self._keeper)

    def _play_on(self, body: bytes) -> None:
        """The players were told of the damage and played on from what could be read."""
        held, game = self.found.contents.shown, self.found.contents.game
        if body == play_records.write_played_on(self.found.damaged_places, game):
            self.found.status = GOOD
        if held and body[3:] == play_records.write_played_on(0, game)[3:]:
            held.damaged = False  # new damage elsewhere has not changed this game

    def _note_damage(self) -> None:
        self.found.status = DAMAGED
        self.found.damaged_places += 1

    def _lose(self, was_undo: bool = False, is_before_a_look: bool = False) -> None:
        """Gives up the rest of the game in which some bytes could not be read."""
        contents = self.found.contents
        self._note_damage()
        if contents.looking_back and contents.shown:
            contents.shown.damaged = True
            if is_before_a_look:
                return
            self._keeper.look(back=False)  # the way back to the newer game may be among those bytes
        held = contents.shown
        if held:
            held.damaged = True
            self.found.kept_to = held.game.throws
            # Only an undo can follow the end. Anything else may have been the next game's start.
            if was_undo or not held.game.over:
                return
            self._keeper.end_game()
            self.found.kept_to = None
        self.found.game_lost = True

    def _doubt_old_records(self, unread: memoryview) -> None:
        """Format 1's games take their rules and players from earlier records, which may be here."""
        for at in range(len(unread) - 2):
            if unread[at] == OLD_LEAD_SYMBOLS[0]:
                kind = unread[at + 2]
                if kind == records.RULES or kind >= len(BYTE_OF):
                    self.found.contents.rules = None
                if kind == records.PLAYERS or kind >= len(BYTE_OF):
                    self.found.contents.players = ()
