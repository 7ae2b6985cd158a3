"""A choice that comes before the game, so there is no menu. Back takes the first item."""

from scorekeeper.ui import STAY
from scorekeeper.ui.dialogs import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scorekeeper.ui import Answer


class Question(Choice):
    """`on_number` is given any number that is pressed."""

    def __init__(
        self,
        name: str,
        title: str,
        entries: "Sequence[tuple[str, Callable[[], Answer]]]",
        intro: "Sequence[str]" = (),
        on_number: "Callable[[int], None] | None" = None,
    ) -> None:
        labels = [label for label, _ in entries]
        super().__init__(name, title, labels, lambda index: entries[index][1](), intro=intro)
        self._on_number = on_number

    def other(self, key: int) -> "Answer":
        if self._on_number:
            self._on_number(key)
        return STAY

    def back(self) -> "Answer":
        return self.pick(0)

    def menu(self) -> "Answer":
        return STAY
