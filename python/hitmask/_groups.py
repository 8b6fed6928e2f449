"""pygame.sprite's three collision functions, made faster, for patch_pygame and hitmask.sprite.

No call may be slower than pygame's own, even for an empty group, where one more function call would
cost a fifth of the time. That is why the loops over a group are written out.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from operator import length_hint
from types import SimpleNamespace
from typing import Any, NamedTuple

from ._core import (FIND_ALL, FIND_FIRST, KILL_EACH, collide_mask, list_spritedict, mask_hits,
                    mask_search)
from ._search import SMALLEST_SEARCH, Search, collide_many, is_pygames, rect_search

_Collided = Callable[[Any, Any], object] | None


class Collisions(NamedTuple):
    spritecollide: Callable[..., list[Any]]
    spritecollideany: Callable[..., Any]
    groupcollide: Callable[..., dict[Any, list[Any]]]


class _KillOrder(NamedTuple):
    """Whether each sprite is killed as it is found, as in pygame, or only once all are found."""

    hits_at_once: bool = True
    groupa_at_once: bool = True


def _is_untouched(module: Any) -> bool:
    """Whether it is pygame.sprite, and none of the three has been replaced."""
    return all(is_pygames(getattr(module, name, None)) for name in Collisions._fields)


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
    hits_at_once, groupa_at_once = _kill_order(module) if _is_untouched(module) else _KillOrder()
    pygame: Any = import_module("pygame") if module else SimpleNamespace()
    listers = _Listers(module and module.AbstractGroup, for_killing=False)
    kill_listers = _Listers(module and module.AbstractGroup, for_killing=True)
    rect_types = tuple(getattr(pygame, name) for name in ("Rect", "FRect") if hasattr(pygame, name))
    # If the game has replaced one of these, it is called like any other function.
    by_rect, by_mask = (test if is_pygames(test := getattr(module, name, None)) else object()
                        for name in ("collide_rect", "collide_mask"))
    # Given these, the extension answers exactly as pygame does; see sprite_view.h.
    pygame_api: Any = module and (pygame.mask.Mask, pygame.Surface, pygame.mask.from_surface,
                                  by_mask)

    def spritecollide(sprite: Any, group: Any, dokill: bool,
                      collided: _Collided = None) -> list[Any]:
        if dokill and hits_at_once:
            others = kill_listers[type(group)](group)
            if collided is by_mask or collided is collide_mask:
                return mask_hits(sprite, others, KILL_EACH, collided is by_mask and pygame_api)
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
            hits = mask_hits(sprite, others, FIND_ALL, collided is by_mask and pygame_api)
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
            hits = mask_hits(sprite, others, FIND_FIRST, collided is by_mask and pygame_api)
            return hits[0] if hits else None
        else:
            for other in others:
                if collided(sprite, other):
                    return other
        return None

    def with_search(sprites: Any, group: Any, dokilla: bool, dokillb: bool,
                    collided: _Collided) -> dict[Any, list[Any]]:
        def search_of(others: tuple[Any, ...]) -> Search | None:
            if collided is None or collided is by_rect:
                return rect_search(others, rect_types)
            if collided is by_mask or collided is collide_mask:
                return mask_search(others, collided is by_mask and pygame_api)
            return None

        list_group = (kill_listers if dokillb and hits_at_once else listers)[type(group)]
        return collide_many(sprites, group, dokilla, dokillb, list_group, search_of,
                            lambda sprite: spritecollide(sprite, group, dokillb, collided))

    def groupcollide(groupa: Any, groupb: Any, dokilla: bool, dokillb: bool,
                     collided: _Collided = None) -> dict[Any, list[Any]]:
        in_turn = dokilla and groupa_at_once
        sprites = (kill_listers if in_turn else listers)[type(groupa)](groupa)
        if (sprites and length_hint(sprites) >= SMALLEST_SEARCH
                and hasattr(groupb, "__len__") and len(groupb) >= SMALLEST_SEARCH):
            result = with_search(sprites, groupb, in_turn, dokillb, collided)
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

    Every answer stays the same. Call it before any `from pygame.sprite import ...`. If any of the
    three has been replaced already, it does nothing.
    """
    module = import_module("pygame.sprite")
    if _is_untouched(module):
        for name, function in collisions_for(module)._asdict().items():
            function.__doc__, function.__qualname__ = getattr(module, name).__doc__, name
            setattr(module, name, function)
