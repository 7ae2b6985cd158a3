"""The menu: first what is wanted in the middle of a game, and only what applies."""

from fifty import Game
from scorekeeper.flow.parts import Parts
from scorekeeper.late import FINISHING, GIVING_UP, IN_MENU, Late
from scorekeeper.rule_words import rules_rows
from scorekeeper.ui import HOME, TOGGLE_MENU, Screen
from scorekeeper.ui.dialogs import Choice, Text, actions, confirm, wrap
from scorekeeper.views import fit
from scorekeeper.words import side_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fifty import named
    from scorekeeper.flow import choices, mending, more, setup
    from scorekeeper.ui import Answer
else:
    named, choices = Late("fifty.named"), Late(".flow.choices")
    mending, more, setup = Late(".flow.mending"), Late(".flow.more"), Late(".flow.setup")


def main(parts: Parts, from_home: bool) -> Screen:
    """Opened part-way through set-up, it leaves the games and names alone."""
    contents = parts.store.contents
    game = contents.game if from_home else None
    in_play = game and not game.over
    entries = (
        ("Back", True, lambda: TOGGLE_MENU),
        ("Mend a double", in_play, lambda: mending.mend(parts)),
        ("Redo", game and game.can_redo, lambda: parts.play().redo()),
        ("Last game", from_home and contents.last_game, lambda: _last_game(parts)),
        ("Finish now", in_play, lambda: _finish(parts)),
        ("Add a player", in_play, lambda: _add_player(parts)),
        ("Sit out or rejoin", in_play and parts.store.game.seats > 2, lambda: _sit_out(parts)),
        ("Dice", True, lambda: choices.choose_dice(parts.store, TOGGLE_MENU)),
        ("Correct a total", in_play, lambda: mending.correct(parts)),
        ("Rules", game, lambda: _rules(parts.store.game)),
        ("New game", game, lambda: _new_game(parts)),
        ("More", True, lambda: more.main(parts, from_home)),
    )
    menu = actions("menu", "Menu", [(label, act) for label, applies, act in entries if applies])
    menu.is_menu, menu.leads_to = True, IN_MENU
    return menu


def _rules(game: Game) -> Screen:
    return Text("rules", named.name_of(game.rules), rules_rows(game.rules))


def _finish(parts: Parts) -> Screen:
    game = parts.store.game
    leader, best = game.leader(), max(game.totals)
    intro = ("It would be a draw,", f"on {best}.")
    if leader is not None:
        intro = (side_names(game, 21)[leader], f"would win, on {best}.")
    question = confirm(
        "Finish now?",
        intro,
        "No, play on",
        "Yes, finish",
        lambda: parts.play().tell(parts.store.finish()),
    )
    question.leads_to = FINISHING
    return question


def _add_player(parts: Parts) -> Screen:
    game = parts.store.game
    game.check_room()
    intro = (fit("Throws after " + game.names[-1], "Goes after " + game.names[-1]),)
    return choices.choose_name(
        parts.store,
        "Who joins?",
        intro,
        game.names,
        lambda name: parts.play().tell(parts.store.join(name)),
    )


def _sit_out(parts: Parts) -> Screen:
    store, game = parts.store, parts.store.game

    def pick(seat: int) -> "Answer":
        return parts.play().tell(store.rejoin(seat) if seat in game.out else store.sit_out(seat))

    items = [
        f"{name}: {'put back' if seat in game.out else 'take out'}"
        for seat, name in enumerate(game.names)
    ]
    return Choice("sit-out", "Sit out or rejoin", items, pick)


def _last_game(parts: Parts) -> Screen:
    game = parts.store.contents.last_game
    assert game
    how = "was drawn" if game.over else "was given up"
    if game.winner is not None:
        how = side_names(game, 14)[game.winner] + " won"

    def go_back() -> "Answer":
        parts.store.return_to_last_game()
        parts.play().drop_half()
        return HOME

    intro = wrap(f"the one that {how}.")
    return confirm("Back to last game?", intro, "No, stay here", "Yes, go back", go_back)


def _new_game(parts: Parts) -> "Answer":
    if parts.store.game.over:
        return HOME, setup.start(parts)

    def give_up() -> "Answer":
        parts.store.give_up()
        return HOME

    intro = ("Nobody wins. For a", "winner, Finish now.")
    question = confirm("Give up this game?", intro, "No, play on", "Yes, give it up", give_up)
    question.leads_to = GIVING_UP
    return question
