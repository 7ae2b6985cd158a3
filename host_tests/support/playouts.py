"""Many seeded games at once, by the model's rules, to check the computed odds against."""

import numpy as np

from support.model import VALUES, after_double

_FLOOR = -3000


def play_out(game, games=40_000):
    """Each side's share of the wins, and the mean number of throws still to come."""
    rules, random = game.rules, np.random.default_rng(1)
    lead = np.array(
        [[after_double(rules, t, f) for f in range(1, 7)] for t in range(_FLOOR, rules.target)]
    ).clip(_FLOOR)
    costs_a_turn = np.array(
        [rules.miss_turn and v == 0 for v in VALUES.get(rules.table, rules.table)]
    )
    totals = np.repeat([game.totals], games, axis=0)
    owing = np.repeat([[seat in game.owing for seat in range(game.seats)]], games, axis=0)
    wins, throws, seat = [0] * game.sides, 0, game.turn
    while len(totals):
        if seat not in game.out:
            side, throwing = seat % game.sides, ~owing[:, seat]
            throws += throwing.sum()
            owing[:, seat] = False
            dice = random.integers(36, size=len(totals))
            doubles = np.flatnonzero(throwing & (dice < 6))
            totals[doubles, side] = lead[totals[doubles, side] - _FLOOR, dice[doubles]]
            owing[doubles, seat] = costs_a_turn[dice[doubles]]
            going = totals[:, side] < rules.target
            if not going.all():
                wins[side] += (~going).sum()
                totals, owing = totals[going], owing[going]
        seat = (seat + 1) % game.seats
    return [count / games for count in wins], throws / games
