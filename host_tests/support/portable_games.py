"""Plays, saves and resumes games through lib/. It runs on CPython and on MicroPython."""

from fifty import Rules, events
from fifty.hints import Hints
from fifty.history import History
from fifty.named import NAMED_GAMES
from fifty.odds import mean_length, win_chances
from fifty.opening import Opening
from fifty.save import changes
from fifty.save.store import Store

state = [1]


def die():
    state[0] = state[0] * 16807 % 2147483647
    return state[0] % 6 + 1


memory = bytearray(b"\xff" * 4096)
store = Store(memory)
house = Rules((2, 0, "wipe", 7, -3, 15), 60, "half", True, True)
endless = Rules((1, 0, 0, 0, -9, -9), 200, below_zero=True)
for name, _, rules in NAMED_GAMES + (("House", "", house), ("Endless", "", endless)):
    opening = Opening(4)
    while opening.first is None:
        opening.throw(die())
    changes.begin_game(store, rules, ("ANN", "BEN", "CAT", "DAN"), opening.first)
    store.play(events.SIT + 1)
    store.play(events.SIT + 1)
    changes.correct_total(store, 0, rules.values[0])
    if rules is not endless:
        print(name, f"{mean_length(rules, 4):.1f}", f"{win_chances(store.contents.game)[0]:.3f}")
    while store.contents.game.winner is None and store.contents.game.throws < 12000:
        store.play(events.dice_code(die(), die()))
        store.play(events.UNDO)
        store.play(store.contents.game.next_roll(die(), die()))
    memory[store.end] = 0x7F  # a torn write
    store = None
    store = Store(memory)
    game = store.contents.game
    print(game.totals, game.throws, game.doubles, History(game).step(), store.contents.wins("ANN"))
    print(Hints(rules).hint(rules.target - 2))
    game = None
