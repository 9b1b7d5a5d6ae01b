"""Known positions with known outcomes, run through the command as an outside check would."""

import json
import re
import tomllib
from itertools import zip_longest
from pathlib import Path

import pytest

from game.cli.main import main
from game.formats.folders import ASSETS

CASES = sorted(set((Path(__file__).parent / "cases").glob("*.toml")) - {Path(__file__).parent / "cases/cards.toml"})


def assert_includes(got, want, tolerance):
    if isinstance(want, dict):
        for key, value in want.items():
            assert_includes(got[key], value, tolerance)
    elif isinstance(want, list):
        for item, value in zip_longest(got, want, fillvalue=0):
            assert_includes(item, value, tolerance)
    else:
        assert got == (pytest.approx(want, abs=tolerance) if type(want) in (int, float) else want)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_case(case, capsys):
    expect = tomllib.loads(case.read_text(encoding="utf-8"))["expect"]
    assert main(["odds" if "odds" in expect else "resolve", str(case)]) == 0
    got = json.loads(capsys.readouterr().out)
    if "odds" in expect:
        assert_includes(got, expect["odds"], 1e-8)
        return
    if got["refused"]:
        assert re.fullmatch(r"[A-Z].* \([A-Z]\d\)", got["refused"]["reason"])
        got["refused"] = got["refused"]["index"]
    assert_includes(got, {"refused": None, "dice_left": 0} | expect, 0.002)


def test_every_rule_in_the_rulebook_has_a_case():
    rulebook = (ASSETS.parent / "docs" / "rules.md").read_text(encoding="utf-8")
    numbered = set(re.findall(r"\b[CGASMLRFXDEP]\d\b", rulebook))
    tested = {rule for case in CASES for rule in tomllib.loads(case.read_text(encoding="utf-8"))["rules"]}
    assert len(numbered) == 59
    assert numbered <= tested
