"""A store with its reader and its snapshot, for a program that has RAM to spare."""

from fifty.save.reader import read
from fifty.save.snapshot import snapshot
from fifty.save.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def open_store(memory: "Any", spare: "Any" = None, fresh: bool = False) -> Store:
    return Store(memory, read, snapshot, spare, fresh)
