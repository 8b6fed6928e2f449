"""Worlds, movement and rollback."""

from itertools import combinations
from random import Random
from typing import Any

import pytest

import hitmask
from hitmask import Body, Circle, Mask, Pose, World
from model import random_mask, random_point

GROUND, ACTORS, COINS = 1, 2, 4
CRATE = (0, 0, 10, 10)


def pairs_by_testing_all(world: World) -> list[tuple[Body, Body]]:
    return [(a, b) for a, b in combinations(world, 2)
            if hitmask.overlaps(a.shape, a.position, b.shape, b.position)]


def test_no_change_is_ever_missed(dice: Random) -> None:
    masks = [random_mask(dice) for _ in range(4)]
    poses = [Pose(dice.choice(masks)) for _ in range(4)]
    shapes: list[Any] = [*masks, *poses, Circle(0, 0, 9), CRATE]
    world = World()
    before: list[tuple[Body, Body]] = []
    saved = world.save(), before
    for _ in range(1500):
        body = dice.choice(world.bodies() or [world.add(CRATE)])
        action = dice.choice(["add", "remove", "move", "shape", "invert", "erase", "clear", "turn",
                              "swap", "save", "restore", "query", "step", "step"])
        if action == "add" and len(world) < 12:
            for _ in range(3):
                world.add(dice.choice(shapes), random_point(dice, 60))
        elif action == "remove":
            world.remove(body)
        elif action == "move":
            body.position = random_point(dice, 60)
        elif action == "shape":
            body.shape = dice.choice(shapes)
        elif action in ("invert", "clear"):
            getattr(dice.choice(masks), action)()
        elif action == "erase":
            dice.choice(masks).erase(Circle(10, 10, 25), random_point(dice))
        elif action == "turn":
            dice.choice(poses).angle = dice.uniform(0, 360)
        elif action == "swap":
            dice.choice(poses).mask = dice.choice(masks)
        elif action == "save":
            saved = world.save(), before
        elif action == "restore":
            world.restore(saved[0])
            before = saved[1]
        elif action == "query":
            at = random_point(dice, 60)
            assert set(world.query_point(at)) == {
                each for each in world if hitmask.contains(each.shape, each.position, at)}
        elif action == "step":
            now, step = pairs_by_testing_all(world), world.step()
            assert list(step.pairs) == now
            assert list(step.began) == [pair for pair in now if pair not in before]
            assert list(step.ended) == [pair for pair in before if pair not in now]
            before = now


def test_queries_and_their_filters() -> None:
    world = World()
    row = [world.add(CRATE, (20 * i, 0), layers=1 << i % 2, data=i) for i in range(100)]
    assert list(world) == row and world.bodies(layers=2) == row[1::2] == world.bodies(ignores=~2)
    assert set(world.query((0, 0, 9999, 1), (0, 0), exclude=row[0])) == set(row[1:])
    assert [hit.body for hit in world.sweep_all(CRATE, (9999, 0), (0, 0))] == row[::-1]
    assert world.sweep(CRATE, (-50, 0), (99, 0), layers=2) == (
        row[1], (10, 0), (20, 0), (-1, 0), False)
    hit = world.raycast((45, -9), (45, 99))
    assert hit and hit.body.data == 2 and world.raycast((15, -9), (15, 99)) is None
    assert world.line_of_sight((15, 5), (35, 5), ignores=2)
    assert not world.line_of_sight((15, 5), (35, 5))
    assert World().add(CRATE).id == row[0].id
    assert world.query_point((0, 0), exclude=World().add(CRATE)) == row[:1]


def test_a_pixel_meets_a_circle_as_any_rectangle_does() -> None:
    world = World()
    ball = world.add(Circle(0, 0, 9))
    assert world.query_point((6, 6)) == [ball] and hitmask.contains(ball.shape, (0, 0), (6, 6))


def test_layers() -> None:
    world = World()
    a, b = world.add(CRATE, layers=ACTORS), world.add(CRATE, ignores=ACTORS)
    assert not world.step().pairs
    a.layers = COINS
    assert world.step().began == ((a, b),)
    b.ignores = ~GROUND
    assert world.step().ended == ((a, b),) and (a.layers, b.ignores) == (COINS, 0xFFFFFFFE)


def test_a_removed_body_can_only_be_read() -> None:
    world = World()
    body = world.add(Circle(1, 2, 3), (4, 5), layers=COINS, one_way=(0, -1))
    world.remove(body)
    assert body not in world and len(world) == 0
    assert (body.shape, body.position, body.layers, body.one_way) == ((1, 2, 3), (4, 5), 4, (0, -1))
    with pytest.raises(ValueError, match="no longer"):
        body.move((1, 0))
    with pytest.raises(ValueError, match="another world"):
        world.remove(World().add(CRATE))
    with pytest.raises(ValueError, match="another world"):
        world.restore(World().save())


def test_a_roof_becomes_a_ledge_and_back() -> None:
    world = World()
    roof = world.add((0, 0, 50, 2), (0, -20))
    hero = world.add(CRATE)
    roof.one_way = (0, -1)
    assert roof.one_way == (0, -1) and hero.cast((0, -50)) is None
    with pytest.raises(ValueError, match="one_way is"):
        roof.one_way = (1, 1)
    roof.one_way = None
    hit = hero.cast((0, -50))
    assert roof.one_way is None and hit and hit.body is roof


def test_a_platformer_with_y_down() -> None:
    world = World()
    floor = world.add((0, 0, 200, 10), (0, 100))
    world.add((0, 0, 100, 3), (60, 97))
    ledge = world.add((0, 0, 200, 2), (0, 50), one_way=(0, -1))
    coin = world.add(CRATE, (20, 90), layers=COINS)
    hero = world.add(CRATE, (0, 70), layers=ACTORS)
    assert hero.move((0, 99)).position == (0, 90) and hero.on_floor
    hit = hero.cast((0, 1))
    assert hit and (hit.body, hit.normal) == (floor, (0, -1))
    assert hero.move((99, 0)).position == (10, 90) and hero.on_wall
    hero.move((8, 0), passes=COINS)
    assert (coin, hero) in world.step().began
    assert hero.move((60, 1), mode="slide", step_up=3, passes=COINS).position == (78, 87)
    assert hero.move((0, -999), edges=(0, 0, 200, 200)).position == (78, 0) and hero.on_ceiling
    hero.move((0, 999))
    assert hero.position[1] + 10 == ledge.position[1]
    assert hero.move((0, 999), drop_through=True).position == (78, 87)


def test_gliding_and_nudging() -> None:
    world = World()
    world.add(Circle(0, 0, 30), (50, 30))
    world.add(CRATE, (108, -50))
    walker = world.add(CRATE)
    for _ in range(60):
        walker.move((2, 0), mode="glide")
    assert walker.position[0] > 50 and walker.position[1] == -10
    walker.position = (100, -40)
    assert walker.move((0, -5)).position == (100, -40)
    assert walker.move((0, -5), corner_nudge=2).position[0] == 98


def test_a_lift_carries_and_crushes() -> None:
    world = World()
    world.add((0, 0, 50, 5))
    lift, rider = world.add((0, 0, 50, 5), (0, 30)), world.add(CRATE, (0, 20), layers=ACTORS)
    assert lift.push((7, -5), ACTORS) == ([rider], []) and rider.position == (7, 15)
    assert lift.push((0, -15), movable=ACTORS).crushed == [rider]


def test_a_ball_falls_down_and_comes_to_rest() -> None:
    world = World()
    floor, ball = world.add((-999, 100, 2000, 9)), world.add(Circle(0, 0, 5))
    ball.velocity = (1, 0)
    steps = [ball.bounce(gravity=(0, 0.5), restitution=0.5, friction=0.5) for _ in range(300)]
    first = next(step for step in steps if step.impact)
    assert (first.body, first.normal) == (floor, (0, -1))
    assert steps[-1].at_rest and ball.position[1] == 95 and ball.velocity == (0, 0)


def test_moving_without_a_world_keeps_the_remainder() -> None:
    obstacles = [(Mask((10, 10), fill=True), (12, 0))]
    move = hitmask.move(CRATE, (0, 0), (0.25, 0), obstacles)
    for _ in range(15):
        move = hitmask.move(CRATE, move, (0.25, 0), iter(obstacles))
    assert move.position == (2, 0) and move.on_wall


def test_a_replay_after_a_restore_is_the_same() -> None:
    world = World()
    doomed, hero, ball = (world.add(CRATE, (x, 0)) for x in (0, 5, 90))
    ball.velocity = (-3.3, 0)
    hero.move((0.4, 0), passes=GROUND)
    world.step()

    def play() -> list[object]:
        world.remove(doomed)
        log: list[object] = [world.add(CRATE, (0, 99)).id]
        hero.shape = Circle(0, 0, 4)
        for _ in range(30):
            log += [hero.move((0.4, 0)), ball.bounce(), world.step()]
        return log

    saved = world.save()
    first = play()
    world.restore(saved)
    assert list(world) == [doomed, hero, ball] and hero.shape == CRATE
    assert play() == first
