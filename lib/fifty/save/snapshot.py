"""What outlives an erase: the names and settings, and the ends of the last two games."""

from fifty.game import Game
from fifty.rules import Rules
from fifty.save import records
from fifty.save.contents import Contents, Held
from fifty.save.log import MAGIC, VERSION, frame

KEPT_THROWS = 256
_KEPT_EVENTS, _KEPT_REDOS = 400, 16
# However many long records lie among the throws, most of the memory is left free.
_CURRENT_BYTES, _PREVIOUS_BYTES = 1000, 400
_ROLLS_PER_RECORD = 32


def snapshot(contents: Contents) -> bytes:
    """Gives the new memory. It uses up the games, since the board has no room to copy them."""
    image = MAGIC + bytes((VERSION,)) + _framed(records.write_settings(contents.settings))
    if contents.house:
        image += _framed(records.write_rules(Rules(contents.house, check=False)))
    current, previous = contents.current, contents.previous
    if previous and not previous.damaged and not (current and current.game.throws > KEPT_THROWS):
        image += _game(previous, _PREVIOUS_BYTES) + _bare(records.END)
    if current:
        image += _game(current, _CURRENT_BYTES)
        if current.returned_to:
            image += _bare(records.END) + _bare(records.BACK)
    # The people come after the games, whose replay would otherwise add to their wins.
    image += _bare(records.NOBODY)
    for name in reversed(contents.people):
        image += _framed(records.write_person(name, contents.earlier_wins.get(name, 0)))
    if contents.rules and not current:
        image += _framed(records.write_rules(contents.rules))
    if contents.players and not current:
        image += _framed(records.write_names(records.PLAYERS, contents.players))
    return image


def _framed(body: bytes) -> bytes:
    return b"".join(frame(body))


def _bare(kind: int) -> bytes:
    return _framed(records.bare(kind))


def _game(held: Held, most_bytes: int) -> bytes:
    game, throws = held.game, held.game.throws
    # What can be redone is saved as it came about: played, and then undone.
    redos = 0
    while redos < _KEPT_REDOS and game.redo():
        redos += 1
    events = b"".join(records.write_event(records.UNDO)) * redos
    most_bytes += redos
    for count in range(_KEPT_EVENTS):
        is_enough = throws - game.throws >= KEPT_THROWS or len(events) >= most_bytes
        if is_enough and count >= redos and not game.over:
            break
        names, outcome = game.names, game.take_back()
        if outcome is None:
            break
        if is_enough and count >= redos and game.over:
            # A base cannot hold the end, so renames that followed it are folded into the names.
            game.names = names
        else:
            events = b"".join(records.write_event(outcome.event)) + events

    image = _framed(records.write_game(game))
    base = records.write_base(game)
    if base != records.write_base(Game(game.rules, game.names, game.first)):
        image += _framed(base)
    image += _undone_rolls(game, throws + KEPT_THROWS) + events
    return image + (_bare(records.CLEAR) if held.cleared else b"")


def _undone_rolls(game: Game, end: int) -> bytes:
    """Writes those from the game's present throw up to throw `end`."""
    image = b""
    for start in range(game.throws, end, _ROLLS_PER_RECORD):
        codes = bytes([game.undone_rolls.get(start + at, 0) for at in range(_ROLLS_PER_RECORD)])
        if any(codes):
            image += _framed(records.write_rolls(start - game.throws, codes))
    return image
