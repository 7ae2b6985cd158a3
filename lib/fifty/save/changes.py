"""The store's verbs that a throw never needs: games, results, people and settings.

Each checks what it is asked, and commits one record. One that is refused raises ValueError.
"""

from fifty.events import Join, Rename
from fifty.game import Game
from fifty.history import Outcome
from fifty.rules import Rules
from fifty.save import records
from fifty.save.keeper import Keeper
from fifty.save.log import frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from fifty.save.contents import Contents

    class Store(Protocol):
        contents: Contents

        @property
        def game(self) -> Game: ...
        def save(self, writes: list[bytes], to_leave: int = ...) -> None: ...
        def make_room_for_a_game(self) -> None: ...


class Changes:
    def __init__(self, store: "Store") -> None:
        self._store, self._contents = store, store.contents
        self._keeper = Keeper(store.contents)

    # Games

    def begin_game(self, rules: Rules, names: "Sequence[str]", first: int, out: tuple = ()) -> None:
        """The seats in `out` begin the game sitting out."""
        game = Game(rules, names, first)
        self._check_players(game.names)
        taken = {each.number for each in self._contents.closed + self._keeper.held()}
        number = min(set(range(len(taken) + 1)) - taken)
        self._commit(records.write_game(game, number, out))
        self._store.make_room_for_a_game()

    def give_up(self) -> None:
        """Ends the newer game, whichever is shown."""
        self._commit(records.write_end(unplayed=self._newer_is_unplayed()))

    def return_to_last_game(self) -> None:
        """A newer game that has begun is set aside."""
        if self._contents.last_game is None:
            raise ValueError("there is no last game to return to")
        is_dropped = self._newer_is_unplayed()
        self._commit(records.bare(records.BACK) if is_dropped else bytes((records.LOOK, 1)))

    def resume(self) -> None:
        if not self._contents.looking_back:
            raise ValueError("no game is set aside")
        self._commit(bytes((records.LOOK, 0)))

    # Results

    def new_series(self) -> None:
        self._commit(records.bare(records.SERIES))

    def strike(self, number: int, struck: bool = True) -> None:
        """Strikes the result with that number out of every count, or puts it back."""
        self._commit(bytes((records.STRIKE, number, struck)))

    def give_win(self, number: int, side: int) -> None:
        self._commit(bytes((records.WINNER, number, side)))

    def clear_tally(self) -> None:
        self._commit(records.bare(records.CLEAR))

    # People

    def join(self, name: str) -> Outcome:
        game, body = self._store.game, records.write_names(records.JOIN, (name,))
        self._check_players(game.names + (name,))
        outcome = game.join(name)
        self._keeper.follow_game()
        self._store.save(frame(body))
        return outcome

    def remember(self, name: str) -> None:
        """Makes it the most recent name. One that is already known keeps its wins."""
        if name not in self._contents.people[:1]:
            self._commit(records.bare(records.NAME) + records.write_name(name))

    def rename(self, former: str, name: str) -> None:
        if name in self._contents.people or self._has_played(name):
            raise ValueError(f"{name} is taken: choose another name")
        self._commit(records.write_names(records.RENAME, (former, name)))

    def forget(self, name: str) -> None:
        self._commit(records.write_names(records.FORGET, (name,)))

    def retrace(self, event: "Join | Rename", forwards: bool) -> "Outcome | None":
        """Undoes or redoes an event that changes a name or seats one. The store saves that."""
        if isinstance(event, Rename):
            name = event.name if forwards else event.former
            if self._has_played(name):
                raise ValueError(f"{name} is taken")
        elif forwards:
            self._check_players(self._store.game.names + (event.name,))
        return self._keeper.retrace(forwards)

    # Settings

    def change_setting(self, name: str, value: int) -> None:
        settings = dict(self._contents.settings)
        if settings[name] != value:
            settings[name] = value
            self._commit(records.write_settings(settings))

    def _newer_is_unplayed(self) -> bool:
        game = self._contents.game
        return game is None or (game.unplayed and not self._contents.looking_back)

    def _check_players(self, names: tuple) -> None:
        if len(set(names)) < len(names):
            raise ValueError("two players have the same name")
        if not self._keeper.has_room_for(names):
            raise ValueError("there is no room for another name: forget one first")

    def _has_played(self, name: str) -> bool:
        """Any other name is only a name, and can be taken over."""
        games = self._contents.closed + [held.game for held in self._keeper.held()]
        return self._contents.folded.get(name, 0) > 0 or any(name in game.names for game in games)

    def _commit(self, body: bytes) -> None:
        """These may use the bytes that play leaves, so they seldom bring an erase."""
        records.apply(body, self._keeper)
        self._store.save(frame(body), 0)
