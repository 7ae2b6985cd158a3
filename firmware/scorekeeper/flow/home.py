"""The way in: the game, its result or set-up, whichever the save calls for."""

import microcontroller

from fifty.save.reader import BLANK, GOOD
from fifty.save.store import Store
from scorekeeper.boards import Hardware
from scorekeeper.feedback import Feedback
from scorekeeper.flow import Parts
from scorekeeper.late import BETWEEN_GAMES, IN_MENU, IN_PLAY, Late, prepare
from scorekeeper.screens.play import Play
from scorekeeper.ui import Clock, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scorekeeper import spare
    from scorekeeper.flow import ending, menu, pages, setup, startup
    from scorekeeper.views import banner
else:
    spare, banner = Late(".spare"), Late(".views.banner")
    ending, menu, pages = Late(".flow.ending"), Late(".flow.menu"), Late(".flow.pages")
    setup, startup = Late(".flow.setup"), Late(".flow.startup")


class Flow:
    def __init__(self, hardware: Hardware, clock: Clock, cues: Feedback) -> None:
        self._parts = Parts(hardware, clock, cues)
        self.store: Store | None = None
        self._news_is_told = False
        self._prepared = ""

    @property
    def in_play(self) -> bool:
        game = self.store.contents.game if self.store else None
        return game is not None and not game.over

    def home(self) -> Screen:
        parts = self._parts
        store = self.store or self._open_save()
        game = store.contents.game
        if not self._news_is_told:
            self._news_is_told = True
            if store.found.status not in (GOOD, BLANK) or (store.restored and not game):
                return startup.news(store)
            # These go on the line, since a notice would swallow the next press.
            if store.restored:
                parts.play.note = "Restored from spare"
            elif store.found.torn and game:
                parts.play.note = "Cut off: check totals"
        if self.in_play:
            return parts.play
        parts.play.drop_half()
        return ending.result(parts) if game else setup.start(parts)

    def menu(self, from_home: bool) -> Screen:
        return menu.main(self._parts, from_home)

    def rescue(self) -> Screen:
        try:
            self._open_save()
        except Exception as error:  # reading the save may be the very fault
            print("The save cannot be read:", repr(error))
        return startup.rescue(self._parts, self.store, lambda: self._open_save(fresh=True))

    def look_ahead(self, in_menu: bool) -> "Iterator[None]":
        """The work that may be done, a step at a time, until the next press."""
        in_play, parts = self.in_play, self._parts
        wanted = (IN_MENU if in_menu else IN_PLAY) if in_play else BETWEEN_GAMES
        if wanted is not self._prepared:
            self._prepared, self._loading = wanted, prepare(wanted)
        # Not `yield from`, which would close the loading along with this.
        for _ in self._loading:  # noqa: UP028
            yield
        if not in_play:
            parts.chances = None
        elif parts.chances and not in_menu:
            pages.update_chances(parts)
            while not parts.chances.done:
                parts.chances.step()
                yield

    def _open_save(self, fresh: bool = False) -> Store:
        parts = self._parts
        parts.store = self.store = Store(microcontroller.nvm, spare, fresh)
        parts.play = Play(
            parts.store,
            parts.clock,
            parts.cues,
            lambda *words: banner.announce(*words),
            lambda step: pages.beside_the_game(parts, step),
        )
        parts.apply_settings()
        return parts.store
