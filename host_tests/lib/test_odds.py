import numpy as np
import pytest

from fifty import Game, Rules
from fifty.named import NAMED_GAMES
from fifty.odds import NoAnswerError, mean_length, survival, win_chances
from support.model import NAMES
from support.playouts import play_out

NAMED = {name: rules for name, _, rules in NAMED_GAMES}


def game_on(rules, totals):
    game = Game(rules, NAMES if rules.teams else NAMES[: len(totals)])
    for side, total in enumerate(totals):
        game.correct(side, total)
    return game


@pytest.mark.parametrize(
    ("name", "means"),
    [
        ("Exactly 50", (423.9, 366.1, 340.2)),
        ("Fifty or More", (96.9, 112.4, 125.4)),
        ("One Hundred", (716.5, 720.2, 750.1)),
        ("Bust to Zero", (303.5, 306.9, 310.3)),
        ("Wipeout", (83.1, 96.8, 109.2)),
    ],
)
def test_mean_lengths(name, means):
    assert [mean_length(NAMED[name], players) for players in (2, 3, 4)] == pytest.approx(
        means, 0.002
    )


@pytest.mark.parametrize(
    ("name", "totals", "percent"),
    [
        ("Exactly 50", (0, 0), (50.1, 49.9)),
        ("Exactly 50", (48, 0), (16.4, 83.6)),
        ("Exactly 50", (25, 47), (30.9, 69.1)),
        ("Exactly 50", (22, 40, 47), (24.9, 3.2, 71.9)),
        ("Fifty or More", (40, 10), (77.1, 22.9)),
        ("Wipeout", (45, 20), (83.4, 16.6)),
    ],
)
def test_chances(name, totals, percent):
    chances = win_chances(game_on(NAMED[name], totals))
    assert [100 * chance for chance in chances] == pytest.approx(percent, abs=0.1)


@pytest.mark.parametrize(
    ("options", "totals", "throws", "out"),
    [
        ({"miss_turn": True}, (47, 47, 25), "22 44", None),
        ({"miss_turn": True, "teams": True}, (22, 44), "22", None),
        ({"teams": True, "overshoot": "half"}, (25, 25), "", 2),
        ({"overshoot": "wins"}, (25, 3, 40, 0), "", 2),
        ({"below_zero": True, "overshoot": "zero"}, (-114, -30), "", None),
        ({"table": (9, 0, 0, 9, 0, 9), "target": 18, "miss_turn": True}, (9, 9), "22", None),
        ({"table": (2, 4, "wipe", 7, -30, 15), "below_zero": True, "target": 15}, (0, 8), "", None),
        ({"table": (1, 1, 1, 1, 1, 1), "target": 30}, (3, 0), "", None),
    ],
)
def test_chances_and_length_agree_with_long_simulations(options, totals, throws, out):
    game = game_on(Rules(**options), totals)
    for word in throws.split():
        game.throw(*map(int, word))
    if out is not None:
        game.sit_out(out)
    assert win_chances(game) == pytest.approx(play_out(game)[0], abs=0.008)
    fresh = Game(game.rules, game.names)
    assert mean_length(game.rules, game.seats) == pytest.approx(play_out(fresh, 20_000)[1], 0.02)


def test_chances_allow_for_a_total_that_falls_far_below_zero_and_comes_back():
    game = game_on(Rules((25, 0, -10, -10, 0, 0), 50, "wins", below_zero=True), (25, 0))
    assert win_chances(game) == pytest.approx(play_out(game)[0], abs=0.008)


def test_the_length_of_a_slow_count_to_200():
    on_total, length = np.array([1.0] + [0.0] * 199), 0
    while (going := on_total.sum()) > 1e-6:
        on_total = (35 * on_total + np.append(0, on_total[:-1])) / 36
        length += going * (going + on_total.sum())  # the first player's throw, and the second's
    assert mean_length(Rules((1, 0, 0, 0, 0, 0), 200), 2) == pytest.approx(length, 0.002)


def test_a_won_game_is_certain():
    game = game_on(Rules(), (0, 47, 0))
    game.miss()
    game.throw(1, 1)
    assert win_chances(game) == [0, 1, 0]


def test_a_game_of_astronomical_length_is_still_worked_out():
    # Ten 1-1s running take (6**11 - 6) / 5 doubles, which two players get through together.
    rules = Rules((1, "wipe", "wipe", "wipe", "wipe", "wipe"), 10)
    assert mean_length(rules, 2) == pytest.approx(6 * (6**11 - 6) / 5, 0.02)
    assert win_chances(game_on(rules, (9, 0))) == pytest.approx([7 / 12, 5 / 12], abs=0.01)


def test_a_game_that_may_never_end_has_no_answer():
    rules = Rules((1, 0, 0, 0, 0, -2), below_zero=True)
    with pytest.raises(NoAnswerError, match="never end"):
        mean_length(rules, 2)
    with pytest.raises(NoAnswerError, match="never end"):
        win_chances(Game(rules, NAMES))


def test_too_many_totals_have_no_answer():
    with pytest.raises(NoAnswerError, match="too long"):
        win_chances(game_on(Rules(below_zero=True), (-9999, -9999)))


def test_floats_that_are_too_coarse_for_the_work_give_no_answer(monkeypatch):
    monkeypatch.setattr(survival, "_EPSILON", 0.001)
    with pytest.raises(NoAnswerError, match="too long"):
        mean_length(Rules(), 2)


def test_level_totals_have_chances_but_no_mean_length():
    rules = Rules((5, 0, 0, 0, 0, -5), 10, below_zero=True)
    assert win_chances(Game(rules, NAMES[:2])) == pytest.approx([0.5, 0.5], abs=0.01)
    with pytest.raises(NoAnswerError, match="no usual length"):
        mean_length(rules, 2)


@pytest.mark.parametrize(("rules", "players"), [(Rules(), 1), (Rules(), 5), (Rules(teams=True), 2)])
def test_a_bad_player_count_is_refused(rules, players):
    with pytest.raises(ValueError, match="players"):
        mean_length(rules, players)


def test_below_zero_changes_nothing_where_no_double_costs_anything():
    table = (5, 0, 0, 10, 0, 0)
    assert mean_length(Rules(table, below_zero=True), 2) == mean_length(Rules(table), 2)
