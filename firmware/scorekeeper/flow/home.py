"""The way in: the game, its result or set-up, whichever the save calls for."""

import microcontroller

from fifty.save.contents import BLANK, GOOD
from fifty.save.store import Store
from scorekeeper.boards import Hardware
from scorekeeper.feedback import Feedback
from scorekeeper.flow.parts import Parts
from scorekeeper.late import BETWEEN_GAMES, IN_PLAY, Late, prepare
from scorekeeper.ui import Clock, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from fifty.save import reader, snapshot
    from scorekeeper import spare
    from scorekeeper.flow import ending, menu, pages, setup, startup
    from scorekeeper.screens import play
    from scorekeeper.views import banner
else:
    reader, snapshot = Late("fifty.save.reader"), Late("fifty.save.snapshot")
    play = Late(".screens.play")
    spare, banner = Late(".spare"), Late(".views.banner")
    ending, menu, pages = Late(".flow.ending"), Late(".flow.menu"), Late(".flow.pages")
    setup, startup = Late(".flow.setup"), Late(".flow.startup")


class Flow:
    def __init__(self, hardware: Hardware, clock: Clock, cues: Feedback) -> None:
        self._parts = Parts(hardware, clock, cues, self._game_screen)
        self.store: Store | None = None
        self._play: play.Play | None = None
        self._news_is_told = False
        self._prepared: tuple = ()
        self._loading: Iterator[None] = iter(())

    @property
    def in_play(self) -> bool:
        game = self.store.contents.game if self.store else None
        return game is not None and not game.over

    def home(self) -> Screen:
        parts = self._parts
        store = self.store or self._open_save()
        game = store.contents.game
        # Some news goes on the line, since a notice would swallow the next press.
        note = ""
        if not self._news_is_told:
            self._news_is_told = True
            if store.found.status not in (GOOD, BLANK) or (store.restored and not game):
                return startup.news(store)
            if store.restored or store.found.torn:
                note = "Restored from spare" if store.restored else "Cut off: check totals"
        if self.in_play:
            screen = self._game_screen()
            screen.note = note or screen.note
            return screen
        left, self._play = self._play, None
        if not game:
            return setup.start(parts)
        return ending.result(parts, left.won_at if left else None, left.note if left else note)

    def menu(self, from_home: bool) -> Screen:
        return menu.main(self._parts, from_home)

    def rescue(self) -> Screen:
        try:
            self._open_save()
        except Exception as error:  # reading the save may be the very fault
            print("The save cannot be read:", repr(error))
        return startup.rescue(self._parts, self.store, lambda: self._open_save(fresh=True))

    def look_ahead(self, stack: list[Screen]) -> "Iterator[None]":
        """The work that may be done, a step at a time, until the next press."""
        wanted: tuple = BETWEEN_GAMES
        if self.in_play:
            wanted = IN_PLAY
            for screen in stack:
                wanted = screen.leads_to or wanted
        if wanted is not self._prepared:
            self._prepared, self._loading = wanted, prepare(wanted)
        return self._steps()

    def _steps(self) -> "Iterator[None]":
        # Not `yield from`, which would close the loading along with this.
        for _ in self._loading:  # noqa: UP028
            yield

    def _game_screen(self) -> "play.Play":
        parts = self._parts
        self._play = self._play or play.Play(
            parts.store,
            parts.clock,
            parts.cues,
            lambda *words: banner.announce(*words),
            lambda step: pages.beside_the_game(parts, step),
        )
        return self._play

    def _open_save(self, fresh: bool = False) -> Store:
        self._parts.store = self.store = Store(
            microcontroller.nvm,
            lambda image: reader.read(image),
            lambda contents: snapshot.snapshot(contents),
            spare,
            fresh,
        )
        self._parts.apply_settings()
        return self.store
