"""Our own abilities, in the dice and in the odds."""

import numpy as np
import pytest

from game import BadInput, Match
from game.model.components import Effect
from game.model.events import ArmorRolled, Attacked, EffectBegan, EffectEnded
from game.rules import odds, targeting
from game.rules.questions.firing_lines import FiringLines, footing_of, footing_under
from game.rules.words.narration import tell
from tests.positions import box, play, scene, unit

CARD = """
[{key}]
points = 10
movement = "infantry"
base = 2
aim = 4
armor = 5
stamina = 12
sr = 1
abilities = {own}
weapon = {{ range = 24, dice = 2, power = 0, abilities = {weapon} }}
"""
CARDS = {
    "plain": ([], []),
    "scrambler": (["scrambler"], []),
    "spotter": (["spotter"], []),
    "gun": ([], ["braced", "rapid_fire"]),
}


@pytest.fixture
def table(tmp_path):
    text = "".join(CARD.format(key=key, own=own, weapon=weapon) for key, (own, weapon) in CARDS.items())
    (path := tmp_path / "cards.toml").write_text(text, encoding="utf-8")
    return lambda *units, **keys: scene(*units, cards=str(path), **keys)


def attacked(events):
    return next(event for event in events if isinstance(event, Attacked))


@pytest.mark.parametrize(
    ("scramblers", "needed"),
    [
        ([unit("z", "scrambler", (20, 16))], 5),
        ([unit("z", "scrambler", (20, 16.1))], 4),
        ([unit("z", "scrambler", (20, 16), (20, 4))], 5),
        ([unit("z", "scrambler", (20, 16), suppressed=[True])], 4),
        ([unit("y", "scrambler", (20, 16))], 4),
    ],
    ids=["at its range", "beyond it", "two", "suppressed", "the shooter's own"],
)
def test_a_scrambler_guards_friends_near_it(table, scramblers, needed):
    match = table(unit("a", "plain", (10, 10)), unit("b", "plain", (20, 10)), *scramblers)
    match.apply("activate a")
    assert match.odds("shoot a.1 b.1").expected == pytest.approx(2 * (9 - needed) / 8 * 0.5)
    assert attacked(match.copy().apply("suppress a.1 b.1")).needed == 4
    assert attacked(match.apply("shoot a.1 b.1")).needed == needed


def test_a_scrambler_does_not_guard_itself_and_guards_a_friend_who_would_come_near(table):
    world = table(unit("a", "plain", (10, 10)), unit("b", "plain", (20, 25)), unit("z", "scrambler", (20, 10))).world
    shooter, friend, scrambler = world.squads()
    shots = [targeting.shot(world, shooter, each) for each in (scrambler, friend, friend.standing_at((20, 14)))]
    assert [shot.needed for shot in shots] == [4, 4, 5]


def test_a_spotted_squad_has_no_cover_from_the_spotters_friends_until_the_turn_ends(table, tmp_path):
    squads = unit("a", "spotter", (10, 10)), unit("c", "plain", (10, 14)), unit("b", "plain", (20, 10), activated=True)
    match = table(*squads, terrain=[box("ruins", 18, 8, 22, 12)])
    began = next(each for each in play(match, "activate a", "shoot a.1 b.1") if isinstance(each, EffectBegan))
    assert str(tell(match.world, began)) == "plain became Spotted until the turn ends. (X4)"
    assert attacked(match.apply("shoot a.1 b.1")).needed == 6

    match.save(tmp_path / "spotted.json")
    match = Match.load(tmp_path / "spotted.json")
    assert match.world.effects() == [Effect("spotter", "a.1", "b.1")]
    play(match, "done", "activate c")
    assert match.odds("shoot c.1 b.1").expected == pytest.approx(2 * 5 / 8 * 0.5)
    assert attacked(match.apply("shoot c.1 b.1")).needed == 4
    assert EffectEnded(began.effect) in match.apply("done") and match.world.effects() == []


def test_a_braced_weapon_keeps_its_power_through_a_push_and_loses_it_by_moving(table):
    match = table(unit("a", "gun", (10, 10)), unit("b", "plain", (20, 10)), dice=[8, 2, 5, 6, 7])
    match.apply("activate a")
    world, moved = match.world, match.copy()
    ahead = targeting.shot(world, world.squad("a.1").standing_at((11, 10)), world.squad("b.1"))
    moved.apply("move a.1 11,10")
    assert odds.attack_odds(ahead) == moved.odds("shoot a.1 b.1")
    assert moved.odds("shoot a.1 b.1").expected == pytest.approx(2 * 5 / 8 * 4 / 8)
    assert match.odds("shoot a.1 b.1").expected == pytest.approx(2 * 5 / 8 * 6 / 8)
    play(match, "shoot a.1 b.1", "push")
    assert match.odds("hold").expected == pytest.approx(2 * 6 / 8)
    assert ArmorRolled((6, 7), "b.1", 7, 1) in match.apply("hold")


def test_an_ability_on_the_wrong_part_of_a_card_is_told_where_it_belongs(tmp_path):
    (path := tmp_path / "cards.toml").write_text(CARD.format(key="gun", own=["braced"], weapon=[]), encoding="utf-8")
    with pytest.raises(BadInput, match="'braced' belongs on the weapon"):
        scene(unit("a", "gun", (10, 10)), cards=str(path))


@pytest.mark.parametrize("mover", ["plain", "scrambler"])
def test_the_danger_overlay_tells_a_friends_scrambler_from_an_enemys_and_from_the_squads_own(table, mover):
    scramblers = unit("r", "scrambler", [20, 6]), unit("d", "scrambler", [20, 30])
    world = table(unit("a", mover, [20, 18]), unit("b", "plain", [6, 18]), *scramblers).world
    shooter, target = world.squad("b.1"), world.squad("a.1")
    spots = footing_of(world, target, np.array([(20, 10), (20, 18), (20, 26)], float))
    lines = FiringLines(world, shooter, target, odds.hit_chance).between(footing_under(world, shooter), spots)
    assert lines.worth.tolist() == [[4 / 8, 5 / 8, 5 / 8]]
