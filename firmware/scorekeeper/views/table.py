"""The game screen's picture: names, totals, dice and the line."""

import bitmaptools
import displayio
import terminalio

from fifty import Game
from scorekeeper.views import CELL_WIDTH, INVERSE, NORMAL, TextRow, tiles

# Tiles of the dice sheet, after 0 (nothing) and the six faces.
EMPTY_DIE, SLASHED_DIE = 7, 8  # and 9, slashed the other way
_DIGITS = " 0123456789-"
_PLACES = 4
_BAR_WIDTH, _BAR_HEIGHT = 50, 10
_ROW_PITCH, _COLUMN_PITCH = 26, 52

_CLEAR = displayio.Palette(2)
_CLEAR[1] = 0xFFFFFF
_CLEAR.make_transparent(0)


def _sheet(name: str) -> displayio.Bitmap:
    with open(f"{__file__[: -len('views/table.py')]}art/{name}.pbm", "rb") as file:
        _, width, height = file.readline().split()
        sheet = displayio.Bitmap(int(width), int(height), 2)
        bitmaptools.readinto(sheet, file, 1, reverse_pixels_in_element=True)
    return sheet


class _Total:
    def __init__(self, group: displayio.Group, sheet: displayio.Bitmap, x: int, y: int) -> None:
        self._group = group
        self._x = x
        self._width = sheet.width // len(_DIGITS)
        self._grid = tiles(sheet, (self._width, sheet.height), (_PLACES, 1), x, y)
        self._grid.pixel_shader = _CLEAR  # blank places may overlap a neighbour
        group.append(self._grid)
        self._small: TextRow | None = None
        self.value: int | None = None

    def show(self, value: int) -> None:
        self.value = value
        text = str(value)
        fits = len(text) <= _PLACES
        if not (fits or self._small):
            self._small = TextRow(self._x, self._grid.y + 1, 8)
            self._group.insert(0, self._small.grid)
        if self._small:
            self._small.show("" if fits else text)
        spare = _PLACES - len(text) if fits else _PLACES
        text = " " * (spare // 2) + (text if fits else "") + " " * _PLACES
        self._grid.x = self._x + spare % 2 * self._width // 2
        for place in range(_PLACES):
            tile = _DIGITS.index(text[place])
            if self._grid[place] != tile:
                self._grid[place] = tile


class Table:
    def __init__(self, game: Game) -> None:
        self.names, self.sides = game.names, game.sides
        self.group = displayio.Group()
        self._totals = []
        self._bars = []
        self._turn = -1
        self._marks = (-1, -1)
        sheet = _sheet("large" if game.sides == 2 else "small")
        for seat in range(game.seats):
            if game.sides == 2:
                x, y = 0, seat % 2 * _ROW_PITCH + (1 + seat // 2 * 12 if game.seats == 4 else 7)
                total_at = (_BAR_WIDTH, seat * _ROW_PITCH + 1)
            else:
                x, y = seat % 2 * _COLUMN_PITCH, seat // 2 * _ROW_PITCH
                total_at = (x + 1, y + _BAR_HEIGHT + 1)
            if seat < game.sides:
                self._totals.append(_Total(self.group, sheet, *total_at))
            bar = displayio.Bitmap(_BAR_WIDTH, _BAR_HEIGHT, 2)
            self._bars.append((bar, tiles(bar, (_BAR_WIDTH, _BAR_HEIGHT), (1, 1), x, y)))
        self.line = TextRow(1, 52)
        self._dice = tiles(_sheet("dice"), (22, 24), (1, 2), 106, 0)
        # The last added is refreshed first, and a small part gives the first pixel sooner.
        for grid in [self.line.grid, self._dice] + [grid for _, grid in self._bars]:
            self.group.append(grid)

    def show_position(self, game: Game) -> None:
        if game.due != self._marks[0] or game.out != self._marks[1]:
            self._letter_bars(game)
        if game.turn != self._turn:
            self._bars[self._turn][1].pixel_shader = NORMAL
            self._bars[game.turn][1].pixel_shader = INVERSE
            self._turn = game.turn
        for side, total in enumerate(self._totals):
            if total.value != game.totals[side]:
                total.show(game.totals[side])

    def show_dice(self, first: int, second: int) -> None:
        dice = self._dice
        if dice[0] != first:
            dice[0] = first
        if dice[1] != second:
            dice[1] = second

    def _letter_bars(self, game: Game) -> None:
        changed = (game.due ^ self._marks[0]) | (game.out ^ self._marks[1])
        if self._turn < 0:
            changed = -1
        self._marks = (game.due, game.out)
        font = terminalio.FONT.bitmap
        for seat, name in enumerate(game.names):
            if not changed >> seat & 1:
                continue
            text = f"({name})" if game.out >> seat & 1 else name + " *" * (game.due >> seat & 1)
            bar = self._bars[seat][0]
            bar.fill(0)
            x = (_BAR_WIDTH - CELL_WIDTH * len(text)) // 2
            for letter in text:
                left = (ord(letter) - 32) * CELL_WIDTH
                bitmaptools.blit(bar, font, x, 0, x1=left, y1=1, x2=left + CELL_WIDTH, y2=11)
                x += CELL_WIDTH
