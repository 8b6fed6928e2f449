"""pygame.sprite's three collision functions, made faster, for patch_pygame and hitmask.sprite.

No call may be slower than pygame's own, even for an empty group, where one more function call would
cost a fifth of the time. That is why the loops over a group are written out.
"""

import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from operator import itemgetter, length_hint
from types import SimpleNamespace
from typing import Any, NamedTuple

from ._core import (FIND_ALL, FIND_FIRST, KILL_EACH, collide_mask, list_spritedict, mask_hits,
                    mask_search)

_Collided = Callable[[Any, Any], object] | None

# Gives a sprite's hits in a group that has not changed, or None to leave that to spritecollide.
_Search = Callable[[Any], list[Any] | None]

# With fewer sprites than this on either side, making a search costs more than it saves.
_SMALLEST_SEARCH = 16


class Collisions(NamedTuple):
    spritecollide: Callable[..., list[Any]]
    spritecollideany: Callable[..., Any]
    groupcollide: Callable[..., dict[Any, list[Any]]]


class _KillOrder(NamedTuple):
    """Whether each sprite is killed as it is found, as in pygame, or only once all are found."""

    hits_at_once: bool = True
    groupa_at_once: bool = True


def _kill_order(module: Any) -> _KillOrder:
    """Found by trial, since pygame-ce has changed its order from one release to another."""
    def pair() -> Any:
        sprites = [module.Sprite(), module.Sprite()]
        for sprite in sprites:
            sprite.rect = import_module("pygame").Rect(0, 0, 1, 1)
        return module.Group(sprites)

    first, second = pair(), pair()
    hits = module.spritecollide(first.sprites()[0], first, True, lambda a, b: len(first) == 2)
    found = module.groupcollide(second, pair(), True, False, lambda a, b: len(second) == 2)
    return _KillOrder(len(hits) == 1, len(found) == 1)


def _is_pygames(function: object) -> bool:
    return (getattr(function, "__module__", None) == "pygame.sprite"
            and not hasattr(function, "__wrapped__"))


def _dies_quietly(sprite: Any) -> bool:
    """Whether kill() runs none of the game's own code, which could change any sprite or group."""
    if not _is_pygames(sprite.kill):
        return False
    # Many games hide the method `groups` behind an attribute of that name.
    groups = sys.modules["pygame.sprite"].Sprite.groups(sprite)
    return all(_is_pygames(group.remove_internal) for group in groups)


def _rect_search(others: tuple[Any, ...], rect_types: tuple[type, ...]) -> _Search:
    rects = [other.rect for other in others]

    def search(sprite: Any) -> list[Any] | None:
        rect = sprite.rect
        if type(rect) not in rect_types:
            return None
        places = rect.collidelistall(rects)
        return [*itemgetter(*places)(others)] if len(places) > 1 else [others[at] for at in places]

    return search


def _killing(search: _Search, group: Any, others: tuple[Any, ...], dokilla: bool,
             dokillb: bool) -> _Search | None:
    """The search of a group's `others`, for as long as kills do no more than take a few of them out
    of it. It kills the hits if `dokillb`, and leaves it to the caller to kill the sprite."""
    # A list keeps its dead. A group whose sprites are not simply its members cannot be followed.
    is_list = type(group) in (list, tuple)
    members = getattr(group, "spritedict", {})
    if not is_list and not all(map(members.__contains__, others)):
        return None

    def search_and_kill(sprite: Any) -> list[Any] | None:
        hits = search(sprite) if is_list or 2 * len(members) >= len(others) else None
        if hits and (hits := [hit for hit in hits if is_list or hit in members]):
            victims = hits if dokillb else []
            if not all(map(_dies_quietly, victims + [sprite] if dokilla else victims)):
                return None
            for victim in victims:
                victim.kill()
        return hits

    return search_and_kill


class _Listers(dict[type, Callable[[Any], Any]]):
    """For each type of group, the quickest call that gives its sprites as pygame would get them."""

    def __init__(self, base: Any, for_killing: bool) -> None:
        self.base, self.for_killing = base, for_killing

    def __missing__(self, kind: Any) -> Callable[[Any], Any]:
        if self.base and issubclass(kind, self.base) and kind.__iter__ is self.base.__iter__:
            self[kind] = list_spritedict if kind.sprites is self.base.sprites else kind.sprites
        elif self.for_killing:
            self[kind] = kind.sprites if callable(getattr(kind, "sprites", None)) else list
        else:
            self[kind] = iter
        return self[kind]


@cache
def collisions_for(module: Any) -> Collisions:
    """The functions that answer as those of `module` do: pygame.sprite, or None without pygame."""
    hits_at_once, groupa_at_once = _kill_order(module) if module else _KillOrder()
    pygame: Any = import_module("pygame") if module else SimpleNamespace()
    listers = _Listers(module and module.AbstractGroup, for_killing=False)
    kill_listers = _Listers(module and module.AbstractGroup, for_killing=True)
    rect_types = tuple(getattr(pygame, name) for name in ("Rect", "FRect") if hasattr(pygame, name))
    # One that the game has replaced is no more than any other function.
    by_rect, by_mask = (test if _is_pygames(test := getattr(module, name, None)) else object()
                        for name in ("collide_rect", "collide_mask"))
    pygames: Any = module and (pygame.mask.Mask, pygame.Surface, pygame.mask.from_surface, by_mask)

    def spritecollide(sprite: Any, group: Any, dokill: bool,
                      collided: _Collided = None) -> list[Any]:
        if dokill and hits_at_once:
            others = kill_listers[type(group)](group)
            if collided is by_mask or collided is collide_mask:
                return mask_hits(sprite, others, KILL_EACH, collided is by_mask and pygames)
            hits = []
            if not collided:
                touches = sprite.rect.colliderect
                for other in others:
                    if touches(other.rect):
                        other.kill()
                        hits.append(other)
            else:
                for other in others:
                    if collided(sprite, other):
                        other.kill()
                        hits.append(other)
            return hits
        others = listers[type(group)](group)
        if not collided or collided is by_rect:
            touches = sprite.rect.colliderect
            hits = [other for other in others if touches(other.rect)]
        elif collided is by_mask or collided is collide_mask:
            hits = mask_hits(sprite, others, FIND_ALL, collided is by_mask and pygames)
        else:
            hits = [other for other in others if collided(sprite, other)]
        if dokill:
            for other in hits:
                other.kill()
        return hits

    def spritecollideany(sprite: Any, group: Any, collided: _Collided = None) -> Any:
        others = listers[type(group)](group)
        if collided is None or collided is by_rect:
            touches = sprite.rect.colliderect
            for other in others:
                if touches(other.rect):
                    return other
        elif collided is by_mask or collided is collide_mask:
            hits = mask_hits(sprite, others, FIND_FIRST, collided is by_mask and pygames)
            return hits[0] if hits else None
        else:
            for other in others:
                if collided(sprite, other):
                    return other
        return None

    def search_of(others: tuple[Any, ...], collided: _Collided) -> _Search | None:
        if collided is None or collided is by_rect:
            return _rect_search(others, rect_types)
        if collided is by_mask or collided is collide_mask:
            return mask_search(others, collided is by_mask and pygames)
        return None

    def collide_many(sprites: Any, group: Any, dokilla: bool, dokillb: bool,
                     collided: _Collided) -> dict[Any, list[Any]]:
        """A kill can make a search useless. So one is made only after a sprite that killed
        nothing, and each time after a longer wait."""
        result, kills = {}, dokilla or dokillb
        list_group = (kill_listers if dokillb and hits_at_once else listers)[type(group)]
        search: _Search | None = None
        next_search = 0
        for place, sprite in enumerate(sprites):
            if not search or (hits := search(sprite)) is None:
                search, hits = None, spritecollide(sprite, group, dokillb, collided)
            if hits:
                result[sprite] = hits
                if dokilla:
                    sprite.kill()
            if place >= next_search and not search and not (hits and kills):
                if not (others := tuple(list_group(group))):
                    break
                search = search_of(others, collided) if len(others) >= _SMALLEST_SEARCH else None
                if search and kills:
                    search = _killing(search, group, others, dokilla, dokillb)
                next_search = 8 * (place + 1)
        return result

    def groupcollide(groupa: Any, groupb: Any, dokilla: bool, dokillb: bool,
                     collided: _Collided = None) -> dict[Any, list[Any]]:
        in_turn = dokilla and groupa_at_once
        sprites = (kill_listers if in_turn else listers)[type(groupa)](groupa)
        if (sprites and length_hint(sprites) >= _SMALLEST_SEARCH
                and hasattr(groupb, "__len__") and len(groupb) >= _SMALLEST_SEARCH):
            result = collide_many(sprites, groupb, in_turn, dokillb, collided)
        else:
            result = {}
            for sprite in sprites:
                if hits := spritecollide(sprite, groupb, dokillb, collided):
                    result[sprite] = hits
                    if in_turn:
                        sprite.kill()
        if dokilla and not in_turn:
            for sprite in result:
                sprite.kill()
        return result

    return Collisions(spritecollide, spritecollideany, groupcollide)


def patch_pygame() -> None:
    """Make pygame.sprite's spritecollide, spritecollideany and groupcollide faster.

    Every answer stays the same. Call it before any `from pygame.sprite import ...`.
    """
    module = import_module("pygame.sprite")
    for name, function in collisions_for(module)._asdict().items():
        if _is_pygames(original := getattr(module, name)):
            function.__doc__, function.__qualname__ = original.__doc__, name
            setattr(module, name, function)
