"""What a save holds: the settings, the people and their wins, and the last two games.

A person is known by their name. So a name is never shared, and a change of name is made everywhere
at once: in the tally, in this game and in the last.
"""

from fifty.events import Rename
from fifty.game import Game
from fifty.history import Outcome
from fifty.position import MAX_SEATS
from fifty.rules import RENAMED, Rules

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


class Held:
    """A game that is still held, and how its win stands in the tally."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.cleared = False  # the tally was cleared after it ended
        self.returned_to = False  # by Last game, so its win is in doubt until the next game begins
        self.damaged = False  # its later events could not be read
        self.winner: int | None = None  # once a mend changes it, the win is a new one, and counts

    def is_won_by(self, name: str) -> bool:
        game = self.game
        if self.cleared or name not in game.names:
            return False
        return game.rules.side_of(game.names.index(name)) == game.winner


class Contents:
    def __init__(self) -> None:
        self.current: Held | None = None
        self.previous: Held | None = None
        self.rules: Rules | None = None  # the last chosen, like `players` and `house`
        self.players: tuple = ()
        self.house: tuple | None = None
        self.people: list[str] = []  # remembered names, the most recent first
        self.earlier_wins: dict[str, int] = {}  # before the current game
        self.settings = {name: default for name, default, _ in SETTING_RANGES}
        # Formats 1 and 2 dropped the oldest name whatever its wins, and renamed in one game alone.
        # Their records are replayed so, to give the names and the wins that they showed.
        self.in_old_format = False

    @property
    def game(self) -> "Game | None":
        return self.current.game if self.current else None

    @property
    def last_game(self) -> "Game | None":
        """Gives the game before this one, while it can be returned to."""
        game, previous = self.game, self.previous
        if previous and not previous.damaged and (game is None or game.unplayed):
            return previous.game
        return None

    def held(self) -> list[Held]:
        return [held for held in (self.current, self.previous) if held]

    def counts_throws(self, game: Game) -> bool:
        """Says whether every throw was entered. After the end, the setting no longer matters."""
        if game.gaps or (game.throws and (game.over or game is not self.game)):
            return not game.gaps
        return self.settings["dice"] != DOUBLES_ONLY

    def wins(self, name: str) -> int:
        held = self.current
        tonight = held is not None and not held.returned_to and held.is_won_by(name)
        return self.earlier_wins.get(name, 0) + tonight

    def has_won(self, name: str) -> bool:
        """This counts a win that Last game has put in doubt."""
        return bool(self.wins(name) or (self.current and self.current.is_won_by(name)))

    def is_in_last_game(self, name: str) -> bool:
        return self.previous is not None and name in self.previous.game.names

    def has_room_for(self, names: tuple) -> bool:
        """Says whether these can play without a name that has wins being forgotten."""
        winners = [name for name in self.people if self.has_won(name)]
        newcomers = [name for name in names if name not in winners]
        playing = self.game.names if self.game else ()
        return len(winners + newcomers) <= MAX_PEOPLE or all(name in playing for name in newcomers)

    def follow_game(self) -> None:
        """Brings the names and the tally into line after an event, or an undo."""
        held = self.current
        assert held
        if not held.game.ending or held.game.winner != held.winner:
            held.cleared = held.returned_to = False
        held.winner = held.game.winner
        self.players = held.game.names
        for name in self.players:
            if name not in self.people:
                self.remember(name)

    def retrace(self, forwards: bool) -> "Outcome | None":
        """Redoes or undoes. A name that this changes keeps its wins."""
        game = self.game
        assert game
        names = game.names
        outcome = game.redo() if forwards else game.undo()
        if outcome and outcome.kind == RENAMED:
            self._move_person(names[outcome.seat], game.names[outcome.seat], in_this_game=True)
        self.follow_game()
        return outcome

    def begin(self, game: Game) -> None:
        self.end_game()
        self.current = Held(game)
        self.choose(game.rules)
        self.players = game.names
        self.people = list(game.names) + [name for name in self.people if name not in game.names]
        self._keep_people(MAX_PEOPLE)

    def end_game(self) -> None:
        held, self.current = self.current, None
        if held and (held.damaged or not held.game.untouched):
            held.returned_to = False
            self._tally(held, 1)
            self.previous = held

    def return_to_last_game(self) -> None:
        held = self.previous
        if held is None:
            raise ValueError("there is no earlier game to return to")
        self.current, self.previous = held, None
        self._tally(held, -1)
        held.returned_to, held.winner = True, held.game.winner
        self.choose(held.game.rules)
        self.follow_game()

    def choose(self, rules: Rules) -> None:
        self.rules = rules
        if not isinstance(rules.table, str):
            self.house = rules.table

    def clear_tally(self) -> None:
        self.earlier_wins = {}
        for held in self.held():
            held.cleared, held.winner = held.game.over, held.game.winner

    def remember(self, name: str) -> None:
        self.people = [name] + [other for other in self.people if other != name]
        # Room for four newcomers, so that spelling one pushes out nobody about to be chosen.
        self._keep_people(MAX_PEOPLE + MAX_SEATS)

    def rename(self, former: str, name: str) -> None:
        game = self.game
        in_this_game = game is not None and former in game.names
        if game and in_this_game:
            game.rename(game.names.index(former), name)
        self._move_person(former, name, in_this_game)

    def forget(self, name: str) -> None:
        if self.game and name in self.game.names:
            raise ValueError(f"{name} is in this game, so cannot be forgotten yet")
        if self.is_in_last_game(name):
            self.previous = None
        self.people = [other for other in self.people if other != name]
        self.earlier_wins.pop(name, 0)
        if name in self.players:
            self.players = ()

    def rename_in_last_game(self, former: str, name: str) -> None:
        if self.previous and self.is_in_last_game(former) and not self.is_in_last_game(name):
            last = self.previous.game
            seat, latest = last.names.index(former), last.last()
            is_way_back = latest and latest.event == Rename(seat, former, name)
            if is_way_back and not (last.undone or self.in_old_format):
                last.take_back()
            else:
                last.rename(seat, name)

    def _tally(self, held: Held, sign: int) -> None:
        for name in self.people:
            wins = self.earlier_wins.get(name, 0) + sign * held.is_won_by(name)
            self.earlier_wins[name] = max(0, wins)

    def _keep_people(self, most: int) -> None:
        """Drops the oldest names that have no wins and are not playing. The newest always stays."""
        playing = self.game.names if self.game else ()
        for name in reversed(self.people[1:]):
            can_go = name not in playing and (self.in_old_format or not self.wins(name))
            if can_go and len(self.people) > most:
                self.people.remove(name)
                self.earlier_wins.pop(name, 0)

    def _move_person(self, former: str, name: str, in_this_game: bool) -> None:
        if not (in_this_game and self.in_old_format):
            self.rename_in_last_game(former, name)
        moved = self.earlier_wins.pop(former, 0)
        self.earlier_wins[name] = self.earlier_wins.get(name, 0) + moved
        people = [other for other in self.people if other != name]
        self.people = [name if other == former else other for other in people]
        self.players = tuple(name if other == former else other for other in self.players)


class Reading:
    """What was found in a memory image, and in what state."""

    def __init__(self) -> None:
        self.contents = Contents()
        self.status = BLANK
        self.flawless = False
        # From `good_to` to `end` lie writes that a cut tore. From `end` on, the memory is free.
        self.good_to = self.end = 0
        self.torn = False
        self.restored = False  # it is the spare copy that was read, since an erase was cut
        self.preface: list[bytes] = []  # the writes that must go before the next
        self.damaged_places = 0
        self.kept_to: int | None = None  # the throw after which damage cut the current game short
        self.game_lost = False  # damage took the latest game altogether
        self.earlier_lost = False  # damage lies before the current game
