"""The options of a game, and what a double does under them."""

WIPE = "wipe"
TABLES = {"standard": (3, 0, 3, 0, 25, -6), "wipeout": (5, 5, WIPE, 5, 5, 25)}
OVERSHOOTS = ("void", "wins", "zero", "half")
MIN_TARGET, MAX_TARGET = 10, 200
MAX_VALUE = 50
MIN_CORRECTION = -9999

# What an event did: the values of Outcome.kind.
NO_DOUBLE = "no double"
NOTHING = "nothing"
SCORED = "scored"
PENALTY = "penalty"
FLOORED = "stopped at zero"
VOID = "void"
BUST = "bust"
WIPED = "wiped out"
TURN_MISSED = "turn missed"
WON = "won"
CORRECTED = "corrected"
SAT_OUT = "sat out"
REJOINED = "rejoined"
JOINED = "joined"
RENAMED = "renamed"
GIVEN = "given"
TAKEN = "taken away"
RECOUNTED = "recounted"
FINISHED = "ended early"


def is_whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _check_options(table: object, target: object, overshoot: object, *switches: object) -> None:
    if isinstance(table, (tuple, list)) and len(table) == 6:
        for value in table:
            if value != WIPE and not is_whole(value, -MAX_VALUE, MAX_VALUE):
                raise ValueError(
                    f"a table value is a whole number from -50 to 50 or 'wipe', not {value!r}"
                )
    elif not (isinstance(table, str) and table in TABLES):
        raise ValueError(f"table must be 'standard', 'wipeout' or six values, not {table!r}")
    if not is_whole(target, MIN_TARGET, MAX_TARGET):
        raise ValueError(f"target must be a whole number from 10 to 200, not {target!r}")
    if overshoot not in OVERSHOOTS:
        raise ValueError(f"overshoot must be 'void', 'wins', 'zero' or 'half', not {overshoot!r}")
    for name, switch in zip(("below_zero", "miss_turn", "teams"), switches):
        if not isinstance(switch, bool):
            raise ValueError(f"{name} must be True or False, not {switch!r}")


class Rules:
    """Everything that is agreed before a game. Bad or unwinnable rules raise ValueError.

    `check=False` is for rules known to be good: the search for dead ends is slow on the board.
    """

    def __init__(
        self,
        table: "str | tuple | list" = "standard",
        target: int = 50,
        overshoot: str = "void",
        below_zero: bool = False,
        miss_turn: bool = False,
        teams: bool = False,
        *,
        check: bool = True,
    ) -> None:
        _check_options(table, target, overshoot, below_zero, miss_turn, teams)
        self.table = table if isinstance(table, str) else tuple(table)
        self.values: tuple = TABLES[table] if isinstance(table, str) else tuple(table)
        self.target = target
        self.overshoot = overshoot
        self.below_zero = below_zero
        self.miss_turn = miss_turn
        self.teams = teams
        self.options = (self.table, target, overshoot, below_zero, miss_turn, teams)
        if check:
            self._check_winnable()

    def side_of(self, seat: int) -> int:
        return seat % 2 if self.teams else seat

    def double(self, total: int, face: int) -> tuple[str, int]:
        """Gives the kind of outcome and the new total, for a double of `face` on `total`."""
        value = self.values[face - 1]
        if value == WIPE:
            return WIPED, 0
        if not value:
            return (TURN_MISSED if self.miss_turn else NOTHING), total
        after = total + value
        if value < 0:
            return (PENALTY, after) if after >= 0 or self.below_zero else (FLOORED, 0)
        if after < self.target:
            return SCORED, after
        if after == self.target or self.overshoot == "wins":
            return WON, after
        if self.overshoot == "void":
            return VOID, total
        return BUST, (total // 2 if self.overshoot == "half" else 0)

    def check_total(self, total: int) -> None:
        """Refuses a total that no throws lead to. That also keeps the game winnable."""
        from fifty.reach import check_total  # on the board, it is loaded only for this job

        check_total(self, total, MIN_CORRECTION if self.below_zero else 0)

    def _check_winnable(self) -> None:
        from fifty.reach import check_winnable

        check_winnable(self)

    def __setattr__(self, name: str, value: object) -> None:
        # CircuitPython never calls this; it guards programs on the host.
        if hasattr(self, "options"):
            raise AttributeError("rules cannot change once they are made")
        object.__setattr__(self, name, value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.options == other.options

    def __hash__(self) -> int:
        return hash(self.options)

    def __repr__(self) -> str:
        return "Rules" + repr(self.options)
