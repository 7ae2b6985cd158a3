from collections import Counter
from random import Random

import pytest

from fifty import Rules
from support import model
from support.saves import saved

LONG = ("WWWWWW", "MMMMMM", "QQQQQQ", "ANNIKA")


@pytest.mark.parametrize(
    ("options", "total", "keys", "line", "after"),
    [
        ({}, 0, "2 5", "WWWWWW: no double", 0),
        ({}, 0, "miss", "WWWWWW: no double", 0),
        ({}, 0, "2 2", "WWWWWW: 2-2 scores 0", 0),
        ({}, 0, "5 5", "WWWWWW scores 25", 25),
        ({}, 25, "6 6", "WWWWWW loses 6", 19),
        ({}, 3, "6 6", "WWWWWW stops at 0", 0),
        ({}, 48, "1 1", "WWWWWW too high: void", 48),
        ({"overshoot": "half"}, 47, "5 5", "WWWWWW busts to 23", 23),
        ({"table": "wipeout"}, 45, "3 3", "WWWWWW is wiped out", 0),
        ({"miss_turn": True}, 0, "4 4", "WWWWWW loses a turn", 0),
        ({"miss_turn": True}, 0, "4 4 miss", "WWWWWW misses a turn", 0),
        ({}, 0, "5 5 undo", "Undid WWWWWW's 5-5", 0),
        ({}, 0, "miss undo", "Undid WWWWWW's miss", 0),
        ({}, 47, "undo", "Undid WWWWWW's change", 0),
        ({}, 47, "undo undo", "Nothing to undo", 0),
        ({}, 47, "miss miss", "Needs 1-1 or 3-3", 47),
        ({}, 45, "1 1 miss", "Needs 6-6 first", 48),
    ],
)
def test_the_line_tells_what_happened(plug_in, options, total, keys, line, after):
    device = plug_in(memory=saved("", [total], LONG[:2], **options)).keys(keys)
    assert (device.line(), device.totals()) == (line, [after, 0])


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        (Rules(overshoot="wins"), 2),
        (Rules("wipeout", overshoot="wins"), 3),
        (Rules(overshoot="wins", below_zero=True, miss_turn=True), 4),
        (Rules(overshoot="zero", teams=True), 4),
    ],
)
def test_a_whole_game_shows_the_right_totals_and_turn_at_every_throw(plug_in, board, rules, seats):
    options = dict(
        zip(
            ("table", "target", "overshoot", "below_zero", "miss_turn", "teams"),
            rules.options,
            strict=True,
        )
    )
    device = plug_in(board, saved(names=LONG[:seats], **options), lazy=False)
    random, throws = Random(seats), []
    while True:
        dice = random.randint(1, 6), random.randint(1, 6)
        throws.append(random.choice([dice, (dice[0], dice[0])]))
        device.keys("{} {}".format(*throws[-1]))
        totals, turn, winner = model.replay(rules, seats, throws)
        if winner is not None:
            break
        assert (device.totals(), device.dice()) == (totals, throws[-1])
        assert [name.strip("[] *") for name in device.names()] == list(LONG[:seats])
        assert [name.startswith("[") for name in device.names()].index(True) == turn
    assert (device.screen, device.state()["winner"]) == ("win", winner)
    assert device.state()["throws"] == len(throws)
    assert device.image().crop((0, 0, 128, 16)).getbbox()


@pytest.mark.parametrize(("seats", "teams"), [(2, False), (3, False), (4, False), (4, True)])
@pytest.mark.parametrize("total", [-114, -9999, 199, -6])
def test_the_longest_names_and_totals_fit_every_screen(plug_in, seats, teams, total):
    sides = 2 if teams else seats
    options = {"table": (3, 0, 1, 0, 25, -6), "target": 200, "below_zero": True, "teams": teams}
    device = plug_in(memory=saved("", [total] * sides, LONG[:seats], **options))
    assert device.totals() == [total] * sides
    assert device.names() == ["[WWWWWW]", *LONG[1:seats]]
    for key in ["right", "right", "undo", "left", "left", "menu", *["right"] * 2, "roll", "roll"]:
        if device.keys(key).screen != "game":
            assert "\ufffd" not in "".join(device.rows())
    assert device.screen == "number"


def test_totals_are_tall_enough_to_read_across_the_table(plug_in):
    def height(memory, box):
        _, top, _, bottom = plug_in(memory=memory).image().crop(box).getbbox()
        return bottom - top

    assert height(saved(), (52, 0, 104, 25)) >= 20
    assert height(saved(names=LONG), (0, 10, 50, 26)) >= 14


def test_two_misses_in_a_row_look_different_even_for_one_player(plug_in):
    device = plug_in(memory=saved("22", miss_turn=True))
    assert device.names() == ["ANN *", "[BEN]"]
    first = device.keys("miss").dice()
    assert device.keys("miss").dice() != first


@pytest.mark.parametrize(
    ("cancel", "throws"), [("undo", 1), ("roll", 1), (". . .", 1), ("miss", 2)]
)
def test_a_half_entered_throw(plug_in, cancel, throws):
    device = plug_in(memory=saved("55")).keys("3 .")
    assert (device.dice(), device.line()) == ((3, 7), "BEN: 3 and ...")
    assert device.keys(cancel).state()["throws"] == throws
    assert device.line() == ("ANN scores 25" if throws == 1 else "Needs 5-5")
    assert device.keys("3").state()["throws"] == throws


def test_device_dice_are_fair_and_differ_between_power_ons(plug_in):
    device = plug_in(memory=saved(table=(1, -50, 0, 0, 0, 0), target=200))
    rolled = []
    for count in range(720):
        if count % 360 == 0:
            device.power_on()
        device.press("roll")
        rolled.append(device.machine.app().game.last().dice)
    assert rolled[:20] != rolled[360:380]
    counts = Counter(rolled)
    assert len(counts) == 36
    assert sum((count - 20) ** 2 / 20 for count in counts.values()) < 66  # chi-square, p = 0.001


def test_undo_is_no_free_second_throw_even_by_pulling_the_plug(plug_in, board):
    device = plug_in(board, saved())
    dice = [device.keys("roll").dice() for _ in range(4)]
    device.keys("undo undo").power_on()
    device.keys("undo undo").power_on()
    assert [device.keys("roll").dice() for _ in range(4)] == dice


def test_a_roll_is_saved_before_it_tumbles_and_any_other_key_cuts_it_short(plug_in):
    device = plug_in(memory=saved())
    writes = device.memory.writes
    device.tap("roll", 20, 20)
    assert (device.line(), device.memory.writes) == ("ANN rolls...", writes + 1)
    device.wait(230)
    assert device.dice() == device.machine.app().game.last().dice
    device.keys(".").tap("roll", 20, 20)
    device.tap("miss", 20, 20)
    assert (device.state()["throws"], device.dice()) == (3, (9, 9))
    device.keys("menu").choose("Settings").choose("Dice tumble").keys("menu .").tap("roll", 20, 20)
    assert device.dice() == device.machine.app().game.last().dice


def test_the_win_screen(plug_in, board):
    device = plug_in(board, saved("55 33")).keys("5 5 roll roll miss 3")
    assert device.rows()[1:] == [
        "wins in 3 throws",
        "ANN 50 2 dbl",
        "BEN 3 1 dbl",
        "[Play again] New game",
    ]
    picture = device.image()
    device.power_on()
    assert device.image() == picture
    assert (device.keys("undo").line(), device.totals()) == ("Undid ANN's 5-5", [25, 3])
    assert device.keys("5 5 . roll").screen == "throw-for-first"
    assert device.keys("undo undo").screen == "win"
    device.keys(". roll 1 6 roll . undo")
    assert (device.line(), device.names()) == ("Nothing to undo", ["ANN", "[BEN]"])
    assert device.keys("menu").choose("Wins so far").rows()[1:3] == ["ANN 1", "BEN 0"]
    device.keys("undo").choose("Settings").choose("Clear").choose("Yes").keys("undo")
    assert device.choose("Wins so far").rows()[1:3] == ["ANN 0", "BEN 0"]


def test_the_win_is_headed_by_the_winner_and_leads_to_scores_and_a_new_game(plug_in):
    device = plug_in(memory=saved("55 11 12 66 55", names=LONG))
    assert device.machine.interpreter.modules["scorekeeper.views.headline"]._label.text == "WWWWWW"
    assert device.image().crop((0, 0, 128, 17)).getbbox() == (28, 0, 98, 16)
    assert device.rows()[2:4] == ["Totals 50 3 0 0", "Dbls 2 1 0 1"]
    assert device.keys("right right").rows()[:3] == [
        "After 5 throws",
        "WWWWWW 50 2 dbl",
        "MMMMMM 3 1 dbl",
    ]
    assert device.keys("undo . right roll").screen == "choose-game"
    assert device.keys("undo").screen == "win"


def test_a_team_win_names_both_partners_where_they_fit(plug_in):
    device = plug_in(memory=saved("55 11 55", names=("ANN", "WWWWWW", "CAT", "MMMMMM"), teams=True))
    assert device.rows()[1:4] == ["win in 3 throws", "ANN+CAT 50 2 dbl", "WWWWWW+ 3 1 dbl"]


def test_giving_up_asks_first(plug_in):
    device = plug_in(memory=saved("55")).keys("menu").choose("New game")
    assert device.keys("roll menu").totals() == [25, 0]
    assert device.keys("menu").choose("New game").choose("Yes").state()["totals"] is None


def test_a_total_is_corrected_from_the_menu(plug_in, board):
    device = plug_in(board, saved("55 11")).keys("menu").choose("Correct").choose("ANN")
    assert device.keys("3 roll").rows()[1:3] == ["A correction cannot", "win: stay below 50"]
    device.keys("undo 4 4 4 roll")
    assert (device.line(), device.totals()) == ("ANN set to 47", [47, 3])
    device.power_on()
    assert device.keys("undo").totals() == [25, 3]


def test_a_player_sits_out_and_rejoins(plug_in, board):
    device = plug_in(board, saved("55", names=LONG[:3])).keys("menu").choose("Sit out").choose("MM")
    assert (device.line(), device.names()) == (
        "MMMMMM sits out",
        ["WWWWWW", "(MMMMMM)", "[QQQQQQ]"],
    )
    assert device.keys("miss miss").state()["turn"] == 2
    assert device.keys("right . . .").rows()[2].endswith(" out")
    assert device.keys("menu").choose("Sit out").choose("QQ").rows()[1].startswith("Two sides must")
    assert device.keys("undo").choose("MM").line() == "MMMMMM is back"
    assert device.keys(". undo").line() == "Undid MMMMMM's return"
