"""Who starts: throw for it, or pick a name. Miss leads to the Dice setting."""

from fifty.save.store import Store
from scorekeeper.keys import MISS
from scorekeeper.rule_words import DICE_MODES
from scorekeeper.ui import STAY
from scorekeeper.ui.dialogs import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorekeeper.ui import Answer


class WhoStarts(Choice):
    def __init__(
        self,
        store: Store,
        names: tuple,
        begin: "Callable[[int], Answer]",
        throw: "Callable[[], Answer]",
        choose_dice: "Callable[[], Answer]",
    ) -> None:
        self._store, self._choose_dice = store, choose_dice
        items = ("Throw for it",) + names
        super().__init__(
            "who-starts", "Who starts?", items, lambda index: begin(index - 1) if index else throw()
        )

    def footer(self) -> list[str]:
        mode = self._store.setting("dice")
        return [DICE_MODES[mode] + " (miss)" if mode else "Real dice? Press miss"]

    def other(self, key: int) -> "Answer":
        return self._choose_dice() if key == MISS else STAY
