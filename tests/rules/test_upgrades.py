"""U1, in the dice, the odds, the card's words and a save."""

import pytest
from msgspec.structs import replace

from game import Match
from game.campaign.reading import catalogue
from game.campaign.upgrading import suits, upgraded
from game.formats.factions import load_faction
from game.formats.shelves import FACTIONS
from game.model.components import Effect
from game.model.dice import Dice
from game.model.events import ArmorRolled, Attacked, EffectBegan, StaminaTested
from game.model.reducer import reduce
from game.model.upgrades import Edge, Upgrade
from game.rules import firefight, odds, targeting
from game.rules.abilities import hooks
from game.rules.battle import Battle
from game.rules.movement import speed_of
from game.rules.words.glossary import traits
from game.rules.words.upgrades import meaning_of
from tests.ai.planning.puzzles import CARDS, scenario, troops
from tests.ai.planning.test_tactics import activation
from tests.positions import play, refused

RIFLES = CARDS["rifles"]
DICE = RIFLES.weapon.dice


def drill(*edges, name="Drill", **keys):
    return Upgrade(key=name, name=name, kind="drill", edges=edges, **keys)


def given(unit, *upgrades):
    return replace(unit, card=upgraded(unit.card, upgrades))


def facing(own=(), theirs=(), gap=8, terrain=(), markers=0, dice=None):
    red, blue = troops("red", "rifles", (10, 10), markers=markers), troops("blue", "rifles", (12 + gap, 10))
    match = Match(Battle.begin(scenario([given(red, *own), given(blue, *theirs)], terrain), dice or Dice(1)))
    match.apply("activate r1")
    return match


def shot(match):
    return targeting.shot(match.world, *match.world.squads())


def first(kind, events):
    return next(event for event in events if isinstance(event, kind))


def test_the_dice_and_the_odds_both_count_an_edge():
    match = facing([drill(Edge(on="shot", when=("close",), dice=2, power=2))], gap=4, dice=Dice(script=(8,) * 40))
    save = RIFLES.armor + RIFLES.weapon.power + 2
    hits, fails = (10 - RIFLES.aim) / 8, min(save - 1, 8) / 8
    assert match.odds("shoot r1.1 b1.1").expected == pytest.approx((DICE + 2) * hits * fails)
    events = match.apply("shoot r1.1 b1.1")
    assert (first(Attacked, events).dice, first(ArmorRolled, events).needed) == (DICE + 2, save)
    assert [note.text for note in first(Attacked, events).notes] == ["Drill: +2 dice", "Drill: +2 power"]


def test_an_edge_needs_all_its_circumstances():
    edge = [drill(Edge(on="shot", when=("moved", "close"), dice=2))]
    match = facing(edge, gap=4)
    assert shot(match).dice == DICE
    match.apply("move r1.1 10,11")
    assert shot(match).dice == DICE + 2
    play(match := facing(edge, gap=9), "move r1.1 10,11")
    assert shot(match).dice == DICE


def test_the_target_has_edges_too_and_ignoring_cover_undoes_them():
    dug_in, ruins = [drill(Edge(on="shot_at", when=("cover",), hit=-1))], [("ruins", 18, 8, 24, 12)]
    assert shot(facing(theirs=dug_in)).needed == RIFLES.aim
    assert shot(facing(theirs=dug_in, terrain=ruins)).needed == RIFLES.aim + 3
    assert shot(facing([drill(Edge(on="shot", ignores="cover"))], dug_in, terrain=ruins)).needed == RIFLES.aim


def test_a_target_whose_cover_is_ignored_is_not_in_the_open():
    open_order, ruins = [drill(Edge(on="shot_at", when=("open",), dice=-1))], [("ruins", 18, 8, 24, 12)]
    sights = [drill(Edge(on="shot", ignores="cover"))]
    assert shot(facing(sights, open_order)).dice == DICE - 1
    assert shot(facing(sights, open_order, terrain=ruins)).dice == DICE


def test_a_spotted_target_loses_its_edges_in_cover_and_gains_none():
    edges = Edge(on="shot_at", when=("cover",), hit=-1), Edge(on="shot_at", when=("open",), dice=-1)
    match = facing(theirs=[drill(*edges)], terrain=[("ruins", 18, 8, 24, 12)])
    reduce(match.world, EffectBegan(Effect("spotter", "r2.1", "b1.1")))
    assert (shot(match).needed, shot(match).dice) == (RIFLES.aim, DICE)


@pytest.mark.parametrize(
    ("moment", "bearer", "changed"),
    [("guard", 1, 0), ("guarded", 0, 0), ("charge", 0, 1), ("charged", 1, 1), ("defence", 1, 2)],
)
def test_each_moment_of_a_charge_changes_only_its_own_attack(moment, bearer, changed):
    upgrades = [drill(Edge(on=moment, dice=1))]
    world = (facing(theirs=upgrades, gap=3) if bearer else facing(upgrades, gap=3)).world
    attacks = firefight.fire_at_charger(world, *world.squads()), *firefight.blows(world, *world.squads())
    assert [each.dice - DICE for each in attacks] == [index == changed for index in range(3)]


def test_stacking_is_capped():
    heap = [drill(Edge(on="shot", hit=1, dice=2, power=2), name=name, speed=2, nerve=2) for name in "ABC"]
    match = facing(heap, markers=4)
    attack, card = shot(match), match.world.squad("r1.1").card
    assert (attack.dice, attack.power) == (DICE + 3, 2)
    assert ("A, B, C (capped)", 1) in [(each.name, each.value) for each in attack.modifiers]
    assert speed_of(card) == 9
    assert first(StaminaTested, match.battle.history[-1].events).stamina == RIFLES.stamina + 3
    assert odds.steady_with(card, 4) == odds.steady_with(RIFLES, 1)
    assert shot(facing(theirs=[drill(Edge(on="shot_at", dice=-3))], own=[drill(dice=-6)])).dice == 1


def test_speed_changes_what_is_legal():
    refused(facing(), "move r1.1 10,18", "M1")
    assert facing([drill(speed=2)]).refusal("move r1.1 10,18") is None


def test_orders_carry_further_only_for_a_commander():
    voice = drill(orders=6)
    assert hooks.order_range(upgraded(RIFLES, [voice])) == 0
    assert hooks.order_range(upgraded(RIFLES, [voice, drill(grants=("commander",))])) == 12


def test_the_card_says_what_the_data_does():
    upgrade = drill(Edge(on="shot_at", when=("cover",), hit=-1, dice=-1), speed=-1, grants=("rapid_fire",))
    named = dict(traits(upgraded(RIFLES, [upgrade])))
    assert named["Drill"] == "Shots at it in cover: −1 to hit, −1 die. Gains Rapid fire. −1″ a Move (U1)"
    assert list(named) == ["Drill", "Rapid fire"]


def test_a_save_carries_them(tmp_path):
    match = facing(catalogue()[:3], catalogue()[-2:], gap=4)
    match.save(tmp_path / "save.json")
    again = Match.load(tmp_path / "save.json")
    assert again.battle.scenario == match.battle.scenario
    assert again.odds("shoot r1.1 b1.1") == match.odds("shoot r1.1 b1.1") != facing(gap=4).odds("shoot r1.1 b1.1")


@pytest.mark.parametrize("guarded", [0, 1])
def test_the_computer_shoots_at_the_squad_without_the_upgrade(guarded):
    enemies = [troops("blue", "rifles", (21, y), activated=True) for y in (14, 22)]
    enemies[guarded] = given(enemies[guarded], drill(Edge(on="shot_at", hit=-1, dice=-3)))
    match = Match.begin(scenario([troops("red", "rifles", (8, 18)), *enemies], [("water", 10, 0, 19, 36)], turn=3), 1)
    assert next(each.target for each in activation(match, "r1") if hasattr(each, "target")) == f"b{2 - guarded}.1"


def test_every_shipped_upgrade_has_words_and_suits_a_shipped_card():
    cards = [card for name in FACTIONS.shipped() for card in load_faction(name).cards.values()]
    assert sum(each.kind != "scar" for each in catalogue()) >= 30
    assert (
        len({each.key for each in catalogue()}) == len({meaning_of(each) for each in catalogue()}) == len(catalogue())
    )
    assert [each.key for each in catalogue() if not any(suits(each, card) for card in cards)] == []
