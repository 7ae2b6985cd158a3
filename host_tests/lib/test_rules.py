import pytest
from hypothesis import given, settings

from fifty import Game, Rules
from fifty.named import NAMED_GAMES
from support import model


@pytest.mark.parametrize(
    ("options", "total", "face", "kind", "after"),
    [
        ({}, 10, 1, "scored", 13),
        ({}, 10, 2, "nothing", 10),
        ({}, 10, 3, "scored", 13),
        ({}, 10, 4, "nothing", 10),
        ({}, 10, 5, "scored", 35),
        ({}, 10, 6, "penalty", 4),
        ({}, 6, 6, "penalty", 0),
        ({}, 3, 6, "stopped at zero", 0),
        ({"below_zero": True}, 3, 6, "penalty", -3),
        ({}, 25, 5, "won", 50),
        ({}, 47, 3, "won", 50),
        ({}, 48, 1, "void", 48),
        ({"target": 100}, 25, 5, "scored", 50),
        ({"target": 100}, 75, 5, "won", 100),
        ({"overshoot": "wins"}, 40, 5, "won", 65),
        ({"overshoot": "zero"}, 47, 5, "bust", 0),
        ({"overshoot": "half"}, 47, 5, "bust", 23),
        ({"miss_turn": True}, 10, 4, "turn missed", 10),
        ({"miss_turn": True}, 48, 1, "void", 48),
        ({"table": "wipeout"}, 10, 1, "scored", 15),
        ({"table": "wipeout"}, 10, 2, "scored", 15),
        ({"table": "wipeout"}, 10, 3, "wiped out", 0),
        ({"table": "wipeout"}, 10, 4, "scored", 15),
        ({"table": "wipeout"}, 10, 5, "scored", 15),
        ({"table": "wipeout"}, 10, 6, "scored", 35),
        ({"table": (2, 4, "wipe", 7, -3, 15), "below_zero": True}, -9, 3, "wiped out", 0),
        ({"table": (2, 4, "wipe", 7, -3, 15)}, 9, 5, "penalty", 6),
    ],
)
def test_what_a_double_does(options, total, face, kind, after):
    assert Rules(**options).double(total, face) == (kind, after)


def test_the_named_games():
    assert {name: rules for name, _, rules in NAMED_GAMES} == {
        "Exactly 50": Rules("standard", 50, "void", False, False, False),
        "Fifty or More": Rules(overshoot="wins"),
        "One Hundred": Rules(target=100),
        "Bust to Zero": Rules(overshoot="zero"),
        "Team Fifty": Rules(teams=True),
        "Wipeout": Rules(table="wipeout", overshoot="wins"),
    }


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"table": "house"}, "table"),
        ({"table": (1, 2, 3)}, "table"),
        ({"table": None}, "table"),
        ({"table": (1, 2, 3, 4, 5, 51)}, "51"),
        ({"table": (1, 2, 3, 4, 5, 1.5)}, "1.5"),
        ({"table": (1, 2, 3, 4, 5, True)}, "True"),
        ({"target": 9}, "target"),
        ({"target": 201}, "target"),
        ({"target": "50"}, "target"),
        ({"overshoot": "bust"}, "overshoot"),
        ({"below_zero": "no"}, "below_zero"),
        ({"miss_turn": None}, "miss_turn"),
        ({"teams": 2}, "teams"),
        ({"table": (0, 0, -1, "wipe", 0, 0), "overshoot": "wins"}, "no double scores"),
        ({"table": "wipeout", "target": 52}, "exactly 52"),
        ({"target": 10}, "exactly 10"),
        ({"table": (3, 0, 3, 0, 25, 0)}, "from a total of 49"),
    ],
)
def test_bad_rules_are_refused_with_the_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**options)


def test_rules_cannot_change_during_a_game():
    table = [2, 4, "wipe", 7, -3, 15]
    game = Game(Rules(table), ["Ann", "Ben"])
    table[0] = 50
    with pytest.raises(AttributeError):
        game.rules.target = 10
    assert game.throw(1, 1).after == 2


@settings(max_examples=150)
@given(model.options)
def test_rules_are_refused_exactly_when_a_game_could_get_stuck(options):
    rules = Rules(**options, check=False)
    leads, waiting = {}, [0]
    while waiting:
        total = waiting.pop()
        if total not in leads and -600 <= total < rules.target:
            leads[total] = {model.after_double(rules, total, face) for face in range(1, 7)}
            waiting += leads[total]
    hopeful = set(range(rules.target, rules.target + 51))
    while found := {total for total in leads.keys() - hopeful if leads[total] & hopeful}:
        hopeful |= found
    assert bool(model.winnable(**options)) == (leads.keys() <= hopeful)


def test_rules_show_as_they_would_be_typed():
    rules = Rules((2, 4, "wipe", 7, -3, 15), 60, "half", teams=True)
    assert eval(repr(rules)) == rules
