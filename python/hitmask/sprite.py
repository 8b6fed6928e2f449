"""pygame.sprite with fast collisions by the pixel.

These functions return what pygame's do when given collide_mask, in the same order. A sprite needs
a `rect`, and a `mask` or an `image`. Its mask can be pygame's, or hitmask's Mask or Pose. Every
other name, such as Sprite and Group, is pygame.sprite's own.
"""

import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any, TypeVar

from ._core import collide_mask, hits_of_group, places_hit

__all__ = ["collide_mask", "groupcollide", "spritecollide", "spritecollideany"]

_A = TypeVar("_A")
_B = TypeVar("_B")

# Fewer sprites than this are each tested against a group sooner than it can be indexed.
_SMALLEST_BATCH = 3


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(_pygame_sprite(), name)


def _pygame_sprite() -> Any:
    return import_module("pygame.sprite")


def _tests_masks(collided: object) -> bool:
    return (collided is None or collided is collide_mask
            or collided is getattr(sys.modules.get("pygame.sprite"), "collide_mask", None))


def _is_pygames(method: object) -> bool:
    return getattr(method, "__module__", None) == "pygame.sprite"


def _dies_quietly(sprite: Any) -> bool:
    """Whether kill() runs none of the game's own code, which could change any sprite or group."""
    return (_is_pygames(sprite.kill)
            and all(_is_pygames(group.remove_internal) for group in sprite.groups()))


def _kill_in_turn(sprite: object, others: tuple[Any, ...]) -> list[Any]:
    """Kill each hit before looking for the next."""
    killed = []
    start = 0
    while places := places_hit(sprite, others, start, 1):
        victim, start = others[places[0]], places[0] + 1
        victim.kill()
        killed.append(victim)
    return killed


def spritecollide(sprite: _A, group: Iterable[_B], dokill: bool,
                  collided: Callable[[_A, _B], object] | None = None) -> list[_B]:
    """The sprites of a group that share a pixel with this one. With `dokill`, each is killed.

    Any `collided` other than collide_mask is left to pygame.
    """
    if not _tests_masks(collided):
        return list(_pygame_sprite().spritecollide(sprite, group, dokill, collided))
    others = tuple(group)
    if dokill:
        return _kill_in_turn(sprite, others)
    return [others[place] for place in places_hit(sprite, others)]


def spritecollideany(sprite: _A, group: Iterable[_B],
                     collided: Callable[[_A, _B], object] | None = None) -> _B | None:
    """The first sprite that spritecollide() would list, or None."""
    if not _tests_masks(collided):
        found: _B | None = _pygame_sprite().spritecollideany(sprite, group, collided)
        return found
    others = tuple(group)
    places = places_hit(sprite, others, 0, 1)
    return others[places[0]] if places else None


def _hits(sprites: tuple[object, ...], others: tuple[_B, ...]) -> list[tuple[int, list[_B]]]:
    """The place of each sprite that hits any of the others, with those."""
    if len(sprites) >= _SMALLEST_BATCH:
        return hits_of_group(sprites, others)
    return [(place, hits) for place, sprite in enumerate(sprites)
            if (hits := spritecollide(sprite, others, False))]


def _collide_and_kill(sprites: tuple[Any, ...], group: Iterable[Any], dokilla: bool, dokillb: bool,
                      result: dict[Any, list[Any]]) -> int | None:
    """Add to the result. Once the game's code has run, stop and say how many sprites are done."""
    dead: set[int] = set()
    for place, hits in _hits(sprites, tuple(group)):
        hits = [hit for hit in hits if id(hit) not in dead or hit in group]
        if not hits:
            continue
        sprite = sprites[place]
        victims = (hits if dokillb else []) + ([sprite] if dokilla else [])
        if not all(map(_dies_quietly, victims)):
            result[sprite] = _kill_in_turn(sprite, tuple(group)) if dokillb else hits
            if dokilla:
                sprite.kill()
            return place + 1
        result[sprite] = hits
        for victim in victims:
            victim.kill()
            dead.add(id(victim))
    return None


def groupcollide(groupa: Iterable[_A], groupb: Iterable[_B], dokilla: bool, dokillb: bool,
                 collided: Callable[[_A, _B], object] | None = None) -> dict[_A, list[_B]]:
    """Each sprite of groupa that shares a pixel with any of groupb, with a list of those.

    `dokilla` and `dokillb` kill the sprites of each group as they collide. Any `collided` other
    than collide_mask is left to pygame.
    """
    if not _tests_masks(collided):
        return dict(_pygame_sprite().groupcollide(groupa, groupb, dokilla, dokillb, collided))
    sprites = tuple(groupa)
    if not dokilla and not dokillb:
        return {sprites[place]: hits for place, hits in _hits(sprites, tuple(groupb))}
    result: dict[_A, list[_B]] = {}
    start, batch = 0, len(sprites)
    while start < len(sprites):
        done = _collide_and_kill(sprites[start:start + batch], groupb, dokilla, dokillb, result)
        start += done or batch
        # A long search is wasted if the game's code soon runs again, so start small.
        batch = 1 if done else batch * 4
    return result
