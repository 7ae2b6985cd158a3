"""The records that carry the book over an erase. They are written and read as those of `records`.

A result gives its players by their places among the people. Each person's record repeats that
place, so that damage to one of them renames nobody else.
"""

from fifty.position import MAX_SEATS
from fifty.save import records
from fifty.save.book import UNKNOWN, Book
from fifty.save.contents import BEGINS_SERIES, Result
from fifty.save.log import digits, number
from fifty.save.records import bare, read_name, read_total, require, write_name, write_total

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from fifty.save.keeper import Keeper

_NO_PLACE = 63
_SHORT_OFFSET = 1 << 11


def write_book(book: Book) -> "Iterator[bytes]":
    """Gives the bodies. They follow the games, whose replay has left stray names behind."""
    contents = book.contents
    yield bare(records.NOBODY)
    for place, name in enumerate(contents.people):
        wins = b"".join(
            [digits(each.get(name, 0), 3) for each in (contents.folded, contents.folded_series)]
        )
        yield bytes((records.FOLDED, place)) + wins + write_name(name)
    for result in contents.closed:
        yield _write_result(result, contents.people)
    for held in book.held():
        yield bytes((records.STANDING, held.number, held.struck, held.cleared, held.series))
    yield bare(records.BOOK_END) + digits(contents.folded_series_games, 3)


def apply(body: bytes, keeper: "Keeper", names: dict[int, str]) -> None:
    """`names` gathers the people by their places."""
    kind, data, contents = body[0], body[1:], keeper.contents
    if kind == records.NOBODY:
        require(not data)
        contents.people = []
        keeper.drop_closed_games()
    elif kind == records.FOLDED:
        name = read_name(data[7:])
        names[data[0]] = name
        contents.people = [other for other in contents.people if other != name] + [name]
        contents.folded[name], contents.folded_series[name] = number(data[1:4]), number(data[4:7])
    elif kind == records.RESULT:
        keeper.add_result(_read_result(data, names))
    elif kind == records.STANDING:
        held = keeper.held_as(data[0])
        require(len(data) == 4 and data[3] <= BEGINS_SERIES)
        if held:
            held.struck, held.cleared, held.series = data[1:]
    else:
        contents.folded_series_games += number(data)
        if contents.game:
            keeper.follow_game()


def _write_result(result: Result, people: list[str]) -> bytes:
    winner = MAX_SEATS if result.winner is None else result.winner
    flags = winner + 8 * result.struck + 16 * result.in_series
    body = bytes((records.RESULT, result.number, flags, 8 * len(result.names) + len(result.totals)))
    body += bytes([people.index(name) if name in people else _NO_PLACE for name in result.names])
    if max(map(abs, result.totals)) < _SHORT_OFFSET:
        return body + b"".join([digits(total + _SHORT_OFFSET, 2) for total in result.totals])
    return body + b"".join([write_total(total) for total in result.totals])


def _read_result(data: bytes, names: dict[int, str]) -> Result:
    flags, (seats, sides) = data[1], divmod(data[2], 8)
    winner, totals_at = flags & 7, 3 + seats
    require(2 <= sides <= seats <= MAX_SEATS and (winner < sides or winner == MAX_SEATS))
    if len(data) == totals_at + 2 * sides:
        totals = [
            number(data[at : at + 2]) - _SHORT_OFFSET for at in range(totals_at, len(data), 2)
        ]
    else:
        require(len(data) == totals_at + 4 * sides)
        totals = [read_total(data[at : at + 4]) for at in range(totals_at, len(data), 4)]
    players = tuple([names.get(place, UNKNOWN) for place in data[3:totals_at]])
    result = Result(data[0], players, tuple(totals), winner if winner < sides else None)
    result.struck, result.in_series = flags & 8 > 0, flags & 16 > 0
    return result
