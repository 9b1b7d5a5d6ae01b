"""Two players, each with a folder of their own, who exchange a file."""

import pytest

from game.ai.idle import idle_command
from game.formats.folders import player_folder
from game.formats.records import latest_unfinished
from game.match import Match
from game.model.sides import BySide
from game.rules.questions.timeline import Timeline
from game.ui.navigator import new_battle
from game.ui.records import resuming
from tests.ui.battle.table_driver import HOT_SEAT, position
from tests.ui.front_driver import FrontDriver

UNITS = [("a", "red", "rifles", "at = [[10, 10]]"), ("b", "blue", "rifles", "at = [[30, 10]]")]


def letter(driver, to):
    driver.until(lambda: driver.app.scenes[1].board.skip() or f"Send this file to {to}" in driver.text)
    [path] = player_folder("post").iterdir()
    assert str(path) in driver.text
    return path


def take_the_go(driver, *lines):
    battle = driver.scene
    for line in lines:
        battle.conductor.give([battle.match.battle.read(line)])
    while battle.conductor.person:
        battle.conductor.give([idle_command(battle.match.world)])


def test_a_match_goes_there_and_back_and_neither_can_play_the_other_side(tmp_path, monkeypatch):
    def at(home):
        monkeypatch.setenv("BASE_CONTACT_HOME", str(tmp_path / home))
        return FrontDriver()

    with at("ann") as driver:
        driver.open(new_battle(position(tmp_path, UNITS), HOT_SEAT, BySide("Ann", "Bo")))
        for label in "Menu", "Go on by post", "I am Ann (Red)":
            driver.choose(label)
        take_the_go(driver, "activate a", "move a.1 14,10")
        sent = letter(driver, "Bo (Blue)")
        driver.drop(sent)
        assert "This file is for Bo (Blue)" in driver.text
    with at("bo") as driver:
        driver.drop(sent)
        driver.until(lambda: "No attacks; 1 squad moved" in driver.text)
        take_the_go(driver)
        reply = letter(driver, "Ann (Red)")
    with at("ann") as driver:
        driver.choose("Continue")
        letter(driver, "Bo (Blue)")
        driver.click("Close")
        waiting = driver.scene
        state = waiting.match.state()
        for key in "next_unit", "activate", "hint", "follow_hint", "end_unit", "undo":
            driver.press(key)
        assert waiting.match.state() == state and "The file to send" in driver.ui.named
        driver.drop(reply)
        assert waiting not in driver.app.scenes and driver.scene.conductor.person == "red"
        driver.scene.conductor.concede()
        assert Match.load(letter(driver, "Bo (Blue)")).state()["winner"] == "blue"
    assert latest_unfinished() is None


@pytest.mark.parametrize(("red", "refused"), [("Person", False), ("Recruit", True)])
def test_the_set_up_wants_a_person_to_face_a_side_by_post(red, refused):
    with FrontDriver() as driver:
        for label in "Hot-seat", red, "By post 2":
            driver.choose(label)
        assert bool(driver.unavailable("Start the battle")) == refused


def test_playing_on_from_the_replay_is_not_by_post(tmp_path):
    match = position(tmp_path, UNITS)
    match.players = BySide("human", "post")
    assert resuming.players_going_on(resuming.fork(match, Timeline(match.battle), 0), False) == HOT_SEAT
