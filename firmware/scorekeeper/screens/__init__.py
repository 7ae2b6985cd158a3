"""A screen is a small state and its answers to keys. It never waits or reads a pin."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.app import App


class Screen:
    name = ""

    def __init__(self, app: "App") -> None:
        self.app = app

    def open(self) -> None:
        """Presents its view and draws it."""
        raise NotImplementedError

    def press(self, key: int) -> None:
        raise NotImplementedError

    def timeout(self) -> None:
        """Called when the time asked for with `app.after` has passed."""

    def work_done(self) -> None:
        """Called when `app.work` has its answer."""
