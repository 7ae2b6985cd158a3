"""The dice game Fifty. The same files run on CircuitPython and CPython."""

from fifty.game import Game
from fifty.history import Outcome
from fifty.rules import Rules

__all__ = ["Game", "Outcome", "Rules"]
