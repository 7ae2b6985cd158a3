"""How many play, with the length of game that follows."""

from fifty import Rules
from scorekeeper.ui.dialogs import Choice
from scorekeeper.ui.length import length_words
from scorekeeper.ui.work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorekeeper.ui import Answer


class ChoosePlayers(Choice):
    work: Work

    def __init__(
        self, rules: Rules, players: int, work: Work, choose: "Callable[[int], Answer]"
    ) -> None:
        self._rules, self.work = rules, work
        self._counts = counts = (4,) if rules.teams else (2, 3, 4)
        super().__init__(
            "players",
            "How many play?",
            [f"{count} players" for count in counts],
            lambda index: choose(counts[index]),
            0 if rules.teams else players - 2,
            ("Partners sit opposite", "and share a total.") if rules.teams else (),
        )

    def footer(self) -> list[str]:
        return [length_words(self.work, self._rules, self._counts[self.index])]
