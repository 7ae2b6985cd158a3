"""The saved games that the benchmark starts from."""

from random import Random

from fifty import Rules
from fifty.rules import WON
from fifty.save.log import SIZE
from fifty.save.records import DOUBLES_ONLY
from fifty.save.store import NEARLY_FULL, Store

NAMES = ("ANNIKA", "BEN", "CATHY", "DANIEL")


def _begun(rules: Rules, players: int) -> tuple[bytearray, Store]:
    memory = bytearray(b"\xff" * SIZE)
    store = Store(memory)
    store.begin_game(rules, NAMES[:players], 0)
    return memory, store


def saved_game(throws: int | None, rules: Rules | None = None, players: int = 4) -> bytes:
    """Seeded real dice, leaving out any that would win. With None, until the memory is full."""
    memory, store = _begun(rules or Rules(), players)
    random, game = Random(1), store.game
    while game.throws != throws and (throws or store.free > NEARLY_FULL):
        first, second = random.randint(1, 6), random.randint(1, 6)
        if first != second or game.rules.double(game.totals[game.turn], first)[0] != WON:
            store.throw(first, second)
    return bytes(memory)


def saved_doubles() -> bytes:
    """A memory full of Doubles only, in which every entry is a record."""
    memory, store = _begun(Rules(), 4)
    store.change_setting("dice", DOUBLES_ONLY)
    random, game = Random(1), store.game
    while store.free > NEARLY_FULL:
        seat, face = random.randrange(4), random.randint(1, 6)
        if game.rules.double(game.totals[seat], face)[0] != WON:
            store.double(seat, face)
    return bytes(memory)
