"""groupcollide for large groups, in which one search of the second serves many of the first."""

import sys
from collections.abc import Callable, Iterable
from itertools import repeat
from operator import itemgetter
from typing import Any

# Gives a sprite's hits in a group that has not changed, or None to leave that to spritecollide.
Search = Callable[[Any], list[Any] | None]

# With fewer sprites than this on either side, making a search costs more than it saves.
SMALLEST_SEARCH = 16


def is_pygames(function: object) -> bool:
    """Whether it is pygame.sprite's own function, and no game's wrapper or replacement."""
    return (getattr(function, "__module__", None) == "pygame.sprite"
            and not hasattr(function, "__wrapped__"))


def _dies_quietly(sprite: Any, known: set[object]) -> bool:
    """Whether kill() runs none of the game's own code, which could change any sprite or group.

    `known` keeps the functions and the ids of the groups that have been found to run none.
    """
    if (kill := getattr(sprite.kill, "__func__", None)) not in known:
        if not is_pygames(kill):
            return False
        known.add(kill)
    # Many games hide the method `groups` behind an attribute of that name.
    for group in sys.modules["pygame.sprite"].Sprite.groups(sprite):
        if id(group) not in known:
            if not is_pygames(group.remove_internal):
                return False
            known.add(id(group))
    return True


def rect_search(others: tuple[Any, ...], rect_types: tuple[type, ...]) -> Search:
    rects = [other.rect for other in others]

    def search(sprite: Any) -> list[Any] | None:
        rect = sprite.rect
        if type(rect) not in rect_types:
            return None
        places = rect.collidelistall(rects)
        return [*itemgetter(*places)(others)] if len(places) > 1 else [others[at] for at in places]

    return search


def _killing(search: Search, group: Any, others: tuple[Any, ...], dokilla: bool,
             dokillb: bool) -> Search | None:
    """The search of a group's `others`, for as long as kills do no more than take a few of them out
    of it. It kills the hits if `dokillb`, and leaves it to the caller to kill the sprite."""
    # Killed sprites stay in a list, but leave a group's `spritedict`. A group that lists sprites
    # from elsewhere gives no way to tell which are left.
    is_list = type(group) in (list, tuple)
    members = getattr(group, "spritedict", {})
    if not is_list and not all(map(members.__contains__, others)):
        return None
    known: set[object] = set()

    def search_and_kill(sprite: Any) -> list[Any] | None:
        hits = search(sprite) if is_list or 2 * len(members) >= len(others) else None
        if hits and not is_list:
            hits = [*filter(members.__contains__, hits)]
        if hits and dokilla and not _dies_quietly(sprite, known):
            return None
        if hits and dokillb:
            if not all(map(_dies_quietly, hits, repeat(known))):
                return None
            for hit in hits:
                hit.kill()
        return hits

    return search_and_kill


def collide_many(sprites: Iterable[Any], group: Any, dokilla: bool, dokillb: bool,
                 list_group: Callable[[Any], Iterable[Any]],
                 search_of: Callable[[tuple[Any, ...]], Search | None],
                 collide_one: Callable[[Any], list[Any]]) -> dict[Any, list[Any]]:
    """`collide_one` is spritecollide, which serves while there is no search.

    Kills can make a search useless: one sprite may empty the group, or the game's own kill() may
    change it. So the first sprite goes without, none is made just after such a kill(), and each
    new one is made after a longer wait.
    """
    result, kills = {}, dokilla or dokillb
    search: Search | None = None
    may_search, next_search = not kills, 0
    for place, sprite in enumerate(sprites):
        if may_search and not search and place >= next_search:
            if not (others := tuple(list_group(group))):
                break
            search = search_of(others) if len(others) >= SMALLEST_SEARCH else None
            if search and kills:
                search = _killing(search, group, others, dokilla, dokillb)
            next_search = 8 * (place + 1)
        if not search or (hits := search(sprite)) is None:
            search, hits = None, collide_one(sprite)
        if hits:
            result[sprite] = hits
            if dokilla:
                sprite.kill()
        if not search:
            may_search = not hits or ((not dokilla or is_pygames(sprite.kill))
                                      and (not dokillb or is_pygames(hits[0].kill)))
    return result
