"""The saved games that the benchmark starts from."""

from collections.abc import Iterator
from random import Random
from typing import Any

from fifty import Game, Rules
from fifty.rules import WON
from fifty.save.log import SIZE
from fifty.save.store import NEARLY_FULL, Store

NAMES = ("ANNIKA", "BEN", "CATHY", "DANIEL")
SLOW_GAME = Rules((1, 0, 0, 0, 0, -1), 200)  # no trial can end it
_LONG_NAMES = [letter * 10 for letter in "ABCDEFGHIJKL"]

_GAME_MAKER = """
import sys, time
import microcontroller
sys.path.insert(0, "/fifty-app")  # an earlier release may be in / and /lib instead
from fifty import Rules
from fifty.save.store import Store

store = Store(microcontroller.nvm)
store.begin_game(Rules({rules.table!r}, {rules.target}), {names!r}, 0)
for code in {codes!r}:
    store.throw(code // 10, code % 10)
time.sleep(1)
print("FINISHED")
"""


class _Spare:
    """Without a spare copy, a store puts off the erases that a board would make."""

    def keep(self, memory: Any) -> bool:
        return True

    def read(self) -> None:
        return None

    def forget(self) -> None:
        pass


def _blank() -> tuple[bytearray, Store]:
    memory = bytearray(b"\xff" * SIZE)
    return memory, Store(memory, _Spare())


def _has_erased(store: Store, memory: bytearray, before: bytes) -> bool:
    """An erase that would come in the next pause counts too."""
    store.tidy()
    return memory.count(0xFF) > before.count(0xFF)


def _wins(game: Game, seat: int, face: int) -> bool:
    return game.rules.double(game.totals[seat], face)[0] == WON


def _dice_that_never_win(game: Game) -> Iterator[tuple[int, int]]:
    random = Random(1)
    while True:
        first, second = random.randint(1, 6), random.randint(1, 6)
        if first != second or not _wins(game, game.turn, first):
            yield first, second


def _dice_of_a_game(throws: int, rules: Rules, players: int) -> Iterator[tuple[int, int]]:
    game = Game(rules, NAMES[:players])
    for _, dice in zip(range(throws), _dice_that_never_win(game), strict=False):
        game.throw(*dice)
        yield dice


def saved_game(throws: int, rules: Rules | None = None, players: int = 4) -> bytes:
    rules = rules or Rules()
    memory, store = _blank()
    store.begin_game(rules, NAMES[:players], 0)
    for dice in _dice_of_a_game(throws, rules, players):
        store.throw(*dice)
    return bytes(memory)


def game_maker(throws: int, rules: Rules, players: int) -> bytes:
    """A `code.py` with which another release saves the same game, in its own format."""
    codes = bytes(10 * first + second for first, second in _dice_of_a_game(throws, rules, players))
    return _GAME_MAKER.format(rules=rules, names=NAMES[:players], codes=codes).encode()


def _crowd(rules: Rules) -> tuple[bytearray, Store]:
    """Twelve long names, and a game that holds one double, the first player's 1-1."""
    memory, store = _blank()
    for at in (0, 4, 8):
        store.begin_game(rules, _LONG_NAMES[at : at + 4], 0)
    store.throw(1, 1)
    return memory, store


def _doubles_before_an_erase(rules: Rules) -> int:
    memory, store = _crowd(rules)
    dice, doubles = _dice_that_never_win(store.game), 1
    while True:
        before, (first, second) = bytes(memory), next(dice)
        store.throw(first, second)
        if _has_erased(store, memory, before):
            return doubles
        doubles += first == second


def crowded_save(free: int, doubles_to_spare: int = 30, rules: Rules | None = None) -> bytes:
    """Twelve long names, and one game that leaves that many bytes and doubles before an erase."""
    rules = rules or Rules()
    most = _doubles_before_an_erase(rules) - doubles_to_spare
    memory, store = _crowd(rules)
    dice, doubles = _dice_that_never_win(store.game), 1
    while store.free > free:
        first, second = next(dice)
        if first != second or doubles < most:
            store.throw(first, second)
            doubles += first == second
    return bytes(memory)


def longest_sheet(rules: Rules) -> bytes:
    """A full memory, with as many doubles as it can hold. The oldest is the first player's."""
    return crowded_save(NEARLY_FULL, doubles_to_spare=0, rules=rules)


def saved_doubles(in_one_game: bool) -> bytes:
    """A memory full of Doubles only: the last moment of play before an erase.

    Dice is left on Any, or the line would change to a hint, and be timed as part of the start.
    """
    memory, store = _blank()
    store.begin_game(Rules(), NAMES, 0)
    random = Random(1)
    while True:
        seat, face, before = random.randrange(4), random.randint(1, 6), bytes(memory)
        if store.game.over:
            store.begin_game(Rules(), NAMES, 0)
        elif not (in_one_game and _wins(store.game, seat, face)):
            in_play = before
            store.double(seat, face)
        if _has_erased(store, memory, before):
            return in_play
