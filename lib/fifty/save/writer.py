"""Saving when one plain append will not do: records, torn or failed writes, a full memory."""

from fifty.save.layout import MAGIC, SIZE
from fifty.save.reader import Reading
from fifty.save.records import frame, mark_record
from fifty.save.store import Store

EVENTS_PER_ERASE = 1500


def save(store: Store, writes: list[bytes], reserve: int = 0) -> None:
    """Saves what `store.contents` has just gained, leaving at least `reserve` bytes free."""
    if store.failed:
        # Appending after a gap would save a game that was never played. Start afresh, rarely.
        store.unsaved += 1
        if reserve or store.unsaved >= EVENTS_PER_ERASE:
            rewrite(store)
        return
    for _ in range(2):
        marked = (frame(mark_record(store.good_to)) if store.good_to < store.end else []) + writes
        if not store.good_to or store.end + sum(map(len, marked)) + reserve > SIZE:
            rewrite(store)
            return
        if _append(store, marked):
            return
    store.failed = True


def rewrite(store: Store) -> None:
    """Erases the memory and writes what is worth keeping.

    Whether or not that works, the game in RAM is cut to the same length, which bounds it.
    """
    from fifty.save.snapshot import snapshot

    image = snapshot(store.contents)
    image += b"\xff" * (SIZE - len(image))
    store.adopt(Reading(image))
    store.unsaved = 0
    # The magic goes last, so that a rewrite which is cut short is never read as a game.
    unsigned = b"\xff" * len(MAGIC) + image[len(MAGIC) :]
    store.failed = store.locked or not (store.write(0, unsigned) and store.write(0, MAGIC))


def _append(store: Store, writes: list[bytes]) -> bool:
    for data in writes:
        store.end += len(data)
        if not store.write(store.end - len(data), data):
            return False
    store.good_to = store.end
    return True
