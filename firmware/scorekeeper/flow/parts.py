"""What the flow has to hand out. A screen is given only the parts that it uses."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from fifty.save.store import Store
    from scorekeeper.boards import Hardware
    from scorekeeper.feedback import Feedback
    from scorekeeper.screens.play import Play
    from scorekeeper.ui import Clock


class Parts:
    store: "Store"  # once the save has been read

    def __init__(
        self, hardware: "Hardware", clock: "Clock", cues: "Feedback", play: "Callable[[], Play]"
    ) -> None:
        self.hardware, self.clock, self.cues = hardware, clock, cues
        self.play = play  # gives the game screen, which exists only while it is needed
        self.rolled_for_first: dict[int, int] = {}

    def apply_settings(self) -> None:
        setting = self.store.setting
        self.hardware.panel.configure(bool(setting("sh1106")), bool(setting("upside_down")))
        self.cues.configure(bool(setting("sound")), setting("brightness"))
