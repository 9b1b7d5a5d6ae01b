import json

import pytest

from game import Match
from game.analysis.review.judging import judge
from game.analysis.review.report import review
from game.cli.main import main
from game.rules.questions.timeline import Timeline
from tests.formats.saves.samples import forged, played, small


@pytest.fixture(scope="module")
def begun():
    return played(small(), 56, red="greedy")


@pytest.fixture(scope="module")
def found(begun):
    return review(begun)


@pytest.mark.parametrize("seed", range(3))
def test_random_is_judged_worse_than_veteran(seed):
    veteran, careless = ("red", "blue")[:: 1 if seed % 2 else -1]
    match = played(small(seed), 45, seed=seed, **{veteran: "veteran", careless: "random"})
    judged = judge(Timeline(match.battle))
    assert judged[careless].mean_cost > max(3 * judged[veteran].mean_cost, 0.01)
    assert judged[careless].costliest


def test_the_better_move_is_legal_and_is_not_the_one_played(begun, found):
    timeline, mistakes = Timeline(begun.battle), found.judgement.blue.costliest
    assert len(mistakes) == 3
    assert mistakes[0].cost >= mistakes[1].cost >= mistakes[2].cost > 0
    for mistake in mistakes:
        assert mistake.played[0] == str(timeline.steps[mistake.moment + 1].command) != mistake.better[0]
        fork = Match(timeline.battle_at(mistake.moment, seed=1))
        for line in mistake.better:
            fork.apply(line)


def test_a_decision_is_judged_the_same_however_its_dice_fell(begun):
    timeline = Timeline(begun.battle)
    moment = min(n for n, step in enumerate(timeline.steps) if str(step.command).startswith(("shoot", "suppress")))
    forks = [Match(timeline.battle_at(moment - 1, seed)) for seed in (1, 2)]
    events = [fork.apply(timeline.steps[moment].command) for fork in forks]
    assert events[0] != events[1]
    assert judge(Timeline(forks[0].battle)) == judge(Timeline(forks[1].battle))


def test_an_unfinished_match_has_chances_for_every_moment(begun, found):
    assert (found.winner, len(found.chances), found.chances[0]) == (None, 57, 0.5)
    assert all(0 < chance < 1 for chance in found.chances)
    assert "so far" in found.headline


def test_a_match_with_no_moves_can_be_reviewed():
    match, shares = small(), []
    assert review(match).chances == [0.5]
    loser = match.state()["to_act"]
    match.apply("concede")
    found = review(match, shares.append)
    assert (found.chances, found.dice_swing) == ([0.5, float(loser == "blue")], 0)
    assert found.headline == f"{loser.title()} conceded, and the dice were even"
    assert shares and shares == sorted(shares)


def test_commands_that_the_rules_now_refuse_are_left_unjudged(tmp_path, begun, found):
    def shorten(content):
        for unit in content["scenario"]["forces"]:
            unit["card"]["weapon"]["range"] = 1

    begun.save(tmp_path / "new.json")
    old = review(Match.load(forged(tmp_path / "old.json", shorten, tmp_path / "new.json")))
    assert old.judgement.red.unjudged > 0 == found.judgement.red.unjudged
    assert old.luck.red.rolls["hits"].expected == found.luck.red.rolls["hits"].expected


def test_the_command_prints_the_review(tmp_path, capsys):
    played(small(), 25).save(path := tmp_path / "save.json")
    assert main(["review", str(path), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (len(printed["chances"]), set(printed["luck"]), set(printed["judgement"])) == (26, *[{"red", "blue"}] * 2)
    assert main(["review", str(path)]) == 0
    assert printed["headline"] in capsys.readouterr().out
    assert main(["review", str(tmp_path / "none.json")]) == 2
    assert "no such file" in capsys.readouterr().err
