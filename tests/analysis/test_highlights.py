import pytest

from game.analysis.highlights import Best, best_squads, deciding_moment
from game.model.sides import BySide
from game.rules.questions.timeline import Timeline
from tests.ui.battle.test_story import BLUES_GO, CHARGE, SHOT, played


@pytest.fixture
def timeline(tmp_path):
    """Its steps: 2 is the charge, 6 the move, 7 and 8 the shot, and 11 ends the match."""
    lines = [*BLUES_GO, "done", "activate a", "done"]
    return Timeline(played(tmp_path, lines, [*CHARGE, *SHOT, 1, 1], turn=2, turns=2).battle)


@pytest.mark.parametrize(
    ("chances", "span", "words"),
    [
        ([0.5, 0.5, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0], (0, 4), "Blue’s Rifles charged Rifles 1, "),
        ([0.5, 0.5, 0.1, 0.1, 0.6, 0.6, 0.6, 0.5, 0.4, 0.4, 0.4, 0], (4, 9), "Blue’s Gunners shot Rifles 2, "),
        ([0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.2, 0.2, 0.2, 0.2, 0.2, 0], (4, 9), "Blue’s Gunners moved 4″ to objective A."),
        ([0.5, 0.5, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.7, 0], (10, 11), "Red held nothing; Blue held A."),
    ],
)
def test_the_deciding_moment_is_the_greatest_gain_since_the_winner_was_last_behind(timeline, chances, span, words):
    found = deciding_moment(timeline, chances, "blue")
    assert ((found.moment, found.until), found.gainer) == (span, "blue")
    assert found.text.startswith(words)


def test_nothing_decided_a_match_that_never_moved(timeline):
    assert deciding_moment(timeline, [0.5] * 12, "draw") is None


def test_the_best_squad_did_most_and_a_side_that_did_nothing_has_none(timeline):
    assert best_squads(timeline) == BySide(None, Best("b.1", "Destroyed Rifles 1, dealt 1 marker."))
