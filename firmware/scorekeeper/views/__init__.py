"""Drawing. A view changes only what differs, because refresh time follows the area changed."""

import displayio
import terminalio

COLUMNS = 21
CELL_WIDTH, CELL_HEIGHT = 6, 12

NORMAL = displayio.Palette(2)
NORMAL[1] = 0xFFFFFF
INVERSE = displayio.Palette(2)
INVERSE[0] = 0xFFFFFF


def tiles(
    sheet: displayio.Bitmap, size: tuple[int, int], count: tuple[int, int], x: int, y: int
) -> displayio.TileGrid:
    return displayio.TileGrid(
        sheet,
        pixel_shader=NORMAL,
        tile_width=size[0],
        tile_height=size[1],
        width=count[0],
        height=count[1],
        x=x,
        y=y,
    )


class TextRow:
    """A line of ASCII. A tile grid redraws in a third of a label's time."""

    def __init__(self, x: int, y: int, columns: int = COLUMNS) -> None:
        self.grid = tiles(terminalio.FONT.bitmap, (CELL_WIDTH, CELL_HEIGHT), (columns, 1), x, y)
        self._cells = bytearray(b" " * columns)
        self._text = ""
        self._inverse = False

    def mark(self, letter: str) -> None:
        """Changes the last cell alone, which is the quickest sign of life there is."""
        last = len(self._cells) - 1
        self._cells[last] = ord(letter)
        self.grid[last] = ord(letter) - 32
        self._text = self._cells.decode()

    def show(self, text: str, inverse: bool = False) -> None:
        grid, cells = self.grid, self._cells
        if inverse != self._inverse:
            self._inverse = inverse
            grid.pixel_shader = INVERSE if inverse else NORMAL
        if text == self._text:
            return
        padded = (text + " " * (len(self._text) - len(text))).encode()
        self._text = text
        for column in range(min(len(padded), len(cells))):
            letter = padded[column]
            if letter != cells[column]:
                cells[column] = letter
                grid[column] = letter - 32
