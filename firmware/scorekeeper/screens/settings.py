"""The settings. OK moves the one that is picked to its next value."""

from fifty.save.store import Store
from scorekeeper.ui import STAY
from scorekeeper.ui.dialogs import Choice
from scorekeeper.views.page import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from scorekeeper.ui import Answer

_SETTINGS = (
    ("sound", "Sound", ("off", "on")),
    ("brightness", "Brightness", ("1 of 4", "2 of 4", "3 of 4", "4 of 4")),
    ("tumble", "Dice tumble", ("off", "on")),
)


class Settings(Choice):
    def __init__(
        self, store: Store, apply: "Callable[[], None]", clear_wins: "Callable[[], Answer]"
    ) -> None:
        super().__init__("settings", "Settings", (), self._pick)
        self._store, self._apply, self._clear_wins = store, apply, clear_wins

    def draw(self) -> "Group":
        items = [
            spread(label, values[self._store.setting(key)]) for key, label, values in _SETTINGS
        ]
        self.items = items + ["Clear the wins"]
        return super().draw()

    def _pick(self, index: int) -> "Answer":
        if index == len(_SETTINGS):
            return self._clear_wins()
        key, _, values = _SETTINGS[index]
        self._store.change_setting(key, (self._store.setting(key) + 1) % len(values))
        self._apply()
        return STAY
