"""Reads a memory image. Whatever it holds, this never raises."""

from fifty.save.contents import Contents
from fifty.save.layout import (
    BYTE_OF,
    MAGIC,
    MARK,
    RECORD,
    START,
    SYMBOL_OF,
    VERSION,
    number,
    unframe,
)

BLANK = "blank"
GOOD = "good"
DAMAGED = "damaged"  # what came before the damage was read
UNREADABLE = "unreadable"
NEWER = "newer"

_MARK_PREFIX = bytes((BYTE_OF[RECORD], BYTE_OF[3], BYTE_OF[MARK]))
_MARK_LENGTH = 6


class Reading:
    """`contents` came from the bytes before `good_to`; from `end` on, the memory is free."""

    def __init__(self, image: bytes) -> None:
        self.contents = Contents()
        self.good_to = 0
        self.end = len(image.rstrip(b"\xff"))
        if not self.end:
            self.status = BLANK
        elif self.end < START or not image.startswith(MAGIC):
            self.status = UNREADABLE
        elif image[START - 1] != VERSION:
            self.status = NEWER if image[START - 1] > VERSION else UNREADABLE
        else:
            self.status = GOOD
            self.good_to = self._replay(image)
            if self.good_to < self.end:
                from fifty.save.torn import end_of_torn_writes

                torn_to = end_of_torn_writes(image, self.good_to, self.end)
                self.end = max(self.end, torn_to)
                if not torn_to:
                    self.status = DAMAGED

    def _replay(self, image: bytes) -> int:
        # Marks are found first, so that what they strike out is never taken for an event.
        skips = {}
        at = image.find(_MARK_PREFIX)
        while at >= 0:
            body = unframe(image, at)
            if body and number(body[1:]) <= at:
                skips[number(body[1:])] = at + _MARK_LENGTH
            at = image.find(_MARK_PREFIX, at + 1)

        contents = self.contents
        end = self.end
        at = START
        try:
            while at < end:
                symbol = SYMBOL_OF[image[at]]
                if at in skips:
                    at = skips[at]
                elif symbol < RECORD:
                    contents.apply_event(symbol)
                    at += 1
                else:
                    body = unframe(image, at) if symbol == RECORD else b""
                    if not body:
                        break
                    contents.apply_record(body)
                    at += len(body) + 3
        except (ValueError, IndexError):
            pass
        return at
