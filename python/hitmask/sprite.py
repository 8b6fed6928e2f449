"""pygame.sprite with collisions by the pixel, even where no `collided` is given.

These functions return what pygame's do when given collide_mask, in the same order. A sprite needs
a `rect`, and a `mask` or an `image`. Its mask can be pygame's, or hitmask's Mask or Pose. Every
other name, such as Sprite and Group, is pygame.sprite's own.
"""

from collections.abc import Callable, Iterable
from importlib import import_module
from importlib.util import find_spec
from sys import _getframe, modules
from typing import TYPE_CHECKING, Any, TypeVar

from ._core import collide_mask as collide_mask
from ._groups import collisions_for

_A = TypeVar("_A")
_B = TypeVar("_B")
_OWN_NAMES = ["collide_mask", "groupcollide", "spritecollide", "spritecollideany"]
_PYGAMES_NAMES = [
    "AbstractGroup", "DirtySprite", "Group", "GroupSingle", "LayeredDirty", "LayeredUpdates",
    "OrderedUpdates", "RenderClear", "RenderPlain", "RenderUpdates", "Sprite", "collide_circle",
    "collide_circle_ratio", "collide_rect", "collide_rect_ratio"]

if TYPE_CHECKING:
    from pygame.sprite import (  # noqa: F401
        AbstractGroup as AbstractGroup, DirtySprite as DirtySprite, Group as Group,
        GroupSingle as GroupSingle, LayeredDirty as LayeredDirty, LayeredUpdates as LayeredUpdates,
        OrderedUpdates as OrderedUpdates, RenderClear as RenderClear, RenderPlain as RenderPlain,
        RenderUpdates as RenderUpdates, Sprite as Sprite, collide_circle as collide_circle,
        collide_circle_ratio as collide_circle_ratio, collide_rect as collide_rect,
        collide_rect_ratio as collide_rect_ratio)


def __getattr__(name: str) -> Any:
    """pygame is imported only when one of its names is wanted."""
    if name == "__all__":
        # A script whose `import *` gave it none of pygame's names may have its own Sprite or Group.
        taken = _getframe(1).f_globals
        theirs = _PYGAMES_NAMES if find_spec("pygame") else []
        return _OWN_NAMES + [wanted for wanted in theirs if wanted not in taken]
    if name.startswith("_"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = globals()[name] = getattr(import_module("pygame.sprite"), name)
    return value


# Each of the three repeats its first lines, since a call would cost as much as a small group.

def spritecollide(sprite: _A, group: Iterable[_B], dokill: bool,
                  collided: Callable[[_A, _B], object] | None = None) -> list[_B]:
    """The sprites of a group that share a pixel with this one. With `dokill`, each is killed."""
    theirs = modules.get("pygame.sprite")
    if collided is None or theirs and collided is theirs.collide_mask:
        collided = collide_mask
    return collisions_for(theirs).spritecollide(sprite, group, dokill, collided)


def spritecollideany(sprite: _A, group: Iterable[_B],
                     collided: Callable[[_A, _B], object] | None = None) -> _B | None:
    """The first sprite that spritecollide() would list, or None."""
    theirs = modules.get("pygame.sprite")
    if collided is None or theirs and collided is theirs.collide_mask:
        collided = collide_mask
    found: _B | None = collisions_for(theirs).spritecollideany(sprite, group, collided)
    return found


def groupcollide(groupa: Iterable[_A], groupb: Iterable[_B], dokilla: bool, dokillb: bool,
                 collided: Callable[[_A, _B], object] | None = None) -> dict[_A, list[_B]]:
    """Each sprite of groupa that shares a pixel with any of groupb, with a list of those.

    `dokilla` and `dokillb` kill the sprites of each group as they collide.
    """
    theirs = modules.get("pygame.sprite")
    if collided is None or theirs and collided is theirs.collide_mask:
        collided = collide_mask
    if not hasattr(groupa, "spritedict"):
        groupa = tuple(groupa)
    if not hasattr(groupb, "__len__"):
        groupb = tuple(groupb)
    return collisions_for(theirs).groupcollide(groupa, groupb, dokilla, dokillb, collided)
