"""What outlives an erase: the names and settings, and the ends of the last two games."""

from fifty.events import Mend
from fifty.game import Game
from fifty.history import Outcome
from fifty.mending import count
from fifty.rules import Rules
from fifty.save import play_records, records
from fifty.save.contents import Contents, Held
from fifty.save.log import HEADER, UNDO_SYMBOL, frame, write_code

KEPT_THROWS = 256
_KEPT_EVENTS, _KEPT_REDOS = 400, 16
# What a game may keep, in bytes: of events in the memory, of the same in RAM, and of its sheet.
# However many long records lie among the throws, most of the memory and of the RAM is left free.
_CURRENT_SHARE, _PREVIOUS_SHARE = (1000, 1600, 340), (400, 800, 130)
_ROLLS_PER_RECORD = 32


def snapshot(contents: Contents) -> bytes:
    """Gives the new memory. It uses up the games, since the board has no room to copy them."""
    image = HEADER + _framed(records.write_settings(contents.settings))
    if contents.house:
        image += _framed(records.write_rules(Rules(contents.house, check=False)))
    current, previous = contents.current, contents.previous
    if previous and not previous.damaged and not (current and current.game.throws > KEPT_THROWS):
        image += _game(previous, *_PREVIOUS_SHARE) + _bare(records.END)
    if current:
        image += _game(current, *_CURRENT_SHARE)
        if current.returned_to:
            image += _bare(records.END) + _bare(records.BACK)
    # The people come after the games, whose replay would otherwise add to their wins. So does the
    # format: the last game already has its names, and must not follow this one's renames again.
    image += _bare(records.NOBODY) + _bare(records.FORMAT)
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


def _game(held: Held, most_bytes: int, most_ram: int, sheet_bytes: int) -> bytes:
    game, throws = held.game, held.game.throws
    first_line = _first_line_kept(game, sheet_bytes)
    # What can be redone is saved as it came about: played, and then undone.
    redos = 0
    while redos < _KEPT_REDOS and game.redo():
        if not _can_keep(game.last(), game, first_line):
            game.take_back()
            break
        redos += 1
    events, least_ram = write_code(UNDO_SYMBOL)[0] * redos, game.past.size - most_ram
    for taken in range(_KEPT_EVENTS):
        is_full = len(events) - redos >= most_bytes or game.past.size <= least_ram
        is_enough = taken >= redos and (is_full or throws - game.throws >= KEPT_THROWS)
        outcome = game.last()
        if is_enough or outcome is None or not _can_keep(outcome, game, first_line):
            break
        game.take_back()
        events = b"".join(play_records.write_event(outcome.event)) + events

    image = _framed(records.write_game(game)) + _sheet(game, first_line)
    base = play_records.write_base(game) + bytes((game.ending,))[: game.over]
    if base != play_records.write_base(Game(game.rules, game.names, game.first)):
        image += _framed(base)
    image += _undone_rolls(game, throws + KEPT_THROWS) + events
    return image + (_bare(records.CLEAR) if held.cleared else b"")


def _first_line_kept(game: Game, room: int) -> int:
    first = len(game.lines)
    while first and room > 0:
        first -= 1
        room -= 1 if game.lines[first] % 8 else 5
    return first


def _can_keep(latest: "Outcome | None", game: Game, first_line: int) -> bool:
    """A mend cannot be played again without the lines that it changed."""
    mend = latest and latest.event
    if not isinstance(mend, Mend) or mend.later is None:
        return True
    return bool(len(game.lines) - mend.later - bool(mend.put) >= first_line)


def _sheet(game: Game, first_line: int) -> bytes:
    """Writes it from that line on, after the totals that the earlier lines had made."""
    dropped, lines = game.lines[:first_line], game.lines[first_line:]
    totals = count(game, dropped)[0]
    starts = sorted([(total, side) for side, total in enumerate(totals) if total])
    set_totals = game.set_totals[sum(not line % 8 for line in dropped) :]
    bodies = play_records.write_sheet(
        bytes([8 * side for _, side in starts]) + lines, [total for total, _ in starts] + set_totals
    )
    return b"".join([_framed(body) for body in bodies])


def _undone_rolls(game: Game, end: int) -> bytes:
    """Writes those from the game's present throw up to throw `end`."""
    image = b""
    for start in range(game.throws, end, _ROLLS_PER_RECORD):
        codes = bytes([game.undone_rolls.get(start + at, 0) for at in range(_ROLLS_PER_RECORD)])
        if any(codes):
            image += _framed(play_records.write_rolls(start - game.throws, codes))
    return image
