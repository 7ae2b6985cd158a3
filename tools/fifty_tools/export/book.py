"""The book: the latest results, the series, and each name's wins."""

from typing import Any

from fifty.position import MAX_SEATS
from fifty.save.book import Book, winners
from fifty.save.contents import Contents
from fifty_tools.export.cells import as_cell, as_table, ranked, sides_of


def facts(contents: Contents) -> dict[str, Any]:
    book = Book(contents)
    wins, series = book.wins(), book.series()
    return {
        "wins": {name: wins.of(name) for name in contents.people},
        "series": {name: series.of(name) for name in contents.people},
        "games": [
            {
                "names": result.names,
                "totals": result.totals,
                "winners": winners(result),
                "struck": result.struck,
            }
            for result in book.results()
        ],
    }


def _scores(game: dict[str, Any]) -> list[tuple[str, int]]:
    return list(zip(sides_of(game["names"], len(game["totals"])), game["totals"], strict=True))


def as_text(book: dict[str, Any]) -> str:
    in_series = {name: wins for name, wins in book["series"].items() if wins}
    lines = [
        "Wins so far: " + (ranked(book["wins"]) or "none"),
        "Series: " + (ranked(in_series) or "no wins yet"),
        "",
    ]
    for number, game in enumerate(book["games"], 1):
        result = "Won by " + " & ".join(game["winners"]) if game["winners"] else "A draw"
        scores = ", ".join(f"{side} {total}" for side, total in _scores(game))
        lines.append(f"{number:>3}  {result}: {scores}" + " (struck out)" * game["struck"])
    return "\n".join([*lines, *["No games yet."] * (not book["games"]), ""])


def as_csv(book: dict[str, Any]) -> str:
    headings = [f"{what} {side + 1}" for side in range(MAX_SEATS) for what in ("side", "total")]
    rows: list[list[Any]] = [["game", "winners", "struck", *headings]]
    for number, game in enumerate(book["games"], 1):
        scores = [cell for side, total in _scores(game) for cell in (as_cell(side), total)]
        result = [as_cell(" & ".join(game["winners"])), "yes" if game["struck"] else "no"]
        rows.append([number, *result, *scores, *[""] * (len(headings) - len(scores))])
    return as_table(rows)
