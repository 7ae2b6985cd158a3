"""Names and events in the words of the game screen. Every line fits its 21 columns."""

from fifty import Game, Outcome, rules
from scorekeeper.drawing import fit

NOT_SAVED = "Game NOT being saved"
DOUBLES_PROMPT = "Player, then double"

# Longest first. They take the name, the change in the total, the total, and a die.
_TOLD = {
    rules.NOTHING: ("{0}: {3}-{3} scores 0", "{0} scores 0"),
    rules.SCORED: ("{0} scores {1}",),
    rules.PENALTY: ("{0} loses {1}",),
    rules.FLOORED: ("{0} can't go below 0", "{0}: not below 0", "{0} is on 0"),
    rules.VOID: ("{0} went too high", "{0}: too high"),
    rules.BUST: ("{0} busts to {2}", "{0} busts"),
    rules.WIPED: ("{0} is wiped out", "{0} wiped out"),
    rules.TURN_MISSED: ("{0} loses a turn", "{0}: lose a go"),
    rules.WON: ("{0} wins!",),
    rules.CORRECTED: ("{0} set to {2}", "{0}: {2}"),
    rules.SAT_OUT: ("{0} sits out",),
    rules.REJOINED: ("{0} is back",),
    rules.RENAMED: ("New name: {0}",),
    rules.GIVEN: ("{0} is given {3}-{3}", "{0} gets {3}-{3}"),
    rules.TAKEN: ("{3}-{3} taken from {0}", "{0} loses {3}-{3}"),
    rules.FINISHED: ("Ended early",),
}
_SHOUTED = {
    rules.VOID: "TOO HIGH",
    rules.BUST: "BUST",
    rules.WIPED: "WIPED",
    rules.TURN_MISSED: "MISS A GO",
}
# What an undo or a redo moved, in full and in four letters.
_MOVED = {
    rules.CORRECTED: ("change", "fix"),
    rules.SAT_OUT: ("break", "out"),
    rules.REJOINED: ("return", "in"),
    rules.JOINED: ("arrival", "join"),
    rules.RENAMED: ("new name", "name"),
    rules.GIVEN: ("mend", "mend"),
    rules.TAKEN: ("mend", "mend"),
}


def short_names(names: tuple, width: int) -> list[str]:
    """Shortens the names. Those that would be alike end in a letter that tells them apart."""
    short = [name[:width] for name in names]
    if len(set(short)) == len(short):
        return short
    short = []
    for name in names:
        alike = [other for other in names if other[:width] == name[:width]]
        at = width - 1
        while (
            len(alike) > 1 and at < len(name) - 1 and all(o[at : at + 1] == name[at] for o in alike)
        ):
            at += 1
        short.append(name[: width - 1] + name[at : at + 1])
    if len(set(short)) < len(short):
        return [name[: width - 1] + str(seat + 1) for seat, name in enumerate(names)]
    return short


def side_names(game: Game, width: int) -> list[str]:
    """Partners are joined by a plus."""
    if not game.rules.teams:
        return short_names(game.names, width)
    names: tuple | list = game.names
    if max(len(names[0] + names[2]), len(names[1] + names[3])) >= width:
        names = short_names(game.names, (width - 1) // 2)
    return [names[side] + "+" + names[side + 2] for side in range(2)]


def told(game: Game, outcome: Outcome) -> str:
    name = game.names[outcome.seat]
    if outcome.kind == rules.JOINED:
        before = game.names[outcome.seat - 1]
        return fit(f"{name} goes after {before}", f"Goes after {before}")
    change = abs(outcome.after - outcome.before)
    die = outcome.dice[0] if outcome.dice else 0
    return fit(*[way.format(name, change, outcome.after, die) for way in _TOLD[outcome.kind]])


def is_shouted(outcome: Outcome) -> bool:
    """A throw that did nothing has no announcement."""
    return outcome.after != outcome.before or outcome.kind in _SHOUTED


def shouted(outcome: Outcome) -> str:
    return _SHOUTED.get(outcome.kind) or f"{outcome.after - outcome.before:+d}"


def half_throw(name: str, die: int) -> str:
    """A die of 0 means that only the player's number has been pressed."""
    if die:
        return f"{name}: {die} and ..."
    return fit(name + ": which double?", name + ": double?")


def passed_over(game: Game, seats: tuple) -> str:
    if len(seats) > 1:
        return f"{len(seats)} players miss a turn"
    name = game.names[seats[0]]
    return fit(name + " misses a turn", name + " is skipped")


def moved(verb: str, names: tuple, outcome: Outcome) -> str:
    if outcome.kind == rules.FINISHED:
        return verb + " the finish"
    dice = f"{outcome.dice[0]}-{outcome.dice[1]}" if outcome.dice else "miss"
    what, brief = _MOVED.get(outcome.kind, (dice, dice))
    name = names[outcome.seat]
    return fit(f"{verb} {name}'s {what}", f"{verb} {name} {brief}")


def cell_labels(game: Game, numbered: bool) -> list[tuple[str, str]]:
    """Gives a name and a mark for each side. A tall cell has the mark in front of the name."""
    names = short_names(game.names, 7 if game.seats == 2 else 3)
    labels = []
    for seat, name in enumerate(names):
        mark = str(seat + 1) if numbered else "*" * (seat in game.owing)
        if game.sides > 2:
            labels.append((name, "out" if seat in game.out else f"[{mark}]" if numbered else mark))
        elif game.seats == 2:
            labels.append((f"{mark} {name}".strip(), ""))
        else:
            mark = mark or (">" if seat == game.turn else " ")
            labels.append((" out" if seat in game.out else mark + name, ""))
    if game.rules.teams:
        return [(f"{labels[side][0]:<4} {labels[side + 2][0]:<4}", "") for side in range(2)]
    return labels


def worth(value: "int | str") -> str:
    return "wipe" if value == rules.WIPE else f"{value:+d}" if value else "0"
