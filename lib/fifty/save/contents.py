"""What a save holds, and how each record changes it.

Play and replay both come through here, so a resumed game cannot differ from the one played.
A record that makes no sense raises ValueError or IndexError and changes nothing.
"""

from fifty.game import Game
from fifty.history import Outcome
from fifty.position import MAX_SEATS
from fifty.rules import RENAMED, Rules
from fifty.save import records
from fifty.save.records import require

MAX_PEOPLE = 12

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

    def wins(self, name: str) -> int:
        game = self.game
        if self.cleared or self.returned_to or name not in game.names:
            return 0
        return int(game.rules.side_of(game.names.index(name)) == game.winner)


class Contents:
    def __init__(self) -> None:
        self.current: Held | None = None
        self.previous: Held | None = None
        self.rules: Rules | None = None  # the last chosen, like `players` and `house`
        self.players: tuple = ()
        self.house: tuple | None = None
        self.people: list[str] = []  # remembered names, the most recent first
        self.earlier_wins: dict[str, int] = {}  # before the current game
        self.settings = records.read_settings(b"")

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

    @property
    def counts_throws(self) -> bool:
        """Says whether every throw was entered. After the end, the setting no longer matters."""
        game = self.game
        if game and (game.gaps or (game.over and game.throws)):
            return not game.gaps
        return self.settings["dice"] != records.DOUBLES_ONLY

    def wins(self, name: str) -> int:
        return self.earlier_wins.get(name, 0) + (self.current.wins(name) if self.current else 0)

    def is_somebody(self, name: str) -> bool:
        """Says whether the name has wins or a game, and so cannot be given to another person."""
        playing = self.previous and name in self.previous.game.names
        return name in self.people and bool(self.wins(name) or playing)

    def follow_game(self) -> None:
        """Brings the names and the tally into line after an event, or an undo."""
        held = self.current
        assert held
        if not held.game.over:
            held.cleared = held.returned_to = False
        self.players = held.game.names
        for name in self.players:
            if name not in self.people:
                self._remember(name)

    def retrace(self, forwards: bool) -> "Outcome | None":
        """Redoes or undoes. A name that this changes keeps its wins."""
        game = self.game
        if game is None:
            raise ValueError("there is no game")
        names = game.names
        outcome = game.redo() if forwards else game.undo()
        if outcome and outcome.kind == RENAMED:
            self._move_person(names[outcome.seat], game.names[outcome.seat])
        self.follow_game()
        return outcome

    def apply(self, body: bytes) -> None:
        kind, data, game = body[0], body[1:], self.game
        if kind == records.SETTINGS:
            self.settings = records.read_settings(data)
        elif kind == records.PERSON:
            name, self.earlier_wins[name] = records.read_person(data)
            self._remember(name)
        elif kind == records.RULES:
            self._choose(records.read_rules(data))
        elif kind == records.PLAYERS:
            names = records.read_names(data)
            require(2 <= len(names) <= MAX_SEATS)
            self.players = names
        elif kind == records.GAME:
            self._begin(records.read_game(data))
        elif kind == records.BEGIN and self.rules:
            require(len(data) == 1)
            self._begin(Game(self.rules, self.players, data[0]))
        elif kind == records.RENAME:
            former, name = records.read_names(data)
            self._rename(former, name)
        elif kind == records.FORGET:
            self._forget(records.read_names(data)[0])
        elif body == records.write_end(unplayed=True):
            self._drop_unplayed()
        elif kind in (records.END, records.CLEAR, records.NOBODY, records.BACK):
            require(not data)
            self._apply_bare(kind)
        elif game is None:
            require(False)
        elif kind == records.BASE:
            records.read_base(data, game)
        elif kind == records.ROLLS:
            records.read_rolls(data, game)
        else:
            game.replay(records.read_event(kind, data, game))
            self.follow_game()

    def end_game(self) -> None:
        held, self.current = self.current, None
        if held and (held.damaged or not held.game.untouched):
            held.returned_to = False
            self._tally(held, 1)
            self.previous = held

    def _tally(self, held: Held, sign: int) -> None:
        for name in self.people:
            self.earlier_wins[name] = max(
                0, self.earlier_wins.get(name, 0) + sign * held.wins(name)
            )

    def _held(self) -> list[Held]:
        return [held for held in (self.current, self.previous) if held]

    def _apply_bare(self, kind: int) -> None:
        if kind == records.END:
            self.end_game()
        elif kind == records.CLEAR:
            self.earlier_wins = {}
            for held in self._held():
                held.cleared = held.game.over
        elif kind == records.NOBODY:
            self.people, self.earlier_wins = [], {}
        else:
            self._return()

    def _return(self) -> None:
        held = self.previous
        if held is None:
            raise ValueError("there is no earlier game to return to")
        self._drop_unplayed()
        self.current, self.previous = held, None
        self._tally(held, -1)
        held.returned_to = True
        self._choose(held.game.rules)
        self.follow_game()

    def _drop_unplayed(self) -> None:
        """Names that were changed in it are changed in the last game too."""
        game, last = self.game, self.last_game
        self.current = None
        if game and last:
            for outcome in reversed(list(game.history())):
                name, former = outcome.event[2:]
                if former in last.names and name not in last.names:
                    last.rename(last.names.index(former), name)

    def _choose(self, rules: Rules) -> None:
        self.rules = rules
        if not isinstance(rules.table, str):
            self.house = rules.table

    def _begin(self, game: Game) -> None:
        self.end_game()
        self.current = Held(game)
        self._choose(game.rules)
        self.players = game.names
        self.people = list(game.names) + [name for name in self.people if name not in game.names]
        self._keep_people(MAX_PEOPLE)

    def _remember(self, name: str) -> None:
        self.people = [name] + [other for other in self.people if other != name]
        # Room for four newcomers, so that spelling one pushes out nobody about to be chosen.
        self._keep_people(MAX_PEOPLE + MAX_SEATS)

    def _keep_people(self, most: int) -> None:
        playing = self.game.names if self.game else ()
        while len(self.people) > most:
            oldest = [name for name in self.people if name not in playing][-1]
            self.people.remove(oldest)
            self.earlier_wins.pop(oldest, 0)

    def _rename(self, former: str, name: str) -> None:
        """A rename is an event of the latest game that the person plays in."""
        for held in self._held():
            if former in held.game.names:
                held.game.rename(held.game.names.index(former), name)
                break
        self._move_person(former, name)

    def _move_person(self, former: str, name: str) -> None:
        moved = self.earlier_wins.pop(former, 0)
        self.earlier_wins[name] = self.earlier_wins.get(name, 0) + moved
        people = [other for other in self.people if other != name]
        self.people = [name if other == former else other for other in people]
        self.players = tuple(name if other == former else other for other in self.players)

    def _forget(self, name: str) -> None:
        if self.game and name in self.game.names:
            raise ValueError(f"{name} is in this game, so cannot be forgotten yet")
        if self.previous and name in self.previous.game.names:
            self.previous = None
        self.people = [other for other in self.people if other != name]
        self.earlier_wins.pop(name, 0)
        if name in self.players:
            self.players = ()


class Reading:
    """What was found in a memory image, and in what state."""

    def __init__(self) -> None:
        self.contents = Contents()
        self.status = BLANK
        self.flawless = False
        # From `good_to` to `end` lie writes that a cut tore. From `end` on, the memory is free.
        self.good_to = self.end = 0
        self.torn = False
        self.damaged_places = 0
        self.kept_to: int | None = None  # the throw after which damage cut the current game short
        self.game_lost = False  # damage took the latest game altogether
        self.earlier_lost = False  # damage lies before the current game
