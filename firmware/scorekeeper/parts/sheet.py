"""The game's doubles, newest first, from which the players pick the one to mend."""

from fifty import Game
from fifty.mending import totals_made
from scorekeeper.core import Core
from scorekeeper.dialogs import Choice
from scorekeeper.page import spread
from scorekeeper.screen import Enter, Screen
from scorekeeper.words import short_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scorekeeper.screen import Answer

_NEARBY = 16  # totals are kept for this many doubles on each side of the one that was wanted


def start(core: Core) -> Screen:
    rows: Any = Rows(core.store.game)

    def pick(row: int) -> "Answer":
        if row > rows.doubles:
            raise ValueError("earlier doubles are no longer held: use Correct a total")
        if not row:
            return Enter("mending", "put_in", rows.doubles)
        return Enter("mending", "choose", rows.doubles - row, rows.lines[row])

    return Choice("sheet", "Which double?", rows, pick, index=min(1, rows.doubles))


class Rows:
    """They are made as they are shown, since a long sheet's would not fit in RAM."""

    def __init__(self, game: Game) -> None:
        self._game, self._names = game, short_names(game.names, 9)
        self.doubles = len(game.lines) - len(game.set_totals)
        self._stops_short = self._play_the_sheet(0) < sum(game.doubles)

    def __len__(self) -> int:
        return 1 + self.doubles + self._stops_short

    def __getitem__(self, row: int) -> str:
        if not 0 < row <= self.doubles:
            return "(earlier not kept)" if row else "Add one at the end"
        if row not in self.lines:
            self._play_the_sheet(row)
        (seat, face), total = divmod(self.lines[row], 8), self._totals[row]
        made = "unused" if total is None else str(total)
        if total is not None and total >= self._game.rules.target:
            made = "WIN " + made
        width = max(map(len, self._names))
        return spread(f"{self._names[seat]:<{width}} {face}-{face}", made)

    def _play_the_sheet(self, wanted: int) -> int:
        """Notes the rows near that one, and counts the doubles that came before any win."""
        game, row, counted = self._game, self.doubles + 1, 0
        self.lines: dict[int, int] = {}
        self._totals: dict[int, int | None] = {}
        made = totals_made(game, game.lines)
        for line in game.lines:
            total = next(made)
            if line % 8:
                row -= 1
                counted += total is not None
                if -_NEARBY <= row - wanted <= _NEARBY:
                    self.lines[row], self._totals[row] = line, total
        return counted
