"""Draws the device for the window: the panel, the lit and labelled keys, the knob or button."""

import pygame

from fifty_tools.sim import keyboard
from fifty_tools.sim.boards import KEYS
from fifty_tools.sim.panel import HEIGHT, WIDTH
from fifty_tools.sim.simulator import Simulator

SIZE = (560, 700)
_ZOOM = 3
_PANEL = pygame.Rect(30, 34, WIDTH * _ZOOM, HEIGHT * _ZOOM)
_ROUND = pygame.Rect(440, 82, 96, 96)  # the knob, or the arcade button
_KEYS = {
    key: pygame.Rect(70 + index % 3 * 144, 256 + index // 3 * 98, 132, 86)
    for index, key in enumerate(KEYS)
}
_BODY, _CAP, _INK, _FAINT = (28, 30, 36), (58, 61, 70), (240, 240, 240), (165, 170, 180)


class Face:
    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._has_knob = simulator.build.has_knob_and_lights
        self._large, self._small = pygame.font.Font(None, 42), pygame.font.Font(None, 21)

    def key_at(self, point: tuple[int, int]) -> str | None:
        if _ROUND.collidepoint(point):
            return "spare-roll" if self._has_knob else "roll"
        for key, place in _KEYS.items():
            if place.collidepoint(point):
                return "spare-roll" if key == "roll" and not self._has_knob else key
        return None

    def draw(self, surface: pygame.Surface) -> None:
        surface.fill(_BODY)
        self._panel(surface)
        self._round(surface)
        for (key, place), colour in zip(_KEYS.items(), self._simulator.key_colours(), strict=True):
            switch = "spare-roll" if key == "roll" and not self._has_knob else key
            place = place.inflate(-8, -8) if self._simulator.is_down(switch) else place
            # An LED at a small part of its power still looks bright.
            glow = [min(255, int(255 * (level / 60) ** 0.5)) for level in colour]
            pygame.draw.rect(surface, glow, place.inflate(8, 8), border_radius=14)
            pygame.draw.rect(surface, _CAP, place, border_radius=10)
            self._text(surface, self._large, key, _INK, place.move(0, -10).center)
            self._text(
                surface,
                self._small,
                f"key: {keyboard.SHOWN[key]}",
                _FAINT,
                place.move(0, 24).center,
            )
        wheel = "mouse wheel: knob     " if self._has_knob else ""
        self._text(surface, self._small, wheel + "p: pull the plug     q: quit", _FAINT, (280, 672))

    def _panel(self, surface: pygame.Surface) -> None:
        machine = self._simulator.machine
        pixels = self._simulator.image().convert("RGB").tobytes()
        picture = pygame.transform.scale(
            pygame.image.frombytes(pixels, (WIDTH, HEIGHT), "RGB"), _PANEL.size
        )
        level = 110 + machine.panel.contrast * 145 // 255
        picture.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
        pygame.draw.rect(surface, (0, 0, 0), _PANEL.inflate(20, 20), border_radius=8)
        surface.blit(picture, _PANEL)
        led = (90, 255, 90) if machine.pins["LED"].level else _CAP
        pygame.draw.circle(surface, led, (_ROUND.centerx, 40), 6)

    def _round(self, surface: pygame.Surface) -> None:
        simulator, centre = self._simulator, pygame.Vector2(_ROUND.center)
        radius = 44 if simulator.is_down(self.key_at(_ROUND.center) or "roll") else 48
        pygame.draw.circle(surface, _CAP if self._has_knob else (200, 40, 40), centre, radius)
        if self._has_knob:
            pointer = pygame.Vector2(0, -1).rotate(-18 * simulator.machine.knob.position)
            pygame.draw.line(surface, _INK, centre + 22 * pointer, centre + 42 * pointer, 4)
        else:
            self._text(surface, self._large, "roll", _INK, _ROUND.center)

    @staticmethod
    def _text(
        surface: pygame.Surface,
        font: pygame.font.Font,
        text: str,
        colour: tuple[int, int, int],
        centre: tuple[int, int],
    ) -> None:
        picture = font.render(text, True, colour)
        surface.blit(picture, picture.get_rect(center=centre))
