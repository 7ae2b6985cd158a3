"""What lasts while the parts come and go, and which screen is home."""

import microcontroller

from fifty import Outcome, Rules
from fifty.save.contents import BLANK, GOOD
from fifty.save.store import Store
from scorekeeper import spare, words
from scorekeeper.boards import Hardware
from scorekeeper.feedback import REFUSED, UNDONE, Feedback, cue_for
from scorekeeper.screen import HOME, Clock, Enter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class News:
    """What the game screen or the win has to tell, whichever is shown next."""

    note = ""  # takes the place of the usual line until the next press
    won_at: "int | None" = None  # when the winning throw was made


class Core:
    """A part's functions are given this. They hand each screen only what it uses."""

    store: Store  # there is none until the save has been opened

    def __init__(self, hardware: Hardware) -> None:
        self.hardware, self.clock, self.cues = hardware, Clock(), Feedback(hardware)
        self.has_store = False
        # The device's dice for the first player are kept, so that undo gives no second chance.
        self.rolled_for_first: dict[int, int] = {}
        self.news = News()
        self.erase: Callable[[], None] | None = None  # one that is due; the loop makes it
        self._save_is_reported = False

    @property
    def in_play(self) -> bool:
        game = self.store.contents.game if self.has_store else None
        return game is not None and not game.over

    def home(self) -> Enter:
        """Gives the game, its result or set-up, whichever the save calls for."""
        if not self.has_store:
            self.open_save()
        store = self.store
        game = store.contents.game
        # Some news goes on the line, since a notice would swallow the next press.
        if not self._save_is_reported:
            self._save_is_reported = True
            if store.found.status not in (GOOD, BLANK) or (store.found.restored and not game):
                return Enter("power_on", "news")
            if store.found.restored:
                self.news.note = "Restored from spare"
            elif store.found.torn:
                self.news.note = "Cut off: check totals"
        if not game and not store.contents.rules:
            return Enter("key_map", "page", Enter("setup", "start"))
        if not game:
            return Enter("setup", "start")
        return Enter("win", "start") if game.over else Enter("play", "start")

    def tell(self, outcome: Outcome) -> int:
        """Sounds an event that was made in the menu, and leads home to show it."""
        self.cues.cue(cue_for(self.store.game, outcome))
        return HOME

    def undo(self) -> int:
        names = self.store.game.names
        try:
            outcome = self.store.undo()
        except ValueError as refusal:
            outcome, self.news.note = None, str(refusal)
            self.cues.cue(REFUSED)
        if outcome:
            self.news.note = words.moved("Undid", names, outcome)
            self.cues.cue(UNDONE)
        return HOME

    def begin_game(self, rules: Rules, names: tuple, first: int, out: tuple = ()) -> int:
        self.store.begin_game(rules, names, first, out)
        self.rolled_for_first, self.news = {}, News()
        return HOME

    def open_save(self, fresh: bool = False) -> None:
        self.store = Store(microcontroller.nvm, spare, fresh, self._take_the_drive, self._put_off)
        self.has_store = True
        self.apply_settings()

    def apply_settings(self) -> None:
        setting = self.store.setting
        self.hardware.panel.configure(setting("sh1106"), bool(setting("upside_down")))
        self.cues.configure(bool(setting("sound")), setting("brightness"))

    def _put_off(self, erase: "Callable[[], None]") -> None:
        self.erase = erase

    def _take_the_drive(self) -> None:
        """An erase needs the spare file, which cannot be written while a computer has the drive."""
        if spare.can_take_the_drive():
            from scorekeeper.page import show_page  # the game screen alone does not load it

            rows = ("Taking the drive from", "the computer, to keep", "the game safe.")
            self.hardware.sound(0)
            self.hardware.panel.show(show_page("Saving: one moment", rows), afresh=True)
            spare.take_the_drive()
