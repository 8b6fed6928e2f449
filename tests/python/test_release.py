import runpy
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]


def test_a_script_written_against_1_1_prints_what_it_did(
    monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str],
) -> None:
    release = TESTS / "release" / "1.1"
    monkeypatch.chdir(TESTS / "fixtures" / "format2")
    runpy.run_path(str(release / "script.py"))
    assert capsys.readouterr().out == (release / "script.txt").read_text(encoding="utf-8")
