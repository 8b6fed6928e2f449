"""The extension's methods that only call other libraries, which are imported when first needed."""

import struct
import zlib
from collections.abc import Callable
from importlib import import_module
from typing import Any

from ._core import Mask, Pose


def from_image(cls: type[Mask], image: Any, threshold: int = 127) -> Mask:
    if not hasattr(image, "getchannel"):
        raise TypeError(f"expected a Pillow image, not {type(image).__name__}")
    if image.mode in ("1", "L") and "transparency" not in image.info:
        return cls.from_buffer(image.convert("L").tobytes(), image.size, "A", threshold=threshold)
    return cls.from_buffer(image.convert("RGBA").tobytes(), image.size, threshold=threshold)


def from_array(cls: type[Mask], array: Any, threshold: int = 127) -> Mask:
    with memoryview(array) as view:
        shape = view.shape or ()
        kind = view.format.lstrip("@=<>!")
        if kind not in ("B", "?"):
            raise TypeError(f"expected an array of bools or unsigned bytes, not of {kind!r}")
        if len(shape) == 2:
            return cls.from_buffer(view.tobytes(), shape[::-1], "A",
                                   threshold=0 if kind == "?" else threshold)
        if len(shape) == 3 and shape[2] == 4 and kind == "B":
            return cls.from_buffer(view.tobytes(), (shape[1], shape[0]), threshold=threshold)
    raise ValueError(f"expected a shape of (height, width) or (height, width, 4), not {shape}")


def to_surface(mask: Mask, solid: Any = (255, 255, 255, 255), empty: Any = (0, 0, 0, 0)) -> Any:
    pygame = import_module("pygame")
    surface = pygame.Surface(mask.size, pygame.SRCALPHA, 32)
    colours = [struct.pack("=I", surface.map_rgb(pygame.Color(colour)) & 0xFFFFFFFF)
               for colour in (solid, empty)]
    surface.get_buffer().write(mask.to_bytes(*colours))
    return surface


def to_image(mask: Mask) -> Any:
    return import_module("PIL.Image").frombytes("L", mask.size, mask.to_bytes())


def to_pygame(mask: Mask) -> Any:
    return import_module("pygame.mask").from_surface(to_surface(mask))


def reduce(mask: Mask) -> tuple[Callable[..., Mask], tuple[Any, ...]]:
    return unpickle, (zlib.compress(mask.to_bytes()), mask.size, mask.origin)


def unpickle(pixels: bytes, size: tuple[int, int], origin: tuple[int, int]) -> Mask:
    """Saved pickles name this function, so its name and parameters stay."""
    return Mask.from_buffer(zlib.decompress(pixels), size, "A").with_origin(origin)


def reduce_pose(pose: Pose) -> tuple[Callable[..., Pose], tuple[Any, ...]]:
    parts = ("angle", "scale", "flip_x", "flip_y", "pivot", "shift", "keep_thin")
    return unpickle_pose, (pose.mask, {part: getattr(pose, part) for part in parts})


def unpickle_pose(mask: Mask | None, transform: dict[str, Any]) -> Pose:
    """Saved pickles name this function too."""
    return Pose(mask, **transform)
