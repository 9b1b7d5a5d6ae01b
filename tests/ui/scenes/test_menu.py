from random import Random

import pytest

from game.ai.idle import idle_command
from game.formats.lessons import lessons
from game.match import Match
from game.model.sides import BySide
from game.ui.battle.scene import BattleScene
from game.ui.learning.lists import LessonList
from game.ui.learning.progress import finish_lesson
from game.ui.scenes import quick_battle
from game.ui.scenes.menu import MainMenu
from tests.ui.front_driver import FrontDriver


@pytest.mark.parametrize(
    "label", ["Against the computer", "Hot-seat", "Lessons", "Challenges", "Load", "Armies", "Rulebook", "Settings"]
)
def test_each_screen_opens_and_goes_back(label):
    with FrontDriver() as driver:
        driver.choose(label)
        assert not isinstance(driver.scene, MainMenu)
        driver.press("back")
        assert isinstance(driver.scene, MainMenu)


def test_quick_battle_is_deployed_in_one_click_and_can_be_continued():
    with FrontDriver() as driver:
        assert "Continue" not in driver.ui.named
        driver.choose("Quick Battle")
        assert driver.scene.players == BySide("human", "recruit")
        assert all(squad.place != "undeployed" for squad in driver.world.squads())
        assert driver.world.ruleset.name == "standard"
        driver.give([str(driver.scene.match.candidates()[0])])
        state = driver.scene.match.state()
    with FrontDriver() as driver:
        assert next(iter(driver.ui.named)) == "Continue"
        driver.choose("Continue")
        assert driver.app.scenes[1].match.state() == state


def test_a_declined_lesson_is_not_offered_again():
    with FrontDriver() as driver:
        assert all(word in driver.text for word in ("unofficial", "Trilaterum", "Bot War"))
        driver.choose("No, thanks")
    with FrontDriver() as driver:
        assert "Start the first lesson" not in driver.ui.named


@pytest.mark.parametrize(("done", "opens"), [(3, LessonList), (4, BattleScene)])
def test_enter_leads_on_through_the_first_lessons_and_then_to_a_quick_battle(done, opens):
    with FrontDriver() as driver:
        for lesson in lessons()[:done]:
            finish_lesson(driver.app.settings, lesson)
        driver.press("confirm")
        assert isinstance(driver.scene, opens)


def test_a_dropped_save_is_opened_and_any_other_file_is_refused(tmp_path):
    Match.new("outpost").save(tmp_path / "kept.json")
    (tmp_path / "notes.txt").write_text("milk, eggs", encoding="utf-8")
    with FrontDriver() as driver:
        driver.drop(tmp_path / "notes.txt")
        assert "notes.txt" in driver.text
        driver.choose("OK")
        driver.drop(tmp_path / "kept.json")
        assert driver.world.battlefield.title == "Outpost"


def test_each_quick_battle_after_the_first_has_another_map_mission_and_army():
    random, chosen = Random(1), [quick_battle.choose(Random(0), None)[1]]
    for _ in range(4):
        scenario, choice = quick_battle.choose(random, chosen[-1])
        assert all(now != before for now, before in zip(choice, chosen[-1], strict=True))
        assert scenario.armies.red != scenario.armies.blue and scenario.battlefield.source.startswith("random:")
        chosen.append(choice)
    assert chosen[0] == ("outpost", "hold", "league-small")


@pytest.mark.parametrize(
    ("level", "run", "suggested"),
    [
        ("recruit", 2, None),
        ("recruit", 3, "veteran"),
        ("recruit", -3, None),
        ("elite", 5, None),
        ("elite", -3, "veteran"),
    ],
)
def test_a_run_suggests_the_next_level_if_there_is_one(level, run, suggested):
    assert quick_battle.Series(level, run).suggested == suggested


def test_a_continued_quick_battle_counts_and_a_run_of_defeats_offers_an_easier_level():
    with FrontDriver() as driver:
        driver.app.settings.remember("quick battles", quick_battle.Series("veteran", -2))
        driver.choose("Quick Battle")
        assert "with the League Patrol, against the veteran’s League Patrol" in driver.text
        match = driver.scene.match
        driver.app.close(driver.scene)
        while match.world.decision.side != "red":
            match.apply(idle_command(match.world))
        driver.app.go.resume(match)
        (battle := driver.scene).conductor.concede()
        driver.until(lambda: battle.board.skip() or "3 defeats in a row against the veteran" in driver.text)
        driver.choose("Play the recruit")
        assert driver.app.scenes[1].players.blue == "recruit" and driver.app.scenes[1] is not battle
        assert quick_battle.series(driver.app.settings).run == 0


def test_a_lost_challenge_is_narrated_and_the_menu_still_leads_to_the_challenges():
    with FrontDriver() as driver:
        driver.app.settings.remember("quick battles", quick_battle.Series(last=("outpost", "hold", "league-small")))
        for label in "No, thanks", "Challenges", "Start", "To battle":
            driver.choose(label)
        driver.give(["concede"])
        assert driver.world.plot.mission.endings.blue in driver.text.splitlines()
        driver.choose("Leave the battle")
        for key in "back", "confirm":
            driver.press(key)
        assert driver.scene.title == "Challenges"
