"""The programs that doctor and export send are run for real, against a stand-in for mpremote."""

import binascii
import errno
import io
import json
import subprocess
import sys
from types import SimpleNamespace as Namespace

import pytest
import serial
from serial.tools import list_ports

from fifty_tools import link, payload
from fifty_tools.plan import MANIFEST, manifest_for
from support.commands import fifty, refusal
from support.saves import saved


class Board:
    def __init__(self):
        self.files = payload.contents() | {MANIFEST: manifest_for(payload.contents())}
        self.memory = saved("55").data
        self.version = "10.2.1"
        self.refusals = 0
        self.hangs = False
        self.opened = []
        self.running = True

    def open(self, name, mode="r"):
        if name[1:] not in self.files:
            raise OSError(errno.ENOENT)
        return io.BytesIO(self.files[name[1:]])

    def mpremote(self, command, timeout, **_):
        assert command[2:5] == ["-m", "mpremote", "connect"] and timeout <= link.TIME_LIMIT_SECONDS
        self.opened.append(command[5])
        self.running = False
        if self.hangs and "reset" not in command[-1]:
            raise subprocess.TimeoutExpired(command, timeout)
        if self.refusals:
            self.refusals -= 1
            return Namespace(returncode=1, stdout=b"", stderr=b"could not enter raw repl")
        modules = {
            "json": json,
            "binascii": binascii,
            "board": Namespace(board_id="raspberry_pi_pico"),
            "gc": Namespace(collect=lambda: None, mem_free=lambda: 160_000),
            "os": Namespace(uname=lambda: Namespace(release=self.version)),
            "microcontroller": Namespace(
                nvm=self.memory, reset=lambda: setattr(self, "running", True)
            ),
        }
        printed = ["\x1b]0;REPL\x1b\\"]
        built_in = {
            "__import__": lambda name, *_: modules[name],
            "open": self.open,
            "print": printed.append,
        }
        exec(command[-1], {"__builtins__": vars(sys.modules["builtins"]) | built_in})
        return Namespace(returncode=0, stdout="".join(printed).encode(), stderr=b"")


def attach(monkeypatch, *ids):
    ports = [Namespace(device=f"port{n}", vid=vid, pid=pid) for n, (vid, pid) in enumerate(ids)]
    monkeypatch.setattr(list_ports, "comports", lambda: ports)


@pytest.fixture
def pico(monkeypatch):
    board = Board()
    attach(monkeypatch, (0x2341, 0x0043), (0x239A, 0x80F4), (None, None))
    monkeypatch.setattr(serial, "Serial", lambda *_, **__: io.BytesIO())
    monkeypatch.setattr(subprocess, "run", board.mpremote)
    return board


def test_a_healthy_board_is_found_by_its_id_retried_and_restarted(capsys, pico):
    pico.refusals = 3
    status, output, _ = fifty(capsys, "doctor")
    assert (status, set(pico.opened), pico.running) == (0, {"port:port1"}, True)
    assert "PROBLEM" not in output and "ANN, BEN on [25, 0] after 1 throws" in output


def test_each_problem_comes_with_its_remedy(capsys, pico):
    pico.version, pico.memory = "9.2.8", bytes(4096)
    pico.files |= {"code.py": b"other", "code.txt": b""}
    del pico.files["lib/fifty/game.py"]
    status, output, _ = fifty(capsys, "doctor")
    for problem in (
        "9.2.8",
        "missing: lib/fifty/game.py",
        "altered: code.py",
        "code.txt",
        "not a Fifty save",
    ):
        assert problem in output
    assert (status, output.count("PROBLEM"), output.count("Remedy")) == (1, 5, 5)


def test_export_reads_the_board(capsys, pico):
    assert json.loads(fifty(capsys, "export", "--format", "json")[1])["totals"] == [25, 0]
    assert pico.running


def test_a_board_that_does_not_answer_is_given_up_on_and_restarted(capsys, pico):
    pico.hangs = True
    status, _, errors = fifty(capsys, "doctor")
    assert (status, pico.running) == (1, True) and "did not answer" in errors


@pytest.mark.parametrize(
    ("ids", "cause"),
    [([(0x2341, 0x0043)], "no MacroPad"), ([(0x239A, 0x8108), (0x2E8A, 0x000B)], "2 boards")],
)
def test_no_other_serial_device_is_opened(capsys, pico, monkeypatch, ids, cause):
    attach(monkeypatch, *ids)
    assert cause in refusal(capsys, "doctor")
    assert pico.opened == []


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        (errno.EBUSY, "busy"),
        (errno.EAGAIN, "busy"),
        (errno.EACCES, "dialout"),
        (errno.ENOENT, "does not exist"),
    ],
)
def test_a_port_that_will_not_open_is_explained(capsys, pico, monkeypatch, number, cause):
    def fail(*_, **__):
        raise serial.SerialException(number, "could not open port")

    monkeypatch.setattr(serial, "Serial", fail)
    assert cause in refusal(capsys, "doctor", "--port", "port1")
