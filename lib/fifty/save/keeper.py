"""Changes to the book: games begin and end, results are put right, and names come and go.

A person is known by their name. So a name is never shared, and a change of name is made everywhere
at once: in the results and in both held games.
"""

from fifty.events import Join, Rename
from fifty.game import Game
from fifty.history import Outcome
from fifty.position import MAX_SEATS
from fifty.rules import RENAMED, Rules
from fifty.save.book import UNKNOWN, Book, Tally, verdict
from fifty.save.contents import BEGINS_SERIES, IN_SERIES, MAX_PEOPLE, OUT_OF_SERIES, Held, Result

KEPT_RESULTS = 20  # beside those of the held games


def _swapped(names: "tuple | list", former: str, name: str) -> tuple:
    return tuple([name if other == former else other for other in names])


class Keeper(Book):
    """A change that is refused raises ValueError and changes nothing."""

    # Games

    def begin(self, game: Game, number: int) -> None:
        """An unplayed game is dropped, so that the game before it stays the last game."""
        contents = self.contents
        if contents.newer and (contents.newer.damaged or not contents.newer.game.unplayed):
            self.end_game()
        contents.newer, contents.looking_back = Held(game, number), False
        self.place_in_series(contents.newer)
        self.choose(game.rules)
        contents.players = game.names
        others = [name for name in contents.people if name not in game.names]
        contents.people = list(game.names) + others
        self._keep_people(MAX_PEOPLE)

    def place_in_series(self, newer: Held) -> None:
        older = self.contents.older
        before = [older.game] if older else self.contents.closed[-1:]
        is_rematch = before and set(before[0].names) == set(newer.game.names)
        newer.series = IN_SERIES if is_rematch else BEGINS_SERIES

    def end_game(self) -> None:
        """The newer game becomes the last game, whichever is shown."""
        contents, held = self.contents, self.contents.newer
        if held:
            if contents.looking_back:
                self.look(back=False)
            self.close_older()
            if held.series == BEGINS_SERIES:
                self.new_series()
                held.series = IN_SERIES
            contents.older, contents.newer = held, None

    def close_older(self) -> None:
        """Lets the older game's sheet go. Its result stays."""
        older, self.contents.older = self.contents.older, None
        for result in self.results_of([older] if older else []):
            self.add_result(result)

    def add_result(self, result: Result) -> None:
        contents = self.contents
        for earlier in contents.closed:
            if earlier.names == result.names:
                result.names = earlier.names  # rematches share one copy, to spare the RAM
                break
        contents.closed.append(result)
        if len(contents.closed) > KEPT_RESULTS:
            oldest = contents.closed.pop(0)
            contents.folded = Tally([oldest], contents.folded).wins
            if oldest.in_series:
                series = Tally([oldest], contents.folded_series, contents.folded_series_games)
                contents.folded_series, contents.folded_series_games = series.wins, series.games

    def look(self, back: bool) -> None:
        if not (self.contents.newer and (self.contents.older or not back)):
            raise ValueError("there is no other game to show")
        self.contents.looking_back = back
        self.follow_game()

    def take_up_older(self) -> None:
        """It takes the place of a game that has not begun."""
        contents = self.contents
        if contents.older is None:
            raise ValueError("there is no earlier game to return to")
        self.choose(contents.older.game.rules)
        contents.newer, contents.older, contents.looking_back = contents.older, None, False
        self.follow_game()

    def choose(self, rules: Rules) -> None:
        self.contents.rules = rules
        if not isinstance(rules.table, str):
            self.contents.house = rules.table

    # Results

    def strike(self, number: int, struck: bool) -> None:
        """Strikes a result out, or puts it back."""
        held = self.held_as(number)
        if held:
            held.struck = held.struck & ~verdict(held) | verdict(held) * struck
        for result in [] if held else self._closed_as(number):
            result.struck = struck

    def give_win(self, number: int, side: int) -> None:
        held = self.held_as(number)
        if held and not (held is self.contents.older and held.damaged):
            raise ValueError("that game is still held whole: mend its sheet")
        if held:
            self.close_older()
        for result in self._closed_as(number):
            if side >= len(result.totals):
                raise ValueError(f"there is no side {side}")
            result.winner, result.struck = side, False  # a new verdict counts, as a mended one does

    def new_series(self) -> None:
        """A game in play is its first."""
        contents = self.contents
        contents.folded_series, contents.folded_series_games = {}, 0
        for result in contents.closed:
            result.in_series = False
        for held in self.held():
            in_play = held in (contents.shown, contents.newer) and not held.game.over
            held.series = IN_SERIES if in_play else OUT_OF_SERIES

    def clear(self) -> None:
        self.drop_closed_games()
        for held in self.held():
            held.cleared |= verdict(held)

    def drop_closed_games(self) -> None:
        contents = self.contents
        contents.closed, contents.folded = [], {}
        contents.folded_series, contents.folded_series_games = {}, 0

    def _closed_as(self, number: int) -> list[Result]:
        """Gives none if damage has taken that result."""
        return [result for result in self.contents.closed if result.number == number][-1:]

    # People

    def follow_game(self) -> None:
        """Brings the names into line after an event, or an undo."""
        contents, game = self.contents, self.contents.game
        assert game
        contents.players = game.names
        for name in game.names:
            if name not in contents.people:
                self.remember(name)

    def retrace(self, forwards: bool) -> "Outcome | None":
        """Redoes or undoes. A name that this changes keeps its wins."""
        game = self.contents.game
        assert game
        names = game.names
        outcome = game.redo() if forwards else game.undo()
        if outcome and outcome.kind == RENAMED:
            self._move_person(names[outcome.seat], game.names[outcome.seat], in_this_game=True)
        self.follow_game()
        return outcome

    def remember(self, name: str) -> None:
        self.contents.people = [name] + [other for other in self.contents.people if other != name]
        # Room for four newcomers, so that spelling one pushes out nobody about to be chosen.
        self._keep_people(MAX_PEOPLE + MAX_SEATS)

    def rename(self, former: str, name: str) -> None:
        game = self.contents.game
        in_this_game = game is not None and former in game.names
        if game and in_this_game:
            game.rename(game.names.index(former), name)
        self._move_person(former, name, in_this_game)

    def forget(self, name: str) -> None:
        self.check_can_forget(name)
        if self.is_in_other_game(name):
            self.close_older()
        self._rename_in_results(name, UNKNOWN)
        self._end_redo_of_joins((name,), self.held())
        if name in self.contents.players:
            self.contents.players = ()

    def _keep_people(self, most: int) -> None:
        """Drops the oldest names that have no wins and are not playing. The newest always stays."""
        if len(self.contents.people) > most:
            staying = self.playing() + self.with_wins()
            for name in reversed(self.contents.people[1:]):
                if name not in staying and len(self.contents.people) > most:
                    self._rename_in_results(name, UNKNOWN)

    def _move_person(self, former: str, name: str, in_this_game: bool) -> None:
        contents = self.contents
        self._end_redo_of_joins((former, name), [contents.other] if in_this_game else self.held())
        self._rename_in_other_game(former, name, in_this_game)
        self._rename_in_results(former, name)
        contents.players = _swapped(contents.players, former, name)

    def _rename_in_results(self, former: str, name: str) -> None:
        contents = self.contents
        people = _swapped([other for other in contents.people if other != name], former, name)
        contents.people = [other for other in people if other != UNKNOWN]
        for result in contents.closed:
            if former in result.names:
                result.names = _swapped(result.names, former, name)
        for wins in (contents.folded, contents.folded_series):
            moved = wins.pop(former, 0)
            wins[name] = wins.get(name, 0) + moved

    def _rename_in_other_game(self, former: str, name: str, in_this_game: bool) -> None:
        """That game keeps its redo, unless a rename is among what was undone."""
        game = self.contents.other.game if self.contents.other else None
        if game and former in game.names and name not in game.names:
            seat, latest, undone = game.names.index(former), game.last(), game.undone
            if latest and latest.event == Rename(seat, former, name):
                game.take_back()
            else:
                game.rename(seat, name)
            is_outdated = undone and any(isinstance(event, Rename) for event in undone.others)
            game.undone = None if is_outdated else undone

    def _end_redo_of_joins(self, names: tuple, games: list) -> None:
        """A join that was undone holds only a name, which no longer means who it did."""
        for held in games:
            undone = held.game.undone.others if held and held.game.undone else ()
            if any(isinstance(event, Join) and event.name in names for event in undone):
                self._end_redo(held.game)

    def _end_redo(self, game: Game) -> None:
        game.undone = None
