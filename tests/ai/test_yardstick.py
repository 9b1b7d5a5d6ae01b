"""`greedy` is what the other players are measured against, so its play must never change."""

from pathlib import Path

import pytest

from game import Match, player

YARDSTICK = Path(__file__).parent / "yardstick"


@pytest.mark.parametrize("order", ["alternating", "strategy"])
def test_greedy_repeats_its_stored_playthrough(order):
    match, greedy = Match.load(YARDSTICK / f"{order}.toml"), player("greedy", seed=3)
    for line in (YARDSTICK / f"{order}.txt").read_text(encoding="utf-8").splitlines():
        assert str(greedy.choose(match)) == line
        match.apply(line)
    assert match.state()["winner"]
