"""What outlives an erase: a short summary, and the last few hundred throws."""

from fifty.events import CORRECT
from fifty.game import Game
from fifty.rules import Rules
from fifty.save import layout, records
from fifty.save.contents import Contents
from fifty.save.layout import BYTE_OF, MAGIC, VERSION

KEPT_THROWS = 256
_KEPT_BYTES = 1400  # however many corrections lie among them, 1,500 events must still fit
_ROLLS_PER_RECORD = 32


def _framed(body: bytes) -> bytes:
    return b"".join(records.frame(body))


def snapshot(contents: Contents) -> bytes:
    """Uses up `contents.game`, by undoing it."""
    bodies = [records.settings_record(contents.sound, contents.tumble, contents.brightness)]
    for name in reversed(contents.people):
        bodies.append(records.person_record(name, contents.earlier_wins.get(name, 0)))
    if contents.house:
        bodies.append(records.rules_record(Rules(contents.house, check=False)))
    image = MAGIC + bytes((VERSION,)) + b"".join(map(_framed, bodies))

    game = contents.game
    if game:
        image += _game(game)
    if contents.win_cleared:
        image += _framed(bytes((layout.CLEAR,)))
    if contents.rules and not (game and game.rules == contents.rules):
        image += _framed(records.rules_record(contents.rules))
    if contents.players and not (game and game.names == contents.players):
        image += _framed(records.players_record(contents.players))
    return image


def _game(game: Game) -> bytes:
    rolls = bytes(game.undone_rolls)
    throws = game.throws
    events = []
    size = 0
    while game.held and throws - game.throws < KEPT_THROWS and size < _KEPT_BYTES:
        code = game.record[game.held - 1] & 63
        outcome = game.undo()
        if outcome and code == CORRECT:
            events.append(_framed(records.correction_record(outcome.side, outcome.after)))
        else:
            events.append(BYTE_OF[code : code + 1])
        size += len(events[-1])
    events.reverse()

    bodies = [
        records.rules_record(game.rules),
        records.players_record(game.names),
        bytes((layout.BEGIN, game.first)),
    ]
    base = records.base_record(game)
    if base != records.base_record(Game(game.rules, game.names, game.first)):
        bodies.append(base)
    rolls = rolls[game.throws - game.forgotten : throws - game.forgotten + KEPT_THROWS]
    for at in range(0, len(rolls), _ROLLS_PER_RECORD):
        chunk = rolls[at : at + _ROLLS_PER_RECORD]
        if any(chunk):
            bodies.append(bytes([layout.ROLLS] + records.digits(at, 2)) + chunk)
    return b"".join(map(_framed, bodies)) + b"".join(events)
