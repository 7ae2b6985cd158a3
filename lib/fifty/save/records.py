"""Builds the records that `Contents` reads."""

from binascii import crc32

from fifty.game import Game
from fifty.rules import MAX_VALUE, OVERSHOOTS, WIPE, Rules
from fifty.save import layout
from fifty.save.contents import NAME_LENGTH, TABLE_NAMES
from fifty.save.layout import BYTE_OF
from fifty.save.rare import TOTAL_OFFSET, WIPE_VALUE


def frame(body: bytes) -> list[bytes]:
    """The three writes of a record. Its length is whole before anything follows it."""
    rest = bytes([BYTE_OF[digit] for digit in body] + [BYTE_OF[crc32(body) & 63]])
    return [bytes((BYTE_OF[layout.RECORD],)), bytes((BYTE_OF[len(body)],)), rest]


def digits(value: int, count: int) -> list[int]:
    return [value >> 6 * (count - 1 - place) & 63 for place in range(count)]


def _letters(name: str) -> list[int]:
    if len(name) > NAME_LENGTH or not all(" " <= letter <= "_" for letter in name):
        raise ValueError(f"a saved name is up to six capitals, digits or signs, not {name!r}")
    return [ord(letter) - 32 for letter in name]


def mark_record(good_to: int) -> bytes:
    return bytes([layout.MARK] + digits(good_to, 2))


def settings_record(sound: bool, tumble: bool, brightness: int) -> bytes:
    return bytes((layout.SETTINGS, sound, tumble, brightness))


def person_record(name: str, wins: int) -> bytes:
    return bytes([layout.PERSON] + digits(wins, 3) + _letters(name))


def rules_record(rules: Rules) -> bytes:
    flags = OVERSHOOTS.index(rules.overshoot)
    flags += 4 * rules.below_zero + 8 * rules.miss_turn + 16 * rules.teams
    body = [layout.RULES] + digits(rules.target, 2) + [flags]
    if isinstance(rules.table, str):
        body.append(TABLE_NAMES.index(rules.table))
    else:
        for value in rules.table:
            body += digits(WIPE_VALUE if value == WIPE else value + MAX_VALUE, 2)
    return bytes(body)


def players_record(names: tuple[str, ...]) -> bytes:
    body = [layout.PLAYERS]
    for name in names:
        body += [len(name)] + _letters(name)
    return bytes(body)


def correction_record(side: int, total: int) -> bytes:
    return bytes([layout.CORRECTION, side] + digits(total + TOTAL_OFFSET, 4))


def base_record(game: Game) -> bytes:
    body = [layout.BASE, game.turn, game.due, game.out] + digits(game.throws, 4)
    for side in range(game.sides):
        body += digits(game.totals[side] + TOTAL_OFFSET, 4) + digits(game.doubles[side], 4)
    return bytes(body)
