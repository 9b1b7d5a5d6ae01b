"""Each map in `missions/` is played through the library by the script beside it, saving and loading on the way.

Every unit is activated in army order, and does nothing unless `steps` gives it commands for that turn. An `expect` is a
part of the state: after a step, at the first decision of a turn in `turns`, or at the `end`.
"""

import json
from pathlib import Path

import pytest

from game import BadInput, Match, player

MAPS = sorted((Path(__file__).parent / "missions").glob("*.tmx"))


def script_of(path):
    return json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))


def assert_within(wanted, got):
    for key, value in wanted.items():
        if isinstance(value, dict):
            assert_within(value, got[key])
        else:
            assert got[key] == (pytest.approx(value, abs=0.06) if key == "at" and value else value), key


@pytest.mark.parametrize("path", [each for each in MAPS if "refused" not in each.stem], ids=lambda path: path.stem)
def test_plays_as_its_script_says(path, tmp_path):
    match, script = Match.new(path, 1), script_of(path)
    steps = {(step["turn"], step["unit"]): step for step in script.get("steps", [])}
    turns = script.get("turns", {})
    while (state := match.state())["winner"] is None:
        if state["waiting_for"] == "deploy":
            match.apply(player("greedy").choose(match))
            continue
        assert_within(turns.pop(str(state["turn"]), {}), state)
        unit = next(unit.id for unit in match.world.units() if not match.refusal(f"activate {unit.id}"))
        match.apply(f"activate {unit}")
        if step := steps.pop((state["turn"], unit), None):
            for command in step["do"]:
                match.apply(command)
            match.save(tmp_path / "save.json")
            match = Match.load(tmp_path / "save.json")
            assert_within(step.get("expect", {}), match.state())
        if match.state()["winner"] is None:
            match.apply("done")
    assert_within(script["end"], state)
    assert not steps and not turns


@pytest.mark.parametrize("path", [each for each in MAPS if "refused" in each.stem], ids=lambda path: path.stem)
def test_is_refused_in_the_words_of_its_script(path):
    with pytest.raises(BadInput) as refusal:
        Match.new(path, 1)
    assert all(word in f"{refusal.value.place}: {refusal.value.cause}" for word in script_of(path)["refused"])
