"""How long a game will take, in words."""

from fifty import Rules
from scorekeeper.late import Late
from scorekeeper.ui.work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fifty import odds
else:
    odds = Late("fifty.odds")


def length_words(work: Work, rules: Rules, players: int) -> str:
    """Sets `work` going on it, if it is not already."""
    players = 4 if rules.teams else players
    work.ask((rules, players), lambda: odds.mean_length_job(rules, players))
    if not work.done:
        return "working out length..."
    if "memory" in work.refusal:
        return "length: out of memory"
    if work.refusal or work.answer >= 1e6:
        return "may never end" if "never" in work.refusal else "too long to measure"
    step = 1
    while work.answer >= 300 * step:
        step *= 10
    return f"about {round(work.answer / step) * step} throws"
