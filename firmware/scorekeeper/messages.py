"""The game screen's line, and the cue that goes with it. Each fits 21 columns."""

from fifty import Game, Outcome, rules
from scorekeeper import feedback

NOT_SAVED = "Game NOT being saved"
_BIG_SCORE = 20

# The words take the name, the change in the total, the total, and a die.
_TELLING = {
    rules.NO_DOUBLE: ("{0}: no double", feedback.MISSED),
    rules.NOTHING: ("{0}: {3}-{3} scores 0", feedback.NO_CHANGE),
    rules.SCORED: ("{0} scores {1}", feedback.SCORE),
    rules.PENALTY: ("{0} loses {1}", feedback.LOSS),
    rules.FLOORED: ("{0} stops at 0", feedback.LOSS),
    rules.VOID: ("{0} too high: void", feedback.NO_CHANGE),
    rules.BUST: ("{0} busts to {2}", feedback.LOSS),
    rules.WIPED: ("{0} is wiped out", feedback.LOSS),
    rules.TURN_MISSED: ("{0} loses a turn", feedback.LOSS),
    rules.WON: ("{0} wins!", feedback.WIN),
    rules.CORRECTED: ("{0} set to {2}", feedback.NO_CHANGE),
    rules.SAT_OUT: ("{0} sits out", feedback.NO_CHANGE),
    rules.REJOINED: ("{0} is back", feedback.NO_CHANGE),
}
_UNDONE = {rules.CORRECTED: "'s change", rules.SAT_OUT: "'s break", rules.REJOINED: "'s return"}


def told(game: Game, outcome: Outcome) -> str:
    change = abs(outcome.after - outcome.before)
    die = outcome.dice[0] if outcome.dice else 0
    return _TELLING[outcome.kind][0].format(game.names[outcome.seat], change, outcome.after, die)


def cue_for(outcome: Outcome) -> tuple:
    if outcome.kind == rules.SCORED and outcome.after - outcome.before >= _BIG_SCORE:
        return feedback.BIG_SCORE
    return _TELLING[outcome.kind][1]


def passed_over(game: Game, seats: int) -> str:
    names = [name for seat, name in enumerate(game.names) if seats >> seat & 1]
    return f"{names[0]} misses a turn" if len(names) == 1 else f"{len(names)} players miss a turn"


def undone(game: Game, outcome: Outcome) -> str:
    dice = outcome.dice
    what = f"'s {dice[0]}-{dice[1]}" if dice else _UNDONE.get(outcome.kind, "'s miss")
    return "Undid " + game.names[outcome.seat] + what
