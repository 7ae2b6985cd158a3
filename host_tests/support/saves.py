"""Saved games, made through the real store."""

from copy import deepcopy

from fifty import Rules
from fifty.mending import place_of, work_out
from fifty.rules import WON
from fifty.save import store as saving
from fifty.save.book import Book
from fifty.save.snapshot import KEPT_THROWS
from fifty_tools.export.book import facts as book_facts
from fifty_tools.sim.memory import Memory
from support.model import NAMES, position

PEOPLE = (*NAMES, "CHRIS", "CHRISTINE", "GRANDMA")


class Store(saving.Store):
    """It makes each erase as soon as it is due, as the loop does for a table that says Yes.

    It has the verbs of `changes` as its own.
    """

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self._erase_if_due()

    def __getattr__(self, verb):
        return lambda *arguments, **options: getattr(self.changes, verb)(*arguments, **options)

    def save(self, *arguments):
        super().save(*arguments)
        self._erase_if_due()

    def _erase_early(self, room):
        super()._erase_early(room)
        self._erase_if_due()

    def erase(self):
        super().erase()
        self.reopen()

    def _erase_if_due(self):
        if self.erase_due:
            self.secure()
            self.erase()


def new_store(rules=None, names=NAMES[:2], memory=None, spare=None):
    store = Store(memory or Memory(), spare)
    store.begin_game(rules or Rules(), names, 0)
    return store


def memory_of(store):
    return store._flash._memory


def reopened(store):
    return Store(Memory(memory_of(store).data))


def erased(store):
    twin = Store(Memory())
    twin.contents = deepcopy(store.contents)
    twin.erase()
    return reopened(twin)


def _won(contents):
    return {name: count for name, count in book_facts(contents)["wins"].items() if count}


def wins(store):
    """As they stand now, after a power cut, and after an erase."""
    tallies = [_won(each.contents) for each in (store, reopened(store), erased(store))]
    assert tallies[0] == tallies[1] == tallies[2]
    return tallies[0]


def end_of(store):
    """Where the next write goes."""
    return len(memory_of(store).data.rstrip(b"\xff"))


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


def _is_late(contents):
    return contents.game and contents.game.throws > KEPT_THROWS and not contents.looking_back


def everything(store):
    """All that a table could notice."""
    contents = store.contents
    game = contents.game
    return (
        position(game),
        repr(game.last()) if game else None,
        (bool(game.undone), game.sheet()[-20:]) if game else None,
        # An erase late in a game lets the one before it go.
        position(contents.other.game) if contents.other and not _is_late(contents) else None,
        (contents.people, book_facts(contents), Book(contents).series().games),
        tuple(sorted(contents.settings.items())),
        (contents.rules, contents.players, contents.house, contents.looking_back),
    )


def throw_without_winning(store, random):
    game = store.game
    first, second = random.randint(1, 6), random.randint(1, 6)
    wins = game.rules.double(game.totals[game.turn % game.sides], first)[0] == WON
    return store.miss() if wins and first == second else store.throw(first, second)


def mend(store, index, strikes, seat=None, face=None):
    game, put = store.game, store.game.line_of(seat, face) if face else 0
    return store.mend(work_out(game, place_of(game, index, strikes), strikes, put))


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
    number = random.choice([result.number for result in Book(contents).results()] or [0])

    def begin():
        rules = contents.rules or Rules()
        store.begin_game(rules, random.sample(PEOPLE, 4 if rules.teams else 2 + seat % 3), 1)

    actions = {
        begin: 1 if game and not game.over else 60,
        store.return_to_last_game: 4 if game and not game.unplayed else 20,
        store.resume: 8 * contents.looking_back,
        store.new_series: 1,
        lambda: store.strike(number, dice[0] > 2): 2,
        lambda: store.give_win(number, seat): 2,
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


def full():
    """It has no room for another throw."""
    store = Store(nearly_full())
    return memory_of(play(store, "miss " * store.free))


def won_by(store, *winners, names=NAMES[:2]):
    for winner in winners:
        store.begin_game(Rules(), names, names.index(winner))
        store.double(names.index(winner), 5), store.double(names.index(winner), 5)
    return store


def twelve_winners():
    store = Store(Memory())
    for pair in ("AB", "CD", "EF", "GH", "IJ", "KL"):
        for first in (0, 1):
            store.begin_game(Rules(), list(pair), first)
            play(store, "55 miss 55")
    return store
