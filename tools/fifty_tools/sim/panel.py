"""The OLED's controller: it takes the bytes that the real driver sends, and holds the picture."""

from PIL import Image

WIDTH, HEIGHT = 128, 64
_PAGES, _RAM_COLUMNS = HEIGHT // 8, 132
_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_SSD1306_ARGUMENTS = {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}


class Panel:
    def __init__(self, controller: str) -> None:
        self._is_ssd1306 = controller == "ssd1306"
        self._arguments = _ARGUMENTS | (_SSD1306_ARGUMENTS if self._is_ssd1306 else {})
        self._left = 0 if self._is_ssd1306 else 2
        self.bytes_received = 0
        self.showed_noise = False  # it has been on over RAM that nobody had written
        self.set_power(True)

    def set_power(self, powered: bool) -> None:
        """It starts switched off, with nothing of use in its memory."""
        self.powered = powered
        self._ram = bytearray(b"\x55" * _RAM_COLUMNS * _PAGES)
        self._unwritten = {(page, self._left + x) for page in range(_PAGES) for x in range(WIDTH)}
        self._command: list[int] = []
        self._page = self._column = 0
        self._columns, self._pages = (0, WIDTH - 1), (0, _PAGES - 1)
        self._stays_on_page = True
        self._has_voltage = not self._is_ssd1306
        self.on = False
        self.contrast = 255
        self.precharge, self.vcomh = 0x22, 0x20

    def receive(self, data: bytes, is_picture: bool) -> None:
        self.bytes_received += len(data)
        for byte in data:
            if is_picture:
                self._store(byte)
                continue
            self._command.append(byte)
            if len(self._command) > self._arguments.get(self._command[0], 0):
                self._execute(*self._command)
                self._command = []

    def read(self, count: int, is_picture: bool) -> bytes:
        """Only an SH1106 gives its memory, after a dummy byte. Any other read gives the status."""
        if self._is_ssd1306 or not is_picture:
            return bytes([0 if self.on else 0x40]) * count
        page = self._ram[self._page * _RAM_COLUMNS :][:_RAM_COLUMNS]
        data = b"\0" + page[self._column :]
        self._column += count - 1
        return data[:count].ljust(count, b"\0")

    def image(self) -> Image.Image:
        if not (self.on and self._has_voltage):
            return Image.new("1", (WIDTH, HEIGHT))
        # A byte is a column of eight pixels, so the RAM is a picture on its side.
        columns = b"".join(self._ram[self._left + x :: _RAM_COLUMNS] for x in range(WIDTH))
        sideways = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R")
        return sideways.transpose(Image.Transpose.TRANSPOSE)

    def _store(self, byte: int) -> None:
        if self._column < _RAM_COLUMNS:
            self._ram[self._page * _RAM_COLUMNS + self._column] = byte
        if self._unwritten:
            self._unwritten.discard((self._page, self._column))
        self._column += 1
        if self._is_ssd1306 and self._column > self._columns[1]:
            self._column = self._columns[0]
            if not self._stays_on_page:
                self._page = self._pages[0] if self._page >= self._pages[1] else self._page + 1

    def _execute(self, command: int, first: int = 0, last: int = 0) -> None:
        if command < 0x10:
            self._column = self._column & 0xF0 | command
        elif command < 0x20:
            self._column = self._column & 0x0F | (command & 0x0F) << 4
        elif 0xB0 <= command <= 0xB7:
            self._page = command & 7
        elif command == 0x20 and self._is_ssd1306:
            self._stays_on_page = first == 2
        elif command == 0x8D and self._is_ssd1306:
            self._has_voltage = first == 0x14
        elif command == 0x21 and self._is_ssd1306:
            self._column, self._columns = first, (first, last)
        elif command == 0x22 and self._is_ssd1306:
            self._page, self._pages = first & 7, (first & 7, last & 7)
        elif command in (0xAE, 0xAF):
            self.on = command == 0xAF
            self.showed_noise |= self.on and bool(self._unwritten)
        elif command == 0x81:
            self.contrast = first
        elif command == 0xD9:
            self.precharge = first
        elif command == 0xDB:
            self.vcomh = first
