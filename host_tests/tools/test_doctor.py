"""The programs that doctor and export send are run for real, against a stand-in for the board."""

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

from fifty_tools.board import link
from fifty_tools.bundle import compiler, payload
from fifty_tools.bundle.manifest import MANIFEST, manifest_for
from fifty_tools.sim.interpreter import Interpreter
from support.commands import fifty, refusal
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
        if self.sys.path and f"{name}.py" in self.files:
            return Namespace()
        if name == "scorekeeper.settings_file":
            assert self.sys.path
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


def problems(capsys):
    status, output, _ = fifty(capsys, "doctor")
    found = [line for line in output.splitlines() if line.startswith("PROBLEM")]
    assert status == bool(found) and output.count("Remedy") == len(found) and "Save:" in output
    return found


def attach(monkeypatch, *ids):
    ports = [Namespace(device=f"port{n}", vid=vid, pid=pid) for n, (vid, pid) in enumerate(ids)]
    monkeypatch.setattr(list_ports, "comports", lambda: ports)


@pytest.fixture
def pico(monkeypatch):
    board = Board()
    attach(monkeypatch, (0x2341, 0x0043), (0x239A, 0x80F4), (None, None))
    monkeypatch.setattr(serial, "Serial", board.connect)
    monkeypatch.setattr(subprocess, "run", board.mpremote)
    return board


def test_a_healthy_board_is_found_by_its_id_retried_and_restarted(capsys, pico):
    pico.refusals = 3
    status, output, _ = fifty(capsys, "doctor")
    assert (status, set(pico.opened), pico.running) == (0, {"port1"}, True)
    assert "PROBLEM" not in output and "ANN, BEN on [25, 0] after 1 throws" in output


def test_each_problem_comes_with_its_remedy(capsys, pico):
    pico.version, pico.memory = "9.2.8", bytes(4096)
    pico.files |= {"code.py": b"other", "code.txt": b""}
    del pico.files["lib/fifty/game.mpy"]
    status, output, _ = fifty(capsys, "doctor")
    for problem in (
        "9.2.8",
        "missing: lib/fifty/game.mpy",
        "altered: code.py",
        "code.txt",
        "not a Fifty save",
    ):
        assert problem in output
    assert (status, output.count("PROBLEM"), output.count("Remedy")) == (1, 5, 5)


@pytest.mark.parametrize(("compiled", "rival"), [(True, "game.py"), (False, "game/a.py")])
def test_either_form_is_accepted_but_not_a_file_that_hides_it(capsys, pico, compiled, rival):
    pico.deploy(compiled)
    assert problems(capsys) == []
    pico.files[f"lib/fifty/{rival}"] = b""
    [problem] = problems(capsys)
    assert "in place of ours" in problem and "lib/fifty/game" in problem


def test_a_compiled_board_is_checked_from_a_computer_with_no_compiler(capsys, pico, monkeypatch):
    monkeypatch.setattr(compiler, "is_installed", lambda: False)
    status, output, _ = fifty(capsys, "doctor")
    assert status == 0 and "not compared" in output


@pytest.mark.parametrize("fault", ["missing", "wrong size", "in pieces", "cannot be located"])
def test_a_spare_that_cannot_be_used_is_reported(capsys, pico, fault):
    pico.spare = fault
    [problem] = problems(capsys)
    assert f"fifty.sav: {fault}" in problem


@pytest.mark.parametrize(
    ("text", "report"),
    [
        ('OTHER_PROJECT = "kept"FIFTY_DISPLAY = "SH1106"\n', "FIFTY_DISPLAY = SH1106"),
        ('KEY = "a #secret"FIFTY_ROTATION = 180', "FIFTY_ROTATION = 180"),
        ("# secret notesFIFTY_ROTATION = 180", "FIFTY_ROTATION = 180"),
        ("FIFTY_ROTATION = 0\nSECRET = 1FIFTY_ROTATION = 180", "FIFTY_ROTATION = 180"),
        ('SECRET = 1"FIFTY_ROTATION" = 180', "FIFTY_ROTATION = 180"),
        ("FIFTY_ROTATION", "must be 0 or 180, not ''"),
    ],
)
def test_a_setting_that_the_board_does_not_see_is_named(capsys, pico, text, report):
    pico.files["settings.toml"] = text.encode()
    [problem] = problems(capsys)
    assert problem.endswith(report) and "secret" not in problem.lower()


def test_settings_that_are_seen_or_commented_out_are_no_problem(capsys, pico):
    text = '#FIFTY_ROTATION = 0\n# or FIFTY_ROTATION = 180\nFIFTY_DISPLAY = "SH1106"'
    pico.files["settings.toml"] = text.encode()
    status, output, _ = fifty(capsys, "doctor")
    assert status == 0 and "FIFTY_DISPLAY = SH1106" in output


@pytest.mark.parametrize("module", ["scorekeeper.spare", "scorekeeper.settings_file"])
def test_firmware_that_does_not_load_is_one_more_finding(capsys, pico, module):
    pico.absent_modules = [module]
    [problem] = problems(capsys)
    assert "does not load" in problem and module in problem


@pytest.mark.parametrize(
    ("error", "remedy"), [(ValueError, "install CircuitPython 10"), (MemoryError, "out of memory")]
)
def test_right_files_that_do_not_load_are_not_just_deployed_again(capsys, pico, error, remedy):
    pico.absent_modules, pico.import_error = ["scorekeeper.spare"], error
    assert remedy in fifty(capsys, "doctor")[1]
    pico.files["scorekeeper/spare.mpy"] = b"damaged"
    assert remedy not in fifty(capsys, "doctor")[1]


def test_a_board_that_runs_out_of_memory_while_it_answers_says_so(capsys, pico):
    pico.absent_modules, pico.import_error = ["microcontroller"], MemoryError
    assert "ran out of memory" in fifty(capsys, "export")[2]


def test_safe_mode_is_recognised(capsys, pico):
    pico.safe_mode = "BROWNOUT"
    [problem] = problems(capsys)
    assert "Safe mode" in problem and "brownout" in problem
    status, _, errors = fifty(capsys, "export")
    assert status == 0 and "safe mode" in errors


def test_an_error_on_the_board_is_passed_on_in_any_language(capsys, pico):
    pico.absent_modules = ["microcontroller"]
    status, _, errors = fifty(capsys, "export")
    assert (status, pico.running) == (1, True) and "Kein Modul" in errors


def test_a_port_that_is_lost_is_not_taken_for_a_resumed_game(capsys, pico, monkeypatch):
    def answer_and_vanish(*given, **options):
        pico.is_deaf = True
        return pico.mpremote(*given, **options)

    monkeypatch.setattr(subprocess, "run", answer_and_vanish)
    status, _, errors = fifty(capsys, "export")
    assert status == 0 and "could not be resumed" in errors
    assert "did not answer" in refusal(capsys, "export")


@pytest.mark.parametrize("product", [0x8120, 0x8162])
def test_the_pico_w_boards_are_found(monkeypatch, product):
    attach(monkeypatch, (0x2341, 0x0043), (0x239A, product))
    assert link.find_port() == "port1"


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
    ("error", "cause"),
    [
        ((errno.EBUSY, "belegt"), "busy"),
        ((errno.EAGAIN, "belegt"), "busy"),
        ((errno.EACCES, "verweigert"), "dialout"),
        ((errno.ENOENT, "fehlt"), "does not exist"),
        (("port 'COM3': PermissionError(13, 'Zugriff verweigert', None, 5)",), "busy"),
        (("port 'COM3': FileNotFoundError(2, 'Nicht gefunden', None, 2)",), "does not exist"),
    ],
)
def test_a_port_that_will_not_open_is_explained(capsys, pico, monkeypatch, error, cause):
    def fail(*_, **__):
        raise serial.SerialException(*error)

    monkeypatch.setattr(serial, "Serial", fail)
    assert cause in refusal(capsys, "doctor", "--port", "port1")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_doctor_reads_settings_as_the_board_does(capsys, pico, encoding):
    pico.files["settings.toml"] = '"fifty_display" = “ssd1309”\r\n'.encode(encoding)
    status, output, _ = fifty(capsys, "doctor")
    assert status == 0 and "FIFTY_DISPLAY = SSD1309" in output


@pytest.mark.parametrize("name", ["array.py", "binascii.py", "lib/errno.mpy", "struct.py"])
def test_a_file_that_hides_a_built_in_module_is_named(capsys, pico, name):
    pico.files[name] = b""
    [problem] = problems(capsys)
    assert problem.endswith(name)


def test_a_file_called_json_does_not_stop_the_answer(capsys, pico):
    pico.files["json.py"] = b""
    assert problems(capsys) == []


@pytest.mark.parametrize(
    ("change", "cause", "remedy"),
    [
        ({"version": "10.2.1"}, "the names and the wins", "CircuitPython 10.3 or later"),
        ({"drive": Namespace(readonly=False)}, "takes the drive", "replug the board"),
        ({"board_id": "raspberry_pi_pico_w"}, "CIRCUITPY_WIFI_SSID", "put a # before"),
    ],
)
def test_what_leaves_the_game_playable_is_a_warning(capsys, pico, change, cause, remedy):
    pico.environment = {"CIRCUITPY_WIFI_SSID": "secret"}
    assert "warning" not in fifty(capsys, "doctor")[1]
    vars(pico).update(change)
    status, output, _ = fifty(capsys, "doctor")
    assert (status, output.count("warning"), "secret" in output) == (0, 1, False)
    assert cause in output and remedy in output
