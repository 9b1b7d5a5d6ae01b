import pytest

from game import Match, player
from game.ai.idle import idle_command
from game.model.sides import BySide
from game.rules.questions.threats import threat
from game.rules.words.goals import goals
from game.rules.words.landmarks import exit_label, objective_marks
from game.ui import theme
from game.ui.kit.rich import Span
from game.ui.missions.briefing import Briefing
from game.ui.navigator import new_battle
from game.ui.records.replay import ReplayScene
from tests.ui.battle.table_driver import HOT_SEAT
from tests.ui.front_driver import FrontDriver
from tests.ui.missions.samples import SAID, WINNING, ambush


@pytest.fixture
def driver():
    with FrontDriver((1600, 900)) as driver:
        driver.open(new_battle(ambush(), HOT_SEAT))
        yield driver


def words(driver):
    return " ".join(driver.text.split())


def point_at(driver, point):
    driver.hover(driver.scene.board.camera.place(point))
    driver.frame()


def test_the_briefing_opens_a_mission_and_tab_lights_each_goal_s_place():
    with FrontDriver() as driver:
        driver.open(new_battle(Match.new("outpost", mission="raid", seed=1), BySide("human", "recruit")))
        assert isinstance(briefing := driver.scene, Briefing)
        assert "Burn two" in words(driver) and "Raiders are coming" not in words(driver)
        for _ in range(2):
            driver.press("tab")
        assert briefing.board.lit.squads == ("b1.1", "b2.1", "b3.1")
        driver.press("back")
        assert driver.scene is not briefing


def test_the_goals_say_what_would_score_and_what_is_due(driver):
    assert "+3 if the turn ends now" in words(driver) and goals(driver.world, "blue")[0].scoring
    assert "Due the turn after any Red squad inside Bridge: Gunners" in words(driver)
    driver.hover("Goal: both Scouts squads off by an exit")
    assert driver.scene.board.lit.shapes == driver.world.plot.mission.exits[0].shapes
    driver.hover((0, 0))
    assert driver.scene.board.lit is None


def test_the_roster_says_what_the_goals_call_a_unit_and_when_it_arrives(driver):
    assert "Rifles\nScouts" in driver.text and "Captain\nLeader" in driver.text and "turn 3\nGrenadiers" in driver.text


def test_a_preview_says_that_a_move_would_fire_a_trigger_leave_or_win(driver):
    driver.tap("r1.1")
    point_at(driver, (36, 10))
    assert "Sets off “Spotted”: Blue gets Gunners next turn" in words(driver) and SAID not in words(driver)
    point_at(driver, (45, 10))
    assert "Leaves the table by East road" in words(driver) and "Red wins" not in words(driver)
    driver.tap((45, 10))
    assert "Red scored 2: Rifles off by an exit. (N7)" in words(driver) and "(1 of 2)" in words(driver)
    driver.tap("r2.1")
    point_at(driver, (45, 20))
    assert "Red wins the match" in words(driver)


def test_a_line_is_shown_as_typed_beside_its_speaker_and_undo_takes_it_back(driver):
    driver.tap("r1.1")
    driver.tap((36, 10))
    x, y = driver.scene.board.camera.place((36, 10))
    bubble = driver.ui.named["Story"].box
    assert SAID in words(driver) and bubble.inflate(0, 80).collidepoint(x, y) and driver.scene.deciding
    assert any(Span(SAID, theme.CHOICE, verbatim=True) in entry.text for entry in driver.scene.board.journal.entries)
    driver.press("undo")
    driver.wait()
    assert SAID not in words(driver) and driver.scene.match.state()["fired"] == []


def test_a_save_goes_on_and_the_end_names_the_goal_and_the_stars(driver, tmp_path):
    driver.give(WINNING[:3])
    driver.scene.match.save(tmp_path / "ambush.json")
    driver.open(new_battle(match := Match.load(tmp_path / "ambush.json"), HOT_SEAT))
    assert "(1 of 2)" in words(driver)
    driver.give(WINNING[3:])
    assert "Red won by its goal: both Scouts squads off by an exit (N7)" in words(driver)
    assert "Earned: both Scouts squads still alive when the match ends" in words(driver)
    assert not any(goal.scoring for goal in goals(match.world, "blue"))
    assert "Missed: Red's leader (Captain) destroyed" in words(driver)
    driver.open(ReplayScene(match))
    assert "(0 of 2)" in words(driver)
    driver.press("end")
    assert "(done)" in words(driver)


def test_a_caption_keeps_off_the_bases(driver):
    driver.give(["activate r2", "move r2.1 43,15.75"])
    board = driver.scene.board
    (box,) = (box for label, box in board._still._kept.pen.labels.placed if "East road" in label.text)
    assert box.collidelist(board._still._kept.pen.bases) < 0


def deployed(mission):
    match, bot = Match.new("outpost", mission=mission, seed=5, ruleset="first"), player("greedy")
    while match.world.decision.waiting_for == "deploy":
        match.apply(bot.choose(match))
    return match


def test_a_structure_can_be_pointed_at_by_either_side_and_threatens_nobody():
    match = deployed("raid")
    depot = match.world.squad("b1.1")
    assert threat(match.world, depot, match.world.squad("r1.1").standing_at((depot.at[0] + 2.5, depot.at[1]))) is None
    for people in ("human", "greedy"), ("greedy", "human"):
        with FrontDriver() as driver:
            driver.open(new_battle(match.copy(), BySide(*people)))
            driver.click("Table", button=3)
            point_at(driver, depot.at)
            assert "A structure never moves" in words(driver) and "Unarmed" not in words(driver)
            assert "2 of the 3 Depot structures destroyed" in words(driver)


def test_what_the_clock_opens_is_told_by_its_turn_and_the_hill_says_what_it_is_worth():
    world = Match.new("outpost", mission="breakthrough").world
    assert goals(world, "red")[0].text == "4 of the 7 Red squads off by an exit, from turn 2"
    assert exit_label(world, world.plot.mission.exits[0]) == "Road home: Red exit, from turn 2"
    match, labels = deployed("hill"), {}
    assert goals(match.world, "red")[1].text == "Hill held by Red at a turn's end, from turn 3"
    while not match.world.result.winner:
        labels[match.world.clock.turn] = objective_marks(match.world)[0].label
        match.apply(idle_command(match.world))
    assert labels == {1: "Hill: +1 from turn 2", 2: "Hill: +1", 3: "Hill: +2", 4: "Hill: +3"}


def test_the_ending_says_whose_words_it_is_and_why_a_concession_earns_no_star():
    with FrontDriver() as driver:
        driver.open(new_battle(match := deployed("headhunt"), HOT_SEAT))
        assert [each.label for each in objective_marks(match.world)] == [""] * 3
        driver.give(["concede"])
        assert f"{match.world.result.winner.title()}: They have nobody left" in words(driver)
        assert "Not earned before the concession: 5 of the 7 Red squads" in words(driver)
