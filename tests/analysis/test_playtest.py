from collections import Counter

import pytest

from game.analysis.playtest import Findings, Trial, playtest
from game.formats.armies import load_army
from game.formats.maps import load_map
from tests.formats.tiled.sketch import box, objects, properties, tag, write


@pytest.fixture
def lopsided(tmp_path):
    """A cliff divides the table, and the only objective is on the red zone's side of it."""
    things = objects(
        box("deployment", 0, 0, 8, 16, properties(side="red")),
        box("deployment", 22, 0, 8, 16, properties(side="blue")),
        box("rock", 16, 0, 3, 16),
        box("objective", 12, 8, 0, 0, tag("point")),
    )
    battlefield = load_map(write(tmp_path, properties(turns=2), things, width=30, height=16)).battlefield
    return Trial(battlefield, load_army("league-small"), games=6)


def test_results_follow_the_zone_whichever_colour_is_in_it(lopsided):
    shares = []
    findings = playtest(lopsided, 1, shares.append)
    summary = findings.summary()
    assert summary["wins"] == {"red": 6, "blue": 0, "draw": 0}
    assert summary["objectives"] == [{"at": [12, 8], "held": {"red": 1, "blue": 0, "nobody": 0}}]
    assert (summary["fair"], summary["zones"]["red"]["interval"]) == (False, [0.6097, 1])
    assert max(x for x, _ in findings.traffic.red) < 16 < min((x for x, _ in findings.traffic.blue), default=19)
    assert shares == pytest.approx([number / 6 for number in range(1, 7)])


@pytest.mark.parametrize(
    ("red", "blue", "draw", "verdict"),
    [(50, 40, 10, "Fair"), (38, 62, 0, "It leans to the blue"), (66, 34, 0, "Unfair: the red"), (6, 4, 0, "Too few")],
)
def test_the_verdict(lopsided, red, blue, draw, verdict):
    findings = Findings(lopsided)
    findings.wins = Counter(red=red, blue=blue, draw=draw)
    assert findings.verdict.startswith(verdict)
    assert findings.share("red").share == (red + draw / 2) / (red + blue + draw)
