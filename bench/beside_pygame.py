"""Times the Python package beside pygame, after comparing their answers."""

import argparse
import random
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import pygame

import hitmask
from hitmask._groups import collisions_for

ROUNDS = 15
LARGEST_SPRITE = 128
SCREEN = (1920, 1080)


class Race(NamedTuple):
    name: str
    calls: int  # in one run
    theirs: Callable[[], Any]
    ours: Callable[[], Any]
    agree: Callable[[], bool]


def load_art(folder: Path) -> list[Any]:
    """Each is given even sides, so that a quarter turn about its middle is exact."""
    art = []
    for path in sorted(folder.rglob("*.png")):
        image = pygame.image.load(str(path))
        if max(image.get_size()) <= LARGEST_SPRITE:
            even = pygame.Surface([side + side % 2 for side in image.get_size()], pygame.SRCALPHA)
            even.blit(image, (0, 0))
            art.append(even)
    if not art:
        sys.exit(f"{folder} has no PNG files of up to {LARGEST_SPRITE} pixels")
    return art


def race_tests(art: list[Any], dice: random.Random) -> Race:
    """Two sprites at any offset at which their rectangles meet. Neither side computes an offset."""
    masks = [(pygame.mask.from_surface(image), hitmask.Mask.from_surface(image)) for image in art]
    offsets, positions = [], []
    for _ in range(5000):
        (their_a, a), (their_b, b) = dice.choice(masks), dice.choice(masks)
        x, y = (dice.randrange(1 - b.size[axis], a.size[axis]) for axis in (0, 1))
        offsets.append((their_a, their_b, (x, y)))
        positions.append((a, (300, 400), b, (300 + x, 400 + y)))

    def theirs() -> list[Any]:
        return [a.overlap(b, offset) for a, b, offset in offsets]

    def ours() -> list[bool]:
        return [hitmask.overlaps(a, a_at, b, b_at) for a, a_at, b, b_at in positions]

    return Race("a test", len(offsets), theirs, ours, lambda: list(map(bool, theirs())) == ours())


def race_surfaces(name: str, surfaces: list[Any]) -> Race:
    def theirs() -> list[Any]:
        return [pygame.mask.from_surface(surface) for surface in surfaces]

    def ours() -> list[hitmask.Mask]:
        return [hitmask.Mask.from_surface(surface) for surface in surfaces]

    return Race(name, len(surfaces), theirs, ours,
                lambda: list(map(hitmask.Mask.from_pygame, theirs())) == ours())


def with_key(image: Any) -> Any:
    keyed = pygame.Surface(image.get_size(), 0, 32)
    keyed.fill((255, 0, 255))
    keyed.blit(image, (0, 0))
    keyed.set_colorkey((255, 0, 255))
    return keyed


def scatter(art: list[Any], count: int, dice: random.Random) -> Any:
    """Sprites that each have a pygame mask of their own, as pygame's manual advises."""
    group = pygame.sprite.Group()
    for _ in range(count):
        sprite: Any = pygame.sprite.Sprite(group)
        sprite.image = dice.choice(art)
        sprite.mask = pygame.mask.from_surface(sprite.image)
        sprite.rect = sprite.image.get_rect(center=[dice.randrange(side) for side in SCREEN])
    return group


def rects_then_masks(module: Any, few: Any, many: Any) -> dict[Any, list[Any]]:
    """What a careful game does without hitmask."""
    near = module.groupcollide(few, many, False, False)
    return {sprite: hits for sprite, others in near.items()
            if (hits := [other for other in others if pygame.sprite.collide_mask(sprite, other)])}


def race_calls(name: str, calls: int, theirs: Callable[[], Any], ours: Callable[[], Any]) -> Race:
    def repeated(call: Callable[[], Any]) -> Callable[[], Any]:
        return lambda: [call() for _ in range(calls)]

    def in_order(result: Any) -> Any:
        return list(result.items()) if isinstance(result, dict) else result

    return Race(name, calls, repeated(theirs), repeated(ours),
                lambda: in_order(theirs()) == in_order(ours()))


def race_groups(art: list[Any], dice: random.Random) -> Iterator[Race]:
    """pygame's functions beside those that patch_pygame() puts in their place."""
    patched = collisions_for(pygame.sprite)
    tests = {"collide_mask": pygame.sprite.collide_mask, "rects": None,
             "collide_rect": pygame.sprite.collide_rect,
             "the game's test": pygame.sprite.collide_circle_ratio(0.8)}
    few, many = scatter(art, 200, dice), scatter(art, 1000, dice)
    player = few.sprites()[0]
    for name, test in tests.items():
        arguments = (few, many, False, False, test)
        yield race_calls(f"{name}, 200 by 1,000", 1,
                         partial(pygame.sprite.groupcollide, *arguments),
                         partial(patched.groupcollide, *arguments))
        for size in (1, 10, 100, 1000):
            arguments = (player, pygame.sprite.Group(many.sprites()[:size]), False, test)
            yield race_calls(f"{name}, 1 by {size:,}", 5000 // size,
                             partial(pygame.sprite.spritecollide, *arguments),
                             partial(patched.spritecollide, *arguments))
    careful = partial(rects_then_masks, pygame.sprite, few, many)
    yield race_calls("rects, then masks", 1, careful, partial(rects_then_masks, patched, few, many))
    yield race_calls("that against collide_mask", 1, careful,
                     partial(patched.groupcollide, few, many, False, False, tests["collide_mask"]))


def race_turning(art: list[Any], dice: random.Random) -> Race:
    """Each sprite is turned and moved, and all colliding pairs are found. pygame's rectangles
    choose its candidates. The two sample a turn differently, so quarter turns are compared."""
    images = [dice.choice(art) for _ in range(200)]
    world = hitmask.World()
    poses = [hitmask.Pose(hitmask.Mask.from_surface(image).with_origin(image.get_rect().center))
             for image in images]
    bodies = [world.add(pose, data=place) for place, pose in enumerate(poses)]

    def new_frame(angles: range) -> list[tuple[int, tuple[int, int]]]:
        return [(dice.choice(angles), (dice.randrange(SCREEN[0]), dice.randrange(SCREEN[1])))
                for _ in images]

    def their_frame(frame: list[tuple[int, tuple[int, int]]]) -> list[tuple[int, int]]:
        rects, masks = [], []
        for image, (angle, centre) in zip(images, frame):
            turned = pygame.transform.rotate(image, angle)
            rects.append(turned.get_rect(center=centre))
            masks.append(pygame.mask.from_surface(turned))
        return [(a, b) for a, rect in enumerate(rects) for b in rect.collidelistall(rects)
                if a < b and masks[a].overlap(masks[b], (rects[b].x - rect.x, rects[b].y - rect.y))]

    def our_frame(frame: list[tuple[int, tuple[int, int]]]) -> list[tuple[int, int]]:
        for pose, body, (angle, centre) in zip(poses, bodies, frame):
            pose.angle = angle
            body.position = centre
        return [(a.data, b.data) for a, b in world.step().pairs]

    frames = [new_frame(range(360)) for _ in range(2)]
    square = new_frame(range(0, 360, 90))
    return Race("a frame of 200 turning sprites", len(frames),
                lambda: list(map(their_frame, frames)), lambda: list(map(our_frame, frames)),
                lambda: their_frame(square) == our_frame(square))


def races(art: list[Any]) -> Iterator[Race]:
    dice = random.Random(1)
    yield race_tests(art, dice)
    yield race_surfaces("a mask from a surface with alpha", art * 10)
    yield race_surfaces("a mask from a surface with a key", [with_key(image) for image in art] * 10)
    yield from race_groups(art, dice)
    yield race_turning(art, dice)


def seconds_for(run: Callable[[], Any]) -> float:
    start = time.thread_time()
    run()
    return time.thread_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="of sprites; by default sprites/",
                        default=Path(__file__).resolve().parent.parent / "sprites")
    parser.add_argument("--check", action="store_true", help="only compare the answers")
    arguments = parser.parse_args()
    art = load_art(arguments.folder)
    print(f"{len(art)} sprites, pygame {pygame.version.ver}, hitmask {hitmask.__version__}")
    for race in races(art):
        if not race.agree():
            sys.exit(f"{race.name}: the answers differ")
        if not arguments.check:
            rounds = [(seconds_for(race.theirs), seconds_for(race.ours)) for _ in range(ROUNDS)]
            theirs, ours = (min(times) * 1e6 / race.calls for times in zip(*rounds))
            print(f"{race.name:34} pygame {theirs:9.3f} us   hitmask {ours:8.3f} us"
                  f"   {theirs / ours:5.1f}x")


if __name__ == "__main__":
    main()
