import pytest

from game.match import Match
from game.model.sides import BySide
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


def test_a_dropped_save_is_opened_and_any_other_file_is_refused(tmp_path):
    Match.new("outpost").save(tmp_path / "kept.json")
    (tmp_path / "notes.txt").write_text("milk, eggs", encoding="utf-8")
    with FrontDriver() as driver:
        driver.drop(tmp_path / "notes.txt")
        assert "notes.txt" in driver.text
        driver.choose("OK")
        driver.drop(tmp_path / "kept.json")
        assert driver.world.battlefield.title == "Outpost"
