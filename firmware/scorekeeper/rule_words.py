"""The rules and the Dice setting, in words."""

from fifty import Rules
from fifty.rules import WIPE

OVERSHOOT_WORDS = {"void": "void", "wins": "wins", "zero": "back to 0", "half": "halves"}
DICE_MODES = ("Any", "Real dice", "Doubles only")


def worth(value: "int | str") -> str:
    return "wipe" if value == WIPE else f"{value:+d}" if value else "0"


def rules_rows(rules: Rules) -> list[str]:
    cells = [f"{face}-{face} {worth(rules.values[face - 1]):<7}" for face in range(1, 7)]
    rows = ["Only doubles count:"] + [cells[row] + cells[row + 3].strip() for row in range(3)]
    exact = rules.overshoot != "wins"
    rows += [
        f"Win on exactly {rules.target}" if exact else f"Win on {rules.target} or more",
        "Too high: " + OVERSHOOT_WORDS[rules.overshoot],
        "Totals can go below 0" if rules.below_zero else "Totals stop at 0",
        "Worth 0: miss a turn" if rules.miss_turn else "Worth 0: no effect",
    ]
    if rules.teams:
        rows += ["Partners sit opposite", "and share one total.", "All throw in turn."]
    return rows
