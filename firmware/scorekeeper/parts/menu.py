"""The menu: first what is wanted in the middle of a game, and only what applies."""

from fifty.position import MAX_SEATS, leader
from scorekeeper.core import Core
from scorekeeper.dialogs import Choice, actions, confirm, wrap
from scorekeeper.drawing import fit
from scorekeeper.screen import HOME, TOGGLE_MENU, Enter, Screen
from scorekeeper.words import moved, side_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper.screen import Answer


def main(core: Core, from_home: bool) -> Screen:
    """Opened part-way through set-up, it leaves the games and names alone."""
    return actions("menu", "Menu", lambda: _entries(core, from_home))


def _entries(core: Core, from_home: bool) -> list[tuple]:
    contents = core.store.contents
    game = contents.game if from_home else None
    in_play = game and not game.over
    entries = (
        ("Back", True, lambda: TOGGLE_MENU),
        ("Mend a double", game, lambda: Enter("sheet", "start")),
        ("Redo", game and game.undone, lambda: _redo(core)),
        ("Last game", from_home and contents.last_game, lambda: _last_game(core)),
        ("Finish now", in_play, lambda: _finish(core)),
        ("Add a player", in_play and core.store.game.seats < MAX_SEATS, lambda: _add_player(core)),
        ("Sit out or rejoin", in_play and core.store.game.seats > 2, lambda: _sit_out(core)),
        ("Dice", True, lambda: Enter("options", "choose_dice", TOGGLE_MENU)),
        ("Correct a total", in_play, lambda: Enter("correcting", "start")),
        ("Rules", game, lambda: Enter("options", "rules_page")),
        ("New game", game, lambda: _new_game(core)),
        ("More", True, lambda: Enter("more", "main", from_home)),
    )
    return [(label, act) for label, applies, act in entries if applies]


def _redo(core: Core) -> "Answer":
    outcome = core.store.redo()
    assert outcome
    core.news.note = moved("Redid", core.store.game.names, outcome)
    return core.tell(outcome)


def _finish(core: Core) -> Screen:
    game = core.store.game
    side, best = leader(game.totals), max(game.totals)
    intro = ("It would be a draw,", f"on {best}.")
    if side is not None:
        name = side_names(game, 21)[side]
        if side in game.out and not game.rules.teams:
            name = fit(name + ", sitting out,", name + " (sat out)")
        intro = (name, f"would win, on {best}.")
    return confirm(
        "Finish now?",
        intro,
        "No, play on",
        "Yes, finish",
        lambda: core.tell(core.store.finish()),
    )


def _add_player(core: Core) -> Enter:
    game = core.store.game
    intro = (fit("Throws after " + game.names[-1], "Goes after " + game.names[-1]),)

    def join(name: str) -> "Answer":
        core.store.remember(name)  # or tonight's winner could be the next name to be forgotten
        return core.tell(core.store.join(name))

    return Enter("naming", "choose_name", "Who joins?", intro, game.names, join)


def _sit_out(core: Core) -> Screen:
    store, game = core.store, core.store.game

    def pick(seat: int) -> "Answer":
        return core.tell(store.rejoin(seat) if seat in game.out else store.sit_out(seat))

    items = [
        f"{name}: {'put back' if seat in game.out else 'take out'}"
        for seat, name in enumerate(game.names)
    ]
    intro = ("A side with one out", "throws half as often.") if game.rules.teams else ()
    return Choice("sit-out", "Sit out or rejoin", items, pick, intro=intro)


def _last_game(core: Core) -> Screen:
    game = core.store.contents.last_game
    assert game
    how = "was drawn" if game.over else "was given up"
    if game.winner is not None:
        how = side_names(game, 14)[game.winner] + " won"

    def go_back() -> "Answer":
        core.store.return_to_last_game()
        return HOME

    intro = wrap(f"the one that {how}.")
    return confirm("Back to last game?", intro, "No, stay here", "Yes, go back", go_back)


def _new_game(core: Core) -> "Answer":
    if core.store.game.over:
        return HOME, Enter("setup", "start")

    def give_up() -> "Answer":
        core.store.give_up()
        return HOME

    intro = ("Nobody wins. For a", "winner, Finish now.")
    return confirm("Give up this game?", intro, "No, play on", "Yes, give it up", give_up)
