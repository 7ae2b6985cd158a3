"""Raspberry Pi Pico 2, wired as the Pico. Only pull-ups are used: its pull-downs are faulty."""

from scorekeeper.boards.raspberry_pi_pico import build

__all__ = ["build"]
