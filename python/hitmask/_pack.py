"""Packs: the frames, tags, hitboxes and objects of a mask file."""

from __future__ import annotations

import os
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import accumulate, chain
from typing import TypeVar

from ._core import Mask, decode_pack, encode_pack
from ._records import Rect

_Value = TypeVar("_Value")
_USUAL_DURATION_MS = 100
_SIGNATURE = b"\x89HMK"
_HOW_TO_MAKE_ONE = ("; the hitmask program makes one, as in `hitmask export {} -o game.hmk`. pip "
                    "does not install it; see docs/install.md in hitmask's source")


@dataclass(frozen=True)
class Object:
    """A named point or rectangle on a frame: a level's spawn point or door, or a gun's muzzle.

    `bounds` count from the frame's origin, and a point has no size. `kind` is its class in Tiled,
    or its identifier in LDtk. `id` is the editor's, which a property of another object may refer
    to. The values of `properties` are text, such as "true" or "1.5".
    """

    name: str
    bounds: Rect
    kind: str = ""
    layer: str = ""
    id: str = ""
    properties: dict[str, str] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, eq=False)
class Frame:
    """One mask with what a game needs to use it.

    Its `hitboxes`, such as "hurt" or "attack", share its origin, so they are tested at its
    position. `duration_ms` is 0 if unknown. `art_height` lets a program whose y points up load it
    too, and None stands for the bottom of the mask.
    """

    name: str
    mask: Mask
    hitboxes: dict[str, Mask] = field(default_factory=dict)
    duration_ms: int = 0
    art_height: int | None = None
    objects: list[Object] = field(default_factory=list)

    def object(self, name: str) -> Object | None:
        """The first object of this name, or else the first of this kind."""
        named = (found for found in self.objects if found.name == name)
        of_kind = (found for found in self.objects if found.kind == name)
        return next(chain(named, of_kind), None)


def _decode(name: bytes) -> str:
    return name.decode("utf-8", "surrogateescape")


def _encode(name: str) -> bytes:
    return str.encode(name, "utf-8", "surrogateescape")


def _first_of_each(named: Iterable[tuple[str, _Value]]) -> dict[str, _Value]:
    result: dict[str, _Value] = {}
    for name, value in named:
        result.setdefault(name, value)
    return result


def _art_height(frame: Frame) -> int:
    if frame.art_height is not None:
        return frame.art_height
    return frame.mask.extent.y + frame.mask.extent.h


class Pack:
    """The frames of a .hmk file, as `hitmask export` writes it.

    pack[0] is a Frame by its place, and pack["name"] the first of that name. `tags` gives each
    animation's frames in play order.
    """

    def __init__(self, frames: Iterable[Frame],
                 tags: Mapping[str, Iterable[Frame]] | None = None) -> None:
        self._frames = tuple(frames)
        self._named = _first_of_each((frame.name, frame) for frame in self._frames)
        self.tags = {name: tuple(played) for name, played in (tags or {}).items()}

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Pack:
        """Read a mask file. One that is cut short, altered or too new raises ValueError."""
        with open(os.fspath(path), "rb") as file:
            data = file.read()
        try:
            return cls.from_bytes(data)
        except ValueError as error:
            name = os.fsdecode(path)
            advice = "" if data.startswith(_SIGNATURE) else _HOW_TO_MAKE_ONE.format(name)
            raise ValueError(f"{name}: {error}{advice}") from None

    @classmethod
    def from_bytes(cls, data: bytes | bytearray | memoryview) -> Pack:
        """load() for the bytes of a file."""
        stored, tags, hitboxes, objects = decode_pack(data)
        frames = [Frame(_decode(name), mask, {}, duration_ms, art_height)
                  for name, mask, art_height, duration_ms in stored]
        for name, place, mask in hitboxes:
            frames[place].hitboxes.setdefault(_decode(name), mask)
        for name, kind, layer, editor_id, place, bounds, properties in objects:
            frames[place].objects.append(Object(
                _decode(name), Rect(*bounds), _decode(kind), _decode(layer), _decode(editor_id),
                _first_of_each((_decode(key), _decode(value)) for key, value in properties)))
        return cls(frames, _first_of_each(
            (_decode(name), [frames[place] for place in places]) for name, places in tags))

    def to_bytes(self) -> bytes:
        """The bytes of a mask file. It is of format 1 unless it has tags, hitboxes or objects."""
        places = {frame: place for place, frame in enumerate(self._frames)}
        for name, played in self.tags.items():
            if not all(frame in places for frame in played):
                raise ValueError(f"the tag {name!r} plays a frame that is not in the pack")
        return encode_pack(
            tuple((_encode(frame.name), frame.mask, _art_height(frame), frame.duration_ms)
                  for frame in self._frames),
            tuple((_encode(name), tuple(places[frame] for frame in played))
                  for name, played in self.tags.items()),
            tuple((_encode(name), place, mask) for place, frame in enumerate(self._frames)
                  for name, mask in frame.hitboxes.items()),
            tuple((_encode(own.name), _encode(own.kind), _encode(own.layer), _encode(own.id), place,
                   own.bounds,
                   tuple((_encode(key), _encode(value)) for key, value in own.properties.items()))
                  for place, frame in enumerate(self._frames) for own in frame.objects))

    def frame_at(self, tag: str, ms: float) -> Frame:
        """The frame that a looping tag shows after so many milliseconds.

        A frame of unknown duration lasts 100.
        """
        played = self.tags[tag]
        if not played:
            raise ValueError(f"the tag {tag!r} has no frames")
        ends = list(accumulate(frame.duration_ms or _USUAL_DURATION_MS for frame in played))
        return played[bisect_right(ends, ms // 1 % ends[-1])]

    def __getitem__(self, key: int | str) -> Frame:
        return self._named[key] if isinstance(key, str) else self._frames[key]

    def __contains__(self, key: object) -> bool:
        return key in (self._named if isinstance(key, str) else self._frames)

    def __iter__(self) -> Iterator[Frame]:
        return iter(self._frames)

    def __len__(self) -> int:
        return len(self._frames)

    def __repr__(self) -> str:
        return f"<Pack of {len(self)} frames and {len(self.tags)} tags>"
