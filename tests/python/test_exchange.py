"""Masks from and to surfaces, images and buffers."""

import copy
import io
import pickle
from random import Random
from typing import Any

import numpy
import pygame
import pytest
from PIL import Image

from hitmask import Mask
from model import drawn, pixels, pygame_pixels, random_mask, random_surface

FORMATS = {
    "ARGB": (pygame.SRCALPHA, 32), "XRGB": (0, 32), "RGB": (0, 24), "565": (0, 16), "555": (0, 15),
    "4444": (pygame.SRCALPHA, 16), "palette": (0, 8),
    "ABGR": (pygame.SRCALPHA, 32, (0xFF, 0xFF00, 0xFF0000, 0xFF000000)),
    "RGBA": (pygame.SRCALPHA, 32, (0xFF000000, 0xFF0000, 0xFF00, 0xFF)),
}


def assert_as_pygame(surface: Any, threshold: int = 127) -> None:
    expected = pygame.mask.from_surface(surface, threshold)
    mask = Mask.from_surface(surface, threshold=threshold)
    assert mask.size == surface.get_size() and pixels(mask) == pygame_pixels(expected)
    assert not surface.get_locked()


@pytest.mark.parametrize("keyed", [False, True])
@pytest.mark.parametrize("name", FORMATS)
def test_every_surface_gives_pygames_pixels(name: str, keyed: bool, dice: Random) -> None:
    for _ in range(12):
        width, height = dice.randint(2, 70), dice.randint(2, 9)
        surface = pygame.Surface((width, height), *FORMATS[name])
        colours = [[dice.choice([0, 127, 128, 255]) for _ in "rgba"] for _ in range(3)]
        for x in range(width):
            for y in range(height):
                surface.set_at((x, y), dice.choice(colours))
        if keyed:
            surface.set_colorkey(dice.choice([colours[0], colours[0][:3], (1, 99, 200)]),
                                 dice.choice([0, pygame.RLEACCEL]))
            pygame.display.get_surface().blit(surface, (0, 0))
        assert_as_pygame(surface, dice.choice([0, 127, 127, 254, 255]))
        assert_as_pygame(surface.subsurface(1, 1, width - 1, height - 1))


def test_a_palette_can_hold_its_key_twice() -> None:
    for data in (b"\0\1\2", b"\0\2\2", b"\0\1\1"):
        surface = pygame.Surface((3, 1), 0, 8)
        surface.set_palette([(1, 1, 1), (5, 5, 5), (5, 5, 5)])
        surface.get_buffer().write(data)
        surface.set_colorkey(2)
        assert_as_pygame(surface)


def test_a_key_with_unused_bits_set() -> None:
    surface = pygame.Surface((2, 1), 0, 32)
    surface.get_buffer().write(b"\x7F\x7F\x7F\x7F")
    surface.set_colorkey(0x7F7F7F7F)
    assert Mask.from_surface(surface) == drawn(".#")
    assert_as_pygame(surface)


@pytest.mark.parametrize("mode", ["RGBA", "RGB", "P", "LA"])
def test_loaded_and_converted_images(mode: str, dice: Random) -> None:
    art = random_surface(dice)
    image = Image.frombytes("RGBA", art.get_size(), pygame.image.tostring(art, "RGBA"))
    file = io.BytesIO()
    image.convert(mode).save(file, "PNG")
    loaded = pygame.image.load(io.BytesIO(file.getvalue()), "art.png")
    assert Mask.from_image(Image.open(file)) == Mask.from_surface(loaded)
    for surface in (loaded, loaded.convert(), loaded.convert_alpha()):
        assert_as_pygame(surface)
        surface.set_colorkey(surface.get_at((0, 0)))
        assert_as_pygame(surface.convert())


def test_no_pixels_give_one_empty_pixel() -> None:
    assert Mask.from_surface(pygame.Surface((0, 5))) == Mask((1, 1))
    assert Mask.from_pygame(pygame.mask.Mask((0, 5))) == Mask((1, 1))


def test_there_and_back(dice: Random) -> None:
    for _ in range(10):
        mask = random_mask(dice)
        assert pygame_pixels(mask.to_pygame()) == pixels(mask)
        assert Mask.from_pygame(mask.to_pygame()) == mask
        assert Mask.from_surface(mask.to_surface()) == mask
        assert Mask.from_image(mask.to_image()) == mask
        assert Mask.from_image(mask.to_image().convert("1")) == mask
        assert Mask.from_buffer(mask.to_bytes(), mask.size, "A") == mask
        moved = mask.with_origin((3, -4))
        assert pickle.loads(pickle.dumps(moved)) == copy.deepcopy(moved) == moved != mask


def test_colours_and_the_top_row_come_first() -> None:
    mask = drawn("#.", "..").with_origin((5, 5))
    surface = mask.to_surface("red", empty=(1, 2, 3, 4))
    assert surface.get_at((0, 0)) == (255, 0, 0, 255) and surface.get_at((0, 1)) == (1, 2, 3, 4)
    assert mask.to_bytes(b"[]", b"  ") == b"[]      "


def test_arrays() -> None:
    grid = numpy.array([[True, False, False], [True, True, False]])
    assert Mask.from_array(grid) == drawn("#..", "##.")
    assert Mask.from_array(grid.T) == drawn("##", ".#", "..")
    assert Mask.from_array(grid.astype("uint8"), threshold=0) == drawn("#..", "##.")
    rgba = numpy.zeros((2, 3, 4), "uint8")
    rgba[1, 2, 3] = 128
    assert Mask.from_array(rgba) == drawn("...", "..#")
    with pytest.raises(TypeError, match="bools or unsigned bytes"):
        Mask.from_array(grid.astype(float))
    with pytest.raises(ValueError, match="shape"):
        Mask.from_array(rgba[:, :, :3])


def test_buffers() -> None:
    assert Mask.from_buffer(b"\x80\x7f?\0\xff", (2, 2), "A", pitch=3) == drawn("#.", ".#")
    assert Mask.from_buffer(b"\1\2\3\xff\3\2\1\xff", (2, 1), key=(1, 2, 3)) == drawn(".#")


@pytest.mark.parametrize("size, options, words", [
    ((2, 3), {}, "take 24 bytes, not 16"), ((2, 2), {"format": "A"}, "take 4 bytes"),
    ((2, 2), {"pitch": 9}, "take 17 bytes"), ((2, 2), {"pitch": -8}, "pitch"),
    ((0, 2), {}, "32,767"), ((-2, -2), {}, "32,767"), ((2, 2), {"format": "RGB"}, "format"),
    ((2, 2), {"threshold": 256}, "threshold")])
def test_bad_buffers(size: tuple[int, int], options: dict[str, Any], words: str) -> None:
    with pytest.raises(ValueError, match=words):
        Mask.from_buffer(bytes(16), size, **options)
