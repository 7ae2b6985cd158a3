import subprocess

import platformdirs
import pytest
import serial

from support.attached import Board, attach


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Stands in for the user's own, which no test may write to."""
    folder = tmp_path_factory.mktemp("data") / "fifty"
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: folder)
    return folder


@pytest.fixture
def pico(monkeypatch):
    board = Board()
    attach(monkeypatch, (0x2341, 0x0043), (0x239A, 0x80F4), (None, None))
    monkeypatch.setattr(serial, "Serial", board.connect)
    monkeypatch.setattr(subprocess, "run", board.mpremote)
    return board
