"""Runs a short program on an attached board through mpremote, and restarts the game after."""

import errno
import json
import subprocess
import sys
import time
from typing import Any

import serial
from serial.tools import list_ports

from fifty_tools.errors import UserError

USB_IDS = {(0x239A, 0x8108), (0x239A, 0x80F4), (0x2E8A, 0x000B)}
TIME_LIMIT_SECONDS = 60
_ATTEMPTS = 4
_RESTART_SECONDS = 12
_ANSWER = "FIFTY-ANSWER "
_RESTART = "import microcontroller; microcontroller.reset()"

READ_MEMORY = """
import binascii, microcontroller
answer["memory"] = binascii.hexlify(microcontroller.nvm[:]).decode()
"""


def find_port() -> str:
    ports = sorted(port.device for port in list_ports.comports() if (port.vid, port.pid) in USB_IDS)
    if not ports:
        raise UserError("no MacroPad or Pico with CircuitPython found: try another USB data cable")
    if len(ports) > 1:
        raise UserError(f"there are {len(ports)} boards ({', '.join(ports)}): pick one with --port")
    return ports[0]


def _check_opens(port: str) -> None:
    """mpremote gives one message for every cause, so the port is tried here first."""
    try:
        serial.Serial(port, 115200, exclusive=True).close()
    except (serial.SerialException, ValueError) as error:
        number = getattr(error, "errno", None)
        if number in (errno.EBUSY, errno.EAGAIN) or "Access is denied" in str(error):
            cause = "is busy: close the editor or serial console that has it open"
        elif number in (errno.EACCES, errno.EPERM):
            cause = "needs permission: add yourself to the dialout (or uucp) group and log in again"
        elif number == errno.ENOENT or "FileNotFound" in str(error):
            cause = "does not exist: leave out --port to have the board found"
        else:
            cause = f"is not a serial port that can be opened ({error})"
        raise UserError(f"{port} {cause}") from None


def _mpremote(port: str, arguments: list[str], seconds: float) -> tuple[bool, str]:
    command = [sys.executable, "-P", "-m", "mpremote", "connect", f"port:{port}", *arguments]
    try:
        result = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=seconds
        )
    except subprocess.TimeoutExpired:
        return False, ""
    return not result.returncode, (result.stdout + result.stderr).decode(errors="replace")


def _restart(port: str) -> bool:
    # `mpremote reset` does nothing on CircuitPython.
    arguments = ["exec", "--no-follow", _RESTART]
    for _ in range(2):
        worked, output = _mpremote(port, arguments, _RESTART_SECONDS)
        # The port can vanish under mpremote as the board resets, which is a success too.
        if worked or (output and "raw repl" not in output):
            return True
    return False


def ask(port: str | None, program: str) -> dict[str, Any]:
    """`program` fills the dict `answer`, which is returned."""
    port = port or find_port()
    _check_opens(port)
    program = f"import json\nanswer = {{}}\n{program}\nprint({_ANSWER!r} + json.dumps(answer))"
    print(f"Asking the board on {port}...", file=sys.stderr)
    deadline = time.monotonic() + TIME_LIMIT_SECONDS
    try:
        for _ in range(_ATTEMPTS):
            worked, output = _mpremote(port, ["exec", program], deadline - time.monotonic())
            if worked and _ANSWER in output:
                answer: dict[str, Any] = json.JSONDecoder().raw_decode(output.split(_ANSWER)[-1])[0]
                return answer
            if "Traceback" in output and 'File "<stdin>"' in output:
                cause = output.strip().splitlines()[-1]
                raise UserError(f"the board said '{cause}': is it running CircuitPython?")
            if time.monotonic() >= deadline:
                break
        raise UserError(f"the board on {port} did not answer: unplug it, plug it in and try again")
    finally:
        if not _restart(port):
            print(
                "The game could not be restarted: unplug the board and plug it in.", file=sys.stderr
            )
