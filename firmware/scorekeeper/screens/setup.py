"""Set-up: the game, how many play, their names, and who starts. Back works at every step."""

from fifty import Rules
from fifty.named import NAMED_GAMES
from fifty.odds import mean_length_job
from scorekeeper.screens.dialogs import Choice, Dialog, wrap
from scorekeeper.views.page import centre, spread
from scorekeeper.work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scorekeeper.app import App
    from scorekeeper.screens import Screen

_OWN = len(NAMED_GAMES)


def start_setup(app: "App") -> None:
    app.feedback.thrower(-1)
    screen = ChooseGame(app)
    if app.store.contents.rules is None:
        from scorekeeper.screens.guide import key_map

        screen.parent = key_map(app, None, lambda: app.show(screen))
        app.show(screen.parent)
    else:
        app.show(screen)


class Length:
    """How long the rules that a screen is showing would take."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self._asked: tuple[Rules, int] | None = None
        self._screen: Screen | None = None
        self._work = Work(app, self._question, self._job)

    def _question(self) -> "tuple[Rules, int] | None":
        return self._asked if self.app.screen is self._screen else None

    def _job(self) -> "Iterator":
        assert self._asked
        return mean_length_job(*self._asked)

    def words(self, rules: Rules, players: int) -> str:
        self._asked, self._screen = (rules, 4 if rules.teams else players), self.app.screen
        self.app.work = self._work
        mean = self._work.answer()
        if mean is None:
            return "working out length..."
        if isinstance(mean, str) or mean >= 1e6:
            return "may never end" if "never" in str(mean) else "too long to measure"
        step = 1
        while mean >= 300 * step:
            step *= 10
        return f"about {round(mean / step) * step} throws"


class ChooseGame(Dialog):
    name = "choose-game"

    def __init__(self, app: "App") -> None:
        super().__init__(app, None)
        contents = app.store.contents
        self.rules = contents.rules or NAMED_GAMES[0][2]
        self.players = len(contents.players) or 2
        self.length = Length(app)
        named = [rules for _, _, rules in NAMED_GAMES]
        self.index = named.index(self.rules) if self.rules in named else _OWN

    def draw(self) -> None:
        if self.index == _OWN:
            name, blurb, length = "Own rules", "Set every option, or a house table.", ""
        else:
            name, blurb, rules = NAMED_GAMES[self.index]
            length = self.length.words(rules, self.players)
        title = spread("Which game?", f"{self.index + 1}/{_OWN + 1}")
        self.page.show(
            title, ["<" + spread(centre(name)[1:], "")[:19] + ">"] + wrap(blurb) + [length], 0
        )

    def work_done(self) -> None:
        self.draw()

    def move(self, step: int) -> None:
        self.index = (self.index + step) % (_OWN + 1)

    def back(self) -> None:
        if self.parent or self.app.store.contents.game:
            super().back()

    def ok(self) -> None:
        if self.index == _OWN:
            from scorekeeper.screens.options import Options

            self.app.show(Options(self.app, self, self.rules, self._chosen))
        else:
            self._chosen(NAMED_GAMES[self.index][2])

    def _chosen(self, rules: Rules) -> None:
        self.rules = rules
        self.app.show(ChoosePlayers(self.app, self))


class ChoosePlayers(Choice):
    def __init__(self, app: "App", setup: ChooseGame) -> None:
        self.setup = setup
        self.counts = (4,) if setup.rules.teams else (2, 3, 4)
        items = [f"{count} players" for count in self.counts]
        intro = ("Partners sit opposite", "and share a total.") if setup.rules.teams else ()
        index = 0 if setup.rules.teams else setup.players - 2
        super().__init__(
            app, app.screen, "players", "How many play?", items, self._pick, index, intro
        )

    def footer(self) -> list[str]:
        return [self.setup.length.words(self.setup.rules, self.counts[self.index])]

    def work_done(self) -> None:
        self.draw()

    def _pick(self, index: int) -> None:
        from scorekeeper.screens.names import ChooseName

        self.setup.players = self.counts[index]
        self.app.show(ChooseName(self.app, self.setup.rules, self.counts[index], ()))
