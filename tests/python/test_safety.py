"""Nothing that Python code does may crash the extension. CI also runs these with sanitizers."""

import gc
import re
import subprocess
import sys
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from random import Random
from types import SimpleNamespace
from typing import Any

import pygame
import pytest

import hitmask
from hitmask import Body, Boxes, Circle, Mask, Pose, Snapshot, World, _core, sprite

ORIGIN = (0, 0)
CRATE = (0, 0, 10, 10)
REFUSALS = (TypeError, ValueError, OverflowError, AttributeError, BufferError, IndexError)
PARAMETER = re.compile(r"[( ]([a-z_]+)(=)?")


def block() -> Mask:
    return Mask((10, 10), fill=True)


class Meddler:
    """A number that does something when it is read."""

    def __init__(self, action: Callable[[], object], value: int = 0) -> None:
        self.action, self.value = action, value

    def __index__(self) -> int:
        self.action()
        return self.value


class Finalizer:
    def __init__(self, action: Callable[[], object]) -> None:
        self.action = action

    def __del__(self) -> None:
        self.action()


@contextmanager
def collecting_constantly(action: Callable[[], object]) -> Iterator[None]:
    def callback(phase: str, _: object) -> None:
        if phase == "stop":
            action()

    thresholds = gc.get_threshold()
    gc.callbacks.append(callback)
    gc.set_threshold(1, 1000, 1000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
        gc.callbacks.remove(callback)


def test_importing_needs_no_other_package() -> None:
    code = "import sys, hitmask; hitmask.sprite; assert not {'pygame', 'PIL'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_objects_keep_what_they_borrow() -> None:
    world = World()
    world.add(Pose(block(), angle=90), (0, 10))
    world.add(Boxes([CRATE]))
    body = world.add(block())
    saved = world.save()
    for each in world:
        each.shape = Circle(0, 0, 1)
        world.remove(each)
    del each
    gc.collect()
    world.restore(saved)
    del saved
    assert len(world.step().pairs) == 3
    del world
    gc.collect()
    assert body.move((1, 0)).pushed_out


def test_cycles_are_collected() -> None:
    world = World()
    owner: Any = Finalizer(lambda: None)
    owner.body = world.add(Pose(block()), data=owner)
    world.add(CRATE).data = world
    owner.step, owner.saved = world.step(), world.save()
    owner.action = world.step
    alive = weakref.ref(owner)
    del owner, world
    gc.collect()
    assert alive() is None and not gc.garbage


def test_a_long_chain_of_bodies_is_freed() -> None:
    world, last = World(), Finalizer(lambda: None)
    alive = weakref.ref(last)
    chain: object = last
    for _ in range(200_000):
        chain = world.add(CRATE, data=chain)
        world.remove(chain)
    del chain, last
    assert alive() is None


def test_nothing_leaks() -> None:
    mask, surface = block(), pygame.Surface((9, 9), pygame.SRCALPHA)
    theirs = pygame.mask.Mask((9, 9), fill=True)
    things = [SimpleNamespace(rect=ORIGIN, image=surface, mask=each)
              for each in (mask, Pose(mask), theirs, None)]

    def work() -> int:
        for _ in range(300):
            world = World()
            a, b = world.add(Pose(mask), data=mask), world.add(mask)
            saved = world.save()
            world.step(), a.move((1, 1)), b.bounce(), b.push((1, 0), 1), a.cast((-9, 0))
            world.restore(saved)
            world.sweep_all(mask, (-99, 0), (99, 0)), world.query(mask, ORIGIN)
            hitmask.contact(a=mask, a_at=ORIGIN, b=mask, b_at=ORIGIN), mask.parts(), mask.outlines()
            mask.polygons(), mask.polygons(1.5, 4)
            hitmask.move(mask, ORIGIN, ORIGIN, [(mask, ORIGIN)]), mask.to_pygame()
            list(map(_core.mask_search(tuple(things), False), things))
            sprite.spritecollide(things[1], things, False), sprite.collide_mask(*things[1:3])
            frame = hitmask.Frame("a", mask, {"b": mask})
            hitmask.Pack.from_bytes(hitmask.Pack([frame], {"c": [frame]}).to_bytes())
        gc.collect()
        return sys.getallocatedblocks() + sum(map(sys.getrefcount, (mask, surface, theirs)))

    work()
    before = work()
    assert work() - before < 100


@pytest.mark.parametrize("kind", [Mask, Pose, Boxes, World, Body, Snapshot])
def test_no_object_is_half_made(kind: Any) -> None:
    with pytest.raises(TypeError):
        object.__new__(kind)
    with pytest.raises(TypeError):
        type("Child", (kind,), {})
    if kind is not World:
        with pytest.raises(TypeError):
            kind.__new__(kind)


def test_init_again_changes_nothing() -> None:
    mask: Any = block()
    pose: Any = Pose(mask)
    mask.__init__((99, 99))
    pose.__init__(Mask((1, 1)))
    assert mask == block() and pose.mask is mask


def test_an_argument_that_changes_an_earlier_one() -> None:
    mask = Mask((10, 10))
    pose = Pose(mask)
    at: Any = (Meddler(mask.fill), 0)
    assert hitmask.overlap_count(pose, ORIGIN, CRATE, at) == 100
    at = (Meddler(lambda: pose.set(mask=Mask((3, 3), fill=True))), 0)
    assert hitmask.overlap_count(pose, ORIGIN, CRATE, at) == 9

    obstacles: list[Any] = [[block(), (20, 0)]]
    obstacles.append((CRATE, (Meddler(obstacles[0].clear, 99), 0)))
    assert hitmask.move(CRATE, ORIGIN, (50, 0), obstacles).position == (10, 0)

    point: list[Any] = [0, 0]
    point[0] = Meddler(point.clear)
    with pytest.raises(IndexError):
        hitmask.overlaps(mask, point, mask, ORIGIN)


@pytest.mark.parametrize("call", [
    Body.move, Body.cast, lambda body, by: body.push(by, 1),
    lambda body, by: body.bounce(gravity=by), lambda body, by: setattr(body, "position", by),
    lambda body, by: setattr(body, "shape", (*by, 1, 1))])
def test_an_argument_that_removes_the_body(call: Callable[[Body, Any], object]) -> None:
    world = World()
    body = world.add(block())
    with pytest.raises(ValueError, match="no longer"):
        call(body, (Meddler(lambda: world.remove(body)), 0))


def test_finalizers_that_change_the_world() -> None:
    world = World()
    empty = world.save()

    def meddle() -> None:
        world.restore(empty)
        world.add(block())
        world.step()

    for _ in range(20):
        world.add(block(), data=Finalizer(meddle))
    world.restore(empty)
    assert len(world) == 1

    world.add(block(), data=Finalizer(meddle))
    world.remove(world.bodies()[-1])
    assert len(world) == 1

    world.add(block(), data=Finalizer(meddle))
    world.step()
    world.remove(world.bodies()[-1])
    assert len(world.step().ended) == 1
    assert len(world) == 1 and world.step() == ((), (), ())


def test_the_collector_changing_the_world_during_a_call() -> None:
    world = World()
    for x in range(0, 400, 5):
        world.add(block(), (x, 0))
    full = world.save()

    def replace_bodies() -> None:
        for body in world.bodies()[:9]:
            world.remove(body)
            world.add(Pose(block()), body.position)

    with collecting_constantly(replace_bodies):
        for _ in range(10):
            assert len(world.step().pairs) == 79
            assert len(world.sweep_all(CRATE, (-99, 0), (999, 0))) == 80
            world.restore(world.save())
            world.restore(full)
            assert len(world.query((0, 0, 999, 9), ORIGIN)) == 80


def test_sprites_that_change_while_they_are_read() -> None:
    victim = SimpleNamespace(rect=ORIGIN, mask=pygame.mask.Mask((500, 500), fill=True))

    class Vandal:
        mask = block()

        @property
        def rect(self) -> tuple[int, int]:
            victim.mask.__init__((1, 1))
            del victim.mask
            return (400, 400)

    with pytest.raises(TypeError, match="matches its size"):
        _core.mask_search((victim,), False)(Vandal())


def test_impostors_are_refused() -> None:
    class Liar(pygame.mask.Mask):
        def get_size(self) -> tuple[int, int]:
            return (999, 999)

    class Fake(pygame.Surface):
        def get_view(self, kind: Any = "2") -> Any:
            return b"short"

    with pytest.raises(TypeError, match="matches its size"):
        Mask.from_pygame(Liar((1, 1)))
    with pytest.raises(TypeError, match="lie in rows"):
        Mask.from_surface(Fake((99, 99)))


@pytest.mark.parametrize("at, error", [
    ((2**31, 0), OverflowError), ((0, -10**400), OverflowError), ((1e10, 0), OverflowError),
    ((float("nan"), 0), ValueError), ((0, 0, 0), TypeError), ("xy", TypeError), (None, TypeError),
    (("1", 2), TypeError)])
def test_bad_positions(at: Any, error: type[Exception]) -> None:
    with pytest.raises(error):
        hitmask.overlaps(block(), at, block(), ORIGIN)


def test_random_calls_only_ever_raise(dice: Random) -> None:
    low, high = -2**31, 2**31 - 1
    world, mask = World(), block()
    shapes = [mask, Pose(mask, angle=30), Boxes([CRATE, (high, low, high, high)]), CRATE,
              Circle(0, 0, 5), Circle(low, high, high), (low, low, high, high), (0, 0, -1, low)]
    points = [ORIGIN, (3, -4), (0.5, 2), (low, high), (high, high), (1e300, 0), (0, 40000)]
    numbers = [0, 1, -1, 2, 0.5, low, 2**64, float("inf")]
    others = [None, "slide", "glide", b"", bytes(400), (), [(mask, ORIGIN)], [CRATE], world.save(),
              pygame.Surface((3, 3)), pygame.mask.Mask((3, 3)), SimpleNamespace(rect=(low, high))]
    by_name: dict[str, list[Any]] = {
        **dict.fromkeys(["a", "b", "shape", "brush", "mask", "edges", "extent"], shapes),
        **dict.fromkeys(["a_at", "b_at", "at", "start", "end", "by", "pixel", "position", "size",
                         "pivot", "shift", "gravity", "origin", "velocity"], points)}
    accepted = 0
    for _ in range(20_000):
        if not 3 <= len(world) <= 9:
            for body in world.bodies()[2:]:
                world.remove(body)
            world.add(mask, (3, 3))
        body = dice.choice(world.bodies())
        anything: list[Any] = [*shapes, *points, *numbers, *others, body]
        target = dice.choice([_core, mask, shapes[1], world, body])
        name = dice.choice([name for name in dir(target) if not name.startswith("_")])
        member = getattr(target, name)

        def value(name: str) -> Any:
            return dice.choice(by_name.get(name, numbers) if dice.random() < 0.8 else anything)

        with suppress(*REFUSALS):
            if not callable(member):
                if target is not _core:
                    setattr(target, name, value(name))
                    delattr(target, name)
                continue
            parameters = PARAMETER.findall(member.__text_signature__ or "")
            member(*[value(name) for name, default in parameters if not default],
                   **{name: value(name) for name, default in parameters
                      if default and dice.random() < 0.2})
            accepted += 1
    assert accepted > 2000
