"""`fifty doctor`: what is on an attached board, what is wrong with it, and the remedy."""

from argparse import Namespace
from binascii import crc32
from collections.abc import Callable
from typing import Any, NamedTuple

from fifty.save import reader
from fifty.save.layout import SIZE
from fifty_tools import drive, link, payload
from fifty_tools.errors import UserError
from fifty_tools.plan import MANIFEST

_LEAST_FREE = 60 * 1024  # about what the game screen alone takes
_SURVEY = """
import binascii, board, gc, os
gc.collect()
answer.update(board=board.board_id, version=os.uname().release, free=gc.mem_free(), files={})
for name in NAMES:
    try:
        with open("/" + name, "rb") as file:
            answer["files"][name] = binascii.crc32(file.read())
    except OSError:
        pass
try:
    with open("/" + MANIFEST) as file:
        answer["release"] = json.load(file)["release"]
except (OSError, ValueError, KeyError):
    pass
"""
_RIVALS = ("code.txt", "boot.txt")


class Finding(NamedTuple):
    subject: str
    text: str
    remedy: str = ""


def _checked(subject: str, value: str, check: Callable[[str], None]) -> Finding:
    try:
        check(value)
    except UserError as error:
        return Finding(subject, *str(error).split(": ", 1))
    return Finding(subject, value)


def _some(names: list[str]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")


def _files(found: dict[str, int]) -> list[Finding]:
    wanted = payload.contents()
    faults = {
        "missing": [name for name in wanted if name not in found],
        "altered": [
            name for name in wanted if name in found and found[name] != crc32(wanted[name])
        ],
        "run in place of ours": [name for name in _RIVALS if name in found],
    }
    findings = [
        Finding(
            "Files", f"{fault}: {_some(names)}", "run deploy, which keeps a copy of what is yours"
        )
        for fault, names in faults.items()
        if names
    ]
    return findings or [Finding("Files", f"all {len(wanted)} are as they should be")]


def _save(image: bytes) -> Finding:
    reading = reader.Reading(image)
    game = reading.contents.game
    text = "no game in progress"
    if game:
        state = "in play" if game.winner is None else "won"
        text = (
            f"a game {state}: {', '.join(game.names)} on {game.totals} after {game.throws} throws"
        )
    match reading.status:
        case reader.DAMAGED:
            return Finding(
                "Save", f"damaged; {text}", "check the totals; playing on mends the save"
            )
        case reader.UNREADABLE:
            return Finding("Save", "not a Fifty save", "start a game, which replaces it")
        case reader.NEWER:
            return Finding("Save", "made by a newer Fifty", "update Fifty and deploy again")
    return Finding("Save", f"{text}; {SIZE - reading.end:,} bytes free")


def examine(answer: dict[str, Any]) -> list[Finding]:
    release, free = answer.get("release", "unknown"), answer["free"]
    return [
        _checked("Board", answer["board"], drive.check_board),
        _checked("CircuitPython", answer["version"], drive.check_version),
        Finding(
            "Fifty",
            f"{release} on the board, {payload.RELEASE} here",
            "" if release == payload.RELEASE else "run deploy",
        ),
        *_files(answer["files"]),
        Finding(
            "Memory",
            f"{free // 1024} KB free with the game stopped",
            ""
            if free >= _LEAST_FREE
            else "install the standard CircuitPython build and run deploy",
        ),
        _save(bytes.fromhex(answer["memory"])),
    ]


def run(arguments: Namespace) -> int:
    names = [*payload.sources(), *_RIVALS]
    program = f"NAMES = {names!r}\nMANIFEST = {MANIFEST!r}{_SURVEY}{link.READ_MEMORY}"
    findings = examine(link.ask(arguments.port, program))
    for subject, text, remedy in findings:
        print(f"{'PROBLEM' if remedy else 'ok':<8}{subject + ':':<15}{text}")
        if remedy:
            print(f"{'':<8}{'Remedy:':<15}{remedy}")
    return int(any(finding.remedy for finding in findings))
