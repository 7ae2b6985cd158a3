"""Raspberry Pi Pico W, wired as the Pico. Of its radio chip, only the LED is used."""

from scorekeeper.boards.raspberry_pi_pico import build

__all__ = ["build"]
