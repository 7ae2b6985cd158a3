"""`fifty export`: the saved game's score sheet as text, CSV or JSON."""

import csv
import io
import json
import sys
from argparse import Namespace
from typing import Any

from fifty import Game, Rules, events
from fifty import rules as kinds
from fifty.named import name_of
from fifty.save import contents, reader
from fifty_tools.board import link
from fifty_tools.errors import UserError
from fifty_tools.save_file import read_image

Sheet = dict[str, Any]

_OPTIONS = ("table", "target", "overshoot", "below_zero", "miss_turn", "teams")
_TOO_HIGH = {
    "void": "a throw that would pass it is void",
    "zero": "passing it puts the total back to 0",
    "half": "passing it halves the total",
}
_ABOUT_LAST = "; --last gives the last game"
_GIVEN_UP = "The game was given up."
_NO_GAME = {
    contents.UNREADABLE: "that memory holds no Fifty save",
    contents.NEWER: "that save was made by a newer Fifty: update to export it",
    contents.DAMAGED: "the save is damaged, and no game could be read",
}


def _events(game: Game) -> list[dict[str, Any]]:
    """Once a double has been entered alone, nobody knows which throw of the game another is."""
    rows = []
    totals, gaps = list(game.totals), game.gaps
    for outcome in game.history():
        row = {
            "throw": outcome.number if outcome.is_throw and not gaps else None,
            "player": "" if outcome.kind == kinds.FINISHED else game.names[outcome.seat],
            "dice": outcome.dice,
            "effect": outcome.kind,
            "change": outcome.after - outcome.before,
            "totals": list(totals),
        }
        if outcome.kind == kinds.RENAMED:
            row["note"] = f"from {outcome.event.former} to {outcome.event.name}"
        rows.append(row)
        totals[outcome.side] = outcome.before
        gaps -= outcome.is_throw and outcome.event >= events.ALONE
    return rows[::-1]


def _notes(reading: contents.Reading, held: contents.Held, all_entered: bool) -> list[str]:
    game, is_latest = held.game, held is reading.contents.current
    notes = {
        f"The first {game.forgotten} {'throws' if all_entered else 'entries'} are no longer held; "
        "the totals count them.": game.forgotten,
        "Only doubles were entered, so the number of throws is not known.": not all_entered,
        "The game was ended early.": game.ended_early,
        _GIVEN_UP: not (is_latest or game.over or held.damaged),
        f"The save is damaged after {'throw' if all_entered else 'entry'} "
        f"{reading.kept_to if is_latest else game.throws}; what followed is lost.": (
            reading.kept_to is not None if is_latest else held.damaged
        ),
        f"The save is damaged{' before this game' * is_latest}, so check the names and the wins.": (
            reading.earlier_lost
        ),
        "The last write was cut off, so the last event may be missing.": reading.torn and is_latest,
    }
    return [note for note, applies in notes.items() if applies]


def score_sheet(reading: contents.Reading, last: bool) -> Sheet:
    saved = reading.contents
    held = saved.previous if last else saved.current
    if held is None:
        cause = _NO_GAME.get(reading.status, "there is no saved game to export")
        if last and saved.current:
            cause = "the save holds no game before this one"
        raise UserError(cause + _ABOUT_LAST * bool(saved.previous))
    game = held.game
    all_entered = saved.counts_throws(game)
    return {
        "game": name_of(game.rules),
        "rules": dict(zip(_OPTIONS, game.rules.options, strict=True)),
        "names": game.names,
        "sides": [" & ".join(game.names[side :: game.sides]) for side in range(game.sides)],
        "totals": game.totals,
        "winner": game.winner,
        "over": game.over,
        "ended_early": game.ended_early,
        "throws": game.throws,
        "all_throws_entered": all_entered,
        "throws_not_held": game.forgotten,
        "wins": {name: saved.wins(name) for name in saved.people},
        "notes": _notes(reading, held, all_entered),
        "events": _events(game),
    }


def _rules_in_words(options: dict[str, Any]) -> list[str]:
    rules = Rules(**options, check=False)
    worths = [
        f"{face}-{face} " + ("back to 0" if value == kinds.WIPE else f"{value:+}" if value else "0")
        for face, value in enumerate(rules.values, 1)
    ]
    goal = f"{rules.target} or more"
    if rules.overshoot in _TOO_HIGH:
        goal = f"exactly {rules.target}; {_TOO_HIGH[rules.overshoot]}"
    others = {
        "Totals can go below 0.": rules.below_zero,
        "Totals stop at 0.": not rules.below_zero,
        "A double worth 0 costs a turn.": rules.miss_turn,
        "Partners share a total.": rules.teams,
    }
    sentences = [f"Win on {goal}.", *(words for words, applies in others.items() if applies)]
    return ["Rules: " + " ".join(sentences), "Doubles: " + ", ".join(worths)]


def _result(sheet: Sheet) -> str:
    if sheet["winner"] is not None:
        return f"Won by {sheet['sides'][sheet['winner']]}"
    if _GIVEN_UP in sheet["notes"]:
        return "Given up"
    return "A draw" if sheet["over"] else "Still in play"


def as_text(sheet: Sheet) -> str:
    width = 2 + max(6, *map(len, sheet["sides"]))
    names = 2 + max(6, *map(len, sheet["names"]))

    def row(throw: object, player: str, dice: str, effect: str, totals: list[Any]) -> str:
        cells = "".join(f"{total:>{width}}" for total in totals)
        return f"{throw:>6}  {player:<{names}}{dice:<6}{effect:<20}{cells}"

    wins = sorted(sheet["wins"].items(), key=lambda each: (-each[1], each[0]))
    lines = [sheet["game"], *_rules_in_words(sheet["rules"])]
    lines.append("Players: " + ", ".join(sheet["names"]))
    lines.append("Wins so far: " + ", ".join(f"{name} {count}" for name, count in wins))
    lines += [*sheet["notes"], "", row("Throw", "Player", "Dice", "Effect", sheet["sides"])]
    for event in sheet["events"]:
        dice = "-".join(map(str, event["dice"] or ()))
        effect = event["effect"] + (f" {event['change']:+}" if event["change"] else "")
        line = row(event["throw"] or "", event["player"], dice, effect, event["totals"])
        lines.append(line + ("  " + event["note"] if "note" in event else ""))
    lines += [row("", "", "", "Totals", sheet["totals"]), ""]
    count = f" after {sheet['throws']} throws" if sheet["all_throws_entered"] else ""
    return "\n".join([*lines, f"{_result(sheet)}{count}.", ""])


def _as_cell(text: str) -> str:
    """A leading apostrophe stops a spreadsheet reading a name as a formula, number or date."""
    risky = not text[:1].isalpha() or text in ("TRUE", "FALSE") or any(map(str.isdigit, text))
    return "'" + text if text and risky else text


def as_csv(sheet: Sheet) -> str:
    """Rules and notes come first, as rows that have only an effect and a note."""
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    sides = [_as_cell(side) for side in sheet["sides"]]
    writer.writerow(["throw", "player", "die 1", "die 2", "effect", "change", *sides, "note"])
    options = ", ".join(f"{option} {value}" for option, value in sheet["rules"].items())
    preamble = [("rules", f"{sheet['game']}: {options}")]
    for kind, note in preamble + [("note", note) for note in sheet["notes"]]:
        writer.writerow(["", "", "", "", kind, "", *[""] * len(sides), note])
    for event in sheet["events"]:
        who = (event["throw"], _as_cell(event["player"]), *(event["dice"] or ("", "")))
        note = _result(sheet) if event["effect"] == kinds.FINISHED else event.get("note", "")
        writer.writerow([*who, event["effect"], event["change"], *event["totals"], note])
    return output.getvalue()


def as_json(sheet: Sheet) -> str:
    return json.dumps(sheet, indent=2) + "\n"


def run(arguments: Namespace) -> int:
    if arguments.save:
        image = read_image(arguments.save)
    else:
        answer = link.ask(arguments.port, link.READ_MEMORY)
        if "safe_mode" in answer:
            print(f"The board is in safe mode: to play, {link.LEAVE_SAFE_MODE}.", file=sys.stderr)
        image = bytes.fromhex(answer["memory"])
    write = {"text": as_text, "csv": as_csv, "json": as_json}[arguments.format]
    reading = reader.read(image)
    sys.stdout.write(write(score_sheet(reading, arguments.last)))
    if reading.contents.last_game and not arguments.last:
        print(f"This game has not begun{_ABOUT_LAST}.", file=sys.stderr)
    return 0
