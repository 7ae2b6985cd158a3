"""The rules written out again as plainly as possible, and the options to try them under."""

from hypothesis import strategies as st

from fifty import Rules

VALUES = {"standard": (3, 0, 3, 0, 25, -6), "wipeout": (5, 5, "wipe", 5, 5, 25)}
NAMES = ("ANN", "BEN", "CAT", "DAN")


def after_double(rules, total, face):
    value = VALUES.get(rules.table, rules.table)[face - 1]
    if value == "wipe":
        return 0
    if total + value > rules.target:
        return {"void": total, "wins": total + value, "zero": 0, "half": total // 2}[
            rules.overshoot
        ]
    return total + value if rules.below_zero else max(0, total + value)


def replay(rules, seats, throws):
    """Totals, turn and winner after some throws, each a pair of dice or None."""
    totals, turn, owing = [0] * (2 if rules.teams else seats), 0, set()
    for dice in throws:
        side = turn % len(totals)
        if dice and dice[0] == dice[1]:
            totals[side] = after_double(rules, totals[side], dice[0])
            if totals[side] >= rules.target:
                return totals, turn, side
            if rules.miss_turn and VALUES.get(rules.table, rules.table)[dice[0] - 1] == 0:
                owing.add(turn)
        turn = (turn + 1) % seats
        while turn in owing:
            owing.remove(turn)
            turn = (turn + 1) % seats
    return totals, turn, None


def play_sheet(rules, sides, lines):
    """Totals and winner from (seat, face) and ("set", side, total), up to the first win."""
    totals = [0] * sides
    for line in lines:
        if line[0] == "set":
            totals[line[1]] = line[2]
            continue
        side = line[0] % sides
        totals[side] = after_double(rules, totals[side], line[1])
        if totals[side] >= rules.target:
            return totals, side
    return totals, None


def position(game):
    if game is None:
        return None
    facts = (game.turn, game.winner, game.over, game.throws, game.gaps, game.owing, game.out)
    return (tuple(game.totals), tuple(game.doubles), *facts, game.names, game.rules)


def winnable(**options):
    try:
        return Rules(**options)
    except ValueError:
        return None


house_values = st.one_of(st.integers(-50, 50), st.sampled_from((0, 1, 5, "wipe")))
options = st.fixed_dictionaries(
    {
        "table": st.one_of(st.sampled_from(list(VALUES)), st.tuples(*[house_values] * 6)),
        "target": st.one_of(st.sampled_from((50, 100)), st.integers(10, 200)),
        "overshoot": st.sampled_from(("void", "wins", "zero", "half")),
        "below_zero": st.booleans(),
        "miss_turn": st.booleans(),
        "teams": st.booleans(),
    }
)
any_rules = options.map(lambda chosen: winnable(**chosen)).filter(bool)
tables = any_rules.flatmap(
    lambda rules: st.tuples(st.just(rules), st.just(4) if rules.teams else st.integers(2, 4))
)
die = st.integers(1, 6)
throw = st.one_of(st.none(), st.tuples(die, die), die.map(lambda face: (face, face)))
