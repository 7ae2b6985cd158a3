"""Saved games, made through the real store."""

from copy import deepcopy

from fifty import Rules
from fifty.mending import work_out
from fifty.rules import WON
from fifty.save.snapshot import snapshot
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


def reopened(store):
    return Store(Memory(memory_of(store).data))


def erased(store):
    return Store(Memory(snapshot(deepcopy(store.contents)).ljust(4096, b"\xff")))


def wins(store):
    """As they stand now, after a power cut, and after an erase."""
    tallies = [
        {
            name: each.contents.wins(name)
            for name in each.contents.people
            if each.contents.wins(name)
        }
        for each in (store, reopened(store), erased(store))
    ]
    assert tallies[0] == tallies[1] == tallies[2]
    return tallies[0]


def play(store, throws):
    """`throws` is like "55 miss 12 undo"."""
    for word in throws.split():
        store.throw(*map(int, word)) if word.isdigit() else getattr(store, word)()
    return store


def enter_doubles(game_or_store, entries):
    """`entries` is like "25 36", which is seat 2's 5-5 and then seat 3's 6-6."""
    for seat, face in entries.split():
        game_or_store.double(int(seat) - 1, int(face))
    return game_or_store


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
        (bool(game.undone), game.sheet()[-20:]) if game else None,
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


def mend(store, index, strikes, seat=None, face=None):
    game = store.game
    return store.mend(work_out(game, index, strikes, game.line_of(seat, face) if face else 0))


def random_mend(store, random):
    """Of one of the last twenty doubles, which every erase keeps."""
    strikes, puts = random.choice(((True, True), (True, False), (False, True)))
    back, seat, face = random.randrange(20), random.randrange(4), random.randint(1, 6)
    index = max(0, len(store.game.sheet()) - strikes - back)
    mend(store, index, strikes, seat, face * puts)


def random_action(store, random):
    """Anything that a table can do to a save. What is refused becomes a change of setting."""
    contents = store.contents
    game = contents.game
    dice = random.randint(1, 6), random.randint(1, 6)
    seat, name = random.randrange(4), random.choice(PEOPLE)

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
        lambda: random_mend(store, random): 6,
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


def twelve_winners():
    store = Store(Memory())
    for pair in ("AB", "CD", "EF", "GH", "IJ", "KL"):
        for first in (0, 1):
            store.begin_game(Rules(), list(pair), first)
            play(store, "55 miss 55")
    return store
