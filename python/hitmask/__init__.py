"""Pixel-perfect 2D collision. y points down, as in pygame and Pillow.

    ship = hitmask.Mask.from_surface(ship_image)
    if hitmask.overlaps(ship, (10, 20), hitmask.Circle(0, 0, 4), (25, 31)):
        ...

A shape is a Mask, a Pose, Boxes, a Circle or any (x, y, w, h). A position places its origin, and
loses any fraction. patch_pygame() speeds up pygame.sprite's collisions, and changes no answer.
"""

from . import _core, sprite
from ._core import (Body, Boxes, Mask, Pose, Snapshot, World, collision_counts, collision_map,
                    contact, contains, move, overlap_count, overlap_mask, overlaps, raycast,
                    separation, sweep)
from ._groups import patch_pygame
from ._pack import Frame, Object, Pack
from ._records import (BodyHit, Bounce, Change, Circle, Contact, Hit, Move, Outline, Push, Rect,
                       Step)

__all__ = [
    "Body", "BodyHit", "Bounce", "Boxes", "Change", "Circle", "Contact", "Frame", "Hit", "Mask",
    "Move", "Object", "Outline", "Pack", "Pose", "Push", "Rect", "Snapshot", "Step", "World",
    "collision_counts", "collision_map", "contact", "contains", "move", "overlap_count",
    "overlap_mask", "overlaps", "patch_pygame", "raycast", "separation", "sprite", "sweep",
]

__version__: str = _core.version
