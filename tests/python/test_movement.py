"""Footing, turning solids and crates."""

from typing import Any

import pytest

import hitmask
from hitmask import Circle, Mask, Pose, World

GROUND, ACTORS, CRATES = 1, 2, 4
WALKING: dict[str, Any] = dict(mode="slide", step_up=3, ground_snap=4, pushes=CRATES)


def plank() -> Pose:
    return Pose(Mask((200, 6), fill=True).with_origin((100, 0)))


def test_new_frames_and_a_tilt_keep_a_walker_on_its_ledge() -> None:
    world = World()
    ledge = plank()
    world.add(ledge, one_way=(0, -1))
    walker = world.add((0, -20, 10, 20), (50, 0))
    for height in (21, 19, 22):
        walker.shape = (0, -20, 10, height)
        assert walker.move((0, 0.3), **WALKING).position == (50, 20 - height)
    for _ in range(10):
        ledge.angle += 1
        assert walker.move((0, 0.3), **WALKING).on_floor
    assert walker.position[1] < -10


def test_a_shape_without_room_does_not_fit() -> None:
    world = World()
    world.add((-99, 0, 200, 9))
    world.add((0, -40, 99, 28))
    crouched = world.add((0, -10, 10, 10), (-7, 0))
    assert not crouched.fits((0, -20, 10, 20), **WALKING)
    assert crouched.fits((0, -20, 10, 20), 3, **WALKING)
    with pytest.raises(ValueError, match="leeway"):
        crouched.fits((0, 0, 1, 1), -1)


def test_a_crate_is_shoved_to_the_wall() -> None:
    world = World()
    world.add((50, -99, 9, 200))
    crate = world.add((0, 0, 10, 10), (20, 0), layers=CRATES)
    hero = world.add((0, 0, 10, 10), layers=ACTORS)
    assert hero.move((99, 0), **WALKING).on_wall
    assert (hero.position, crate.position) == ((30, 0), (40, 0))


def test_an_arm_turns_counter_clockwise_and_sweeps_a_disc() -> None:
    world = World()
    pose = plank()
    arm = world.add(pose)
    disc = world.add(Circle(0, 0, 5), (80, -12), layers=ACTORS)
    assert arm.turn(90, ACTORS, by=(3, 0), mode="glide") == ([disc], [])
    assert pose.angle == 90 and arm.position == (3, 0)
    assert -4 < disc.position[0] + 2 < 1 and -88 < disc.position[1] < -76
    arm.turn(90, ACTORS, scale=2)
    assert pose.bounds == (0, -200, 12, 400)


def test_a_refused_turn_names_its_cause_and_changes_nothing() -> None:
    world = World()
    pose = plank()
    arm = world.add(pose)
    with pytest.raises(ValueError, match="32,767"):
        arm.turn(5, ACTORS, by=(99999, 0))
    with pytest.raises(ValueError, match="is a Pose"):
        world.add((0, 0, 1, 1)).turn(5, ACTORS)
    world.add(pose)
    with pytest.raises(ValueError, match="of its own"):
        arm.turn(5, ACTORS)
    assert pose.angle == 0 and arm.position == (0, 0)


def test_a_pose_of_no_mask_is_empty() -> None:
    world = World()
    square = Mask((4, 4), fill=True)
    pose = Pose(None, flip_x=True)
    body = world.add(pose)
    for mask in (square, None, square):
        pose.set(mask=mask)
        pose.angle = 0
        assert pose.mask is mask
        assert world.query_point((-1, 1)) == ([body] if mask else [])
        assert hitmask.overlaps(pose, (0, 0), square, (-2, 0)) == (mask is not None)
        assert Mask((9, 9)).draw(pose, (4, 0)).count == (16 if mask else 0)


def test_restoring_shapes_does_not_pull_a_body_to_its_floor() -> None:
    world = World()
    ground = Mask((200, 6), fill=True)
    pose = plank()
    world.add(ground)
    seesaw = world.add(pose, (400, 0))
    fallers = [world.add((0, -9, 9, 9), (x, -3), layers=ACTORS) for x in (50, 400)]
    saved, saved_ground = world.save(), ground.copy()
    for _ in range(2):
        assert [body.move((0, 0.3), **WALKING).position[1] for body in fallers] == [-3, -3]
        ground.erase(Circle(0, 0, 9))
        seesaw.turn(20, ACTORS)
        world.restore(saved)
        ground.restore(saved_ground)
        pose.angle = 0
