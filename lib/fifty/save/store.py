"""Keeps the flash in step with play. Each verb changes the contents, appends, and reads back.

The records, the reader and the snapshot are imported where they are used. A throw needs none of
them, and the board forgets them after each job.
"""

from fifty.events import Rename
from fifty.game import Game
from fifty.history import Outcome
from fifty.rules import Rules
from fifty.save.contents import BLANK, NEWER, UNREADABLE, Contents, Reading
from fifty.save.log import MAGIC, REDO_SYMBOL, SIZE, UNDO_SYMBOL, frame, write_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    class Spare(Protocol):
        """Somewhere else to keep the memory's contents while it is erased."""

        def keep(self, memory: Any) -> bool: ...
        def read(self) -> "bytes | None": ...
        def forget(self) -> None: ...


NEARLY_FULL = 40  # with less room than this, `tidy` erases in a pause rather than on a press
# A double takes six times as much RAM as memory. This is for about 720 in the two games.
MOST_RAM = 4400
_EVENTS_PER_ERASE = 1500
# Room for a game's first 1,500 events, and for a dozen corrections, settings or power cuts.
_GAME_RESERVE = _EVENTS_PER_ERASE + NEARLY_FULL + 160
_PIECE = 64
_ERASED = b"\xff" * _PIECE

# The memory has no save yet; is in step; is behind until an erase; holds a newer save.
_NO_SAVE, _IN_STEP, _BEHIND, _LOCKED = range(4)
# What the spare holds: perhaps a copy that a cut left behind; nothing; the copy for this erase.
_UNSEEN, _NO_COPY, _COPY_KEPT = range(3)


class Store:
    """`memory` is `microcontroller.nvm`, or anything else that slices like it.

    A verb that is refused raises ValueError and changes nothing. An erase replaces `contents`, so
    keep the store and not what is in it. With `fresh`, everything is erased without being read.
    `free_the_spare` is the last resort, when a verb must erase and no copy could be kept.
    `schedule` is handed such an erase. The verb is not saved until that has been called.
    """

    def __init__(
        self,
        memory: "Any",
        spare: "Spare | None" = None,
        fresh: bool = False,
        free_the_spare: "Callable[[], None]" = lambda: None,
        schedule: "Callable[[Callable[[], None]], None]" = lambda erase: erase(),
    ) -> None:
        from fifty.save.reader import read, was_being_rewritten

        self._memory, self._spare, self._free_the_spare = memory, spare, free_the_spare
        self._schedule = schedule
        self._sector = bytearray(SIZE)  # for a rewrite; later, the heap may have no piece so large
        self._copy = _UNSEEN
        self._unsaved = 0
        image = b"" if fresh else bytes(memory[0:SIZE])
        self.found = read(image)  # at power-on
        copy = spare.read() if spare and not (fresh or self.found.flawless) else None
        if copy and was_being_rewritten(image, self.found, copy):
            self.found = read(copy)
            self.found.restored, self._copy = True, _COPY_KEPT
        self._adopt(self.found)
        if fresh:
            self.erase_everything()
        elif self.found.restored:
            self._rewrite()

    @property
    def game(self) -> Game:
        held = self.contents.current
        if held is None:
            raise ValueError("there is no game")
        return held.game

    @property
    def failed(self) -> bool:
        return self._state in (_BEHIND, _LOCKED)

    @property
    def free(self) -> int:
        """Gives the bytes that are left until an erase, in the memory or else in RAM."""
        return min(SIZE - self._end, self._free_ram())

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

    def mend(self, mend: "Any") -> Outcome:
        """Takes what `fifty.mending.work_out` gave for the game as it now stands."""
        return self._keep(self.game.play(mend))

    def sit_out(self, seat: int) -> Outcome:
        return self._keep(self.game.sit_out(seat))

    def rejoin(self, seat: int) -> Outcome:
        return self._keep(self.game.rejoin(seat))

    def join(self, name: str) -> Outcome:
        self._check_players(self.game.names + (name,))
        return self._keep(self.game.join(name))

    def finish(self) -> Outcome:
        return self._keep(self.game.finish())

    def undo(self) -> "Outcome | None":
        last = self.game.last()
        if last and isinstance(last.event, Rename):
            self._check_nobody_has(last.event.former)
        return self._retrace(UNDO_SYMBOL)

    def redo(self) -> "Outcome | None":
        undone = self.game.undone
        if undone and isinstance(undone[-1], Rename):
            self._check_nobody_has(undone[-1].name)
        return self._retrace(REDO_SYMBOL)

    # Games, people and settings

    def begin_game(self, rules: Rules, names: "Sequence[str]", first: int, out: tuple = ()) -> None:
        """The seats in `out` begin the game sitting out."""
        game = Game(rules, names, first)
        self._check_players(game.names)
        self._commit(_records().write_game(game, out), _GAME_RESERVE)

    def give_up(self) -> None:
        game = self.contents.game
        self._commit(_records().write_end(unplayed=game is not None and game.unplayed))

    def return_to_last_game(self) -> None:
        if self.contents.last_game is None:
            raise ValueError("there is no last game to return to")
        self._commit(bytes((_records().BACK,)))

    def remember(self, name: str) -> None:
        """Makes it the most recent name. One that is already known keeps its wins."""
        contents = self.contents
        if name not in contents.people[:1]:
            self._commit(_records().write_person(name, contents.earlier_wins.get(name, 0)))

    def rename(self, former: str, name: str) -> None:
        if name in self.contents.people or self.contents.is_in_last_game(name):
            raise ValueError(f"{name} is taken: choose another name")
        self._commit(_records().write_names(_records().RENAME, (former, name)))

    def forget(self, name: str) -> None:
        self._commit(_records().write_names(_records().FORGET, (name,)))

    def change_setting(self, name: str, value: int) -> None:
        settings = dict(self.contents.settings)
        if settings[name] != value:
            settings[name] = value
            self._commit(_records().write_settings(settings))

    def clear_tally(self) -> None:
        self._commit(bytes((_records().CLEAR,)))

    def erase_everything(self) -> None:
        self._state, self.contents = _NO_SAVE, Contents()
        self._forget_copy()
        self._rewrite()

    def tidy(self) -> None:
        """In a pause, this erases a nearly full memory, or drops a copy that a cut left behind."""
        if self.failed:
            return
        if self.free < NEARLY_FULL and self._keep_copy():
            self._rewrite()
        elif self._copy == _UNSEEN:
            self._forget_copy()

    def _check_players(self, names: tuple) -> None:
        for name in names:
            _records().check_name(name)
        if len(set(names)) < len(names):
            raise ValueError("two players have the same name")
        if not self.contents.has_room_for(names):
            raise ValueError("there is no room for another name: forget one first")

    def _check_nobody_has(self, name: str) -> None:
        """A name with no wins and no game is only a name, and can be taken over."""
        if self.contents.wins(name) or self.contents.is_in_last_game(name):
            raise ValueError(f"{name} is taken")

    # Writing

    def _keep(self, outcome: Outcome) -> Outcome:
        self.contents.follow_game()
        if outcome.is_throw:
            self._save(write_code(outcome.event))
        else:
            from fifty.save.play_records import write_event

            self._save(write_event(outcome.event))
        return outcome

    def _retrace(self, symbol: int) -> "Outcome | None":
        outcome = self.contents.retrace(forwards=symbol == REDO_SYMBOL)
        if outcome:
            self._save(write_code(symbol))
        return outcome

    def _commit(self, body: bytes, reserve: int = 0) -> None:
        _records().apply(body, self.contents)
        self._save(frame(body), reserve)

    def _free_ram(self) -> int:
        free = MOST_RAM
        for held in self.contents.held():
            free -= held.game.past.size
        return free

    def _adopt(self, reading: Reading) -> None:
        self.contents, self._preface = reading.contents, reading.preface
        self._good_to, self._end = reading.good_to, reading.end
        states = {BLANK: _NO_SAVE, UNREADABLE: _NO_SAVE, NEWER: _LOCKED}
        self._state = states.get(reading.status, _IN_STEP)
        if self.contents.current:
            self.contents.current.damaged = False

    def _save(self, writes: list[bytes], reserve: int = 0) -> None:
        """Saves what the contents have just gained. If that is safe, leaves `reserve` free."""
        if self.failed:
            # Appending after a gap would save a game that was never played. Start afresh, rarely.
            self._unsaved += 1
            if reserve or self._unsaved >= _EVENTS_PER_ERASE or self._free_ram() < 0:
                self._schedule(self._rewrite_at_any_cost)
            return
        for _ in range(2):
            whole = self._preface + writes
            if self._good_to < self._end:
                whole = frame(_records().write_mark(self._good_to)) + whole
            left = min(SIZE - self._end - len(b"".join(whole)), self._free_ram())
            # Without a spare copy, the erase is put off for as long as there is room.
            if left < 0 or self._state == _NO_SAVE or (left < reserve and self._keep_copy()):
                if self._state == _IN_STEP:
                    self._state = _BEHIND  # so that nothing is appended before the erase
                self._schedule(self._rewrite_at_any_cost)
                return
            if self._append(whole):
                return
        self._state = _BEHIND

    def _append(self, writes: list[bytes]) -> bool:
        for data in writes:
            self._end += len(data)
            if not self._write(self._end - len(data), data):
                return False
        self._good_to, self._preface = self._end, []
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

    def _rewrite_at_any_cost(self) -> None:
        if self._state in (_IN_STEP, _BEHIND) and not self._keep_copy():
            self._free_the_spare()
            self._keep_copy()
        self._rewrite()

    def _rewrite(self) -> None:
        """Erases the memory and writes what is worth keeping.

        Whether or not that works, the game in RAM is cut to the same length, which bounds it.
        """
        from fifty.save.snapshot import snapshot

        image, is_locked = snapshot(self.contents), self._state == _LOCKED
        self.found.contents = self.contents = Contents()  # two long games would not fit in RAM
        self._unsaved = 0
        # The magic goes last, so that a rewrite which is cut short is never read as a game.
        unsigned = self._sector
        for at in range(0, SIZE, _PIECE):
            unsigned[at : at + _PIECE] = _ERASED
        unsigned[len(MAGIC) : len(image)] = image[len(MAGIC) :]
        written = not is_locked and self._write(0, unsigned, len(image)) and self._write(0, MAGIC)
        # Reading takes the most RAM, so it waits until the game is safe.
        from fifty.save.reader import read

        self._adopt(read(image))
        if not written:
            self._state = _LOCKED if is_locked else _BEHIND
        elif self._copy == _COPY_KEPT:
            self._forget_copy()

    def _keep_copy(self) -> bool:
        # A copy that is still kept is better than the memory, whose rewrite did not finish.
        if self._spare and self._copy != _COPY_KEPT and self._spare.keep(self._memory):
            self._copy = _COPY_KEPT
        return self._copy == _COPY_KEPT

    def _forget_copy(self) -> None:
        self._copy = _NO_COPY
        if self._spare:
            self._spare.forget()


def _records() -> "Any":
    from fifty.save import records

    return records
