"""Runs a Fifty command in a private environment, which it makes on first use.

python3 tools/run.py play     the simulator; also deploy, doctor, export and bench
python3 tools/run.py test     the tests; further arguments go to pytest
python3 tools/run.py lint     ruff, mypy and import-linter
python3 tools/run.py make     pictures, diagrams and sheets, from their sources
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"
# Parts of the project's dependencies, by how their names begin. "run" is all of them.
PARTS = {
    "board": (
        "adafruit-circuitpython-debouncer",
        "adafruit-circuitpython-display",
        "adafruit-circuitpython-ticks",
        "mpy-cross",
    ),
    "link": ("mpremote", "platformdirs", "pyserial"),
    "mounts": ("psutil",),
}
NEEDS = {
    "deploy": ["board"],
    "doctor": ["board", "link"],
    "export": ["link"],
    "play": ["run"],
    "bench": ["run"],
    "make": ["run", "make"],
    "test": ["run", "test", "make"],
    "lint": ["run", "lint", "make"],
}
# firmware/ goes last on the path, where its code.py cannot hide the standard `code` module.
LINT_IMPORTS = """
import sys
sys.path.append("firmware")
from importlinter.cli import lint_imports
sys.exit(lint_imports(config_filename=".importlinter", no_cache=True))
"""


def _prepare(step: str, command: "list[str | Path]") -> None:
    result = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if result.returncode:
        lines = (result.stdout + result.stderr).strip().splitlines()
        errors = [line for line in lines if line.startswith("ERROR")] or lines
        sys.exit(f"fifty: could not {step}: {' '.join(' '.join(errors[-8:]).split())}")


def needs(arguments: "list[str]") -> "list[str]":
    command = arguments[0] if arguments else ""
    # psutil, which has no wheel for some computers, is needed only to look for the drive.
    if command == "deploy" and not any(word.startswith(("--d", "--z")) for word in arguments):
        return [*NEEDS[command], "mounts"]
    return NEEDS.get(command, [])


def install(groups: "list[str]") -> None:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = {"run": project["dependencies"], **project["optional-dependencies"]}
    for part, names in PARTS.items():
        wanted[part] = [package for package in wanted["run"] if package.startswith(names)]
    pins = f"{wanted} {LOCK.read_text(encoding='utf-8')}"
    digest = hashlib.sha256(pins.encode()).hexdigest()[:12]
    if not (PYTHON.exists() and any(ENVIRONMENT.glob("installed-*"))):
        print(f"Setting up a private environment in {ENVIRONMENT} (once)...", file=sys.stderr)
        _prepare("make the environment", [sys.executable, "-m", "venv", "--clear", ENVIRONMENT])
        (ENVIRONMENT / "installed-pip").touch()
    for group in groups:
        stamp = ENVIRONMENT / f"installed-{group}-{digest}"
        if stamp.exists():
            continue
        print(f"Installing the '{group}' packages (once)...", file=sys.stderr)
        pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
        # The board's libraries are only copied, and their metadata would bring in Blinka.
        pip += ["--no-deps"] if group in PARTS else []
        step = "install the dependencies"
        if group == "mounts":
            step = "install psutil, which finds the drive (name it with --drive)"
        _prepare(step, [*pip, "--constraint", LOCK, *wanted[group]])
        stamp.touch()
        if group == "run":
            for part in PARTS:
                (ENVIRONMENT / f"installed-{part}-{digest}").touch()


def run_python(*arguments: str, cwd: "Path | None" = None, replace: bool = True) -> int:
    paths = os.pathsep.join(str(ROOT / folder) for folder in ("lib", "tools"))
    environment = {**os.environ, "PYTHONPATH": paths}
    # -P keeps the current folder off the path: it may hold a code.py.
    command = [str(PYTHON), "-P", *arguments]
    if replace and os.name == "posix":
        os.chdir(cwd or os.curdir)
        os.execve(PYTHON, command, environment)
    return subprocess.call(command, env=environment, cwd=cwd)


def main(arguments: "list[str]") -> int:
    if sys.hexversion < 0x030B0000:
        sys.exit("fifty: Python 3.11 or later is needed, not " + sys.version.split()[0])
    command = arguments[0] if arguments else ""
    install(needs(arguments))
    if command == "test":
        return run_python("-m", "pytest", *arguments[1:], cwd=ROOT)
    if command == "make":
        return run_python("-m", "fifty_tools.make", *arguments[1:])
    if command == "lint":
        checks = [
            ["-m", "ruff", "check"],
            ["-m", "ruff", "format", "--check"],
            ["-m", "mypy", "lib", "firmware", "tools"],
        ]
        if (ROOT / ".importlinter").exists():
            checks.append(["-c", LINT_IMPORTS])
        return max(run_python(*check, cwd=ROOT, replace=False) for check in checks)
    return run_python("-m", "fifty_tools", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
