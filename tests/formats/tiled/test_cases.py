"""One battlefield saved in many ways, and maps that must be refused."""

import json
import pickle
from pathlib import Path

import pytest

from game.formats.errors import BadInput
from game.formats.map_report import measurements
from game.formats.maps import load_map

HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "same" / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("path", sorted(HERE.glob("same/*/*.tm[xj]")), ids=lambda path: path.parent.name)
def test_reads_alike_however_it_was_saved(path):
    loaded = load_map(path)
    got = measurements(loaded.battlefield)
    assert [got[key] for key in ("size", "objectives", "zones")] == [
        EXPECTED[key] for key in ("size", "objectives", "zones")
    ]
    wanted = [each | {"area": pytest.approx(each["area"], rel=0.01)} for each in EXPECTED["terrain"]]
    assert sorted(got["terrain"], key=lambda each: each["class"]) == sorted(wanted, key=lambda each: each["class"])
    assert ["hidden" in warning for warning in loaded.warnings] == [True] * ("hidden" in path.parent.name)
    assert pickle.loads(pickle.dumps(loaded)) == loaded


@pytest.mark.parametrize("path", sorted(HERE.glob("refused/*.tmx")), ids=lambda path: path.stem)
def test_is_refused_with_the_word_in_its_name(path):
    with pytest.raises(BadInput) as refusal:
        load_map(path)
    assert refusal.value.file == str(path)
    assert path.stem.split(".")[1] in f"{refusal.value.place} {refusal.value.cause}".lower()
