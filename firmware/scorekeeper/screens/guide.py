"""The manual on the device: the key map, and the rules in force."""

from fifty import Rules
from fifty.rules import WIPE
from scorekeeper.screens.dialogs import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorekeeper.app import App
    from scorekeeper.screens import Screen

_KEY_MAP = (
    "   1      2      3",
    "   4      5      6",
    " left   menu   right",
    " undo   miss   roll",
    "roll: throw, or OK",
    "1-6:  your real dice",
    "miss: no double",
    "undo: undo, or Back",
)
OVERSHOOT_WORDS = {"void": "void", "wins": "wins", "zero": "back to 0", "half": "halves"}


def key_map(app: "App", parent: "Screen | None", done: "Callable[[], None] | None" = None) -> Text:
    return Text(app, parent, "keys", "Keys (roll: next)", _KEY_MAP, done)


def worth(value: "int | str") -> str:
    return "wipe" if value == WIPE else f"{value:+d}" if value else "0"


def rules_text(app: "App", rules: Rules) -> Text:
    from fifty.named import name_of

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
    return Text(app, app.screen, "rules", name_of(rules), rows)
