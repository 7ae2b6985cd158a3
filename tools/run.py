"""Runs a Fifty command in a private environment, which it makes on first use.

python3 tools/run.py play     the simulator; also deploy, doctor, export and bench
python3 tools/run.py test     the tests; further arguments go to pytest
python3 tools/run.py lint     ruff and mypy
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
EXTRAS = {"test": ["test", "make"], "lint": ["lint", "make"], "make": ["make"]}


def _prepare(step: str, command: "list[str | Path]") -> None:
    result = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if result.returncode:
        lines = (result.stdout + result.stderr).strip().splitlines()
        errors = [line for line in lines if line.startswith("ERROR")] or lines
        sys.exit(f"fifty: could not {step}: {' '.join(' '.join(errors[-8:]).split())}")


def install(groups: "list[str]") -> None:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = {"run": project["dependencies"], **project["optional-dependencies"]}
    pins = f"{wanted} {LOCK.read_text(encoding='utf-8')}"
    digest = hashlib.sha256(pins.encode()).hexdigest()[:12]
    stamps = {group: ENVIRONMENT / f"installed-{group}-{digest}" for group in groups}
    missing = [group for group in groups if not (stamps[group].exists() and PYTHON.exists())]
    if not missing:
        return
    print(f"Setting up a private environment in {ENVIRONMENT} (once)...", file=sys.stderr)
    if not (PYTHON.exists() and any(ENVIRONMENT.glob("installed-*"))):
        _prepare("make the environment", [sys.executable, "-m", "venv", "--clear", ENVIRONMENT])
    packages = [package for group in missing for package in wanted[group]]
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
    _prepare("install the dependencies", [*pip, "--constraint", LOCK, *packages])
    for group in missing:
        stamps[group].touch()


def run_module(*arguments: str, cwd: "Path | None" = None, replace: bool = True) -> int:
    paths = os.pathsep.join(str(ROOT / folder) for folder in ("lib", "tools"))
    environment = {**os.environ, "PYTHONPATH": paths}
    # -P keeps the current folder off the path: it may hold a code.py.
    command = [str(PYTHON), "-P", "-m", *arguments]
    if replace and os.name == "posix":
        os.chdir(cwd or os.curdir)
        os.execve(PYTHON, command, environment)
    return subprocess.call(command, env=environment, cwd=cwd)


def main(arguments: "list[str]") -> int:
    if sys.hexversion < 0x030B0000:
        sys.exit("fifty: Python 3.11 or later is needed, not " + sys.version.split()[0])
    command = arguments[0] if arguments else ""
    install(["run", *EXTRAS.get(command, [])])
    if command == "test":
        return run_module("pytest", *arguments[1:], cwd=ROOT)
    if command == "make":
        return run_module("fifty_tools.make", *arguments[1:])
    if command == "lint":
        checks = (
            ["ruff", "check"],
            ["ruff", "format", "--check"],
            ["mypy", "lib", "firmware", "tools"],
        )
        return max(run_module(*check, cwd=ROOT, replace=False) for check in checks)
    return run_module("fifty_tools", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
