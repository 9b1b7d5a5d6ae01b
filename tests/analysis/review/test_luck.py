import itertools
import math
import statistics

import pytest

from game import Match
from game.analysis.review.luck import Ledger, fairness
from game.model.dice import Dice, ScriptError
from game.model.events import Roll
from game.rules.questions.timeline import Timeline
from tests.formats.saves.samples import finished, played

CARDS = """
[trooper]
points = 12
movement = "infantry"
base = 1
aim = 5
armor = 5
stamina = 12
sr = 1
weapon = {{ range = 24, dice = {dice}, power = 0, abilities = {abilities} }}

[tank]
points = 30
movement = "vehicle"
vehicle = true
base = 1
aim = 5
armor = 5
stamina = 3
sr = 1
weapon = {{ range = 24, dice = 1, power = 0 }}
"""


def duel(folder, dice=1, abilities=(), target="trooper", away=12, markers=0):
    (folder / "cards.toml").write_text(CARDS.format(dice=dice, abilities=list(abilities)), encoding="utf-8")
    units = ("a", "red", "trooper", 5, 0), ("b", "blue", target, 5 + away, markers), ("c", "red", "trooper", 2, 0)
    rows = [
        f'{{id = "{id}", side = "{s}", card = "{c}", at = [[{x}, 9]], markers = [{m}]}}' for id, s, c, x, m in units
    ]
    text = f'cards = "cards.toml"\ncommands = ["activate a"]\nunits = [{", ".join(rows)}]'
    (folder / "duel.toml").write_text(text, encoding="utf-8")
    return Match.load(folder / "duel.toml")


def scripted(match, faces, *commands):
    match = match.copy()
    match.battle.dice = Dice(script=tuple(faces))
    for command in commands:
        if match.refusal(command) is None:
            match.battle.apply(command)
    return match


def luck_of(match):
    return Ledger(Timeline(match.battle)).luck()


def every_outcome(match, commands, faces=()):
    """Each way that the dice can fall, with its chance."""
    try:
        yield scripted(match, faces, *commands), 1.0
    except ScriptError as error:
        sides = int(str(error)[-1])
        for face in range(1, sides + 1):
            yield from ((end, chance / sides) for end, chance in every_outcome(match, commands, (*faces, face)))


def test_a_shot_is_set_against_its_exact_odds(tmp_path):
    luck = luck_of(scripted(duel(tmp_path, dice=4), [8, 7, 6, 1, 1, 2, 3], "shoot a.1 b.1"))
    hits, saves = luck.red.rolls["hits"], luck.blue.rolls["saves"]
    # A marker is worth one point, and a hit half a marker.
    assert (hits.got, hits.expected, hits.points) == (3, 2, 0.5)
    assert (saves.got, saves.expected, saves.points) == (0, 1.5, -1.5)
    assert (luck.red.deviation, luck.blue.deviation) == pytest.approx((0.5, math.sqrt(0.75)))
    assert [(each.text, each.points) for each in luck.red.luckiest] == [
        ("trooper A shot Blue’s trooper: 3 markers, 1.0 expected", 2)
    ]
    assert (luck.red.faces, luck.blue.faces) == ([1, 0, 0, 0, 0, 1, 1, 1], [1, 1, 1, 0, 0, 0, 0, 0])


@pytest.mark.parametrize(
    ("table", "commands"),
    [
        ({"abilities": ["ap"], "target": "tank"}, ["shoot a.1 b.1"]),
        ({"abilities": ["sustained_fire"], "away": 4, "markers": 11}, ["shoot a.1 b.1"]),
        ({"markers": 3}, ["suppress a.1 b.1"]),
    ],
)
def test_over_every_way_that_the_dice_can_fall_luck_is_exactly_zero(tmp_path, table, commands):
    ends = [(luck_of(end), chance) for end, chance in every_outcome(duel(tmp_path, **table), commands)]
    assert sum(chance for _, chance in ends) == pytest.approx(1)
    assert max(luck.red.points for luck, _ in ends) > 0.05
    for side in ("red", "blue"):
        assert sum(luck[side].points * chance for luck, chance in ends) == pytest.approx(0, abs=1e-9)
        spread = sum(luck[side].points ** 2 * chance for luck, chance in ends)
        assert spread == pytest.approx(sum(luck[side].deviation ** 2 * chance for luck, chance in ends))


def test_a_push_and_its_mishap_average_zero(tmp_path):
    match = duel(tmp_path, abilities=["rapid_fire"])
    rolls = [
        luck_of(scripted(match, [8, pushed, mishap, 4, 4], "shoot a.1 b.1", "push")).red.rolls
        for pushed, mishap in itertools.product(range(1, 9), repeat=2)
    ]
    for kind in ("pushes", "mishaps"):
        points = [each[kind].points for each in rolls if kind in each]
        assert min(points) < -1 and sum(points) == pytest.approx(0, abs=1e-9)


def test_a_charge_is_weighed_whole(tmp_path):
    match = duel(tmp_path, away=4)
    odds = match.odds("charge a.1 b.1")
    luck = luck_of(scripted(match, [1, 1, 8, 8], "charge a.1 b.1")).red
    expected = 12 * (odds.won - odds.lost) - odds.stopped
    assert (list(luck.rolls), luck.points) == (["charges"], pytest.approx(12 - expected))
    assert luck.luckiest[0].text.endswith(f"and won: a chance of {odds.won:.0%}")


def test_over_many_matches_luck_averages_zero_and_spreads_as_it_says():
    scores = []
    for seed in range(30):
        armies = {"red_army": "league-small", "blue_army": ("halcyon-small", "foundry-small")[seed % 2]}
        luck = luck_of(played(Match.new("outpost", seed, **armies), seed=seed))
        scores += [luck[side].points / luck[side].deviation for side in ("red", "blue") if luck[side].deviation]
    assert abs(statistics.mean(scores)) < 3 / math.sqrt(len(scores))
    assert 0.7 < statistics.stdev(scores) < 1.3


def test_every_face_is_counted_once():
    luck, steps = luck_of(finished()), finished().battle.history
    rolled = sum(len(event.faces) for step in steps for event in step.events if isinstance(event, Roll))
    assert sum(sum(luck[side].faces + luck[side].d4_faces) for side in ("red", "blue")) == rolled


def test_fairness_agrees_with_the_table_of_chi_squared():
    assert fairness([10] * 8) == fairness([0] * 8) == 1
    # These counts give 14, and the 5% point for seven degrees of freedom is 14.07.
    assert fairness([16, 4, 15, 5, 13, 7, 10, 10]) == pytest.approx(0.0512, abs=1e-4)
