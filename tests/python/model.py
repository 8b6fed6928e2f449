"""Masks as sets of pixels, and random input."""

from random import Random
from typing import Any

import pygame

from hitmask import Mask

Pixels = set[tuple[int, int]]


def drawn(*rows: str) -> Mask:
    data = bytes(255 * (cell == "#") for row in rows for cell in row)
    return Mask.from_buffer(data, (len(rows[0]), len(rows)), "A")


def pixels(mask: Mask, at: tuple[int, int] = (0, 0)) -> Pixels:
    left, top, width, height = mask.extent
    return {(x + at[0], y + at[1]) for y in range(top, top + height)
            for x in range(left, left + width) if mask[x, y]}


def pygame_pixels(mask: Any) -> Pixels:
    width, height = mask.get_size()
    return {(x, y) for y in range(height) for x in range(width) if mask.get_at((x, y))}


def random_surface(dice: Random, width: int = 90, height: int = 40) -> Any:
    surface = pygame.Surface((dice.randint(1, width), dice.randint(1, height)), pygame.SRCALPHA)
    for _ in range(dice.randint(1, 6)):
        centre = [dice.randrange(side) for side in surface.get_size()]
        colour = (dice.choice([0, 255]), 0, 255, dice.choice([0, 127, 128, 255, 255]))
        pygame.draw.circle(surface, colour, centre, dice.randint(1, 14))
    return surface


def random_mask(dice: Random) -> Mask:
    return Mask.from_surface(random_surface(dice))


def random_point(dice: Random, reach: int = 30) -> tuple[int, int]:
    return dice.randint(-reach, reach), dice.randint(-reach, reach)
