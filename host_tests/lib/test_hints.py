import re
from itertools import product

import pytest
from hypothesis import given

from fifty import Rules
from fifty.hints import Hints
from support import model


def hint(rules, total):
    return "".join(Hints(rules).phrases(total)[:1]).strip(": ")


@pytest.mark.parametrize(
    ("options", "total", "words"),
    [
        ({}, 0, ""),
        ({}, 25, "needs 5-5"),
        ({}, 47, "needs 1-1 or 3-3"),
        ({}, 3, "needs 6-6 first"),
        ({}, 49, "needs four 6-6s"),
        ({}, 48, "needs eight 6-6s"),
        ({"overshoot": "zero"}, 30, "5-5 would bust"),
        ({"overshoot": "wins"}, 48, "needs 1-1 or 3-3 or 5-5"),
        ({"table": "wipeout", "overshoot": "wins"}, 45, "any but 3-3"),
        ({"table": (5, 0, "wipe", 0, 7, 0)}, 49, "needs 3-3 first"),
        ({"table": (3, -1, 0, 0, 25, -6)}, 49, "must go down first"),
    ],
)
def test_examples(options, total, words):
    assert hint(Rules(**options), total) == words


def test_exactly_50_has_two_totals_one_throw_away_and_24_that_need_a_double_six():
    hints = {total: hint(Rules(), total) for total in range(50)}
    stuck = {total for total in hints if "6-6" in hints[total]}
    assert len(stuck) == 24
    assert stuck >= {3, 6, 48, 49}
    assert [total for total in hints if hints[total] and total not in stuck] == [25, 47]


COUNTS = ("first", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def fewest_setbacks(rules, after, setbacks):
    """By total: the fewest that any way to a win has."""
    fewest = dict.fromkeys(range(rules.target, rules.target + 51), 0)
    for count in range(300):
        while found := {
            total
            for total in after.keys() - fewest.keys()
            for face, then in after[total].items()
            if fewest.get(then, 999) + (face in setbacks) <= count
        }:
            fewest |= dict.fromkeys(found, count)
        if count > 1 + max(fewest.values()):
            break
    return fewest


def check_every_total(rules):
    totals = range(-200 if rules.below_zero else 0, rules.target)
    after = {t: {face: model.after_double(rules, t, face) for face in range(1, 7)} for t in totals}
    setbacks = {n for n, value in enumerate(rules.values, 1) if value == "wipe" or value < 0}
    fewest, hints = fewest_setbacks(rules, after, setbacks), Hints(rules)
    for total in totals[-rules.target - 60 :]:
        phrases = hints.phrases(total)
        words = "".join(phrases[:1])
        named = {int(face) for face in re.findall(r"(\d)-\1", words)}
        winning = {face for face in range(1, 7) if after[total][face] >= rules.target}
        assert len("".join(phrases[-1:])) <= 11
        if winning:
            assert "first" not in words
            assert (set(range(1, 7)) - named if "any" in words else named) == winning
        elif "bust" in words:
            assert total + rules.values[named.pop() - 1] > rules.target
            assert rules.overshoot != "void"
        elif words:
            assert fewest.get(total) != 0 and named == (setbacks if len(setbacks) == 1 else set())
            if named and total in fewest:
                count = fewest[total]
                assert f" {COUNTS[count - 1] if count < 10 else count}" in words


def test_every_hint_is_true_under_the_printed_tables():
    ways = product(model.VALUES, (50, 100), ("void", "wins", "zero", "half"), (False, True))
    for options in ways:
        check_every_total(Rules(*options))


@given(model.any_rules)
def test_every_hint_is_true_under_house_rules(rules):
    check_every_total(rules)
