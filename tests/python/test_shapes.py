"""Editing, poses, and questions about two shapes."""

from random import Random

import pygame
import pytest

import hitmask
from hitmask import Boxes, Circle, Mask, Pose
from model import drawn, pixels, random_mask, random_point, random_surface

ORIGIN = (0, 0)


def test_overlaps_agree_with_sets_and_with_pygame(dice: Random) -> None:
    for _ in range(150):
        a, b = random_mask(dice), random_mask(dice)
        a_at, b_at = random_point(dice, 15), random_point(dice, 15)
        shared = pixels(a, a_at) & pixels(b, b_at)
        offset = (b_at[0] - a_at[0], b_at[1] - a_at[1])
        assert a.to_pygame().overlap_area(b.to_pygame(), offset) == len(shared)
        assert hitmask.overlaps(a, a_at, b, b_at) is bool(shared)
        assert hitmask.overlap_count(a, a_at, b_at=b_at, b=b) == len(shared)
        assert pixels(hitmask.overlap_mask(a, a_at, b, b_at), a_at) == shared
        assert hitmask.collision_map(a, b)[offset] is bool(shared)
        counts = hitmask.collision_counts(a, b, (offset[0] - 2, offset[1] - 1, 3, 2)).tolist()
        assert counts[1][2] == len(shared)
        contact = hitmask.contact(a, a_at, b, b_at)
        assert (contact.count if contact else 0) == len(shared)
        x, y = hitmask.separation(a, a_at, b, b_at) or ORIGIN
        assert not hitmask.overlaps(a, a_at, b, (b_at[0] + x, b_at[1] + y))


def test_each_kind_of_shape() -> None:
    block = Mask((10, 10), fill=True)
    assert hitmask.overlap_count(block, ORIGIN, pygame.Rect(8, 7, 5, 5), ORIGIN) == 6
    assert hitmask.overlap_count(block, ORIGIN, Circle(0, 0, 1), (5, 5)) == 4
    boxes = Boxes([(0, 0, 2, 2), (1, 1, 2, 2)])
    assert hitmask.overlap_count(block, ORIGIN, boxes, ORIGIN) == 7
    assert boxes.bounds == (0, 0, 3, 3) and boxes.rects[1].x == 1
    assert Mask.from_shape(boxes) == drawn("##.", "###", ".##")
    assert hitmask.contains(boxes, (5, 5), (7, 7)) and not hitmask.contains(boxes, (5, 5), (7, 5))
    assert hitmask.overlaps(block, pygame.Vector2(-0.9, 0), block, [9.9, 0])


def test_contact_and_sweeps_with_y_down() -> None:
    floor, crate = Mask((40, 10), fill=True), Mask((4, 4), fill=True)
    assert hitmask.contact(floor, (0, 20), crate, (18, 17)) == (
        4, 0.25, (18, 20, 4, 1), (20, 20.5), (0, -1))
    assert hitmask.separation(floor, (0, 20), crate, (18, 19)) == (0, -3)
    assert hitmask.separation(floor, (0, 20), crate, (18, 19), max_distance=2) is None
    assert hitmask.sweep(floor, (0, 20), crate, (18, 0), (18, 99)) == (
        (18, 16), (18, 20), (0, -1), False)
    hit = hitmask.raycast(floor, (0, 20), start=(-9, 25), end=(9, 25))
    assert hit and hit.pixel == (0, 25) and hit.normal == (-1, 0)
    assert hitmask.raycast(floor, (0, 20), ORIGIN, (39, 19)) is None


def test_edits_agree_with_sets(dice: Random) -> None:
    for _ in range(20):
        mask, brush, at = random_mask(dice), random_mask(dice), random_point(dice, 10)
        everything = pixels(Mask(mask.size, fill=True))
        before, under = pixels(mask), pixels(brush, at) & everything
        for edit, expected in ((Mask.draw, before | under), (Mask.erase, before - under),
                               (Mask.intersect, before & under)):
            edited = mask.copy()
            assert edit(edited, brush, at).count == len(before ^ expected)
            assert pixels(edited) == expected
        mask.invert()
        assert pixels(mask) == everything - before


def test_a_mask_can_be_its_own_brush() -> None:
    mask = drawn("##...")
    assert mask.draw(mask, (2, 0)) == (2, (2, 0, 2, 1))
    mask.intersect(Pose(mask, shift=(1, 0)))
    assert mask == drawn(".###.")
    mask.erase(mask)
    assert mask.count() == 0


def test_geometry() -> None:
    mask = drawn("###..", "#.#..", "###.#")
    assert [part.bounds for part in mask.parts()] == [(0, 0, 3, 3), (4, 2, 1, 1)]
    assert sorted(outline.is_hole for outline in mask.outlines()) == [False, False, True]
    assert drawn("#").outlines()[0].points == [(0, 0), (1, 0), (1, 1), (0, 1)]
    assert Mask.from_shape(Boxes(mask.boxes())) == mask
    assert hitmask.overlap_count(mask, ORIGIN, mask.circle(), ORIGIN) == mask.count() == 9
    assert mask.grow(1).extent == (-1, -1, 7, 5) and mask.crop((4, 2, 9, 9)).count() == 1
    assert mask.with_origin((2, 3)).extent == (-2, -3, 5, 3)
    saved = mask.copy()
    mask.remove_specks(1)
    mask.fill_holes()
    mask[3, 0] = True
    assert mask == drawn("####.", "###..", "###..")
    mask.restore(saved)
    assert mask == saved
    with pytest.raises(ValueError, match="origin"):
        mask.restore(saved.with_origin((1, 0)))


@pytest.mark.parametrize("angle", [90, 180, -90])
def test_turns_and_flips_go_pygames_way(angle: int, dice: Random) -> None:
    surface = random_surface(dice)
    flipped = pygame.transform.flip(surface, True, False)
    expected = Mask.from_surface(pygame.transform.rotate(flipped, angle))
    turned = Mask.from_surface(surface).transform(angle=angle, flip_x=True)
    assert turned.with_origin(ORIGIN) == expected


def test_a_pose_is_its_transformed_mask(dice: Random) -> None:
    pose = Pose(Mask((1, 1)))
    for _ in range(30):
        mask = random_mask(dice)
        pose.set(mask=mask, scale=(dice.uniform(0.5, 2), 1.5), pivot=random_point(dice))
        pose.angle = dice.uniform(0, 360)
        pose.flip_y = not pose.flip_y
        mask.invert()
        expected = mask.transform(angle=pose.angle, scale=pose.scale, pivot=pose.pivot,
                                  flip_y=pose.flip_y)
        assert pose.bounds == expected.bounds
        assert pixels(Mask.from_shape(pose)) == pixels(expected)


@pytest.mark.parametrize("scale", [0, -1, 1e-9, 1e9, float("nan")])
def test_a_refused_change_leaves_a_pose_as_it_was(scale: float) -> None:
    pose = Pose(drawn("##"), scale=2)
    with pytest.raises(ValueError):
        pose.set(angle=90, scale=scale)
    assert (pose.angle, pose.scale, pose.bounds) == (0, (2, 2), (0, 0, 4, 2))


def test_polygons_are_convex_pieces_that_leave_holes_open() -> None:
    def area(points: list[tuple[int, int]]) -> float:
        sides = zip(points, points[1:] + points[:1])
        return sum(ax * by - bx * ay for (ax, ay), (bx, by) in sides) / 2

    assert drawn("..", "##").polygons() == [[(0, 1), (2, 1), (2, 2), (0, 2)]]
    ring = Mask.from_shape(Circle(0, 0, 30))
    ring.erase(Circle(0, 0, 12), ORIGIN)
    assert sum(map(area, ring.polygons())) == ring.count()
    pieces = ring.polygons(tolerance=1.5, max_points=4)
    assert sum(map(area, pieces)) == sum(area(loop.points) for loop in ring.outlines(1.5))
    assert max(map(len, pieces)) == 4 and max(map(len, ring.polygons(1.5))) > 4
    with pytest.raises(ValueError, match="max_points"):
        ring.polygons(max_points=2)
    with pytest.raises(ValueError, match="tolerance"):
        ring.polygons(-1)
