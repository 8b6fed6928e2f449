from pathlib import Path

import pytest

from hitmask import Frame, Mask, Object, Pack, Rect
from model import drawn

PACKS = Path(__file__).parent.parent / "fuzz" / "corpus" / "pack"


def test_a_file_loads_with_y_down_and_is_written_as_it_was() -> None:
    path = PACKS / "tags_and_hitboxes.hmk"
    pack = Pack.load(path)
    assert [frame.name for frame in pack] == ["up", "in"] and len(pack) == 2
    assert pack["up"] is pack[0] and "in" in pack and "out" not in pack
    assert pack[0].mask == drawn("#..", "###").with_origin((1, -6))
    assert (pack[0].art_height, pack[0].duration_ms) == (10, 80)
    assert pack.tags == {"go": (pack[1], pack[0], pack[1])}
    assert pack[-1].hitboxes == {"at": drawn(".#", "##").with_origin((-4, -21))}
    assert pack.to_bytes() == path.read_bytes()


def test_a_new_pack() -> None:
    first, second = Frame("héros/歩く", drawn("#.", "##")), Frame("héros/歩く", drawn("#"))
    data = Pack([first, second]).to_bytes()
    assert data[8] == 1 and Pack.from_bytes(data)[first.name].mask == first.mask
    with pytest.raises(ValueError, match="'walk' plays a frame"):
        Pack([first], {"walk": [second]}).to_bytes()
    with pytest.raises(ValueError, match="1,024 bytes"):
        Pack([Frame("a" * 1025, first.mask)]).to_bytes()
    with pytest.raises(ValueError, match="null"):
        Pack([Frame("a\0", first.mask)]).to_bytes()


def test_bad_files_name_their_cause(tmp_path: Path) -> None:
    data = (PACKS / "walk.hmk").read_bytes()
    path = tmp_path / "bad.hmk"
    for bad, cause in ((b"", "not a mask file"), (data[:-1], "cut short"),
                       (data[:8] + b"\x09" + data[9:], "newer")):
        path.write_bytes(bad)
        with pytest.raises(ValueError, match=f"bad.hmk: .*{cause}"):
            Pack.load(path)
    (tmp_path / "level.tmx").write_text("<map/>")
    with pytest.raises(ValueError, match=r"`hitmask export .*level.tmx -o game.hmk`.*install.md"):
        Pack.load(tmp_path / "level.tmx")
    with pytest.raises(FileNotFoundError):
        Pack.load(tmp_path / "none.hmk")


def test_a_tag_gives_its_frame_by_time() -> None:
    short, unknown = Frame("a", Mask((1, 1)), duration_ms=30), Frame("b", Mask((1, 1)))
    pack = Pack([short, unknown], {"go": [short, unknown, short], "none": []})
    times = (0, 29.9, 30, 129, 130, 160, -1e-20, -31)
    assert "".join(pack.frame_at("go", ms).name for ms in times) == "aabbaaab"
    with pytest.raises(KeyError):
        pack.frame_at("stop", 0)
    with pytest.raises(ValueError, match="no frames"):
        pack.frame_at("none", 0)


def test_objects_load_with_y_down_and_are_written_as_they_were() -> None:
    path = PACKS / "objects.hmk"
    pack = Pack.load(path)
    door = Object("to", Rect(2, 3, 4, 5), "go", "up", "7", {"k": "v"})
    assert pack[0].objects == [door, Object("go", Rect(-1, 12, 0, 0))]
    assert pack[0].object("to") == door and pack[0].object("up") is None
    assert pack[0].object("go") is pack[0].objects[1]
    assert pack.to_bytes() == path.read_bytes()
    only_door = Pack([Frame("a", Mask((1, 1)), objects=[door])])
    assert Pack.from_bytes(only_door.to_bytes())[0].object("go") == door
    with pytest.raises(ValueError, match="negative"):
        Pack([Frame("a", Mask((1, 1)), objects=[Object("a", Rect(0, 0, -1, 1))])]).to_bytes()
