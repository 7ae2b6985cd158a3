"""A stand-in for a board on a serial port. The programs that commands send it are really run."""

import binascii
import errno
import io
import json
import subprocess
import sys
from types import SimpleNamespace as Namespace

from serial.tools import list_ports

from fifty_tools.board import link
from fifty_tools.bundle import payload
from fifty_tools.bundle.manifest import MANIFEST, manifest_for
from fifty_tools.sim.interpreter import Interpreter
from support.saves import saved


class Console(io.BytesIO):
    """The serial port of a board that speaks German, and loses a key while a program stops."""

    def __init__(self, board):
        super().__init__()
        self.board, self.waiting = board, b""

    def reset_input_buffer(self):
        self.waiting = b""

    def write(self, keys):
        if self.board.is_deaf:
            return
        if self.board.running:
            self.board.running = b"\x03" not in keys
            self.waiting += b"Programm wird beendet"
        elif keys.endswith(b"\x02"):
            self.waiting += b">>> "
        elif keys == b"\x04":
            self.board.running = True

    def read_until(self, ending):
        return self.waiting


class Board:
    def __init__(self):
        self.deploy(compiled=True)
        self.memory = saved("55").data
        self.version = "10.3.1"
        self.board_id = "raspberry_pi_pico"
        self.environment = {}
        self.drive = Namespace(readonly=True)
        self.sys = Namespace(path=["", "/", "/lib"])
        self.safe_mode = "NONE"
        self.spare = ""
        self.absent_modules = []
        self.import_error = ImportError
        self.refusals = 0
        self.hangs = False
        self.is_deaf = False
        self.opened = []
        self.running = True

    def deploy(self, compiled):
        files = payload.contents(compiled)
        self.files = files | {MANIFEST: manifest_for(files)}

    def open(self, name, mode="r"):
        if name[1:] not in self.files:
            raise OSError(errno.ENOENT)
        return io.BytesIO(self.files[name[1:]])

    def listdir(self, folder):
        start = f"{folder}/".lstrip("/")
        inside = [name.removeprefix(start) for name in self.files if name.startswith(start)]
        if not inside:
            raise OSError(errno.ENOENT)
        return {name.split("/")[0] for name in inside}

    def connect(self, port, *_, **__):
        self.opened.append(port)
        return Console(self)

    def load(self, name, *_):
        if name in self.absent_modules:
            raise self.import_error(f"Kein Modul mit dem Namen '{name}'")
        if any(f"{folder}/{name}.py".lstrip("/") in self.files for folder in self.sys.path):
            return Namespace()
        if name == "scorekeeper.settings_file":
            assert "/fifty-app" in self.sys.path
            return Interpreter({"displayio": None}, {}).load(name)
        return {
            "sys": self.sys,
            "storage": Namespace(getmount=lambda path: self.drive),
            "json": json,
            "binascii": binascii,
            "board": Namespace(board_id=self.board_id),
            "gc": Namespace(collect=lambda: None, mem_free=lambda: 160_000),
            "os": Namespace(
                uname=lambda: Namespace(release=self.version),
                listdir=self.listdir,
                getenv=self.environment.get,
            ),
            "microcontroller": Namespace(nvm=self.memory),
            "supervisor": Namespace(
                runtime=Namespace(safe_mode_reason=f"SafeModeReason.{self.safe_mode}"),
                SafeModeReason=Namespace(NONE="SafeModeReason.NONE"),
            ),
            "scorekeeper.spare": Namespace(problem=lambda: self.spare),
        }[name]

    def mpremote(self, command, timeout, **_):
        assert command[2:5] == ["-m", "mpremote", "connect"] and timeout <= link.TIME_LIMIT_SECONDS
        self.opened.append(command[5].removeprefix("port:"))
        if self.hangs:
            raise subprocess.TimeoutExpired(command, timeout)
        self.refusals -= 1
        if self.refusals >= 0 or "resume" not in command:  # it would wait for English
            return Namespace(returncode=1, stdout=b"", stderr=b"could not enter raw repl")
        printed = ["\x1b]0;REPL\x1b\\"]
        built_in = {"__import__": self.load, "open": self.open, "print": printed.append}
        exec(command[-1], {"__builtins__": vars(sys.modules["builtins"]) | built_in})
        return Namespace(returncode=0, stdout="".join(printed).encode(), stderr=b"")


def attach(monkeypatch, *ids):
    ports = [Namespace(device=f"port{n}", vid=vid, pid=pid) for n, (vid, pid) in enumerate(ids)]
    monkeypatch.setattr(list_ports, "comports", lambda: ports)
