"""Reads a game's record backwards, without changing the game."""

from fifty.events import DOUBLE_FACE, MISS
from fifty.game import Game, Outcome
from fifty.rules import CORRECTED, NO_DOUBLE, REJOINED, SAT_OUT

NOT_THROWS = (CORRECTED, SAT_OUT, REJOINED)


class History:
    """A place in the record, at first its end."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.held = game.held
        self.entries = game.entries
        self.throws = game.throws
        self.totals = list(game.totals)

    def step(self) -> Outcome:
        """Moves back over one event. There is one while `held` is not 0."""
        outcome = self.game.outcome(self.held, self.entries, self.throws, self.totals)
        self.held -= 1
        if outcome.kind != NO_DOUBLE:
            self.entries -= 1
            self.totals[outcome.side] = outcome.before
        if outcome.kind not in NOT_THROWS:
            self.throws -= 1
        return outcome

    def skip_misses(self) -> int:
        """Moves back over a run of throws that were no double, and counts them."""
        record = self.game.record
        run = 0
        while run < self.held:
            code = record[self.held - run - 1] & 63
            if code > MISS or DOUBLE_FACE[code]:
                break
            run += 1
        self.held -= run
        self.throws -= run
        return run
