"""patch_pygame() against pygame itself."""

import functools
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from types import ModuleType, SimpleNamespace
from typing import Any

import pygame
import pytest

import hitmask
from model import random_point, random_surface

NAMES = ("spritecollide", "spritecollideany", "groupcollide")
ALIENS = Path("/usr/share/doc/python-pygame-doc/examples/aliens.py")
TESTS = {"none": None, "rect": pygame.sprite.collide_rect, "mask": pygame.sprite.collide_mask,
         "own": pygame.sprite.collide_circle_ratio(0.5)}
Play = Callable[[], object]


def killing_afterwards() -> ModuleType:
    """pygame.sprite with the order of pygame-ce 2.5, which finds all hits before it kills any."""
    def spritecollide(sprite: Any, group: Any, dokill: bool, collided: Any = None) -> list[Any]:
        test = collided or TESTS["rect"]
        hits = list(filter(lambda other: test(sprite, other), group))
        kill_all(hits, dokill)
        return hits

    def groupcollide(groupa: Any, groupb: Any, dokilla: bool, dokillb: bool,
                     collided: Any = None) -> Any:
        found = {one: hits for one in groupa
                 if (hits := spritecollide(one, groupb, dokillb, collided))}
        kill_all(found, dokilla)
        return found

    def kill_all(sprites: Any, is_wanted: bool) -> None:
        for sprite in sprites if is_wanted else ():
            sprite.kill()

    module = copy_of(pygame.sprite)
    for function in (spritecollide, groupcollide):
        function.__module__ = "pygame.sprite"
        setattr(module, function.__name__, function)
    return module


def copy_of(module: ModuleType) -> ModuleType:
    copy = ModuleType(module.__name__)
    vars(copy).update(vars(module))
    return copy


@pytest.fixture(params=[lambda: copy_of(pygame.sprite), killing_afterwards], ids=["pygame", "ce"])
def same_when_patched(request: pytest.FixtureRequest,
                      monkeypatch: pytest.MonkeyPatch) -> Iterator[Callable[[Play], None]]:
    """The patch goes on a copy of the module, so pygame's own functions never call the new ones."""
    module = request.param()
    monkeypatch.setitem(sys.modules, "pygame.sprite", module)
    monkeypatch.setattr(pygame, "sprite", module)
    theirs = {name: getattr(module, name) for name in NAMES}

    def compare(play: Play) -> None:
        vars(module).update(theirs)
        expected = play()
        hitmask.patch_pygame()
        hitmask.patch_pygame()
        assert all(getattr(module, name) is not theirs[name] for name in NAMES)
        assert play() == expected

    yield compare


class Thing(pygame.sprite.Sprite):
    def __init__(self, name: object, image: Any, at: tuple[int, int]) -> None:
        super().__init__()
        self.name, self.image = name, image
        self.rect: Any = image.get_rect(topleft=at)

    def __repr__(self) -> str:
        return str(self.name)


class Backwards(pygame.sprite.Group):
    def __iter__(self) -> Iterator[Any]:
        return reversed(self.sprites())


class ByHeight(pygame.sprite.Group):
    def sprites(self) -> list[Any]:
        return sorted(self.spritedict, key=lambda sprite: sprite.rect.y)


GROUPS = [pygame.sprite.Group, pygame.sprite.RenderUpdates, pygame.sprite.LayeredUpdates, Backwards,
          ByHeight]


def crowd(dice: Random, count: int, reach: int, kind: type[Thing] = Thing) -> list[Any]:
    """Some have a mask, and some a rect that is empty, turned over or unlike their image."""
    art = [random_surface(dice) for _ in range(5)]
    things: list[Any] = [kind(name, dice.choice(art), random_point(dice, reach))
                         for name in range(count)]
    for thing in things:
        if dice.random() < 0.7:
            thing.mask = pygame.mask.from_surface(thing.image)
        if dice.random() < 0.2:
            thing.rect.size = dice.choice([(0, 9), (-20, 30), (3, 3), (200, 1)])
    return things


def ask_everything(a: Any, b: Any, dokilla: bool, dokillb: bool, collided: Any) -> str:
    return repr([[pygame.sprite.spritecollideany(one, b, collided) for one in a],
                 [pygame.sprite.spritecollide(one, b, dokillb, collided) for one in list(a)[:3]],
                 pygame.sprite.groupcollide(a, b, dokilla, dokillb, collided), list(a), list(b)])


@pytest.mark.parametrize("test", TESTS)
@pytest.mark.parametrize("dokilla", [False, True])
@pytest.mark.parametrize("dokillb", [False, True])
def test_answers_and_their_order(same_when_patched: Any, test: str, dokilla: bool,
                                 dokillb: bool) -> None:
    def play(seed: int) -> object:
        dice = Random(seed)
        things = crowd(dice, dice.choice([0, 2, 9, 90, 90, 90]), dice.choice([30, 150, 400]))
        a = dice.choice(GROUPS)(things[:50])
        b = a if seed % 4 == 0 else dice.choice(GROUPS)(things[len(things) // 3:])
        return ask_everything(a, b, dokilla, dokillb, TESTS[test])

    same_when_patched(lambda: list(map(play, range(16))))


@pytest.mark.parametrize("test", TESTS)
@pytest.mark.parametrize("dokilla, dokillb", [(True, False), (False, True), (True, True)])
def test_a_games_own_kill(same_when_patched: Any, test: str, dokilla: bool, dokillb: bool) -> None:
    def play(seed: int) -> object:
        dice, log = Random(seed), []

        class Noisy(Thing):
            def kill(self) -> None:
                super().kill()
                log.append(self.name)
                other = dice.choice(things)
                dice.choice([
                    lambda: b.add(Thing((self.name,), self.image, random_point(dice, 300))),
                    lambda: setattr(other, "rect", other.rect.move(random_point(dice, 99))),
                    lambda: other.image.fill((0, 0, 0, 255), (0, 0, 40, 9)),
                    lambda: b.remove(other)])()

        things = crowd(dice, 100, 300) + crowd(dice, 20, 300, Noisy)
        dice.shuffle(things)
        a, b = pygame.sprite.Group(things[:70]), pygame.sprite.Group(things[60:])
        return ask_everything(a, b, dokilla, dokillb, TESTS[test]), log

    same_when_patched(lambda: list(map(play, range(6))))


class Wrapped(Thing):
    @functools.wraps(pygame.sprite.Sprite.kill)
    def kill(self) -> None:
        self.rect = self.rect.move(150, 0)


@pytest.mark.parametrize("habit", [
    lambda thing: setattr(thing, "groups", ()),
    lambda thing: pygame.sprite.Sprite.__init__(thing),
    lambda thing: setattr(thing, "__class__", Wrapped)])
def test_habits_that_change_what_kill_does(same_when_patched: Any, habit: Any) -> None:
    def play(collided: Any) -> object:
        things = crowd(Random(1), 120, 250)
        a, b = pygame.sprite.Group(things[:60]), pygame.sprite.Group(things[60:])
        for thing in things[::2]:
            habit(thing)
        return repr(pygame.sprite.groupcollide(a, b, True, True, collided))

    same_when_patched(lambda: [play(None), play(TESTS["mask"])])


@pytest.mark.usefixtures("same_when_patched")
def test_a_false_collided_means_rectangles() -> None:
    things = crowd(Random(1), 9, 30)
    hitmask.patch_pygame()
    assert (pygame.sprite.spritecollide(things[0], things, False, False)
            == pygame.sprite.spritecollide(things[0], things, False))


class Everywhere(pygame.mask.Mask):
    def overlap(self, other: Any, offset: Any) -> tuple[int, int]:
        return (0, 0)


class Never(pygame.Rect):
    def colliderect(self, *other: Any) -> bool:
        return False


def with_odd_key() -> Any:
    image = pygame.Surface((300, 300), 0, 32)
    image.fill("white")
    image.set_colorkey(-1)
    return image


@pytest.mark.parametrize("oddity", [
    lambda: {"mask": Everywhere((1, 1))},
    lambda: {"mask": None},
    lambda: {"mask": SimpleNamespace(overlap=lambda other, offset: True)},
    lambda: {"mask": hitmask.Mask((9, 9))},
    lambda: {"mask": pygame.mask.Mask((0, 0))},
    lambda: {"image": None},
    lambda: {"image": with_odd_key()},
    lambda: {"image": pygame.Surface((40000, 50))},
    lambda: {"rect": Never(-500, -500, 1000, 1000)},
    lambda: {"rect": None}])
@pytest.mark.parametrize("place", [0, 10, 30])
def test_odd_sprites_get_pygames_answer_or_an_error(same_when_patched: Any, oddity: Any,
                                                    place: int) -> None:
    def play(collided: Any) -> object:
        things = crowd(Random(place), 50, 200)
        vars(things[place]).pop("mask", None)
        vars(things[place]).update(oddity())
        a, b = pygame.sprite.Group(things[:25]), pygame.sprite.Group(things[25:])
        try:
            return repr(pygame.sprite.groupcollide(a, b, False, False, collided))
        except (TypeError, AttributeError):
            return "an error"

    same_when_patched(lambda: [play(None), play(TESTS["mask"])])


def test_keywords_and_other_containers(same_when_patched: Any) -> None:
    def play() -> object:
        things, by_mask = crowd(Random(1), 60, 99), TESTS["mask"]
        return repr([
            pygame.sprite.spritecollide(sprite=things[0], group=iter(things), dokill=False),
            pygame.sprite.spritecollideany(sprite=things[0], group=things[1:], collided=by_mask),
            pygame.sprite.groupcollide(groupa=things, groupb=tuple(things), dokilla=False,
                                       dokillb=False, collided=by_mask),
            pygame.sprite.groupcollide(things, iter(things), False, False),
            pygame.sprite.groupcollide(things, pygame.sprite.GroupSingle(things[9]), False, True)])

    same_when_patched(play)


@pytest.mark.usefixtures("same_when_patched")
def test_hitmasks_own_module_keeps_the_same_order() -> None:
    def pair_kills_itself(module: Any) -> str:
        group = pygame.sprite.Group(Thing(name, pygame.Surface((4, 4)), (0, 0)) for name in "ab")
        return repr(module.groupcollide(group, group, True, False, TESTS["mask"]))

    assert pair_kills_itself(hitmask.sprite) == pair_kills_itself(pygame.sprite)


def test_a_games_own_replacement_is_left(monkeypatch: pytest.MonkeyPatch) -> None:
    module: Any = copy_of(pygame.sprite)
    monkeypatch.setitem(sys.modules, "pygame.sprite", module)
    module.spritecollide = hitmask.sprite.spritecollide
    hitmask.patch_pygame()
    assert module.groupcollide is pygame.sprite.groupcollide
    thing = Thing("a", pygame.Surface((4, 4)), (0, 0))
    assert module.spritecollide(thing, [thing], False) == [thing]


@pytest.mark.skipif(not ALIENS.exists(), reason="Debian's python-pygame-doc is not installed")
def test_pygames_aliens_example_plays_the_same_frames() -> None:
    command = [sys.executable, str(Path(__file__).with_name("aliens_frames.py")), str(ALIENS)]
    plain, patched = (subprocess.check_output(command + more, text=True, timeout=300,
                                              env=os.environ | {"SDL_AUDIODRIVER": "dummy"})
                      for more in ([], ["--patched"]))
    assert plain == patched
    assert len(set(plain.split())) > 1000 and re.search("score [1-9]", plain)
