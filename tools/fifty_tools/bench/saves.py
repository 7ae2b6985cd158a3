"""The saved games that the benchmark starts from."""

from random import Random

from fifty import Rules
from fifty.rules import WON
from fifty.save.contents import DOUBLES_ONLY
from fifty.save.log import SIZE
from fifty.save.store import NEARLY_FULL, Store

NAMES = ("ANNIKA", "BEN", "CATHY", "DANIEL")
_LONG_NAMES = [letter * 10 for letter in "ABCDEFGHIJKL"]


def _begun(rules: Rules, players: int) -> tuple[bytearray, Store]:
    memory = bytearray(b"\xff" * SIZE)
    store = Store(memory)
    store.begin_game(rules, NAMES[:players], 0)
    return memory, store


def _throw_without_winning(store: Store, random: Random) -> None:
    game, first, second = store.game, random.randint(1, 6), random.randint(1, 6)
    if first != second or game.rules.double(game.totals[game.turn], first)[0] != WON:
        store.throw(first, second)


def saved_game(throws: int, rules: Rules | None = None, players: int = 4) -> bytes:
    memory, store = _begun(rules or Rules(), players)
    random = Random(1)
    while store.game.throws < throws:
        _throw_without_winning(store, random)
    return bytes(memory)


def crowded_save(free: int) -> bytes:
    """Twelve long names, and one game that leaves only that many bytes free."""
    memory, random = bytearray(b"\xff" * SIZE), Random(1)
    store = Store(memory)
    for at in (0, 4, 8):
        store.begin_game(Rules(), _LONG_NAMES[at : at + 4], 0)
    while store.free > free:
        _throw_without_winning(store, random)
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
