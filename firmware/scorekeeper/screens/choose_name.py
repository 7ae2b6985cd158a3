"""The next player clockwise: a remembered name, a colour, or the way to spell a new one."""

from fifty.save.store import Store
from scorekeeper.ui.dialogs import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scorekeeper.ui import Answer

DEFAULT_NAMES = ("RED", "BLUE", "GREEN", "GOLD")  # the colours of the seats' lights


class ChooseName(Choice):
    def __init__(
        self,
        store: Store,
        title: str,
        intro: "Sequence[str]",
        seated: tuple,
        choose: "Callable[[str], Answer]",
        spell: "Callable[[], Answer]",
    ) -> None:
        self._store, self._seated = store, seated
        super().__init__(
            "name",
            title,
            (),
            lambda index: choose(self.items[index]) if index else spell(),
            1,
            intro,
        )

    def open(self) -> None:
        contents, seat = self._store.contents, len(self._seated)
        names = list(contents.players[seat : seat + 1]) + contents.people
        items = ["Spell a new name..."]
        for name in names + list(DEFAULT_NAMES[seat:] + DEFAULT_NAMES[:seat]):
            if name not in items and name not in self._seated:
                items.append(name)
        self.items = items
