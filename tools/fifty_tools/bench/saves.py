"""The saved games that the benchmark starts from."""

from random import Random

from fifty import Rules
from fifty.rules import WON
from fifty.save.log import SIZE
from fifty.save.opening import open_store
from fifty.save.store import NEARLY_FULL

NAMES = ("ANNIKA", "BEN", "CATHY", "DANIEL")


def saved_game(throws: int | None, rules: Rules | None = None, players: int = 4) -> bytes:
    """Seeded real dice, leaving out any that would win. With None, until the memory is full."""
    memory = bytearray(b"\xff" * SIZE)
    store = open_store(memory)
    store.begin_game(rules or Rules(), NAMES[:players], 0)
    random, game = Random(1), store.game
    while game.throws != throws and (throws or store.free > NEARLY_FULL):
        first, second = random.randint(1, 6), random.randint(1, 6)
        if first != second or game.rules.double(game.totals[game.turn], first)[0] != WON:
            store.throw(first, second)
    return bytes(memory)
