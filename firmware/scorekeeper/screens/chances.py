"""Each side's chance of winning, as bars. Once opened, it is kept up between presses."""

import bitmaptools
import displayio

from fifty.odds import win_chances_job
from scorekeeper.screens.dialogs import wrap
from scorekeeper.screens.pages import GamePage, side_name
from scorekeeper.views import CELL_HEIGHT, tiles
from scorekeeper.views.page import BODY_TOP, ROWS, spread
from scorekeeper.work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.app import App

_BAR_LEFT, _BAR_WIDTH, _BAR_HEIGHT = 40, 60, 8

_bitmaps = [displayio.Bitmap(_BAR_WIDTH, _BAR_HEIGHT, 2) for _ in range(ROWS)]
_bars = displayio.Group()
for _row, _bitmap in enumerate(_bitmaps):
    _top = BODY_TOP + CELL_HEIGHT * _row + 2
    _bars.append(tiles(_bitmap, (_BAR_WIDTH, _BAR_HEIGHT), (1, 1), _BAR_LEFT, _top))


class _Chances(Work):
    def __init__(self, app: "App") -> None:
        super().__init__(app, self._position, lambda: win_chances_job(app.game))

    def _position(self) -> "tuple | None":
        game = self.app.store.contents.game
        if game is None:
            return None
        return (game.totals, game.turn, game.due, game.out, game.rules.options)


def percent(chance: float) -> str:
    """Only what is certain reads 0 or 100."""
    whole = round(100 * chance)
    return "<1%" if whole == 0 else ">99%" if whole == 100 else f"{whole}%"


class ChancesPage(GamePage):
    name = "chances"

    def draw(self) -> None:
        app, game = self.app, self.app.game
        if not isinstance(app.work, _Chances):
            app.work = _Chances(app)
        chances = app.work.answer()
        title = spread("Chance of winning", ">")
        if chances is None:
            self.page.show(title, ("", "  Working it out..."))
        elif isinstance(chances, str):
            self.page.show(title, ["No answer."] + wrap(chances + "."))
        else:
            rows: list[str] = []
            for bar in _bars:
                bar.hidden = True
            for side, chance in enumerate(chances):
                name = game.names[side]
                if game.rules.teams:
                    rows.append(side_name(game, side))
                    name = ""
                is_out = not game.rules.teams and game.out >> side & 1
                self._fill_bar(len(rows), chance)
                rows.append(spread(name, "out" if is_out else percent(chance)))
            self.page.show(title, rows, overlay=_bars)

    def _fill_bar(self, row: int, chance: float) -> None:
        _bars[row].hidden = False
        bitmap = _bitmaps[row]
        bitmap.fill(0)
        bitmaptools.fill_region(bitmap, 0, _BAR_HEIGHT - 1, _BAR_WIDTH, _BAR_HEIGHT, 1)
        length = min(_BAR_WIDTH, round(chance * _BAR_WIDTH))
        bitmaptools.fill_region(bitmap, 0, 0, length, _BAR_HEIGHT, 1)

    def work_done(self) -> None:
        self.draw()

    def move(self, step: int) -> None:
        if step < 0:
            self.back()
        else:
            from scorekeeper.screens.doubles import DoublesPage

            self.app.show(DoublesPage(self.app, 0))
