"""The series, the list of games, and the last game."""

import pytest

from fifty import Rules
from fifty_tools.sim.memory import Memory
from support.model import NAMES
from support.saves import Store, memory_of, play, won_by


def evening(*winners, names=NAMES[:2], rematch=None):
    store = won_by(Store(Memory()), *winners, names=names)
    if rematch is not None:
        store.begin_game(Rules(), names, 0)
        play(store, rematch)
    return memory_of(store)


def tally(device):
    rows = device.menu("More", "Wins so far").rows()[1:]
    device.keys("menu .")
    return rows


def test_the_win_shows_the_series_from_its_second_game(plug_in, board):
    assert "Series" not in plug_in(board, evening("ANN")).says()
    device = plug_in(board, evening("BEN", "ANN", "BEN"))
    assert device.rows() == [
        "wins with 5-5!",
        "ANN 0 BEN 50",
        "Series BEN 2 ANN 1",
        "< Play again >",
    ]


@pytest.mark.parametrize(
    ("names", "winners", "row"),
    [
        (NAMES[:3], "CAT ANN CAT", "Series CAT 2-1-0"),
        (NAMES, "CAT ANN", "Series tied 1-1-0-0"),
        (("CHRISTINE", "CHRISTINA"), "CHRISTINA CHRISTINA", "Series CHRA 2 CHRE 0"),
        (("CHRISTINE", "B", "C", "D"), "CHRISTINE " * 11, "Series CHRIS 11-0-0-0"),
    ],
)
def test_the_series_fits_any_table(plug_in, names, winners, row):
    assert plug_in(memory=evening(*winners.split(), names=names)).rows()[2] == row


def test_a_new_series_starts_at_nothing_and_keeps_the_wins(plug_in):
    device = plug_in(memory=evening("ANN", "ANN")).menu("New series")
    assert "Series ANN 2" in device.keys("roll menu").says()
    rows = device.menu("New series", "Yes").replug().keys("right").rows()
    assert rows[1:4] == ["ANN 0 (2)", "BEN 0 (0)", "0 games in series"]
    device.choose("New game", "Exactly", "2", "BEN", "ANN", "BEN").keys("5 5")
    assert "its 1st" in device.menu("New series").says()
    assert device.choose("Yes").keys("miss 5 5 right").rows()[1:3] == ["BEN 1 (1)", "ANN 0 (2)"]


def test_a_result_is_struck_out_and_put_back_after_asking(plug_in, board):
    device = plug_in(board, evening("ANN", "BEN", "ANN")).menu("More", "Games")
    assert (device.rows()[1:], device.picked()) == (
        ["ANN 50-0", "BEN 0-50", "ANN 50-0"],
        "ANN 50-0",
    )
    assert device.choose("BEN").rows()[:3] == ["BEN won", "ANN 0", "BEN 50"]
    assert device.choose("Strike", "No", "Strike", "Yes").picked() == "BEN struck 0-50"
    assert (tally(device.replug()), device.rows()[2]) == (["ANN 2", "BEN 0"], "Series ANN 2 BEN 0")
    assert device.menu("More", "Games", "BEN", "Put back", "Yes").picked() == "BEN 0-50"
    assert tally(device.keys("menu")) == ["ANN 2", "BEN 1"]


def test_a_win_is_given_to_the_right_player(plug_in):
    device = plug_in(memory=evening("BEN", "ANN", "ANN", names=NAMES[:3]))
    assert device.menu("More", "Games", "BEN", "Wrong winner").rows()[1:] == ["ANN", "CAT"]
    assert device.choose("CAT", "Yes").picked() == "CAT 0-50-0"
    assert tally(device.replug()) == ["ANN 2", "CAT 1", "BEN 0"]


def test_the_winner_of_a_game_that_is_held_whole_is_changed_on_its_sheet(plug_in):
    store = play(Store(evening(rematch="55 55 55")), "give_up")
    store.begin_game(Rules(), NAMES[:2], 0)
    device = plug_in(memory=memory_of(play(store, "11")))
    assert device.menu("More", "Games", "ANN", "Wrong winner", "Yes").picked() == "ANN 5-5 WIN 50"
    device.keys("roll 2").choose("Yes: BEN wins", "Resume")
    assert (device.totals(), tally(device)) == ([3, 0], ["BEN 1", "ANN 0"])


def test_a_win_cannot_be_given_to_a_name_that_is_gone(plug_in):
    store = won_by(Store(evening("ANN")), "CAT", names=NAMES[2:])
    store.forget("BEN")
    device = plug_in(memory=memory_of(store)).menu("More", "Games", "ANN")
    assert device.rows()[2] == "unknown 0"
    assert "no longer known" in device.choose("Wrong winner").says()


def test_clearing_says_that_the_book_goes_and_a_cleared_win_does_not_return(plug_in):
    device = plug_in(memory=evening("ANN", "ANN")).menu("More", "Settings", "Clear")
    assert "series and Games" in device.says()
    device.choose("Yes").keys("menu . undo .").menu("Redo")
    assert (tally(device), device.menu("More", "Games").rows()[1]) == (
        ["ANN 0", "BEN 0"],
        "None is finished yet.",
    )


def has_tag(device):
    return device.image().crop((55, 0, 73, 8)).getbbox() is not None


def test_the_last_game_is_played_on_while_the_newer_waits(plug_in, board):
    device = plug_in(board, evening("ANN", rematch="11 55 33 undo"))
    picture = device.image()
    assert device.menu("Last game", "Yes").replug().rows()[0] == "won the last game"
    assert (device.picked(), tally(device)) == ("Resume newer game", ["ANN 1", "BEN 0"])
    assert (device.keys("undo").replug().line(), has_tag(device)) == ("This is the last game", True)
    assert (device.keys("1 1").totals(), tally(device)) == ([25, 3], ["ANN 0", "BEN 0"])
    assert (device.menu("Resume").replug().image(), has_tag(device)) == (picture, False)
    assert device.menu("Redo").totals() == [6, 25]
    assert device.menu("Last game", "Yes").totals() == [25, 3]


def test_the_newer_game_is_not_dropped_without_asking(plug_in):
    device = plug_in(memory=evening("ANN", rematch="11")).menu("Last game", "Yes")
    assert device.choose("New game").rows()[0] == "Give up newer game?"
    assert device.keys("roll").menu("New game", "Yes").screen == "choose-game"
    assert (device.menu("Last game", "Yes").totals(), tally(device)) == ([3, 0], ["ANN 1", "BEN 0"])


def test_two_finished_games_both_keep_their_results_when_a_third_is_set_up(plug_in):
    device = plug_in(memory=evening("ANN", "BEN")).menu("Last game", "Yes", "New game")
    assert device.rows()[0] == "Leave the last game?"
    assert tally(device.choose("Yes")) == ["ANN 1", "BEN 1"]


@pytest.mark.parametrize(
    ("seatings", "row"),
    [
        ("0123 0123", "Series ANN+CAT 2-0"),
        ("0123 1032", "Series tied 1-1"),
        ("0123 0213", "Series ANN 2-1-1-0"),
    ],
)
def test_in_teams_partners_lead_together_until_they_change(plug_in, seatings, row):
    store = Store(Memory())
    for seating in seatings.split():
        store.begin_game(Rules(teams=True), [NAMES[int(at)] for at in seating], 0)
        play(store, "55 miss 55")
    assert plug_in(memory=memory_of(store)).rows()[2] == row


def test_a_change_of_name_leaves_the_waiting_game_its_redo(plug_in):
    device = plug_in(memory=evening("ANN", rematch="11 55 33 undo")).menu("Last game", "Yes")
    device.menu("More", "Names", "BEN", "Change").spell("X").keys("roll").replug().choose("Resume")
    assert (device.menu("Redo").totals(), device.labels()[1]) == ([6, 25], "BENX")


def test_new_game_says_so_when_both_games_would_go(plug_in):
    device = plug_in(memory=evening("ANN", rematch="11")).menu("Last game", "Yes").keys(". undo")
    assert device.menu("New game").rows()[0] == "Give up both games?"


def test_a_struck_game_that_is_given_to_another_counts_again(plug_in):
    device = plug_in(memory=evening("BEN", "ANN", "ANN")).menu("More", "Games", "BEN")
    device.choose("Strike", "Yes", "BEN", "Wrong winner", "ANN", "Yes")
    assert tally(device.keys("menu")) == ["ANN 3", "BEN 0"]
