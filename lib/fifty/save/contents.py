"""What a save holds: the settings, the last choices, the people, and the games and their results.

This is only the data, which stays in RAM. `book` and `keeper` work on it, and are then forgotten.
"""

from fifty.game import Game
from fifty.rules import Rules

MAX_PEOPLE = 12
NAME_LENGTH = 10

ANY_DICE, REAL_DICE, DOUBLES_ONLY, BUTTON_ONLY = range(4)
# In the order saved: the name, its default and its highest value.
SETTING_RANGES = (
    ("sound", 1, 1),
    ("tumble", 1, 1),
    ("brightness", 2, 3),
    ("dice", ANY_DICE, BUTTON_ONLY),
    ("sh1106", 0, 2),  # 0 is as detected, 1 an SH1106, 2 an SSD1306
    ("upside_down", 0, 1),
)

BLANK = "blank"
GOOD = "good"
DAMAGED = "damaged"  # something was lost, and the players have not yet played on
UNREADABLE = "unreadable"
NEWER = "newer"

# How a held game stands to the series. One that seated other people begins another series, but
# the old one is let go only with the next game, since this one may yet be dropped unplayed.
OUT_OF_SERIES, IN_SERIES, BEGINS_SERIES = range(3)


class Result:
    """`number` tells it from the book's other games. `winner` is a side, or None for a draw."""

    def __init__(self, number: int, names: tuple, totals: tuple, winner: "int | None") -> None:
        self.number, self.names, self.totals, self.winner = number, names, totals, winner
        self.struck = self.in_series = False


class Held:
    """A game that is still held whole."""

    def __init__(self, game: Game, number: int) -> None:
        self.game, self.number = game, number
        self.series = IN_SERIES
        self.struck = self.cleared = 0  # the verdicts that were, as a sum of their bits
        self.damaged = False  # its later events could not be read


class Contents:
    def __init__(self) -> None:
        self.settings = {name: default for name, default, _ in SETTING_RANGES}
        self.rules: Rules | None = None  # the last chosen, like `players` and `house`
        self.players: tuple = ()
        self.house: tuple | None = None
        self.people: list[str] = []  # remembered names, the most recent first
        self.newer: Held | None = None
        self.older: Held | None = None
        self.looking_back = False  # the older game is on the screen, and the newer is set aside
        self.closed: list[Result] = []  # of the games before those two, oldest first
        # The wins in the games before those, by name: in all, and in the series.
        self.folded: dict[str, int] = {}
        self.folded_series: dict[str, int] = {}
        self.folded_series_games = 0

    @property
    def shown(self) -> "Held | None":
        return self.older if self.looking_back else self.newer

    @property
    def other(self) -> "Held | None":
        return self.newer if self.looking_back else self.older

    @property
    def game(self) -> "Game | None":
        held = self.shown
        return held.game if held else None

    @property
    def last_game(self) -> "Game | None":
        """Gives the game before the one that is shown, while it can be returned to."""
        older = self.older
        return older.game if older and not (older.damaged or self.looking_back) else None

    def counts_throws(self, game: Game) -> bool:
        """Says whether every throw was entered. After the end, the setting no longer matters."""
        if game.gaps or (game.throws and (game.over or game is not self.game)):
            return not game.gaps
        return self.settings["dice"] != DOUBLES_ONLY


class Reading:
    """What was found in an image of the flash, and in what state."""

    def __init__(self) -> None:
        self.contents = Contents()
        self.status = BLANK
        self.flawless = False
        # From `good_to` to `end` lie writes that a cut tore. From `end` on, the flash is free.
        self.good_to = self.end = 0
        self.torn = False
        self.restored = False  # it is the spare copy that was read, since an erase was cut
        self.preface: list[bytes] = []  # the writes that must go before the next
        self.damaged_places = 0
        self.kept_to: int | None = None  # the throw after which damage cut the shown game short
        self.game_lost = False  # damage took the latest game altogether
        self.earlier_lost = False  # damage lies before the shown game
