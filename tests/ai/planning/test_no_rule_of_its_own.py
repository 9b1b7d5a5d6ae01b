"""Change a modifier, an ability, a switch or a condition, and the computer's choice follows."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from game import Match, player
from game.ai.foresight import duels
from game.formats.factions import load_faction
from game.formats.standard.recipes import recipes
from game.model import commands as cmd
from game.model.components import Tally
from game.model.dice import Dice
from game.model.events import Modifier
from game.model.mission import Objective, Trigger
from game.model.ruleset import FIRST
from game.model.sides import SIDES, BySide, other
from game.rules import attacks
from game.rules.abilities import hooks, tabletop
from game.rules.battle import Battle
from game.rules.missions.conditions import CONDITIONS, Condition
from game.table.bases import gap
from tests.ai.planning.puzzles import CARDS, TIME_UP, far_off, scenario, solved, troops
from tests.ai.planning.test_tactics import activation
from tests.positions import play

ROOT = Path(__file__).parents[3]


@pytest.fixture
def change(monkeypatch):
    """A `monkeypatch` for the rules. Whatever was worked out from them is forgotten, before and after."""

    def forget():
        for remembering in (duels.duels, duels.duel, hooks.impact, hooks.abilities_of):
            remembering.cache_clear()

    yield monkeypatch, forget
    monkeypatch.undo()
    forget()


def first_target(units, terrain=()):
    match = Match.begin(scenario(units, terrain, turn=3), 1)
    return next(each.target for each in activation(match, "r1") if hasattr(each, "target"))


def test_a_modifier(change):
    enemies = [troops("blue", "tank", (26, y), activated=True) for y in (8, 28)]
    table = [troops("red", "lancers", (8, 18)), *enemies], [("ruins", 24, 6, 28, 10), ("water", 10, 0, 20, 36)]
    assert first_target(*table) == "b2.1"
    change[0].setitem(attacks.COVER, "heavy", (Modifier("heavy cover", +2, "R2"),))
    change[1]()
    assert first_target(*table) == "b1.1"


def test_an_ability(change):
    enemies = troops("blue", "tank", (26, 12), activated=True), troops("blue", "gunners", (26, 24), activated=True)
    table = [troops("red", "lancers", (8, 18)), *enemies], [("water", 10, 0, 20, 36)]
    assert first_target(*table) == "b1.1"
    change[0].setattr(tabletop.ArmorPiercing, "impact", lambda _, impact, card: replace(impact, ap=not card.vehicle))
    change[1]()
    assert first_target(*table) == "b2.1"


@pytest.mark.parametrize("y", [10, 26])
def test_an_aura(y):
    """The objective can be held from either side, and the friend's aura covers only one."""
    friend = troops("red", "tank", (22, y), activated=True)
    friend = replace(friend, card=replace(friend.card, abilities=("scrambler",)))
    units = [troops("red", "rifles", (18, 18)), friend, troops("blue", "gunners", (40, 18))]
    table = scenario(units, [("water", 30, 0, 36, 36)], points=[(24, 18)], turn=3)
    activation(match := Match.begin(table, 1), "r1", "elite")
    assert gap(*match.world.on_table("red")) <= hooks.ABILITIES["scrambler"].reach()


@pytest.mark.parametrize(("reach", "moves"), [(3, True), (9, False)])
def test_a_switch_that_is_a_number(reach, moves):
    units, rules = [troops("red", "rifles", (16, 18)), far_off(activated=True)], replace(FIRST, holding_range=reach)
    match = Match.begin(scenario(units, points=[(24, 18)], turn=6, ruleset=rules), 1)
    assert bool(activation(match, "r1")) == moves


@pytest.mark.parametrize(("ties", "objective"), [("nobody", 12), ("initiative", 30)])
def test_a_switch_that_is_a_ruling(ties, objective):
    """Sharing the far objective takes two points from Blue, and gives them to Red only if a tie is enough."""
    units = [troops("red", "tank", (21, 18)), troops("blue", "tank", (32, 18), activated=True)]
    prizes = [Objective(points=3, side="red"), Objective(points=2)]
    table = scenario(units, points=[(12, 18), (30, 18)], turn=6, score=(0, 0), objectives=prizes)
    lead = Tally(BySide(0, 1 if ties == "initiative" else 0))
    table = replace(table, ruleset=replace(FIRST, tied_objective=ties), opening=replace(table.opening, tally=lead))
    activation(match := Match.begin(table, 1), "r1")
    assert abs(match.world.squad("r1.1").at[0] - objective) <= 4


def test_a_new_condition_that_gives_no_estimate(monkeypatch):
    class North(Condition):
        def measure(self, world, trigger):
            return sum(squad.at[1] < 8 for squad in world.on_table("red"))

    monkeypatch.setitem(CONDITIONS, "north", North())
    goal = Trigger(when="north", side="red", wins=True)
    table = scenario([troops("red", "rifles", (20, 18)), far_off()], turn=6, triggers=[goal, TIME_UP])
    assert solved(table, 1).world.result.winner == "red"


def test_a_new_condition_that_suppressing_fire_would_meet(monkeypatch):
    class Cowed(Condition):
        def measure(self, world, trigger):
            return sum(squad.suppressed for squad in world.on_table("blue"))

    monkeypatch.setitem(CONDITIONS, "cowed", Cowed())
    units = [troops("red", "gunners", (8, 18)), troops("blue", "rifles", (24, 18), activated=True, markers=6)]
    goal = Trigger(when="cowed", side="red", wins=True)
    table = scenario(units, [("water", 12, 0, 20, 36)], turn=6, score=(0, 1), triggers=[goal])
    assert activation(Match.begin(table, 1), "r1")[0] == cmd.Suppress("r1.1", "b1.1")


@pytest.mark.parametrize(("score", "choice"), [((0, 5), cmd.Push()), ((5, 0), cmd.Hold())], ids=["behind", "ahead"])
def test_it_gambles_only_when_behind(score, choice):
    """One more hit may fell Blue's leader and win. A mishap may fell Red's, and lose."""
    units = [troops("red", "gunners", (10, 18)), troops("blue", "captain", (26, 18), markers=11, activated=True)]
    units.append(far_off(activated=True))
    goals = [Trigger(when="destroyed", who=f"{other(side)} leader", side=side, wins=True) for side in SIDES]
    match = Match(Battle.begin(scenario(units, turn=6, score=score, triggers=goals), Dice(script=(8, 8, 2))))
    play(match, "activate r1", "shoot r1.1 b1.1")
    assert player("veteran").choose(match) == choice


def test_it_names_no_card_ability_map_or_mission():
    cards = [key for path in (ROOT / "assets" / "factions").glob("*.toml") for key in load_faction(path).cards]
    maps = [path.stem for path in (ROOT / "maps").glob("*.tmx")]
    # A decision and a command are called "drop" and "hold" too.
    names = {*cards, *CARDS, *hooks.ABILITIES, *maps, *recipes()} - {"drop", "hold"}
    for folder in ("foresight", "planning"):
        for path in (ROOT / "game" / "ai" / folder).glob("*.py"):
            assert not names & set(re.findall(r'"([\w-]+)"', path.read_text(encoding="utf-8"))), path
