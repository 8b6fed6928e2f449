import re
import shutil
from pathlib import Path

import pygame
import pytest

from hitmask import Frame, Mask, Pack


def test_the_guides_examples_run_in_turn(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    root = Path(__file__).parents[2]
    guide = (root / "docs" / "python.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    # The guide patches these, and the other tests need pygame's own back.
    for name in ("spritecollide", "spritecollideany", "groupcollide"):
        monkeypatch.setattr(pygame.sprite, name, getattr(pygame.sprite, name))
    for name in ("hero", "hills"):
        shutil.copy(root / "sprites" / f"{name}.png", tmp_path)
    frame = Frame("knight/0", Mask((9, 9), fill=True), {"attack": Mask((3, 3), fill=True)})
    Path("game.hmk").write_bytes(Pack([frame], {"knight/strike": [frame]}).to_bytes())
    blocks = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    assert len(blocks) > 4
    exec("\n".join(blocks), {})
