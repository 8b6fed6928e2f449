"""Plays pygame's own example with seeded dice and keys, and prints a checksum of each frame.

aliens_frames.py EXAMPLE [--patched]
"""

import random
import runpy
import sys
import zlib
from collections import defaultdict
from unittest.mock import Mock

import pygame

import hitmask

player = random.Random(1)
keys: dict[int, bool] = defaultdict(bool)


def press_keys() -> dict[int, bool]:
    key = player.choice([pygame.K_LEFT, pygame.K_RIGHT] + 6 * [pygame.K_SPACE])
    keys[key] = not keys[key]
    return keys


def print_frame(dirty: object) -> None:
    print(zlib.crc32(pygame.display.get_surface().get_buffer().raw))


if "--patched" in sys.argv:
    hitmask.patch_pygame()
pygame.key.get_pressed = press_keys
pygame.display.update = print_frame
pygame.time.Clock = pygame.time.wait = pygame.mixer = Mock()
for seed in range(10):
    random.seed(seed)
    example = runpy.run_path(sys.argv[1])
    example["main"]()
    print("score", example["main"].__globals__["SCORE"])
