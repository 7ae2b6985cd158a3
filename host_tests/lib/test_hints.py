import re
from itertools import product

import pytest
from hypothesis import given

from fifty import Rules
from fifty.hints import Hints
from support import model


@pytest.mark.parametrize(
    ("options", "total", "hint"),
    [
        ({}, 0, ""),
        ({}, 25, "Needs 5-5"),
        ({}, 47, "Needs 1-1 or 3-3"),
        ({}, 48, "Needs 6-6 first"),
        ({"overshoot": "zero"}, 30, "5-5 would bust to 0"),
        ({"overshoot": "half"}, 31, "5-5 would bust to 15"),
        ({"overshoot": "wins"}, 48, "Needs 1-1 3-3 or 5-5"),
        ({"table": "wipeout", "overshoot": "wins"}, 45, "Needs any but 3-3"),
    ],
)
def test_examples(options, total, hint):
    assert Hints(Rules(**options)).hint(total) == hint


def test_exactly_50_has_two_totals_one_throw_away_and_24_that_need_a_double_six():
    hints = {total: Hints(Rules()).hint(total) for total in range(50)}
    stuck = {total for total in hints if hints[total] == "Needs 6-6 first"}
    assert len(stuck) == 24
    assert stuck >= {3, 6, 48, 49}
    assert [total for total in hints if hints[total] and total not in stuck] == [25, 47]


def check_every_total(rules):
    totals = range(-60 if rules.below_zero else 0, rules.target)
    after = {t: {face: model.after_double(rules, t, face) for face in range(1, 7)} for t in totals}
    setbacks = {n for n, value in enumerate(rules.values, 1) if value == "wipe" or value < 0}
    hopeful = set(range(rules.target, rules.target + 51))
    while found := {
        total
        for total in after.keys() - hopeful
        if any(after[total][face] in hopeful for face in after[total].keys() - setbacks)
    }:
        hopeful |= found

    for total in totals:
        hint = Hints(rules).hint(total)
        named = {int(face) for face in re.findall(r"(\d)-\1", hint)}
        winning = {face for face in range(1, 7) if after[total][face] >= rules.target}
        assert len(hint) <= 21
        if winning:
            assert hint.startswith("Needs") and "first" not in hint
            assert (set(range(1, 7)) - named if "any" in hint else named) == winning
        elif "bust" in hint:
            face = int(hint[0])
            assert total + rules.values[face - 1] > rules.target and rules.overshoot != "void"
            assert hint.endswith(f" to {after[total][face]}")
        elif hint:
            assert hint.endswith("first") and total not in hopeful
            assert named == (setbacks if len(setbacks) == 1 else set())


def test_every_hint_is_true_under_the_printed_tables():
    ways = product(model.VALUES, (50, 100), ("void", "wins", "zero", "half"), (False, True))
    for options in ways:
        check_every_total(Rules(*options))


@given(model.any_rules)
def test_every_hint_is_true_under_house_rules(rules):
    check_every_total(rules)
