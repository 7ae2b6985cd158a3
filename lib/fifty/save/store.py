"""Keeps the flash in step with play: apply, append, read back."""

from fifty.save.layout import BYTE_OF, SIZE
from fifty.save.reader import NEWER, Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

EVENTS_PER_ERASE = 1500
NEARLY_FULL = 40  # with less than this free, `tidy` erases in a pause rather than on a press


class Store:
    """`memory` is `microcontroller.nvm`, or anything else that slices like it.

    An erase replaces `contents`, so keep the store and not what is in it.
    """

    def __init__(self, memory: "Any") -> None:
        self.memory = memory
        self.adopt(Reading(bytes(memory[0:SIZE])))
        self.locked = self.status == NEWER  # nothing is written until its owner agrees
        self.failed = self.locked
        self._unsaved = 0

    def adopt(self, reading: Reading) -> None:
        self.contents = reading.contents
        self.status = reading.status
        self.good_to = reading.good_to
        self.end = reading.end

    def play(self, code: int) -> None:
        """Applies an event, or an undo, and saves it."""
        self.contents.apply_event(code)
        self.save([BYTE_OF[code : code + 1]])

    def save(self, writes: list[bytes], reserve: int = 0) -> None:
        """Saves what `contents` has just gained, leaving at least `reserve` bytes free."""
        if self.failed:
            # Appending after a gap would save a game that was never played. Start afresh, rarely.
            self._unsaved += 1
            if reserve or self._unsaved >= EVENTS_PER_ERASE:
                self.rewrite()
            return
        size = reserve + sum(map(len, writes))
        for _ in range(2):
            mark: list[bytes] = []
            if self.good_to < self.end:
                from fifty.save.records import frame, mark_record

                mark = frame(mark_record(self.good_to))
            if not self.good_to or self.end + size + sum(map(len, mark)) > SIZE:
                self.rewrite()
                return
            if self._append(mark + writes):
                return
        self.failed = True

    def tidy(self) -> None:
        if SIZE - self.end < NEARLY_FULL and self.good_to and not self.failed:
            self.rewrite()

    def rewrite(self) -> None:
        """Erases the memory and writes what is worth keeping."""
        from fifty.save.snapshot import rewrite

        self._unsaved = 0
        self.failed = not rewrite(self)

    def write(self, at: int, data: bytes) -> bool:
        end = at + len(data)
        try:
            self.memory[at:end] = data
            return bool(self.memory[at:end] == data)
        except (OSError, RuntimeError):
            return False

    def _append(self, writes: list[bytes]) -> bool:
        for data in writes:
            self.end += len(data)
            if not self.write(self.end - len(data), data):
                return False
        self.good_to = self.end
        return True
