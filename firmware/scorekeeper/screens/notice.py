"""News of the save, at power-on. Any key carries on."""

from scorekeeper.ui import HOME
from scorekeeper.ui.dialogs import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scorekeeper.ui import Answer


class Notice(Text):
    def __init__(self, title: str, rows: "Sequence[str]") -> None:
        super().__init__("notice", title, list(rows) + [""] * (3 - len(rows)) + ["Press any key."])

    def press(self, key: int) -> "Answer":
        return HOME
