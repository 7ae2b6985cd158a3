"""Names, as the score sheet and the book both write them."""

import csv
import io
from collections.abc import Iterable, Sequence


def sides_of(names: Sequence[str], sides: int) -> list[str]:
    return [" & ".join(names[side::sides]) for side in range(sides)]


def ranked(wins: dict[str, int]) -> str:
    in_order = sorted(wins.items(), key=lambda each: (-each[1], each[0]))
    return ", ".join(f"{name} {count}" for name, count in in_order)


def as_cell(text: str) -> str:
    """A leading apostrophe stops a spreadsheet reading a name as a formula, number or date."""
    risky = not text[:1].isalpha() or text in ("TRUE", "FALSE") or any(map(str.isdigit, text))
    return "'" + text if text and risky else text


def as_table(rows: Iterable[Sequence[object]]) -> str:
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(rows)
    return output.getvalue()
