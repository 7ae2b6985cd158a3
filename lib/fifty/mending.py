"""What a total would be without one of its doubles."""

from fifty.rules import CORRECTED, TAKEN, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from fifty.history import Outcome


def total_without(rules: Rules, history: "Iterable[Outcome]", seat: int, face: int) -> "int | None":
    """Goes back to the seat's latest such double, and plays its side's later ones again."""
    unwanted, later = [(seat, face)], []
    for outcome in history:
        if outcome.side != rules.side_of(seat):
            continue
        if outcome.kind == CORRECTED:
            break
        double = (outcome.seat, outcome.dice[0] if outcome.dice else 0)
        if outcome.kind == TAKEN:
            unwanted.append(double)
        elif double in unwanted:
            unwanted.remove(double)
        elif outcome.dice:
            later.append(double[1])
        if not unwanted:
            total = outcome.before
            while later and total < rules.target:
                total = rules.double(total, later.pop())[1]
            return total
    return None
