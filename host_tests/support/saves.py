"""Saved games, made through the real store."""

from fifty import Rules
from fifty.rules import WON
from fifty.save.store import Store
from fifty_tools.sim.memory import Memory
from support.model import NAMES, position

PEOPLE = (*NAMES, "CHRIS", "CHRISTINE", "GRANDMA")


def new_store(rules=None, names=NAMES[:2], memory=None, spare=None):
    store = Store(memory or Memory(), spare)
    store.begin_game(rules or Rules(), names, 0)
    return store


def memory_of(store):
    return store._memory


def play(store, throws):
    """`throws` is like "55 miss 12 undo"."""
    for word in throws.split():
        store.throw(*map(int, word)) if word.isdigit() else getattr(store, word)()
    return store


def saved(throws="", totals=(), names=NAMES[:2], dice=0, **options):
    """The memory of a game whose totals were corrected, and then played on."""
    store = new_store(Rules(**options), names)
    store.change_setting("dice", dice)
    for side, total in enumerate(totals):
        store.correct(side, total)
    return memory_of(play(store, throws))


def everything(store):
    """All that a table could notice."""
    contents = store.contents
    game = contents.game
    return (
        position(game),
        repr(game.last()) if game else None,
        game.can_redo if game else None,
        position(contents.last_game),
        tuple((name, contents.wins(name)) for name in contents.people),
        tuple(sorted(contents.settings.items())),
        (contents.rules, contents.players, contents.house),
    )


def throw_without_winning(store, random):
    game = store.game
    first, second = random.randint(1, 6), random.randint(1, 6)
    wins = game.rules.double(game.totals[game.turn % game.sides], first)[0] == WON
    return store.miss() if wins and first == second else store.throw(first, second)


def random_action(store, random):
    """Anything that a table can do to a save. What is refused becomes a change of setting."""
    contents = store.contents
    game = contents.game
    dice = random.randint(1, 6), random.randint(1, 6)
    seat, other, name = random.randrange(4), random.randrange(4), random.choice(PEOPLE)

    def begin():
        rules = contents.rules or Rules()
        store.begin_game(rules, random.sample(PEOPLE, 4 if rules.teams else 2 + seat % 3), 1)

    actions = {
        begin: 1 if game and not game.over else 60,
        store.return_to_last_game: 30 if contents.last_game else 0,
        store.give_up: 1,
        store.clear_tally: 1,
        lambda: store.remember(name): 1,
        lambda: store.forget(name): 1,
        lambda: store.rename(random.choice(contents.people or [name]), name + "2"): 2,
        store.finish: 2,
        lambda: store.join(name): 2,
        lambda: store.correct(seat, store.game.totals[0]): 3,
        lambda: store.mend(dice[0], seat if other else None, other if seat else None): 6,
        lambda: (store.rejoin if seat in store.game.out else store.sit_out)(seat): 4,
        lambda: store.double(seat, dice[0]): 8,
        store.undo: 18,
        store.redo: 8,
        lambda: store.roll(*dice): 18,
        lambda: store.throw(dice[0], dice[seat > 0]): 30,
    }
    try:
        random.choices(list(actions), list(actions.values()))[0]()
    except ValueError:
        store.change_setting("brightness", seat)


def nearly_full():
    store = play(new_store(), "55 33")
    return memory_of(play(store, "miss " * (store.free - 45)))
