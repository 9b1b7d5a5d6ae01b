"""Small positions written inline, on the fixed cards of the rule cases."""

import json
import tempfile
from pathlib import Path

import pytest

from game import IllegalCommand, Match

CARDS = Path(__file__).parent / "rules" / "cases" / "cards.toml"


def unit(id, card, *at, **keys):
    """A unit is red unless its id starts with b, d or z."""
    return {"id": id, "side": "blue" if id[0] in "bdz" else "red", "card": card} | ({"at": at} if at else {}) | keys


def box(kind, left, top, right, bottom, **keys):
    return {"class": kind, "points": [[left, top], [right, top], [right, bottom], [left, bottom]]} | keys


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value)


def position_text(*units, **keys):
    return "\n".join(f"{key} = {toml(value)}" for key, value in ({"cards": str(CARDS), "units": units} | keys).items())


def scene(*units, **keys):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "scene.toml"
        path.write_text(position_text(*units, **keys), encoding="utf-8")
        return Match.load(path)


def play(match, *lines):
    return [event for line in lines for event in match.apply(line)]


def refused(match, line, rule):
    with pytest.raises(IllegalCommand) as refusal:
        match.apply(line)
    assert str(refusal.value).endswith(f"({rule})")
    return str(refusal.value)
