"""Reads a memory image. Whatever it holds, this never raises."""

from fifty.events import CORRECT
from fifty.save.contents import Contents
from fifty.save.layout import (
    INVALID,
    MAGIC,
    MARK_PREFIX,
    RECORD,
    START,
    SYMBOL_OF,
    VERSION,
    unframe,
)

BLANK = "blank"
GOOD = "good"
DAMAGED = "damaged"  # what came before the damage was read
UNREADABLE = "unreadable"
NEWER = "newer"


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
        contents, end = self.contents, self.end
        symbols = bytearray(SYMBOL_OF[byte] for byte in image[:end])
        # Marks are found first, so that what they strike out is never taken for an event.
        skips = {}
        if MARK_PREFIX in image:
            from fifty.save.torn import find_marks

            skips = find_marks(image)
            for at in skips:
                symbols[at] = INVALID
        at = START
        try:
            while at < end:
                symbol, game = symbols[at], contents.game
                if at in skips:
                    at = skips[at]
                elif symbol < CORRECT and game:
                    held = game.held
                    try:
                        game.apply(memoryview(symbols)[at:])
                    finally:
                        at += game.held - held
                elif symbol < RECORD:
                    contents.apply_event(symbol)
                    at += 1
                else:
                    body = unframe(image, at) if symbol == RECORD else b""
                    contents.apply_record(body)
                    at += len(body) + 3
        except (ValueError, IndexError):
            pass
        return at
