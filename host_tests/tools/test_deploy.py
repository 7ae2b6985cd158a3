import errno
import os
import shutil
import zipfile
from types import SimpleNamespace

import psutil
import pytest

from fifty_tools import payload
from support.commands import fifty, refusal


def make_drive(root, version="10.2.1", board="raspberry_pi_pico"):
    root.mkdir()
    text = (
        f"Adafruit CircuitPython {version} on 2026-05-12; A board\r\nBoard ID:{board}\r\nUID:1\r\n"
    )
    (root / "boot_out.txt").write_text(text)
    return root


def tree(root):
    files = [path for path in root.rglob("*") if path.is_file()]
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def mount(monkeypatch, *drives):
    partitions = [SimpleNamespace(mountpoint=str(path), fstype=kind) for path, kind in drives]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: partitions)


@pytest.fixture(autouse=True)
def quick_flush(monkeypatch):
    monkeypatch.setattr(os, "sync", lambda: None, raising=False)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "CIRCUITPY")


@pytest.mark.parametrize("kind", ["vfat", "msdos", "FAT"])
def test_the_drive_is_found_and_code_py_is_copied_last(capsys, monkeypatch, tmp_path, kind):
    drive = make_drive(tmp_path / "RENAMED")
    mount(monkeypatch, (tmp_path, "vfat"), (drive, kind))
    status, output, _ = fifty(capsys, "deploy")
    assert status == 0 and output.splitlines()[-2].endswith("] code.py")
    assert tree(drive).items() >= payload.contents().items()
    assert "up to date" in fifty(capsys, "deploy")[1]


def test_the_zip_is_the_drive(capsys, drive, tmp_path):
    fifty(capsys, "deploy", "--zip", tmp_path / "fifty.zip")
    with zipfile.ZipFile(tmp_path / "fifty.zip") as archive:
        names = archive.namelist()
        archive.extractall(drive)
    assert {"code.py", "lib/fifty/game.py", "lib/adafruit_debouncer.py"} <= set(names)
    assert b"SPDX-License-Identifier: MIT" in (drive / "lib/adafruit_debouncer.py").read_bytes()
    assert "up to date" in fifty(capsys, "deploy", "--drive", drive)[1]


def test_other_peoples_files_are_kept(capsys, drive):
    in_the_way = ["code.py", "code.txt", "boot.py", "lib/adafruit_ticks.py", "adafruit_ticks.mpy"]
    in_the_way += ["lib/adafruit_display_text/label.mpy"]
    harmless = ["settings.toml", "lib/neopixel.mpy", "scorekeeper/notes.py"]
    for name in in_the_way + harmless:
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_text(name)
    fifty(capsys, "deploy", "--drive", drive)
    (drive / "code.py").write_text("edited")
    fifty(capsys, "deploy", "--drive", drive)
    files = tree(drive)
    assert [files[f"fifty-backup/{name}"].decode() for name in in_the_way] == in_the_way
    assert [files[name].decode() for name in harmless] == harmless
    assert files["fifty-backup-2/code.py"] == b"edited" and "code.txt" not in files


def test_an_upgrade_copies_what_changed_and_removes_only_its_own(capsys, drive, monkeypatch):
    older = payload.contents() | {"code.py": b"old", "scorekeeper/old/gone.py": b"old"}
    with monkeypatch.context() as patch:
        patch.setattr(payload, "contents", lambda: older)
        fifty(capsys, "deploy", "--drive", drive)
    output = fifty(capsys, "deploy", "--drive", drive)[1]
    assert output.splitlines()[1:-1] == ["  removing scorekeeper/old/gone.py", "  [1/1] code.py"]
    assert not (drive / "scorekeeper/old").exists() and not (drive / "fifty-backup").exists()


@pytest.mark.parametrize(
    "fail_at", [1, 2, 30, len(payload.sources()) + 1, len(payload.sources()) + 2]
)
def test_an_interrupted_deploy_is_mended_by_running_it_again(
    capsys, drive, tmp_path, monkeypatch, fail_at
):
    whole = make_drive(tmp_path / "whole")
    for root in (drive, whole):
        (root / "code.py").write_text("theirs")
    fifty(capsys, "deploy", "--drive", whole)
    flushes = []

    def unplugged(descriptor):
        flushes.append(descriptor)
        if len(flushes) == fail_at:
            raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", unplugged)
    assert "run it again" in fifty(capsys, "deploy", "--drive", drive)[2]
    assert fifty(capsys, "deploy", "--drive", drive)[0] == 0
    assert tree(drive) == tree(whole)


def test_each_refusal_names_its_cause_and_changes_nothing(capsys, drive, tmp_path, monkeypatch):
    old = make_drive(tmp_path / "old", version="9.2.8")
    other = make_drive(tmp_path / "other", board="feather_m4")
    before = tree(tmp_path)
    mount(monkeypatch)
    assert "no CIRCUITPY drive" in refusal(capsys, "deploy")
    mount(monkeypatch, (drive, "vfat"), (old, "vfat"))
    assert "2 CIRCUITPY drives" in refusal(capsys, "deploy")
    assert "not a CIRCUITPY drive" in refusal(capsys, "deploy", "--drive", tmp_path)
    assert "9.2.8 is not supported" in refusal(capsys, "deploy", "--drive", old)
    assert "feather_m4 is not supported" in refusal(capsys, "deploy", "--drive", other)
    assert "not a macropad" in refusal(capsys, "deploy", "--drive", drive, "--board", "macropad")
    monkeypatch.setattr(shutil, "disk_usage", lambda root: SimpleNamespace(free=50_000))
    assert "too full" in refusal(capsys, "deploy", "--drive", drive)
    monkeypatch.setattr(os, "access", lambda root, mode: False)
    assert "read-only" in refusal(capsys, "deploy", "--drive", drive)
    assert tree(tmp_path) == before


@pytest.mark.parametrize("manifest", ["", "[]", '{"files": {"../outside": ["ba7816bf8f01cfea"]}}'])
def test_a_bad_manifest_removes_nothing(capsys, drive, tmp_path, manifest):
    (tmp_path / "outside").write_text("abc")
    (drive / "fifty-manifest.json").write_text(manifest)
    assert fifty(capsys, "deploy", "--drive", drive)[0] == 0
    assert (tmp_path / "outside").read_text() == "abc"
