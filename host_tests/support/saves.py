"""Saved games, made through the real store."""

from fifty import Rules, events
from fifty.rules import WON
from fifty.save import changes
from fifty.save.store import Store
from fifty_tools.sim.memory import Memory
from support.model import NAMES


def new_store(rules=None, names=NAMES[:2], memory=None):
    store = Store(memory or Memory())
    changes.begin_game(store, rules or Rules(), names, 0)
    return store


def play(store, throws):
    """`throws` is like "55 miss 12 undo"."""
    for word in throws.split():
        named = {"miss": events.MISS, "undo": events.UNDO}
        store.play(named[word] if word in named else events.dice_code(*map(int, word)))
    return store


def saved(throws="", totals=(), names=NAMES[:2], **options):
    """The memory of a game whose totals were corrected, and then played on."""
    store = new_store(Rules(**options), names)
    for side, total in enumerate(totals):
        changes.correct_total(store, side, total)
    return play(store, throws).memory


def throw_without_winning(store, random):
    game = store.contents.game
    first, second = random.randint(1, 6), random.randint(1, 6)
    wins = game.rules.double(game.totals[game.turn % game.sides], first)[0] == WON
    store.play(events.MISS if wins and first == second else events.dice_code(first, second))


def random_action(store, random):
    """Anything that a table can do to a save."""
    contents = store.contents
    game, chance = contents.game, random.random()
    dice = random.randint(1, 6), random.randint(1, 6)
    try:
        if game is None or (game.winner is not None and chance < 0.6):
            changes.begin_game(store, contents.rules, contents.players[::-1], 1)
        elif chance < 0.02:
            changes.change_settings(store, dice[0] > 3, dice[1] > 3, dice[0] % 4)
        elif chance < 0.025:
            changes.give_up(store)
        elif chance < 0.06:
            changes.correct_total(store, dice[0] % game.sides, game.totals[0])
        elif chance < 0.1:
            store.play(events.SIT + dice[0] % game.seats)
        elif chance < 0.25 or game.winner is not None:
            store.play(events.UNDO)
        elif chance < 0.5:
            store.play(game.next_roll(*dice))
        else:
            store.play(events.dice_code(dice[0], dice[chance < 0.7]))
    except ValueError:
        store.play(events.UNDO if game.winner is not None else events.MISS)
