"""Keeps the flash in step with play. Each verb changes the contents, appends, and reads back."""

from fifty.game import Game
from fifty.history import Outcome
from fifty.rules import Rules
from fifty.save import records
from fifty.save.contents import BLANK, DAMAGED, NEWER, UNREADABLE, Contents, Reading
from fifty.save.log import MAGIC, SIZE, frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol

    class Spare(Protocol):
        """Somewhere else to keep the memory's contents while it is erased."""

        def keep(self, memory: Any) -> bool: ...
        def read(self) -> "bytes | None": ...
        def forget(self) -> None: ...


NEARLY_FULL = 40  # with less than this free, `tidy` erases in a pause rather than on a press
_EVENTS_PER_ERASE = 1500
# Room for a game's first 1,500 events, and for a dozen corrections, settings or power cuts.
_GAME_RESERVE = _EVENTS_PER_ERASE + NEARLY_FULL + 160
_PIECE = 64
_ERASED = b"\xff" * _PIECE


class Store:
    """`memory` is `microcontroller.nvm`, or anything else that slices like it.

    A verb that is refused raises ValueError and changes nothing. An erase replaces `contents`, so
    keep the store and not what is in it. With `fresh`, everything is erased without being read.
    """

    def __init__(self, memory: "Any", spare: "Spare | None" = None, fresh: bool = False) -> None:
        # The reader and the snapshot are imported where they are used. The board has no room to
        # keep them, and forgets them after each job.
        from fifty.save.reader import read

        self._memory = memory
        self._sector = bytearray(SIZE)  # for a rewrite; later, the heap may have no piece so large
        self._spare = spare
        self._copy_is_kept = False
        self._spare_checked = False
        self._unsaved = 0
        self.restored = self.failed = self.locked = False
        image = b"" if fresh else bytes(memory[0:SIZE])
        self.found = read(image)  # at power-on
        if fresh:
            self.erase_everything()
            return
        copy = spare.read() if spare and not self.found.flawless else None
        if copy and _was_being_rewritten(image, self.found, copy):
            self.found = read(copy)
            self.restored = self._copy_is_kept = True
        self._adopt(self.found)
        self.failed = self.locked = self.found.status == NEWER  # until its owner agrees
        if self.restored:
            self._rewrite()

    @property
    def game(self) -> Game:
        held = self.contents.current
        if held is None:
            raise ValueError("there is no game")
        return held.game

    @property
    def free(self) -> int:
        return SIZE - self._end

    def setting(self, name: str) -> int:
        return self.contents.settings[name]

    # The game's events

    def throw(self, first: int, second: int) -> Outcome:
        return self._keep(self.game.throw(first, second))

    def miss(self) -> Outcome:
        return self._keep(self.game.miss())

    def roll(self, first: int, second: int) -> Outcome:
        return self._keep(self.game.roll(first, second))

    def double(self, seat: int, face: int) -> Outcome:
        return self._keep(self.game.double(seat, face))

    def correct(self, side: int, total: int) -> Outcome:
        return self._keep(self.game.correct(side, total))

    def mend(self, face: int, loser: "int | None", gainer: "int | None") -> Outcome:
        return self._keep(self.game.mend(face, loser, gainer))

    def sit_out(self, seat: int) -> Outcome:
        return self._keep(self.game.sit_out(seat))

    def rejoin(self, seat: int) -> Outcome:
        return self._keep(self.game.rejoin(seat))

    def join(self, name: str) -> Outcome:
        records.check_name(name)
        return self._keep(self.game.join(name))

    def finish(self) -> Outcome:
        return self._keep(self.game.finish())

    def undo(self) -> "Outcome | None":
        return self._retrace(records.UNDO)

    def redo(self) -> "Outcome | None":
        return self._retrace(records.REDO)

    # Games, people and settings

    def begin_game(self, rules: Rules, names: "Sequence[str]", first: int, out: tuple = ()) -> None:
        """The seats in `out` begin the game sitting out."""
        game = Game(rules, names, first)
        game.resume(first, (), out, 0, 0, [(0, 0)] * game.sides)
        if len(set(names)) < len(names):
            raise ValueError("two players have the same name")
        self._commit(records.write_game(game), _GAME_RESERVE)
        if out:
            self._commit(records.write_base(game))

    def give_up(self) -> None:
        game = self.contents.game
        was_only_renamed = game and self.contents.last_game and not game.untouched
        self._commit(records.write_end(unplayed=bool(was_only_renamed)))

    def return_to_last_game(self) -> None:
        if self.contents.last_game is None:
            raise ValueError("there is no last game to return to")
        self._commit(records.bare(records.BACK))

    def remember(self, name: str) -> None:
        """Makes it the most recent name. One that is already known keeps its wins."""
        contents = self.contents
        if name not in contents.people[:1]:
            self._commit(records.write_person(name, contents.earlier_wins.get(name, 0)))

    def rename(self, former: str, name: str) -> None:
        game, last = self.contents.game, self.contents.last_game
        if name in self.contents.people:
            raise ValueError(f"there is already a {name}: choose another name")
        # Last game takes on an unplayed game's renames, and would give one to the wrong person.
        in_last_alone = game and last and former in last.names and former not in game.names
        if in_last_alone and any(name in each.event for each in self.game.history()):
            raise ValueError(f"undo could still bring {name} back: choose another name")
        self._commit(records.write_names(records.RENAME, (former, name)))

    def forget(self, name: str) -> None:
        self._commit(records.write_names(records.FORGET, (name,)))

    def change_setting(self, name: str, value: int) -> None:
        settings = dict(self.contents.settings)
        if settings[name] != value:
            settings[name] = value
            self._commit(records.write_settings(settings))

    def clear_tally(self) -> None:
        self._commit(records.bare(records.CLEAR))

    def erase_everything(self) -> None:
        self.locked = False
        self.contents = Contents()
        self._forget_copy()
        self._rewrite()

    def tidy(self) -> None:
        """In a pause, this erases a nearly full memory, or drops a copy that a cut left behind."""
        if self.failed:
            return
        if self.free < NEARLY_FULL and self._keep_copy():
            self._rewrite()
        elif not self._spare_checked:
            self._forget_copy()

    # Writing

    def _keep(self, outcome: Outcome) -> Outcome:
        self.contents.follow_game()
        self._save(records.write_event(outcome.event))
        return outcome

    def _retrace(self, symbol: int) -> "Outcome | None":
        forwards = symbol == records.REDO
        name = self.game.name_brought_back(forwards)
        if self.contents.is_somebody(name):
            raise ValueError(f"{name} is taken")
        outcome = self.contents.retrace(forwards)
        if outcome:
            self._save(records.write_event(symbol))
        return outcome

    def _commit(self, body: bytes, reserve: int = 0) -> None:
        self.contents.apply(body)
        self._save(frame(body), reserve)

    def _adopt(self, reading: Reading) -> None:
        self.contents = reading.contents
        self._has_header = reading.status not in (BLANK, UNREADABLE, NEWER)
        self._good_to, self._end = reading.good_to, reading.end
        self._resume: list[bytes] = []
        if reading.status == DAMAGED:
            self._resume = frame(records.write_resume(reading.damaged_places, self.contents.game))
        if self.contents.current:
            self.contents.current.damaged = False

    def _save(self, writes: list[bytes], reserve: int = 0) -> None:
        """Saves what the contents have just gained. If that is safe, leaves `reserve` free."""
        if self.failed:
            # Appending after a gap would save a game that was never played. Start afresh, rarely.
            self._unsaved += 1
            if reserve or self._unsaved >= _EVENTS_PER_ERASE:
                self._keep_copy()
                self._rewrite()
            return
        for _ in range(2):
            whole = self._resume + writes
            if self._good_to < self._end:
                whole = frame(records.write_mark(self._good_to)) + whole
            left = SIZE - self._end - len(b"".join(whole)) if self._has_header else -1
            # Without a spare copy, the erase is put off for as long as there is room.
            if left < reserve and (self._keep_copy() or left < 0):
                self._rewrite()
                return
            if self._append(whole):
                return
        self.failed = True

    def _append(self, writes: list[bytes]) -> bool:
        for data in writes:
            self._end += len(data)
            if not self._write(self._end - len(data), data):
                return False
        self._good_to = self._end
        if self._resume:
            self._resume = []
        return True

    def _write(self, at: int, data: "bytes | bytearray", checked: int = 0) -> bool:
        """Writes, and reads back all of it, or else the first `checked` bytes."""
        try:
            self._memory[at : at + len(data)] = data
            # A little at a time, since running out of RAM just after an erase would lose the game.
            for start in range(0, checked or len(data), _PIECE):
                piece = data[start : start + _PIECE]
                if self._memory[at + start : at + start + len(piece)] != piece:
                    return False
            return True
        except (OSError, RuntimeError):
            return False

    def _rewrite(self) -> None:
        """Erases the memory and writes what is worth keeping.

        Whether or not that works, the game in RAM is cut to the same length, which bounds it.
        """
        from fifty.save.snapshot import snapshot

        image = snapshot(self.contents)
        self.found.contents = self.contents = Contents()  # two long games would not fit in RAM
        self._unsaved = 0
        # The magic goes last, so that a rewrite which is cut short is never read as a game.
        unsigned = self._sector
        for at in range(0, SIZE, _PIECE):
            unsigned[at : at + _PIECE] = _ERASED
        unsigned[len(MAGIC) : len(image)] = image[len(MAGIC) :]
        written = not self.locked and self._write(0, unsigned, checked=len(image))
        self.failed = not (written and self._write(0, MAGIC))
        # Reading takes the most RAM, so it waits until the game is safe.
        from fifty.save.reader import read

        self._adopt(read(image))
        if self._copy_is_kept and not self.failed:
            self._forget_copy()

    def _keep_copy(self) -> bool:
        # A copy that is still kept is better than the memory, whose rewrite did not finish.
        if self._spare and self._has_header and not (self._copy_is_kept or self.locked):
            self._copy_is_kept = self._spare.keep(self._memory)
        return self._copy_is_kept

    def _forget_copy(self) -> None:
        self._copy_is_kept, self._spare_checked = False, True
        if self._spare:
            self._spare.forget()


def _was_being_rewritten(image: bytes, reading: Reading, copy: bytes) -> bool:
    """Says whether the image has no magic yet, or is the copy with some zero bits erased."""
    if reading.status in (BLANK, UNREADABLE):
        return True
    return image != copy and all(now & then == then for now, then in zip(image, copy))
