import os
import random
from collections.abc import Iterator

import pytest


@pytest.fixture(scope="session", autouse=True)
def display() -> Iterator[None]:
    """Palettes and Surface.convert need one."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    import pygame
    pygame.display.init()
    # pygame 2.1.2 reads freed memory when it loads its own icon, which would stop the sanitizer.
    pygame.display.set_icon(pygame.Surface((1, 1)))
    pygame.display.set_mode((8, 8))
    yield
    pygame.display.quit()


@pytest.fixture
def dice(request: pytest.FixtureRequest) -> random.Random:
    return random.Random(request.node.name)
