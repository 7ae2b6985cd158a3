"""The plain screens that the others are made of. Left and right move, roll is OK, undo is Back."""

from scorekeeper.keys import LEFT, MENU, RIGHT, ROLL, UNDO
from scorekeeper.screens import Screen
from scorekeeper.views import COLUMNS
from scorekeeper.views.page import ROWS, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scorekeeper.app import App


def wrap(text: str) -> list[str]:
    from adafruit_display_text import wrap_text_to_lines

    return list(wrap_text_to_lines(text[:1].upper() + text[1:], COLUMNS))


class Dialog(Screen):
    """Back leads to `parent`, or without one to the game."""

    def __init__(self, app: "App", parent: "Screen | None") -> None:
        super().__init__(app)
        self.parent = parent
        self.page = app.page()

    def open(self) -> None:
        self.app.present(self.page.group)
        self.draw()

    def press(self, key: int) -> None:
        if key in (LEFT, RIGHT):
            self.move(1 if key == RIGHT else -1)
        elif key == ROLL:
            self.ok()
        elif key == UNDO:
            self.back()
        elif key == MENU:
            self.menu()
        else:
            self.other(key)
        if self.app.screen is self:
            self.draw()

    def draw(self) -> None:
        raise NotImplementedError

    def move(self, step: int) -> None:
        pass

    def ok(self) -> None:
        self.back()

    def other(self, key: int) -> None:
        """A number, or miss."""

    def back(self) -> None:
        if self.parent:
            self.app.show(self.parent)
        else:
            self.app.home()

    def menu(self) -> None:
        from scorekeeper.screens.menu import toggle_menu

        toggle_menu(self.app)


class Choice(Dialog):
    """A list. `pick` is given the index chosen; `intro` stands above the items."""

    def __init__(
        self,
        app: "App",
        parent: "Screen | None",
        name: str,
        title: str,
        items: "Sequence[str]",
        pick: "Callable[[int], None]",
        index: int = 0,
        intro: "Sequence[str]" = (),
    ) -> None:
        super().__init__(app, parent)
        self.name = name
        self.title = title
        self.items = items
        self.pick = pick
        self.index = index
        self.intro = intro
        self._top = 0

    def footer(self) -> list[str]:
        return []

    def draw(self) -> None:
        footer = self.footer()
        room = ROWS - len(self.intro) - len(footer)
        items, title = self.items, self.title
        top = self._top = max(
            min(self._top, self.index, len(items) - room), self.index - room + 1, 0
        )
        if len(items) > room:
            title = spread(title, f"{self.index + 1}/{len(items)}")
        shown = list(items[top : top + room]) + [""] * (room - len(items))
        self.page.show(title, list(self.intro) + shown + footer, len(self.intro) + self.index - top)

    def move(self, step: int) -> None:
        self.index = (self.index + step) % len(self.items)

    def ok(self) -> None:
        self.pick(self.index)


class Text(Dialog):
    """Rows to read, four at a time. After the last, OK calls `done` or goes back."""

    def __init__(
        self,
        app: "App",
        parent: "Screen | None",
        name: str,
        title: str,
        rows: "Sequence[str]",
        done: "Callable[[], None] | None" = None,
    ) -> None:
        super().__init__(app, parent)
        self.name = name
        self.title = title
        self.rows = rows
        self.done = done
        self.index = 0
        self.count = max(1, (len(rows) + ROWS - 1) // ROWS)

    def draw(self) -> None:
        title = self.title
        if self.count > 1:
            title = spread(title, f"{self.index + 1}/{self.count}")
        self.page.show(title, self.rows[self.index * ROWS : (self.index + 1) * ROWS])

    def move(self, step: int) -> None:
        self.index = (self.index + step) % self.count

    def ok(self) -> None:
        if self.index + 1 < self.count:
            self.index += 1
        elif self.done:
            self.done()
        else:
            self.back()


def refuse(app: "App", error: ValueError) -> None:
    """Gives the rules' reason, and then returns to the screen that was refused."""
    app.show(Text(app, app.screen, "refused", "Not possible", wrap(str(error))))


def confirm(
    app: "App", title: str, intro: "Sequence[str]", no: str, yes: str, action: "Callable[[], None]"
) -> None:
    """No is picked at first, so that one OK too many changes nothing."""
    parent = app.screen

    def pick(index: int) -> None:
        if index:
            action()
        else:
            app.show(parent)

    app.show(Choice(app, parent, "confirm", title, (no, yes), pick, intro=intro))
