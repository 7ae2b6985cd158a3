from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fifty import Rules, events
from fifty.save import changes
from fifty.save.store import Store
from fifty.save.writer import rewrite
from fifty_tools.sim.memory import Memory, PowerCut
from support import model
from support.model import NAMES, position
from support.saves import new_store, play, random_action, throw_without_winning


def everything(store):
    contents = store.contents
    wins = [(name, contents.wins(name)) for name in contents.people]
    options = (contents.sound, contents.tumble, contents.brightness)
    return position(contents.game), wins, options


def reopened(store):
    return Store(Memory(store.memory.data))


@settings(max_examples=25)
@given(model.tables, st.integers(0, 1000))
def test_a_cut_at_every_write_leaves_the_event_wholly_there_or_wholly_absent(table, seed):
    random = Random(seed)
    memory = new_store(table[0], NAMES[: table[1]]).memory
    for turn in range(60):
        before, whole = Store(memory), Store(Memory(memory.data))
        random_action(whole, Random(seed + turn))
        survivors = [whole.memory]
        for write in range(1, whole.memory.writes + 1):
            cut = Memory(memory.data)
            cut.cut_at_write(write, random)
            with pytest.raises(PowerCut):
                random_action(Store(cut), Random(seed + turn))
            resumed = Store(cut)
            assert resumed.status == "good"
            assert everything(resumed) in (everything(before), everything(whole))
            survivors.append(cut)
        assert everything(reopened(whole)) == everything(whole)
        assert whole.memory.erases == 0
        memory = random.choice(survivors)  # so that saving carries on after torn writes too


def test_a_cut_in_an_erase_never_gives_a_wrong_score():
    store, random, passed = new_store(), Random(1), set()
    while store.end < 4096:
        passed.add(position(store.contents.game))
        throw_without_winning(store, random)
    passed.add(position(store.contents.game))
    last = position(play(reopened(store), "miss").contents.game)
    for write in [1] * 20 + list(range(2, 19)):
        memory = Memory(store.memory.data)
        memory.cut_at_write(write, random)
        with pytest.raises(PowerCut):
            Store(memory).play(events.MISS)
        resumed = Store(memory)
        found = position(resumed.contents.game)
        assert found is None or found in passed | {last}
        assert resumed.status != "good" or found == last or memory.data == store.memory.data


def test_a_game_of_50000_throws_stays_exact_undoable_and_bounded():
    rules = Rules(below_zero=True, miss_turn=True)
    store, random, throws, erased_at = new_store(rules, NAMES), Random(2), [], [0]
    for count in range(1, 50_001):
        throw_without_winning(store, random)
        game = store.contents.game
        throws.append(game.last().dice)
        if store.memory.erases == len(erased_at):
            erased_at.append(count)
            copy = play(reopened(store), "undo " * 200).contents.game
            assert (copy.totals, copy.turn, None) == model.replay(rules, 4, throws[:-200])
        assert len(game.record) < 4400 and len(game.journal) < 1000
    assert min(b - a for a, b in zip(erased_at, erased_at[1:], strict=False)) > 3500
    resumed = reopened(store).contents.game
    assert (resumed.totals, resumed.turn, None) == model.replay(rules, 4, throws)
    assert (resumed.throws, sum(resumed.doubles)) == (
        50_000,
        sum(len(set(d or ())) == 1 for d in throws),
    )


def test_short_games_erase_rarely_and_only_as_they_begin():
    store, random, count = new_store(), Random(3), 0
    while count < 40_000:
        names = random.sample([f"NAME{number:02}" for number in range(12)], 2)
        changes.begin_game(store, Rules("wipeout", 50, "wins", random.random() < 0.5), names, 0)
        assert 4096 - store.end > 1500
        erases = store.memory.erases
        while store.contents.game.winner is None:
            store.play(store.contents.game.next_roll(random.randint(1, 6), random.randint(1, 6)))
            count += 1
        assert store.memory.erases == erases
    assert 10 < store.memory.erases <= count / 1500


@given(model.tables, st.integers(0, 1000))
def test_an_erase_keeps_everything(table, seed):
    store, random = new_store(table[0], NAMES[: table[1]]), Random(seed)
    for _ in range(3):
        for _ in range(random.randrange(400)):
            random_action(store, random)
        twin = reopened(store)
        rewrite(store)
        erased = reopened(store)
        for _ in range(min(30, erased.contents.game.held) if erased.contents.game else 0):
            assert everything(erased) == everything(twin)
            assert erased.contents.game.next_roll(1, 1) == twin.contents.game.next_roll(1, 1)
            play(erased, "undo"), play(twin, "undo")
        assert everything(erased) == everything(twin)
        assert (erased.contents.rules, erased.contents.house) == (
            twin.contents.rules,
            twin.contents.house,
        )


def test_a_house_table_outlives_other_games_and_an_erase():
    store = new_store(Rules((2, 4, "wipe", 7, -3, 15)))
    changes.begin_game(store, Rules(target=100), NAMES, 0)
    changes.give_up(store)
    rewrite(store)
    contents = reopened(store).contents
    assert contents.house == (2, 4, "wipe", 7, -3, 15)
    assert (contents.game, contents.rules, contents.players) == (None, Rules(target=100), NAMES)


def test_the_tally_counts_wins_undone_wins_and_clearing():
    store = play(new_store(Rules(teams=True), NAMES), "55 miss 55")
    assert [reopened(store).contents.wins(name) for name in NAMES] == [1, 0, 1, 0]
    changes.begin_game(store, Rules(), NAMES[:2], 0)
    assert play(store, "55 miss 55").contents.wins("ANN") == 2
    assert play(store, "undo").contents.wins("ANN") == 1
    changes.clear_tally(play(store, "55"))
    rewrite(store)
    assert reopened(store).contents.wins("ANN") == 0
    assert reopened(play(store, "undo 55")).contents.wins("ANN") == 1


def test_the_twelve_latest_names_are_remembered_and_a_newcomer_displaces_no_player():
    store = play(new_store(), "miss 55 miss 55")
    for pair in ("AB", "CD", "EF", "GH", "IJ"):
        changes.begin_game(store, Rules(), list(pair), 0)
    changes.begin_game(store, Rules(), ["BEN", "NEW"], 0)
    contents = reopened(store).contents
    assert contents.people == ["BEN", "NEW", *"IJGHEFCDAB"]
    assert contents.wins("BEN") == 1


@pytest.mark.parametrize("names", [("Ann", "BEN"), ("TOOLONG", "BEN"), ("BEN", "BEN")])
def test_names_that_cannot_be_saved_are_refused(names):
    store = play(new_store(), "55")
    with pytest.raises(ValueError, match="name"):
        changes.begin_game(store, Rules(), names, 0)
    assert reopened(store).contents.game.totals == store.contents.game.totals == [25, 0]


class Faulty(Memory):
    """Its next few writes leave a different, valid, symbol: the worst that could happen."""

    faults = 0

    def __setitem__(self, index, value):
        if self.faults:
            self.faults -= 1
            value = b"\x0f" * len(value)
        super().__setitem__(index, value)


def test_one_bad_write_is_struck_out_and_made_again():
    store = new_store(memory=Faulty())
    store.memory.faults = 1
    play(store, "55 33")
    assert not store.failed
    assert reopened(store).contents.game.totals == [25, 3]


def test_when_saving_fails_play_goes_on_in_bounded_ram_and_recovers():
    store = new_store(memory=Faulty())
    store.memory.faults = 99
    play(store, "55 33" + " miss" * 6000)
    assert store.failed and store.memory.erases <= 4
    assert len(store.contents.game.record) < 2000
    store.memory.faults = 0
    play(store, "miss " * 1500)
    assert not store.failed
    assert (reopened(store).contents.game.totals, reopened(store).contents.game.throws) == (
        [25, 3],
        7502,
    )
