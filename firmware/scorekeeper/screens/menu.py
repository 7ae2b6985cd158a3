"""The menu. The menu key closes it again from any depth."""

from fifty.save import changes
from fifty.save.contents import MAX_BRIGHTNESS
from scorekeeper.screens.dialogs import Choice, Text, confirm
from scorekeeper.screens.guide import key_map, rules_text
from scorekeeper.views.page import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scorekeeper.app import App

_RETURN_HOME = ("game", "win", "scores", "chances", "doubles", "history")


def toggle_menu(app: "App") -> None:
    if app.menu_from:
        _close(app)
    else:
        open_menu(app)


def _close(app: "App") -> None:
    origin, app.menu_from = app.menu_from, None
    if origin and origin.name not in _RETURN_HOME:
        app.show(origin)
    else:
        app.home()


def open_menu(app: "App") -> None:
    app.menu_from = app.screen
    entries: list[tuple[str, Callable[[App], None]]] = [("Back", _close)]
    if app.screen.name in _RETURN_HOME:
        entries.append(("Rules", lambda app: app.show(rules_text(app, app.game.rules))))
        if app.game.winner is None:
            entries += [("Correct a total", _correct), ("Sit out or rejoin", _sit_out)]
        entries.append(("New game", _new_game))
    entries += [
        ("Keys", lambda app: app.show(key_map(app, app.screen))),
        ("Wins so far", _tally),
        ("Settings", lambda app: app.show(_Settings(app))),
        ("Self-test", self_test),
    ]
    labels = [label for label, _ in entries]
    app.show(_Menu(app, None, "menu", "Menu", labels, lambda index: entries[index][1](app)))


class _Menu(Choice):
    def back(self) -> None:
        _close(self.app)


def _correct(app: "App") -> None:
    from scorekeeper.screens.mend import choose_total

    choose_total(app)


def _sit_out(app: "App") -> None:
    from scorekeeper.screens.mend import choose_seat

    choose_seat(app)


def self_test(app: "App") -> None:
    from scorekeeper.screens.selftest import SelfTest

    app.show(SelfTest(app))


def _new_game(app: "App") -> None:
    def give_up() -> None:
        changes.give_up(app.store)
        app.home()

    if app.game.winner is None:
        intro = ("It cannot be brought", "back afterwards.")
        confirm(app, "Give up this game?", intro, "No, play on", "Yes, give it up", give_up)
    else:
        from scorekeeper.screens.setup import start_setup

        app.menu_from = None
        start_setup(app)


def _tally(app: "App") -> None:
    contents = app.store.contents
    ranked = sorted((-contents.wins(name), name) for name in contents.people)
    rows = [spread(name, str(-wins)) for wins, name in ranked] or ["No games yet."]
    app.show(Text(app, app.screen, "tally", "Wins so far", rows))


class _Settings(Choice):
    def __init__(self, app: "App") -> None:
        super().__init__(app, app.screen, "settings", "Settings", (), self._pick)

    def draw(self) -> None:
        contents = self.app.store.contents
        self.items = (
            spread("Sound", "on" if contents.sound else "off"),
            spread("Brightness", f"{contents.brightness + 1} of {MAX_BRIGHTNESS + 1}"),
            spread("Dice tumble", "on" if contents.tumble else "off"),
            "Clear the wins",
        )
        super().draw()

    def _pick(self, index: int) -> None:
        app, contents = self.app, self.app.store.contents
        if index == 3:
            intro = ("Every name goes back", "to no wins.")
            confirm(app, "Clear the wins?", intro, "No, keep them", "Yes, clear them", self._clear)
            return
        sound, tumble = contents.sound != (index == 0), contents.tumble != (index == 2)
        brightness = (contents.brightness + (index == 1)) % (MAX_BRIGHTNESS + 1)
        changes.change_settings(app.store, sound, tumble, brightness)
        app.feedback.configure(app.store.contents)

    def _clear(self) -> None:
        changes.clear_tally(self.app.store)
        self.app.show(self)
