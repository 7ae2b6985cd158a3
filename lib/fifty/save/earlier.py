"""Formats 1 to 3, whose records are replayed as their releases did, and then brought up to date.

They kept a count for each name, which took in a game's win as the next game began. That count is
the book's folded one while they are read. The board loads this module only for such a save.
"""

from fifty.events import ALONE, Mend, Rename
from fifty.game import Game
from fifty.rules import Rules
from fifty.save import play_records, records
from fifty.save.book import UNKNOWN, verdict, winners
from fifty.save.contents import IN_SERIES, Contents, Held, Result
from fifty.save.keeper import Keeper
from fifty.save.log import number
from fifty.save.records import read_name, read_total, require

_NO_SEAT = 4


class Earlier(Keeper):
    def __init__(self, contents: Contents, version: int) -> None:
        super().__init__(contents)
        self._version = version
        # Formats 1 and 2 dropped the oldest name whatever its wins, and renamed in one game alone.
        self._has_old_names = True
        self._outdated_redos: list = []

    def apply(self, body: bytes) -> None:
        kind, data, contents = body[0], body[1:], self.contents
        if kind in (records.BACK, records.FORMAT) or body == records.write_end(unplayed=True):
            self._pass_on_renames()
        if kind == records.PERSON:
            name = read_name(data[3:])
            contents.folded[name] = number(data[:3])
            self.remember(name)
        elif kind == records.OLD_GAME:
            self._begin(records.read_game(data))
        elif kind == records.BEGIN and contents.rules:
            require(len(data) == 1)
            self._begin(Game(contents.rules, contents.players, data[0]))
        elif kind in (records.OLD_DOUBLE, records.OLD_MEND) and contents.game:
            read = _read_double if kind == records.OLD_DOUBLE else _read_mend
            contents.game.replay(read(data, contents.game))
            self.follow_game()
        elif body == records.bare(records.NOBODY):
            contents.people, contents.folded = [], {}
        elif body == records.bare(records.FORMAT):
            self._has_old_names = False
        else:
            (play_records if kind in play_records.KINDS else records).apply(body, self)

    def up_to_date(self) -> Keeper:
        """Leaves the same names and wins, with those of the held games no longer folded."""
        self._pass_on_renames()
        contents, older, newer = self.contents, self.contents.older, self.contents.newer
        if older:
            if all(name == UNKNOWN or contents.folded.get(name) for name in self._winners(older)):
                self._count(older, -1)
            else:
                older.cleared = verdict(older)  # the name was dropped, and has come back since
            older.series = IN_SERIES
        if newer:
            newer.number = 1
            self.place_in_series(newer)
            self.follow_game()
        for held in self.held():
            if held.game.undone in self._outdated_redos:
                held.game.undone = None
        return Keeper(contents)

    def results(self) -> list[Result]:
        return self.results_of([self.contents.newer] if self.contents.newer else [])

    def with_wins(self) -> list[str]:
        return [] if self._has_old_names else super().with_wins()

    def follow_game(self) -> None:
        super().follow_game()
        held = self.contents.newer
        if held and held.cleared != verdict(held):
            held.cleared = 0

    def end_game(self) -> None:
        held, self.contents.newer = self.contents.newer, None
        if held and (held.damaged or not held.game.untouched):
            self._count(held, 1)
            self.contents.older = held

    def close_older(self) -> None:
        self.contents.older = None

    def take_up_older(self) -> None:
        if self.contents.older:
            self._count(self.contents.older, -1)
        super().take_up_older()

    def _begin(self, game: Game) -> None:
        self.end_game()
        self.begin(game, 0)

    def _winners(self, held: Held) -> list[str]:
        return [name for result in self.results_of([held]) for name in winners(result)]

    def _count(self, held: Held, wins: int) -> None:
        for name in self._winners(held):
            self.contents.folded[name] = max(0, self.contents.folded.get(name, 0) + wins)

    def _end_redo(self, game: Game) -> None:
        self._outdated_redos.append(game.undone)  # a later redo in this log was made all the same

    def _rename_in_other_game(self, former: str, name: str, in_this_game: bool) -> None:
        game = self.contents.other.game if self.contents.other else None
        if not game or former not in game.names or name in game.names:
            return
        if not (self._has_old_names or game.undone):
            super()._rename_in_other_game(former, name, in_this_game)
        elif not (self._has_old_names and in_this_game):
            game.rename(game.names.index(former), name)

    def _pass_on_renames(self) -> None:
        """Formats 1 and 2 left the last game's names as they were, until it was needed again."""
        game = self.contents.game
        if game and self._has_old_names and self._version < 3:
            for event in game.past.others:
                if isinstance(event, Rename):
                    self._rename_in_other_game(event.former, event.name, False)


def makes_sense(body: bytes) -> bool:
    trial = Contents()
    trial.rules, trial.players = Rules(check=False), ("A", "B", "C", "D")
    try:
        Earlier(trial, 1).apply(body)
    except (ValueError, IndexError):
        return False
    return True


def _read_double(data: bytes, game: Game) -> int:
    return ALONE + game.line_of(data[0], data[1])


def _read_mend(data: bytes, game: Game) -> Mend:
    """Format 2 did not say which double it took away, so its totals count as set by hand."""
    face, changes, more_doubles = data[0], [0] * game.sides, [0] * game.sides
    struck, put = [0 if seat == _NO_SEAT else game.line_of(seat, face) for seat in data[1:3]]
    if struck:
        side = data[1] % game.sides
        changes[side], more_doubles[side] = read_total(data[3:7]) - game.totals[side], -1
    if put:
        side = data[2] % game.sides
        before = game.totals[side]
        after = read_total(data[7:]) if data[7:] else game.rules.double(before, face)[1]
        changes[side], more_doubles[side] = after - before, 1
    mend = Mend(None if struck else 0, struck, put, tuple(changes), tuple(more_doubles))
    return play_records.checked(mend, game)
