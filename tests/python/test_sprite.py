"""hitmask.sprite against pygame.sprite."""

import copy
import pickle
import runpy
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any

import pygame
import pytest

import hitmask
from hitmask import Boxes, Mask, Pose, sprite
from model import random_point, random_surface

MASKS = pygame.sprite.collide_mask
Effect = Callable[[Any], object]


class Thing(pygame.sprite.Sprite):
    def __init__(self, name: object, image: Any, at: tuple[int, int]) -> None:
        super().__init__()
        self.name, self.image = name, image
        self.rect: Any = pygame.Rect(at, (3, 3))  # The size plays no part.


class Noisy(Thing):
    effect: Effect

    def kill(self) -> None:
        super().kill()
        self.effect(self)


def scene(seed: int, kinds: str, effect: Effect | None = None) -> list[Any]:
    """Each sprite has one of the kinds: an image, a pygame mask, a hitmask mask, or a pose."""
    dice, chooser = Random(seed), Random(seed)
    art = [random_surface(dice, 150) for _ in range(5)]
    things: list[Any] = []
    for name in range(50):
        kind = Noisy if dice.random() < 0.5 and effect else Thing
        thing: Any = kind(name, dice.choice(art), random_point(dice, 70))
        thing.effect = effect
        mask = Mask.from_surface(thing.image)
        masks = {"p": pygame.mask.from_surface(thing.image), "h": mask, "o": Pose(mask)}
        if (letter := chooser.choice(kinds)) in masks:
            thing.mask = masks[letter]
        things.append(thing)
    return things


def named(result: dict[Any, list[Any]]) -> list[tuple[object, list[object]]]:
    return [(key.name, [hit.name for hit in hits]) for key, hits in result.items()]


@pytest.mark.parametrize("kinds", ["i", "p", "h", "iph", "ipho"])
def test_collide_mask_gives_pygames_pixel(kinds: str) -> None:
    for seed in range(3):
        ours, theirs = scene(seed, kinds), scene(seed, "p")
        for a, their_a in zip(ours, theirs):
            for b, their_b in zip(ours, theirs):
                found, expected = sprite.collide_mask(a, b), MASKS(their_a, their_b)
                assert bool(found) == bool(expected) and ("o" in kinds or found == expected)


@pytest.mark.parametrize("kinds", ["i", "p", "h", "ipho"])
@pytest.mark.parametrize("dokilla", [False, True])
@pytest.mark.parametrize("dokillb", [False, True])
def test_groupcollide(kinds: str, dokilla: bool, dokillb: bool) -> None:
    def play(module: Any, things: list[Any], seed: int) -> object:
        containers = [pygame.sprite.Group, pygame.sprite.LayeredUpdates, list]
        container = containers[seed % (2 if dokillb else 3)]
        a = pygame.sprite.Group(things[:30])
        b = a if seed % 4 == 0 else container(things[20:])
        return named(module.groupcollide(a, b, dokilla, dokillb, MASKS)), len(a), len(b)

    for seed in range(12):
        assert play(sprite, scene(seed, kinds), seed) == play(pygame.sprite, scene(seed, "p"), seed)


@pytest.mark.parametrize("dokill", [False, True])
def test_one_sprite_against_a_group(dokill: bool) -> None:
    def play(module: Any, things: list[Any]) -> list[object]:
        group = pygame.sprite.Group(things)
        return [(getattr(module.spritecollideany(thing, group, MASKS), "name", None),
                 [hit.name for hit in module.spritecollide(thing, group, dokill, MASKS)])
                for thing in things]

    for seed in range(4):
        assert play(sprite, scene(seed, "ipho")) == play(pygame.sprite, scene(seed, "p"))


@pytest.mark.parametrize("dokilla, dokillb", [(True, False), (False, True), (True, True)])
def test_what_kill_does_is_seen_at_once(dokilla: bool, dokillb: bool) -> None:
    def play(module: Any, seed: int) -> object:
        dice, log = Random(seed), []

        def effect(dying: Any) -> None:
            log.append(dying.name)
            other = dice.choice(things)
            dice.choice([
                lambda: b.add(Thing(("piece", dying.name), dying.image, random_point(dice, 70))),
                lambda: other.rect.move_ip(random_point(dice)),
                lambda: other.image.fill((0, 0, 0, 255), (0, 0, 40, 9)),
                lambda: getattr(other, "mask", pygame.mask.Mask((1, 1))).invert(),
                lambda: b.remove(other)])()

        things = scene(seed, "ip", effect)
        a, b = pygame.sprite.Group(things[:25]), pygame.sprite.Group(things[20:])
        return named(module.groupcollide(a, b, dokilla, dokillb, MASKS)), log, len(a), len(b)

    for seed in range(10):
        assert play(sprite, seed) == play(pygame.sprite, seed)


def test_changes_in_place_are_seen() -> None:
    a: Any = Thing("a", pygame.Surface((9, 9)), (0, 0))
    b: Any = Thing("b", pygame.Surface((9, 9), pygame.SRCALPHA), (5, 5))

    def collide() -> bool:
        answers = {bool(sprite.collide_mask(a, b)), bool(sprite.spritecollide(a, [b], False)),
                   bool(sprite.groupcollide([a], [b], False, False))}
        assert len(answers) == 1
        return answers.pop()

    assert not collide()
    b.image.set_at((1, 1), "red")
    assert collide()
    a.image.set_colorkey("black")
    assert not collide()
    a.mask = pygame.mask.Mask((9, 9))
    assert not collide()
    a.mask.set_at((6, 6))
    assert collide()
    b.mask = Pose(Mask((9, 9)))
    assert not collide()
    b.mask.mask[1, 1] = True
    assert collide()
    b.mask.angle = 90
    assert not collide()


def test_rects_with_fractions(dice: Random) -> None:
    class Fractions(list[float]):
        colliderect = None

    things = scene(1, "p")
    for thing in things:
        thing.rect = Fractions([dice.uniform(-40, 40), dice.uniform(-40, 40), 1, 1])
    assert (named(sprite.groupcollide(things, things, False, False))
            == named(pygame.sprite.groupcollide(things, things, False, False, MASKS)))


def test_empty_images_and_other_tests() -> None:
    a, b = Thing("a", pygame.Surface((0, 9)), (1, 1)), Thing("b", pygame.Surface((9, 9)), (0, 0))
    hollow = SimpleNamespace(rect=(1, 1), mask=pygame.mask.Mask((0, 9)))
    assert sprite.groupcollide([b], [a, hollow], False, False) == {}
    assert sprite.groupcollide([a], [b], False, False, sprite.collide_rect) == {a: [b]}
    assert sprite.spritecollide(a, [b], False, sprite.collide_rect) == [b]
    assert sprite.spritecollideany(a, [b], sprite.collide_rect) is b
    assert sprite.Group is pygame.sprite.Group


def test_a_games_own_containers() -> None:
    class Crowd(list[Any]):
        sprites = property(list)

    things = Crowd(Noisy(name, pygame.Surface((4, 4)), (9 * name, 0)) for name in range(4))
    for thing in things:
        thing.effect = things.remove
    assert len(sprite.groupcollide(things, things, False, True)) == 4 and not things


def test_collide_mask_takes_pygames_keywords() -> None:
    a, b = (Thing(at, pygame.Surface((9, 9)), (at, at)) for at in (0, 5))
    assert sprite.collide_mask(right=b, left=a) == (5, 5)


def test_a_star_import_gives_pygames_names_too() -> None:
    names: dict[str, Any] = {"Sprite": Thing}
    exec("from hitmask.sprite import *", names)
    assert names["Group"] is pygame.sprite.Group and names["groupcollide"] is sprite.groupcollide
    assert names["collide_circle"] is pygame.sprite.collide_circle and names["Sprite"] is Thing


def test_it_works_without_pygame() -> None:
    code = """if True:
        import sys, types, hitmask
        sys.modules["pygame"] = None
        from hitmask.sprite import *
        one = types.SimpleNamespace(rect=(0, 0), mask=hitmask.Mask((1, 1), fill=True))
        assert spritecollide(one, [one], False) == [one]"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_type_checker_knows_pygames_names(tmp_path: Path) -> None:
    code = "from hitmask.sprite import *\nreveal_type(Group())\nreveal_type(collide_mask)"
    said = subprocess.check_output([sys.executable, "-m", "mypy", "-c", code], cwd=tmp_path,
                                   text=True)
    assert "pygame.sprite.Group" in said and "left" in said


def test_a_sprite_with_a_pose_can_be_copied() -> None:
    pose = Pose(Mask((9, 4), fill=True), angle=30, scale=(2, 3), flip_y=True, pivot=(1, 2),
                shift=(0.5, 0), keep_thin=True)
    thing = SimpleNamespace(mask=pose, plain=pose.mask, boxes=Boxes([(1, 2, 3, 4)]),
                            none=Pose(None))
    for twin in (copy.deepcopy(thing), pickle.loads(pickle.dumps(thing))):
        assert Mask.from_shape(twin.mask) == Mask.from_shape(pose) and twin.mask.angle == 30
        assert twin.mask.mask is twin.plain is not pose.mask
        assert twin.boxes.rects == [(1, 2, 3, 4)] and twin.none.mask is None
    assert copy.copy(pose).mask is pose.mask


def test_pygames_mask_is_refused_by_its_name() -> None:
    theirs = pygame.mask.Mask((1, 1))
    for call in (lambda: hitmask.overlaps(theirs, (0, 0), theirs, (0, 0)), lambda: Pose(theirs)):
        with pytest.raises(TypeError, match=r"not pygame's Mask; hitmask.Mask.from_pygame\(\)"):
            call()


def test_the_example_digs_its_rocks_away() -> None:
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "rocks.py"))
    game = example["Game"](Random(1))
    before = sum(rock.shape.count() for rock in game.rocks)
    for _ in range(200):
        game.step(turn=0, thrust=True, fire=True)
    game.draw(pygame.Surface(example["SIZE"]))
    assert sum(rock.shape.count() for rock in game.rocks) < before - 1000
    for rock in game.rocks:
        rock.update()
        seen = Mask.from_surface(rock.image)
        assert seen.erase(rock.mask).count > 0.9 * rock.shape.count()
