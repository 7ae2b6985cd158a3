"""The events beyond a plain throw: double, redo, finish, join, rename and mend."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fifty import Game, Rules, events
from support import model
from support.model import NAMES, position


def played(throws="", seats=2, **options):
    game = Game(Rules(**options), NAMES[:seats])
    for word in throws.split():
        game.throw(*map(int, word))
    return game


def test_a_double_is_one_event_whoever_was_next():
    game = played(seats=4)
    outcome = game.double(2, 5)
    assert (outcome.kind, outcome.seat, outcome.dice, outcome.after) == ("scored", 2, (5, 5), 25)
    assert (game.totals, game.turn, game.throws, game.gaps) == ([0, 0, 25, 0], 3, 1, 1)
    assert (game.double(2, 5).kind, game.winner, game.turn) == ("won", 2, 2)
    game.undo(), game.undo()
    assert position(game) == position(played(seats=4))


def test_a_double_passes_the_turn_to_the_next_seat_that_is_in():
    game = played(seats=4, miss_turn=True, teams=True)
    game.sit_out(2)
    assert (game.double(0, 2).kind, game.turn, game.owing) == ("turn missed", 1, (0,))
    assert (game.double(3, 1).side, game.turn, game.owing) == (1, 0, ())
    assert (game.double(1, 1).after, game.turn) == (6, 3)


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ("double(3, 1)", "no seat 3"),
        ("double(-1, 1)", "no seat"),
        ("double(True, 1)", "no seat"),
        ("double(0, 7)", "die"),
        ("double(2, 1)", "CAT is sitting out"),
        ("sit_out(2)", "CAT is already sitting out"),
        ("rejoin(0)", "ANN is not sitting out"),
        ("correct(3, 6)", "no side 3"),
        ("correct(0, 3.0)", "whole number"),
        ("play((events.CORRECT, 0, 50))", "a total cannot be 50"),
        ("join('ANN')", "already playing"),
        ("join(' ')", "needs a name"),
        ("join(None)", "needs a name"),
        ("rename(0, 'BEN')", "already playing"),
        ("rename(3, 'X')", "no seat"),
        ("mend(1, 0)", "ANN has no 1-1"),
        ("mend(5)", "somebody"),
        ("mend(5, 0, 0)", "already counts"),
        ("mend(0, None, 1)", "die"),
        ("mend(5, None, 3)", "no seat"),
    ],
)
def test_a_refusal_names_the_cause_and_changes_nothing(event, cause):
    game = played("55", seats=3)
    game.sit_out(2), game.miss(), game.undo()
    before = position(game), list(map(repr, game.history()))
    with pytest.raises(ValueError, match=cause):
        eval("game." + event, {"game": game, "events": events})
    assert (position(game), list(map(repr, game.history()))) == before and game.can_redo


def test_redo_plays_again_until_any_other_event():
    game = played("55 11")
    assert game.redo() is None
    game.undo(), game.undo()
    assert [game.redo().after, game.redo().after, game.redo()] == [25, 3, None]
    for event in (game.miss, lambda: game.correct(0, 3)):
        game.undo(), event()
        assert game.redo() is None


@pytest.mark.parametrize(
    ("throws", "winner"), [("55 11 12", 0), ("12 12 11", 2), ("11 12 33", None), ("", None)]
)
def test_finish_goes_to_the_highest_total_or_is_a_draw(throws, winner):
    game = played(throws, seats=3)
    before = position(game)
    assert not game.over and not game.ended_early
    assert game.finish().kind == "ended early"
    assert (game.over, game.ended_early, game.winner) == (True, True, winner)
    with pytest.raises(ValueError, match="already over"):
        game.miss()
    game.undo()
    assert position(game) == before


def test_a_late_player_takes_the_last_seat_on_0():
    game = played("55")
    assert (game.join("CAT").seat, game.totals, game.turn) == (2, [25, 0, 0], 1)
    assert game.doubles == [1, 0, 0]
    assert [game.miss().seat for _ in range(3)] == [1, 2, 0]
    game.join("DAN")
    with pytest.raises(ValueError, match="four"):
        game.join("EVE")
    with pytest.raises(ValueError, match="teams"):
        played(seats=4, teams=True).join("EVE")


def test_a_name_can_be_changed_after_the_win_which_stands():
    game = played("55 12 55")
    game.rename(0, "ANNA")
    assert (game.names, game.winner) == (("ANNA", "BEN"), 0)
    game.undo()
    assert (game.names, game.winner, game.over) == (("ANN", "BEN"), 0, True)


@pytest.mark.parametrize(
    ("throws", "mend", "totals"),
    [
        ("55 12 11 12", (5, 0, 1), [3, 25]),
        ("55 12", (1, None, 1), [25, 3]),
        ("11 12 66 12 55 12", (1, 0, None), [25, 0]),  # the 6-6 had already taken it
        ("11 12 11 12 66 12", (6, 0, None), [6, 0]),
        ("55 12 11 12", (5, None, 0), [28, 0]),  # too high
        ("55 12 11 12 55 12", (1, 0, None), [50, 0]),  # the second 5-5 was not too high after all
    ],
)
def test_a_mend_goes_through_the_rules_and_leaves_the_turn(throws, mend, totals):
    game = played(throws)
    before = position(game)
    assert game.totals_if_mended(*mend) == totals and position(game) == before
    game.mend(*mend)
    assert (game.totals, game.turn, game.throws) == (totals, 0, len(throws.split()))
    assert game.winner == (0 if totals[0] == 50 else None)
    game.undo()
    assert position(game) == before


def test_a_double_cannot_be_taken_twice_or_from_before_a_correction():
    game = played("55 55 11")
    game.mend(5, 0), game.correct(1, 3)
    assert (game.totals, game.doubles) == ([3, 3], [1, 1])
    for seat in (0, 1):
        with pytest.raises(ValueError, match="no 5-5"):
            game.mend(5, seat)


def test_a_double_is_not_moved_between_partners():
    with pytest.raises(ValueError, match="already counts"):
        played("55", seats=4, teams=True).mend(5, 0, 2)


def entered(entries, seats=3, **options):
    """`entries` is like "25 36", which is seat 2's 5-5 and then seat 3's 6-6."""
    game = played(seats=seats, **options)
    for seat, face in entries.split():
        game.double(int(seat) - 1, int(face))
    return game


@pytest.mark.parametrize(
    ("entries", "move", "totals", "winner"),
    [
        ("25 36 35", (5, 1, 2), [0, 0, 44], None),
        ("25 35 36 21", (5, 1, 2), [0, 0, 50], 2),  # it had been won before the 6-6
        ("15 11 25 15", (1, 0, 1), [50, 28, 0], 0),  # the second 5-5 was not too high after all
        ("15 25 26 21 11 15", (1, 0, 1), [50, 25, 0], 0),
    ],
)
def test_a_moved_double_counts_where_it_was_thrown(entries, move, totals, winner):
    game = entered(entries)
    game.mend(*move)
    assert (game.totals, game.winner) == (totals, winner)


@pytest.mark.parametrize(("last_two", "winner"), [("15 23", 0), ("23 15", 1)])
def test_if_both_sides_would_have_won_the_earlier_has(last_two, winner):
    game = entered("15 11 25 26 25 " + last_two)
    assert (game.mend(1, 0, 1).kind, game.winner) == ("given", winner)
    assert game.totals == ([50, 47, 0], [25, 50, 0])[winner]


def test_the_gainers_later_correction_stands():
    game = entered("15")
    game.correct(1, 6), game.double(1, 1), game.mend(5, 0, 1)
    assert game.totals == [0, 9, 0]


def test_a_mend_changes_no_turn_even_with_miss_a_turn():
    game = played("22", seats=3, miss_turn=True)
    game.mend(2, 0, 2)
    assert (game.turn, game.owing) == (1, (0,))


def keyed_rightly(rules, sides, doubles):
    totals = [0] * sides
    for seat, face in doubles:
        totals[seat % sides] = model.after_double(rules, totals[seat % sides], face)
        if totals[seat % sides] >= rules.target:
            return totals, seat % sides
    return totals, None


@settings(max_examples=200)
@given(model.tables, st.integers(0, 1000))
def test_any_run_of_mends_gives_the_game_as_if_it_had_been_keyed_rightly(table, seed):
    (rules, seats), random, doubles = table, Random(seed), []
    game = Game(rules, NAMES[:seats])
    for _ in range(40):
        seat, face = random.randrange(seats), random.randint(1, 6)
        touched, way = range(game.sides), random.random()
        if way < 0.35 and doubles:
            loser, face = random.choice(doubles)
            gainer = None if seat % game.sides == loser % game.sides else seat
            at = len(doubles) - 1 - doubles[::-1].index((loser, face))
            doubles[at : at + 1] = [] if gainer is None else [(gainer, face)]
            touched = [each % game.sides for each in (loser, gainer) if each is not None]
            game.mend(face, loser, gainer)
        elif way < 0.7:
            doubles.append((game.throw(face, face).seat, face))
        else:
            doubles.append((seat, face))
            game.double(seat, face) if way < 0.9 else game.mend(face, None, seat)
        totals, winner = keyed_rightly(rules, game.sides, doubles)
        assert game.winner == winner
        if game.over:  # the other sides keep what they scored after the true win
            assert all(game.totals[side] == totals[side] for side in touched)
            break
        assert game.totals == totals


@given(model.tables, st.integers(0, 1000))
def test_every_event_undoes_and_redoes_exactly(table, seed):
    random, game = Random(seed), Game(table[0], NAMES[: table[1]])
    trail = [position(game)]
    for count in range(80):
        seat, other, face = random.randrange(4), random.randrange(4), random.randint(1, 6)
        event, *arguments = random.choice(
            [
                ("miss",),
                ("miss",),
                ("throw", face, face),
                ("roll", face, 2),
                ("double", seat, face),
                ("sit_out", seat),
                ("rejoin", seat),
                ("correct", seat, 0),
                ("join", f"J{count}"),
                ("rename", seat, f"R{count}"),
                ("mend", face, seat, other),
                ("mend", face, None, other),
                ("finish",) if count > 70 else ("miss",),
            ]
        )
        with suppress(ValueError):
            getattr(game, event)(*arguments)
            trail.append(position(game))
        assert position(game) == trail[-1]
    for before in trail[-2::-1]:
        assert game.undo() and position(game) == before
    for after in trail[1:]:
        assert game.redo() and position(game) == after


@pytest.mark.parametrize("length", [512, 513, 768, 769, 1300])
def test_a_long_history_reads_and_undoes_across_its_pieces(length):
    game = played(seats=3)
    dice = [(1 + count % 5, 6) if count % 7 else (2, 2) for count in range(length)]
    for pair in dice:
        game.throw(*pair)
    assert ([each.dice for each in game.history()], game.forgotten) == (dice[::-1], 0)
    assert [game.undo().dice for _ in dice] == dice[::-1] and game.untouched


@pytest.mark.parametrize(
    ("throws", "turn", "out", "totals"),
    [
        ("", 0, (), (50, 0, 0)),
        ("", 0, (), (-3, 0, 0)),
        ("", 0, (), (3, 0)),
        ("", 1, (1,), (3, 0, 0)),
        ("", 0, (1, 2), (3, 0, 0)),
        ("", 3, (), (3, 0, 0)),
        ("12", 0, (), (3, 0, 0)),
    ],
)
def test_a_game_is_not_taken_up_at_an_impossible_position(throws, turn, out, totals):
    game = played(throws, seats=3)
    with pytest.raises(ValueError):
        game.resume(turn, (), out, 9, 0, [(total, 1) for total in totals])
    assert position(game) == position(played(throws, seats=3))


def test_only_throws_count_as_held_or_forgotten():
    game = played("55 12 12", seats=3)
    game.double(1, 1), game.sit_out(2), game.correct(0, 3), game.finish()
    assert (game.throws, game.forgotten) == (4, 0)
    resumed = played()
    resumed.resume(0, (), (), 9, 0, [(0, 0), (0, 0)])
    resumed.miss(), resumed.correct(0, 3)
    assert (resumed.throws, resumed.forgotten) == (10, 9)


def test_a_very_low_total_is_reached_by_the_smallest_penalty_too():
    game = played(table=(5, 0, 0, 0, 0, -1), below_zero=True)
    assert game.correct(0, -999).after == -999


def test_a_game_is_touched_by_any_event_and_by_throws_that_it_has_forgotten():
    corrected, resumed = played(), played()
    corrected.correct(0, 25)
    resumed.resume(0, (), (), 9, 0, [(0, 0), (0, 0)])
    assert (played().untouched, corrected.untouched, resumed.untouched) == (True, False, False)


def test_a_double_that_is_entered_again_takes_no_more_ram_for_its_event():
    game = played()
    assert game.double(1, 2).event is game.double(1, 2).event
