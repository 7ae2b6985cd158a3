"""Keeps the flash in step with play: apply, append, read back."""

from fifty.save.layout import BYTE_OF, SIZE
from fifty.save.reader import NEWER, Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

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
        self.unsaved = 0

    def adopt(self, reading: Reading) -> None:
        self.contents = reading.contents
        self.status = reading.status
        self.good_to = reading.good_to
        self.end = reading.end

    def play(self, code: int) -> None:
        """Applies an event, or an undo, and saves it."""
        self.contents.apply_event(code)
        at = self.end
        if self.good_to == at and at < SIZE and not self.failed:
            self.end = at + 1
            if self.write(at, BYTE_OF[code : code + 1]):
                self.good_to = at + 1
                return
        from fifty.save.writer import save

        save(self, [BYTE_OF[code : code + 1]])

    def tidy(self) -> None:
        if SIZE - self.end < NEARLY_FULL and self.good_to and not self.failed:
            from fifty.save.writer import rewrite

            rewrite(self)

    def write(self, at: int, data: bytes) -> bool:
        end = at + len(data)
        try:
            self.memory[at:end] = data
            return bool(self.memory[at:end] == data)
        except (OSError, RuntimeError):
            return False
