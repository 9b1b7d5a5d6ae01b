"""Small missions made in code, on the fixed cards of the rule cases."""

from msgspec.structs import replace

from game import Match
from game.formats.factions import load_faction
from game.model.battlefield import Battlefield
from game.model.cards import ArmyUnit
from game.model.mission import Area, Mission, Post
from game.model.muster import enlist, muster, posted
from game.model.ruleset import FIRST
from game.model.scenario import Scenario
from game.model.sides import BySide
from game.table.shapes import rectangle
from tests.positions import CARDS

FACTION = load_faction(CARDS)


def placed(number, side, card, at, called="", squads=1, **post):
    return posted(enlist("", side, ArmyUnit(card, FACTION.cards[card], squads)), Post(number, at, **post), called)


def area(name, *box):
    return Area(name=name, shapes=(rectangle(*box),))


def begun(units, points=(), seed=1, ruleset=FIRST, turns=4, **mission):
    field = Battlefield(size=(48, 36), zones=BySide((), ()), objectives=tuple(points))
    parts = {key: tuple(value) for key, value in mission.items()}
    scenario = Scenario(battlefield=field, forces=muster(units, ruleset), mission=Mission(**parts), ruleset=ruleset)
    return Match.begin(replace(scenario, turns=turns), seed)
