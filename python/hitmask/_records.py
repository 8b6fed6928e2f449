"""The named tuples that calls return. The extension fills them by position."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from ._core import Body


class Rect(NamedTuple):
    """A rectangle of pixels. Any four numbers, such as a pygame.Rect, can stand for one."""

    x: int
    y: int
    w: int
    h: int


class Circle(NamedTuple):
    """A circle round a pixel corner. It holds the pixels whose centres are strictly inside.

    Against anything but a mask or a pose it is a true circle, so it can collide by a sliver.
    """

    x: int
    y: int
    radius: int


class Change(NamedTuple):
    """How many pixels an edit changed, and the smallest Rect round them."""

    count: int  # type: ignore[assignment]
    bounds: Rect


class Outline(NamedTuple):
    """A closed loop of pixel corners: clockwise on the screen, unless it is round a hole."""

    points: list[tuple[int, int]]
    is_hole: bool


class Contact(NamedTuple):
    """How two shapes overlap.

    `count` is the pixels that they share, and `coverage` that over the smaller shape's count.
    `bounds` and `centroid` are of those pixels, in the world. `normal` has length 1, and is the
    way that b must move to leave a.
    """

    count: int  # type: ignore[assignment]
    coverage: float
    bounds: Rect
    centroid: tuple[float, float]
    normal: tuple[float, float]


class Hit(NamedTuple):
    """Where a straight move ends.

    `position` is the last free one, or the start if that is inside. `pixel` is the one that was
    hit, and `normal` has length 1 and points away from the surface there.
    """

    position: tuple[int, int]
    pixel: tuple[int, int]
    normal: tuple[float, float]
    started_inside: bool


class BodyHit(NamedTuple):
    """A Hit on a body."""

    body: Body
    position: tuple[int, int]
    pixel: tuple[int, int]
    normal: tuple[float, float]
    started_inside: bool


class Move(NamedTuple):
    """Where a move ended, and what it is pressed against.

    `remainder` is the part of a pixel still to be moved. A shape that started inside something is
    either `pushed_out`, or `stuck` where it was.
    """

    position: tuple[int, int]
    remainder: tuple[float, float]
    on_floor: bool
    on_wall: bool
    on_ceiling: bool
    pushed_out: bool
    stuck: bool


class Push(NamedTuple):
    """The bodies that a solid carried or pushed, and those that had nowhere to go."""

    moved: list[Body]
    crushed: list[Body]


class Bounce(NamedTuple):
    """One step of a ball.

    `impact` is its speed into the surface of its hardest hit, or 0. `normal` and `body` are of
    that surface; an edge has no body. It is `at_rest` until it gets a velocity or loses its
    support.
    """

    position: tuple[int, int]
    impact: float
    normal: tuple[float, float]
    body: Body | None
    at_rest: bool
    stuck: bool


class Step(NamedTuple):
    """The pairs that collide now, those that are new, and those that no longer do.

    All are in the order of the ids, and the first body of a pair has the lower one.
    """

    pairs: tuple[tuple[Body, Body], ...]
    began: tuple[tuple[Body, Body], ...]
    ended: tuple[tuple[Body, Body], ...]
