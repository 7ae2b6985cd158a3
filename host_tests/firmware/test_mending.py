"""Pointing at a double, and saying what it should have been."""

import pytest

from support.model import NAMES
from support.saves import enter_doubles, memory_of, new_store, play, saved


def entered(entries, seats=3):
    return memory_of(enter_doubles(new_store(names=NAMES[:seats]), entries))


def test_the_list_has_the_doubles_newest_first_with_the_totals_that_they_made(plug_in, board):
    device = plug_in(board, saved("55 12 11 66", names=NAMES[:3])).menu("Mend")
    assert device.rows()[1:] == ["Add one at the end", "ANN 6-6 19", "CAT 1-1 3", "ANN 5-5 25"]
    assert device.picked() == "ANN 6-6 19"


@pytest.mark.parametrize(("back", "totals"), [("", [25, 0, 3]), ("right", [3, 0, 25])])
def test_one_of_the_last_two_goes_to_the_right_player_in_seven_presses(plug_in, back, totals):
    device = plug_in(memory=saved("55 12 12 11 12", names=NAMES[:3]))
    assert (device.keys(f"menu right roll {back} roll 3 roll").totals(), device.lit()) == (
        totals,
        2,
    )
    assert device.replug().keys("undo").totals() == [28, 0, 0]


@pytest.mark.parametrize(
    ("way", "preview", "totals"),
    [
        (("BEN 2-2", "Wrong double", "5-5"), ["Make 2-2 a 5-5?", "BEN 0 to 19"], [3, 19]),
        (("BEN 6-6", "Put one in", "5-5", "BEN"), ["Put in a 5-5?", "BEN 0 to 19"], [3, 19]),
        (("Add one", "5-5", "BEN"), ["Put in a 5-5?", "BEN 0 to 25"], [3, 25]),
        (("ANN 1-1", "Strike"), ["Strike out 1-1?", "ANN 3 to 0"], [0, 0]),
        (("ANN 1-1", "Wrong player"), ["Give 1-1 to BEN?", "ANN 3 to 0", "BEN 0 to 0"], [0, 0]),
    ],
)
def test_each_kind_of_mend_shows_the_totals_and_then_makes_them(plug_in, way, preview, totals):
    device = plug_in(memory=entered("22 11 26", 2)).menu("Mend", *way)
    assert (device.rows()[:-2], device.picked()) == (preview, "Yes, mend it")
    assert device.keys("roll").replug().totals() == totals


def test_the_earlier_of_two_like_doubles_can_be_picked(plug_in):
    device = plug_in(memory=entered("11 16 11", 2)).menu("Mend").keys("right right roll 2 roll")
    assert device.totals() == [3, 3]


def test_a_script_can_choose_a_double_beyond_two_that_read_alike(plug_in):
    device = plug_in(memory=entered("25 12 12", 2)).menu("Mend", "BEN 5-5", "Strike", "Yes")
    assert device.totals() == [0, 0]


def test_a_mend_before_a_correction_is_refused(plug_in):
    device = plug_in(memory=saved("55 55")).menu("Correct", "BEN").keys("6 roll")
    says = device.menu("Mend", "ANN", "Wrong player").says()
    assert says.endswith("BEN's total was set by hand since: use Correct a total")


def test_a_mend_that_would_win_shows_every_total_that_changes_and_has_no_under_roll(plug_in):
    device = plug_in(memory=entered("15 25 31")).menu("Mend", "BEN", "Wrong player", "ANN")
    assert device.rows()[1:] == ["ANN 25 to 50 WINS", "BEN 25 to 0", "CAT 3 to 0"]
    assert device.keys("roll").rows() == ["Give 5-5 to ANN?", "No", "Yes: ANN wins"]
    assert device.choose("Yes").rows()[:3] == ["wins after a mend", "ANN 50 BEN 0", "CAT 0"]
    assert device.menu("Mend").rows()[2:4] == ["CAT 1-1 unused", "ANN 5-5 WIN 50"]


@pytest.mark.parametrize(
    ("entries", "yes", "winner"),
    [("15 15", "Yes: play goes on", None), ("25 15 15", "Yes: BEN wins", 1)],
)
def test_at_the_win_a_mend_takes_it_away_or_moves_it(plug_in, entries, yes, winner):
    device = plug_in(memory=entered(entries, 2)).menu("Mend").keys("right roll 2")
    assert (device.picked(), device.rows()[-1]) == ("No", yes)
    assert device.choose("Yes").state()["winner"] == winner
    assert device.screen == ("game" if winner is None else "win")
    assert device.menu("More", "Wins").rows()[1] == ("ANN 0" if winner is None else "BEN 1")


def test_a_double_from_long_before_an_erase_can_be_mended(plug_in):
    device = plug_in(memory=saved("55" + " miss" * 4200)).menu("Mend", "ANN", "Wrong player", "Yes")
    assert (device.memory.erases, device.totals()) == (1, [0, 25])


def test_a_long_list_turns_and_says_where_it_stops_short(plug_in):
    store = new_store()
    while not memory_of(store).erases:
        play(store, "11 22 66 22")
    device = plug_in(memory=memory_of(store)).menu("Mend").keys("left left")
    assert device.rows()[1:] == ["ANN 1-1 3", "BEN 2-2 0", "ANN 6-6 0", "(earlier not kept)"]
    assert device.keys("roll").says().endswith("use Correct a total")
