import re
import shutil

import pytest

from game import Match
from game.formats.records import read_record
from game.formats.standard.fitting import with_armies_swapped
from game.formats.standard.recipes import recipes
from game.model.sides import BySide
from game.ui.board.view import BoardView
from game.ui.missions.briefing import Briefing
from game.ui.records.resuming import players_of
from game.ui.setup.draft import Choices
from game.ui.setup.screen import MatchSetup
from tests.formats.tiled.sketch import properties
from tests.ui.front_driver import FrontDriver
from tests.ui.missions.samples import DRAWN


@pytest.fixture
def driver():
    with FrontDriver() as driver:
        yield driver


def scenario(driver):
    if isinstance(driver.scene, Briefing):
        driver.choose("To battle")
    return driver.scene.match.battle.scenario


def test_the_mission_and_the_attacker_reach_the_match_and_its_rematches(driver):
    driver.open(MatchSetup("outpost", hot_seat=True))
    for label in "All missions", "Convoy", "Blue attacks":
        driver.choose(label)
    assert re.search(r"Red gains 3 supply haulers. Blue holds back \w+ until turn 2.", " ".join(driver.text.split()))
    driver.choose("Start the battle")
    wanted = Match.new("outpost", mission="convoy", attacker="blue", ruleset="standard").battle.scenario
    assert scenario(driver) == wanted
    for label in "Rematch", "Rematch, sides swapped":
        driver.give(["concede"])
        driver.choose(label)
        assert scenario(driver).mission == wanted.mission
    assert driver.app.settings.recall("hot-seat set-up", Choices, Choices()).mission == "convoy"


@pytest.mark.parametrize("ruleset", ["standard", "source"])
@pytest.mark.parametrize("name", list(recipes())[1:])
def test_swapped_armies_take_each_other_s_parts(name, ruleset):
    def made(red, blue):
        return Match.new("outpost", red_army=red, blue_army=blue, mission=name, ruleset=ruleset).battle.scenario

    def units(scenario):
        return sorted(
            (each.side, each.card.name, each.card.stamina, len(each.squads), each.called) for each in scenario.forces
        )

    swapped, wanted = with_armies_swapped(made("league-small", "halcyon")), made("halcyon", "league-small")
    assert (units(swapped), swapped.armies, swapped.mission) == (units(wanted), wanted.armies, wanted.mission)


def test_a_mission_that_does_not_fit_says_why_and_cannot_be_started(driver):
    driver.open(setup := MatchSetup("outpost"))
    for label in "Mission: next", "Length: previous", "Length: previous":
        driver.choose(label)
    why = "The Hill does not fit: it needs at least 3 turns, and this match has 2."
    assert why in driver.text and driver.unavailable("Start the battle") == why
    driver.choose("All missions")
    assert driver.unavailable("The Hill") == why
    driver.choose("Headhunt")
    assert setup.draft.choices.mission == "headhunt" and not driver.unavailable("Start the battle")


def test_a_remembered_mission_that_is_unknown_gives_way_to_the_usual_one(driver):
    driver.app.settings.remember("set-up", Choices(mission="siege"))
    driver.choose("Against the computer")
    assert driver.scene.draft.choices.mission == "hold"


def test_a_drawn_mission_seats_the_players_and_takes_an_army_only_from_a_side_with_a_zone(driver, tmp_path):
    shutil.copy(DRAWN / "cards.toml", tmp_path)
    seats = properties(player="blue", opponent="elite").removesuffix("</properties>")
    (path := tmp_path / "drawn.tmx").write_text(
        (DRAWN / "n1-with-an-army.tmx").read_text().replace("<properties>", seats, 1)
    )
    driver.app.settings.remember("set-up", Choices(mission="raid"))
    driver.open(setup := MatchSetup(str(path)))
    assert setup.draft.choices.players == BySide("elite", "human") and "All missions" not in driver.ui.named
    assert players_of(Match.new(path)) == BySide("elite", "human")
    driver.press("b")
    assert driver.toast == "This mission gives Blue its units (N1)."
    setup.draft.choices.players = BySide("greedy", "human")
    driver.choose("Start the battle")
    first = scenario(driver)
    assert [each.called for each in first.forces if each.post] == ["Guide", "Foe"] and len(first.forces) > 2
    driver.give(["concede"])
    driver.choose("Rematch, sides swapped")
    assert scenario(driver) == first and driver.scene.players == BySide("human", "greedy")


def test_a_save_s_heading_names_its_mission(tmp_path):
    Match.new("outpost", mission="raid").save(path := tmp_path / "raid.json")
    assert read_record(path).heading.startswith("Raid on Outpost, ")


def test_the_missions_on_a_map_share_its_painting():
    raid, hold = (BoardView(Match.new("outpost", mission=name).world) for name in ("raid", "hold"))
    assert raid.art is hold.art
