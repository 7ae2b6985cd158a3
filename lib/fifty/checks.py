"""Refuses bad arguments, rules that could not be won, and totals that could not come up."""

from array import array

from fifty.rules import (
    MAX_TARGET,
    MAX_VALUE,
    MIN_TARGET,
    OVERSHOOTS,
    TABLES,
    WIPE,
    WON,
    Rules,
)

MIN_CORRECTION = -9999
# Far below the target the order of doubles is free, so any path can be reordered to stay
# within two steps of its ends. Searching deeper than this finds nothing new.
_SEARCH_FLOOR = -4 * MAX_VALUE
_REACHED, _CAN_WIN = 1, 2


def _is_whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def check_options(table: object, target: object, overshoot: object, *switches: object) -> None:
    if isinstance(table, (tuple, list)) and len(table) == 6:
        for value in table:
            if value != WIPE and not _is_whole(value, -MAX_VALUE, MAX_VALUE):
                raise ValueError(
                    f"a table value is a whole number from -50 to 50 or 'wipe', not {value!r}"
                )
    elif not (isinstance(table, str) and table in TABLES):
        raise ValueError(f"table must be 'standard', 'wipeout' or six values, not {table!r}")
    if not _is_whole(target, MIN_TARGET, MAX_TARGET):
        raise ValueError(f"target must be a whole number from 10 to 200, not {target!r}")
    if overshoot not in OVERSHOOTS:
        raise ValueError(f"overshoot must be 'void', 'wins', 'zero' or 'half', not {overshoot!r}")
    for index, name in enumerate(("below_zero", "miss_turn", "teams")):
        if not isinstance(switches[index], bool):
            raise ValueError(f"{name} must be True or False, not {switches[index]!r}")


def check_players(rules: object, names: object, first: object) -> None:
    if not isinstance(rules, Rules):
        raise ValueError(f"rules must be a Rules, not {rules!r}")
    if not isinstance(names, (list, tuple)) or not 2 <= len(names) <= 4:
        raise ValueError(f"a game needs a list of 2 to 4 players, not {names!r}")
    if rules.teams and len(names) != 4:
        raise ValueError(f"teams need 4 players, not {len(names)}")
    if not all(isinstance(name, str) and name.strip() for name in names):
        raise ValueError(f"every player needs a name: {names!r}")
    if not _is_whole(first, 0, len(names) - 1):
        raise ValueError(f"first must be a seat from 0 to {len(names) - 1}, not {first!r}")


def _explore(rules: Rules) -> tuple[bytearray, array]:
    """A mark for each total from the search's floor up, and every move as two such places.

    Flat arrays keep this within a few kilobytes on the board.
    """
    marks = bytearray(rules.target - _SEARCH_FLOOR)
    moves = array("H")
    marks[-_SEARCH_FLOOR] = _REACHED
    waiting = [0]
    faces = {rules.values[face - 1]: face for face in range(1, 7)}.values()
    while waiting:
        total = waiting.pop()
        for face in faces:
            kind, after = rules.double(total, face)
            if kind == WON:
                marks[total - _SEARCH_FLOOR] = _CAN_WIN
            elif after != total and after >= _SEARCH_FLOOR:
                if not marks[after - _SEARCH_FLOOR]:
                    marks[after - _SEARCH_FLOOR] = _REACHED
                    waiting.append(after)
                moves.append(total - _SEARCH_FLOOR)
                moves.append(after - _SEARCH_FLOOR)
    return marks, moves


def check_winnable(rules: Rules) -> None:
    if not any(value != WIPE and value > 0 for value in rules.values):
        raise ValueError("nobody could win: no double scores")
    if rules.overshoot == "wins":
        return
    marks, moves = _explore(rules)
    if max(marks) != _CAN_WIN:
        raise ValueError(f"nobody could win: no throws add up to exactly {rules.target}")
    order = range(len(moves) - 2, -2, -2)
    proven = 0
    while proven != sum(marks):
        proven = sum(marks)
        for at in order:
            if marks[moves[at + 1]] == _CAN_WIN:
                marks[moves[at]] = _CAN_WIN
        order = order[::-1]  # a win spreads along a chain of moves fastest one way or the other
    for total in range(rules.target - 1, _SEARCH_FLOOR - 1, -1):
        if marks[total - _SEARCH_FLOOR] == _REACHED:
            raise ValueError(f"nobody could win from a total of {total}")


def check_correction(rules: Rules, total: int) -> None:
    """A true total is one that throws can lead to, which also keeps the game winnable."""
    if type(total) is not int:
        raise ValueError(f"a total is a whole number, not {total!r}")
    if total >= rules.target:
        raise ValueError(f"a correction cannot win: stay below {rules.target}")
    least = MIN_CORRECTION if rules.below_zero else 0
    if total < least:
        raise ValueError(f"a total cannot be set below {least}")
    alike = total
    step = min(value for value in rules.values if value != WIPE)
    while step < 0 and alike < _SEARCH_FLOOR // 2:
        alike -= step
    if alike < _SEARCH_FLOOR or not _explore(rules)[0][alike - _SEARCH_FLOOR]:
        raise ValueError(f"no throws lead to {total} under these rules")
