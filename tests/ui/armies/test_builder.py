import shutil

import pygame

from game.formats.armies import load_army
from game.formats.shelves import FACTIONS
from game.ui.armies import trial
from game.ui.scenes.menu import MainMenu
from tests.ui.front_driver import FrontDriver


def start(driver, *labels):
    for label in "Armies", *labels:
        driver.choose(label)
    return driver.scene


def test_an_army_is_built_saved_and_played(home):
    with FrontDriver() as driver:
        start(driver, "Faction: next", "Add Tankettes", "5", "Name")
        driver.type("Рой ../x")
        assert "SR 6, energy 5" in driver.text
        for label in "Fill the remaining points", "Play with it", "Start the battle":
            driver.choose(label)
        army = load_army(home / "armies" / "рой-x.toml")
        assert (army.name, army.units[0].tray) == ("Рой ../x", 5)
        assert [unit.card for unit in driver.world.units("red")] == [unit.card for unit in army.units]


def test_a_file_is_replaced_only_when_the_player_agrees(home):
    (path := home / "armies" / "my-army.toml").parent.mkdir(parents=True)
    path.write_text("# half written", encoding="utf-8")
    with FrontDriver() as driver:
        start(driver, "Add Rifles", "Save", "Cancel")
        assert path.read_text(encoding="utf-8") == "# half written"
        driver.choose("Save")
        driver.choose("Replace")
        assert [unit.key for unit in load_army(path).units] == ["rifles"]


def test_unsaved_work_is_not_lost_without_a_question():
    with FrontDriver() as driver:
        builder = start(driver, "Add Rifles", "Faction: next", "Cancel")
        assert len(builder.draft.units) == 1
        driver.choose("Back")
        driver.choose("Discard")
        assert isinstance(driver.scene, MainMenu)


def test_the_players_own_factions_are_listed_and_a_broken_one_says_why(home):
    (home / "factions").mkdir(parents=True)
    shutil.copy(FACTIONS.find("halcyon"), home / "factions" / "mine.toml")
    (home / "factions" / "broken.toml").write_text("[rifles]\npoints = ", encoding="utf-8")
    with FrontDriver() as driver:
        start(driver, "Faction: next")
        while "That cannot be done" not in driver.text:
            driver.choose("Faction: next")
        assert "broken.toml: line 2" in driver.text
        driver.choose("OK")
        driver.choose("Faction: next")
        assert "Halcyon Guard (yours)" in driver.text


def test_a_trial_reports_its_matches_until_the_army_changes(monkeypatch):
    monkeypatch.setattr(trial, "GAMES", 2)
    with FrontDriver() as driver:
        builder = start(driver, "Add Marshal")
        builder.trial.rival = "halcyon-small"
        driver.choose("Test")
        assert "won 0, drew 0, lost 2" in driver.text
        driver.choose("Add Rifles")
        assert "Before your last change" in driver.text


def test_an_army_that_is_unsaved_when_the_window_closes_is_there_next_time_until_it_is_discarded():
    with FrontDriver() as driver:
        builder = start(driver, "Faction: next", "Add Tankettes", "5", "Add Automata", "Name")
        driver.type("Night shift")
        unsaved = builder.draft.army
        driver.post(pygame.QUIT)
        driver.frame()
    with FrontDriver() as driver:
        assert start(driver).draft.army == unsaved
        assert "left unsaved" in driver.toast
        driver.choose("Back")
        driver.choose("Discard")
        assert start(driver).draft.units == []


def test_an_army_that_was_just_saved_can_be_tested_against(home):
    with FrontDriver() as driver:
        builder = start(driver, "Add Rifles", "Save")
        assert builder.trial.rivals[str(home / "armies" / "my-army.toml")].name == "My army"


def test_a_trial_that_is_refused_says_so_once_and_leaves_the_builder_open(monkeypatch):
    monkeypatch.setattr("game.ui.app.App.background", lambda app, *_: app.worker.submit(load_army, "gone.toml"))
    with FrontDriver() as driver:
        builder = start(driver, "Add Rifles")
        driver.choose("Test")
        assert "gone.toml" in driver.text
        driver.choose("OK")
        assert (driver.scene, len(builder.draft.units)) == (builder, 1)
