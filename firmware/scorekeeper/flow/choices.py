"""The choices that both set-up and the menu offer: a name, and the dice."""

from fifty.save.store import Store
from scorekeeper.rule_words import DICE_MODES
from scorekeeper.screens.choose_name import ChooseName
from scorekeeper.screens.spell import Spell
from scorekeeper.ui import Screen
from scorekeeper.ui.dialogs import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scorekeeper.ui import Answer


def choose_name(
    store: Store,
    title: str,
    intro: "Sequence[str]",
    seated: tuple,
    choose: "Callable[[str], Answer]",
) -> Screen:
    def spelt(name: str) -> "Answer":
        if name in seated:
            raise ValueError(f"{name} is already playing: choose another name")
        store.remember(name)
        return choose(name)

    return ChooseName(store, title, intro, seated, choose, lambda: Spell(spelt))


def choose_dice(store: Store, then: "Answer") -> Screen:
    def pick(mode: int) -> "Answer":
        store.change_setting("dice", mode)
        return then

    notes = ("(roll, or your own)", "(key in every throw)", "(key in the doubles)")
    return Choice("dice", "Which dice?", DICE_MODES, pick, store.setting("dice"), notes=notes)
