"""What run.py installs. `.ci/check-install` runs the commands with only that installed."""

import tomllib

import pytest
from packaging.requirements import Requirement

import run
from fifty_tools import payload


def installed_for(command, tmp_path, monkeypatch):
    calls = []
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path)
    monkeypatch.setattr(run, "_prepare", lambda step, call: calls.append(list(map(str, call))))
    run.install(run.needs(command.split()))
    names = {Requirement(word).name for call in calls for word in call if "==" in word}
    return names, [call for call in calls if "pip" in call]


LIBRARIES = {
    name.replace("adafruit_", "adafruit-circuitpython-").replace("_", "-")
    for name in payload.LIBRARIES
}
LINK = {"mpremote", "platformdirs", "pyserial"}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("deploy", LIBRARIES | {"mpy-cross", "psutil"}),
        ("deploy --drive D", LIBRARIES | {"mpy-cross"}),
        ("deploy --zip=a.zip", LIBRARIES | {"mpy-cross"}),
        ("doctor", LIBRARIES | LINK | {"mpy-cross"}),
        ("export", LINK),
        ("--help", set()),
    ],
)
def test_a_command_installs_only_what_it_needs_and_once(command, expected, tmp_path, monkeypatch):
    names, calls = installed_for(command, tmp_path, monkeypatch)
    assert names == expected and all("--no-deps" in call for call in calls)
    assert installed_for(command, tmp_path, monkeypatch) == (set(), [])


def test_play_after_deploy_still_gets_the_rest(tmp_path, monkeypatch):
    installed_for("deploy", tmp_path, monkeypatch)
    names, [call] = installed_for("play", tmp_path, monkeypatch)
    assert names > LIBRARIES | {"pillow"} and "--no-deps" not in call


@pytest.mark.parametrize(
    ("system", "machine", "has_wheel"),
    [
        ("linux", "x86_64", True),
        ("linux", "armv7l", True),
        ("linux", "armv6l", False),
        ("darwin", "arm64", True),
        ("win32", "x86", True),
        ("win32", "ARM64", False),
        ("freebsd14", "amd64", False),
    ],
)
def test_the_compiler_is_asked_for_only_where_it_has_a_wheel(system, machine, has_wheel):
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text())["project"]
    [compiler] = [Requirement(line) for line in project["dependencies"] if "mpy-cross" in line]
    computer = {"sys_platform": system, "platform_machine": machine}
    assert compiler.marker.evaluate(computer) == has_wheel
