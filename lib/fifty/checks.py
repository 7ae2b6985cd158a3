"""Refuses bad arguments, rules that could not be won, and totals that could not come up."""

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


def _explore(rules: Rules) -> tuple[dict[int, list[int]], list[int]]:
    """Every total a game can reach, with the totals that lead to it; and those that can win."""
    sources: dict[int, list[int]] = {0: []}
    winners = []
    waiting = [0]
    faces = {rules.values[face - 1]: face for face in range(1, 7)}.values()
    while waiting:
        total = waiting.pop()
        for face in faces:
            kind, after = rules.double(total, face)
            if kind == WON:
                winners.append(total)
            elif after != total and after >= _SEARCH_FLOOR:
                if after not in sources:
                    sources[after] = []
                    waiting.append(after)
                sources[after].append(total)
    return sources, winners


def check_winnable(rules: Rules) -> None:
    if not any(value != WIPE and value > 0 for value in rules.values):
        raise ValueError("nobody could win: no double scores")
    if rules.overshoot == "wins":
        return
    unproven, waiting = _explore(rules)
    if not waiting:
        raise ValueError(f"nobody could win: no throws add up to exactly {rules.target}")
    while waiting:
        waiting.extend(unproven.pop(waiting.pop(), ()))
    if unproven:
        raise ValueError(f"nobody could win from a total of {max(unproven)}")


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
    if alike not in _explore(rules)[0]:
        raise ValueError(f"no throws lead to {total} under these rules")
