from collections import Counter

import pytest

from game.analysis.playtest import Findings, playtest, trial_on
from game.cli.main import main
from game.formats.errors import BadInput
from game.formats.maps import load_map
from game.formats.scenarios import Terms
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
    loaded = load_map(write(tmp_path, properties(turns=2), things, width=30, height=16))
    return trial_on(loaded, Terms(), "league-small")._replace(games=6)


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


@pytest.fixture
def vigil(tmp_path):
    """A cliff keeps the sides apart, so Blue always wins by waiting."""

    def thing(kind, name, x, **said):
        return box(kind, x, 8, 0, 0, properties(**said), tag("point"), name=name)

    things = objects(
        box("rock", 14, 0, 3, 16),
        thing("unit", "Scouts", 4, side="red", faction="league", card="rifles"),
        thing("unit", "Guards", 26, side="blue", faction="league", card="rifles"),
        thing("trigger", "Dawn", 1, when="turn", count=2, side="blue", wins=True),
        thing("trigger", "Silenced", 1, when="destroyed", who="Guards", side="red", wins=True),
    )
    return write(tmp_path, properties(mission=True, turns=3), things, width=30, height=16)


def test_a_mission_is_played_by_the_veteran_and_says_how_it_was_won(vigil):
    trial = trial_on(load_map(vigil), Terms())
    summary = playtest(trial._replace(games=3), 1).summary()
    assert (summary["player"], summary["wins"]) == ("veteran", {"red": 0, "blue": 3, "draw": 0})
    assert [(each["goal"], each["games"], each["turns"]) for each in summary["endings"]] == [("Dawn", 3, {2: 3})]
    assert (summary["never_fired"], summary["verdict"]) == (["Silenced"], "Red never won.")


def test_a_missions_report_is_in_words(vigil, tmp_path, capsys):
    assert main(["playtest", str(vigil), "--games", "2", "--jobs", "1", "--png", str(tmp_path / "heat.png")]) == 0
    out = capsys.readouterr().out
    assert "  2 by “Dawn”: turn 2 begun (in turn 2)\n" in out
    assert "1 trigger never fired:\n  “Silenced”: Guards destroyed\n" in out


def test_an_army_is_refused_where_neither_side_brings_one(vigil):
    with pytest.raises(BadInput, match="brings no army"):
        trial_on(load_map(vigil), Terms(), "league")


def test_a_standard_mission_keeps_its_attacker():
    trial = trial_on(load_map("outpost"), Terms(mission="raid", attacker="blue"))
    assert (trial.player, trial.scenario.mission.attacker) == ("veteran", "blue")
