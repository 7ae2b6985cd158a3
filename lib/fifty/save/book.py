"""The book: the results of finished games, from which every count of wins is derived.

The last two games are still held whole, and give their results as they now stand. Results that no
longer fit have been folded into a count for each name. This module only reads; `keeper` writes.
"""

from fifty.position import MAX_SEATS
from fifty.save.contents import BEGINS_SERIES, MAX_PEOPLE, OUT_OF_SERIES, Contents, Held, Result

UNKNOWN = "unknown"  # stands for a name that is gone. Real ones are in capitals


def verdict(held: Held) -> int:
    """Gives a bit for the side that has won, or another for a draw, or 0 during play."""
    winner = held.game.winner
    return held.game.over << (MAX_SEATS if winner is None else winner)


def winners(result: Result) -> list[str]:
    sides = len(result.totals)
    return [name for seat, name in enumerate(result.names) if seat % sides == result.winner]


class Tally:
    """The games and the wins among some results, on top of those that were folded."""

    def __init__(self, results: list[Result], folded: dict[str, int], games: int = 0) -> None:
        self.wins, self.games = dict(folded), games
        for result in results:
            if not result.struck:
                self.games += 1
                for name in winners(result):
                    self.wins[name] = self.of(name) + 1

    def of(self, name: str) -> int:
        return self.wins.get(name, 0)


class Book:
    """It keeps nothing of its own, so the board can forget it between uses."""

    def __init__(self, contents: Contents) -> None:
        self.contents = contents

    def held(self) -> list[Held]:
        return [held for held in (self.contents.older, self.contents.newer) if held]

    def held_as(self, number: int) -> "Held | None":
        for held in reversed(self.held()):
            if held.number == number:
                return held
        return None

    def results(self) -> list[Result]:
        """Gives them oldest first."""
        return self.contents.closed + self.results_of(self.held())

    def results_of(self, games: list[Held]) -> list[Result]:
        """There is none for a game that is not over, or whose result was cleared."""
        people, results = self.contents.people, []
        for held in games:
            game, bit = held.game, verdict(held)
            if bit & ~held.cleared:
                names = tuple([name if name in people else UNKNOWN for name in game.names])
                result = Result(held.number, names, tuple(game.totals), game.winner)
                result.struck = bit & held.struck > 0
                result.in_series = held.series != OUT_OF_SERIES
                results.append(result)
        return results

    def wins(self) -> Tally:
        return Tally(self.results(), self.contents.folded)

    def series(self) -> Tally:
        contents = self.contents
        if contents.newer and contents.newer.series == BEGINS_SERIES:
            return Tally(self.results_of([contents.newer]), {})
        results = [result for result in self.results() if result.in_series]
        return Tally(results, contents.folded_series, contents.folded_series_games)

    def is_in_series(self, held: Held) -> bool:
        newer = self.contents.newer
        has_ended = newer and newer is not held and newer.series == BEGINS_SERIES
        return held.series != OUT_OF_SERIES and not has_ended

    # People

    def playing(self) -> list[str]:
        """Gives the names that must stay: those of the game shown, and of one that is set aside."""
        games = (self.contents.shown, self.contents.newer)
        return [name for held in games if held for name in held.game.names]

    def with_wins(self) -> list[str]:
        wins = self.wins()
        return [name for name in self.contents.people if wins.of(name)]

    def has_room_for(self, names: tuple) -> bool:
        """Says whether these can play without a name that has wins being forgotten."""
        staying, playing = self.with_wins(), self.playing()
        newcomers = [name for name in names if name not in staying]
        return len(staying + newcomers) <= MAX_PEOPLE or all(name in playing for name in newcomers)

    def is_in_other_game(self, name: str) -> bool:
        other = self.contents.other
        return other is not None and name in other.game.names

    def check_can_forget(self, name: str) -> None:
        if name in self.playing():
            game = self.contents.game
            which = "this" if game and name in game.names else "the newer"
            raise ValueError(f"{name} is in {which} game, so cannot be forgotten yet")
