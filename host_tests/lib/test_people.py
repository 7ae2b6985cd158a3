"""The remembered names, and whose wins are whose."""

import pytest

from fifty import Rules
from support.saves import (
    erased,
    new_store,
    play,
    reopened,
    twelve_winners,
    wins,
)


def test_a_newcomer_who_takes_a_winners_old_name_does_not_take_the_win():
    store = play(new_store(), "55 miss 55")
    store.begin_game(Rules(), ("ANN", "BEN"), 0)
    store.rename("ANN", "AL"), store.join("ANN"), store.undo(), store.rename("ANN", "AMY")
    store.return_to_last_game()
    assert (store.game.names, wins(play(store, "give_up"))) == (("AL", "BEN"), {"AL": 1})


def test_nor_does_a_winner_lose_it_by_taking_an_old_name():
    store = play(new_store(), "miss 55 miss 55")
    store.begin_game(Rules(), ("ANN", "CAT"), 0)
    store.rename("CAT", "EVE"), store.miss(), store.rename("BEN", "CAT")
    play(store, "undo return_to_last_game")
    assert (store.game.names, wins(play(store, "give_up"))) == (("ANN", "CAT"), {"CAT": 1})


def test_names_without_wins_go_first():
    store = play(new_store(), "miss 55 miss 55")
    for guests in ("ABCD", "EFGH", "IJKL"):
        store.begin_game(Rules(), list(guests), 0)
    assert (reopened(store).contents.people, wins(store)) == (
        [*"IJKLEFGHABC", "BEN"],
        {"BEN": 1},
    )


def test_when_all_have_wins_nobody_goes_until_one_is_forgotten():
    store = twelve_winners()
    for name in "MNOPQR":
        store.remember(name)
    with pytest.raises(ValueError, match="no room"):
        store.begin_game(Rules(), ["A", "M"], 0)
    assert len(wins(store)) == 12
    store.forget("C"), store.begin_game(Rules(), ["A", "M"], 0)
    with pytest.raises(ValueError, match="no room"):
        store.join("N")
    assert sorted(store.contents.people) == [*"ABDEFGHIJKLM"]


@pytest.mark.parametrize("again", [reopened, erased, lambda store: store])
@pytest.mark.parametrize(
    "change",
    [
        lambda store: store.rename("CAT", "CATHY"),
        lambda store: store.forget("CAT"),
        lambda store: (store.contents.people.remove("CAT"), store.rename("DAN", "CAT")),
    ],
    ids=["renamed", "forgotten", "pushed out and taken"],
)
def test_a_join_is_not_redone_once_its_name_means_somebody_else(change, again):
    store = new_store()
    store.remember("DAN"), store.join("CAT"), store.undo()
    assert again(store).game.undone
    change(store)
    assert again(store).redo() is None


def test_a_join_is_still_redone_after_another_name_has_changed():
    store = new_store()
    store.remember("DAN"), store.rename("ANN", "AL"), store.join("ANN")
    play(store, "undo undo").rename("DAN", "DANIEL")
    assert play(erased(store), "redo redo").game.names == ("AL", "BEN", "ANN")
