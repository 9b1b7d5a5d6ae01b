import os

import pygame
import pytest

from game import Match
from game.formats.lessons import lessons
from game.formats.records import folder_of, latest_unfinished, saves_on
from game.model.sides import BySide
from game.rules import turns
from game.ui.battle.scene import BattleScene
from game.ui.battle.seats import seats_for
from game.ui.board import view
from game.ui.board.journal import Journal
from game.ui.learning import tutor
from game.ui.maps import paintings
from game.ui.navigator import new_battle
from game.ui.records import resuming
from game.ui.records.companion import Records
from game.ui.records.load_screen import LoadScreen
from game.ui.records.replay import ReplayScene
from game.ui.records.rescue import report_error
from game.ui.records.review import ReviewScene
from game.ui.scene import Scene
from tests.formats.saves.samples import SAMPLE, finished, played, small
from tests.ui.battle.table_driver import HOT_SEAT, Unpainted
from tests.ui.driver import Driver


class Blank(Scene):
    def draw(self, ui):
        pass


class Plain(Unpainted):
    def __init__(self, *_):
        pass

    def picture(self, size):
        return pygame.Surface(size)


@pytest.fixture(autouse=True)
def unpainted(monkeypatch):
    monkeypatch.setattr(view, "_art", Plain)
    monkeypatch.setattr(paintings, "TableArt", Plain)


def at_a_go(commands=40):
    """Just as one side's go has passed to the other."""
    match = played(small(), commands)
    side = match.world.decision.side
    while match.world.decision.side == side or match.world.decision.waiting_for != "activate":
        played(match, 1)
    match.players = HOT_SEAT
    return match


def activate(battle):
    world = battle.match.world
    battle.conductor.give([battle.match.battle.read(f"activate {turns.ready_units(world, world.decision.side)[0].id}")])


def test_each_command_and_undo_is_autosaved_with_the_players():
    battle = new_battle(played(small(), 1), HOT_SEAT, BySide("Ann", "Bo"))
    with Driver(Blank(), battle) as driver:
        assert latest_unfinished() is None
        battle.conductor.give([played(battle.match.copy(), 1).battle.history[-1].command])
        driver.press("back")
        driver.click("Leave the battle")
        assert isinstance(driver.scene, Blank)
        driver.app.go.file(latest_unfinished().path)
        again = driver.app.scenes[1]
        assert (again.match.state(), again.names, again.players) == (battle.match.state(), battle.names, HOT_SEAT)


def test_a_lesson_keeps_no_record():
    with Driver(battle := tutor.guided(lessons()[0])):
        activate(battle)
    assert saves_on("unfinished") == []


def test_a_full_disk_gets_a_message_and_play_goes_on(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    with Driver(Blank(), battle := new_battle(at_a_go(), HOT_SEAT)) as driver:
        [records] = [each for each in battle.companions if isinstance(each, Records)]
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            activate(battle)
            records.autosave.wait()
            driver.until(lambda: "No space left" in driver.text and "Not autosaved" in driver.text)
            assert not records.keeps_match
        battle.conductor.give([battle.match.battle.read("done")])
        records.autosave.wait()
        driver.until(lambda: "autosaved again" in driver.text)
        assert records.keeps_match
        assert Match.load(latest_unfinished().path).state() == battle.match.state()


def test_saving_by_name_asks_before_it_replaces():
    with Driver(battle := new_battle(at_a_go(), HOT_SEAT)) as driver:
        for asked in (False, True):
            driver.press("ctrl+s")
            driver.type("Tuesday / Ann")
            driver.press("confirm")
            assert ("Replace it?" in driver.text) == asked
        driver.click("Replace")
        assert driver.scene is battle
        driver.app.push(LoadScreen())
        driver.settle()
        assert "Tuesday / Ann" in driver.text and f"{battle.match.armies.red} against" in driver.text
    assert [path.name for path in saves_on("named")] == ["tuesday-ann.json"]


def test_the_load_screen_explains_a_bad_save_and_asks_before_deleting():
    finished().save(good := folder_of("named") / "good.json")
    os.utime(good, (1000, 1000))
    (cut := folder_of("named") / "cut.json").write_bytes(SAMPLE.read_bytes()[:5000])
    with Driver(LoadScreen()) as driver:
        assert driver.unavailable("Play") == "The save is cut short."
        driver.click("Delete")
        driver.click("Cancel")
        assert cut.exists()
        driver.click("Delete")
        driver.click("Delete")
        assert saves_on("named") == [good]
        driver.click("Replay")
        assert isinstance(driver.scene, ReplayScene)


def test_a_player_that_this_release_lacks_is_replaced():
    match = small()
    assert resuming.players_of(match) == BySide("human", "veteran")
    match.players = BySide("grandmaster", "human")
    assert resuming.players_of(match) == BySide("veteran", "human")


def test_a_jump_shows_what_playing_from_the_start_would():
    match, worlds = small(), []
    while match.world.decision.side:
        worlds.append(match.world.snapshot())
        played(match, 1, red="greedy")
    replay = ReplayScene(match)
    for moment in (*range(len(worlds) - 1, 0, -13), 0, 32, 33, 31):
        replay.jump(moment)
        (journal := Journal()).read(match.battle, moment + 1)
        shown = replay.board.journal
        assert replay.board.world.snapshot() == worlds[moment]
        assert (shown.entries, shown.title, shown.throws) == (journal.entries, journal.title, journal.throws)


def test_the_replay_steps_and_plays_on_without_touching_the_record():
    match = finished()
    with Driver(replay := ReplayScene(match)) as driver:
        driver.press("end")
        assert "over" in driver.unavailable("Play on from here")
        driver.click("Turn 2")
        start = replay.moment
        for key, moved in ("right", 1), ("right", 2), ("left", 1):
            driver.press(key)
            assert replay.moment == start + moved
        driver.press("up")
        assert replay.board.world.clock.turn == 2 and replay.moment == start
        driver.click("Play on from here")
        fork = driver.scene.match
        assert fork.battle.history[: start + 1] == match.battle.history[: start + 1]
        assert fork.battle.dice.seed != match.battle.dice.seed
    assert match.battle.history == finished().battle.history


def test_the_review_shows_each_tab_and_tries_the_better_move():
    match = played(small(), 50, red="greedy")
    match.players = BySide("greedy", "random")
    with Driver(scene := ReviewScene(match)) as driver:
        assert scene.review.headline in driver.text
        for tab, text in ("Luck", "Expected"), ("Faces", "of a d8"), ("Moments", "Luckiest"), ("Decisions", "Better"):
            driver.click(tab)
            assert text in driver.text
        driver.click("Chart")
        assert (scene.moment, scene.selected) == (25, None)
        driver.click("Blue decision 2")
        mistake = scene.review.judgement.blue.costliest[1]
        driver.click("Try the better move")
        battle = driver.scene
        assert battle.players == BySide("greedy", "human")
        assert str(battle.match.battle.history[mistake.moment + 1].command) == mistake.better[0]


@pytest.mark.parametrize("recorded", [True, False])
def test_an_error_in_the_middle_of_a_command_loses_nothing(home, monkeypatch, recorded):
    battle = new_battle(at_a_go(), HOT_SEAT) if recorded else BattleScene(at_a_go(), seats_for(HOT_SEAT))
    before = battle.match.state()
    with Driver(battle) as driver:
        monkeypatch.setattr(turns.stamina, "on_activation", None)
        with pytest.raises(TypeError) as caught:
            activate(battle)
        assert battle.match.state() != before
        told = report_error(caught.value, driver.app.scenes)
    (folder,) = (home / "reports").iterdir()
    saved = latest_unfinished().path if recorded else folder / "match.json"
    assert str(saved) in told and str(folder / "report.txt") in told
    assert Match.load(saved).state() == before
    assert "match.apply('activate" in (folder / "report.txt").read_text(encoding="utf-8")
