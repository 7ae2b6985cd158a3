"""The saved games that the benchmark starts from."""

from random import Random

from fifty import Rules, events
from fifty.rules import WON
from fifty.save.changes import begin_game, change_settings
from fifty.save.layout import SIZE
from fifty.save.store import NEARLY_FULL, Store

NAMES = ("ANNIKA", "BEN", "CATHY", "DANIEL")


def four_player_game(throws: int | None, rules: Rules | None = None) -> bytes:
    """Seeded real dice, leaving out any that would win. With None, until the memory is full."""
    memory = bytearray(b"\xff" * SIZE)
    store = Store(memory)
    begin_game(store, rules or Rules(), NAMES, 0)
    change_settings(store, sound=True, tumble=True, brightness=2)
    random = Random(1)
    game = store.contents.game
    assert game
    while game.throws != throws and (throws or store.end < SIZE - NEARLY_FULL):
        first, second = random.randint(1, 6), random.randint(1, 6)
        if first != second or game.rules.double(game.totals[game.turn], first)[0] != WON:
            store.play(events.dice_code(first, second))
            game = store.contents.game
            assert game
    return bytes(memory)
