import shutil

from game.formats.armies import load_army
from game.formats.maps import load_map, player_maps, random_map
from game.formats.shelves import ARMIES
from game.model.sides import BySide
from game.ui.setup import map_panel
from game.ui.setup.draft import Choices, foresee
from game.ui.setup.screen import MatchSetup
from tests.formats.tiled.sketch import box, objects, write
from tests.ui.front_driver import FrontDriver

LONG_NAME = "مريم 美咲 " * 100


def set_up_a_hot_seat(driver):
    for label in "Hot-seat", "Blue’s army", load_army("halcyon").name, "Strategy order", "Length: previous":
        driver.choose(label)
    for name, text in ("Red’s name", "Ada"), ("Blue’s name", LONG_NAME), ("Seed", "4x2"):
        driver.click(name)
        driver.type(text)
    driver.choose("Start the battle")


def facts(battle):
    match = battle.match
    return battle.names, match.armies, match.world.clock.order, match.world.clock.turns, match.battle.dice.seed


def test_the_choices_reach_the_match_and_are_remembered():
    armies = BySide(load_army("league").name, load_army("halcyon").name)
    wanted = BySide("Ada", LONG_NAME[:200].strip()), armies, "strategy", 5, 42
    with FrontDriver() as driver:
        set_up_a_hot_seat(driver)
        assert facts(driver.scene) == wanted
    with FrontDriver() as driver:
        driver.choose("Hot-seat")
        driver.choose("Start the battle")
        assert facts(driver.scene) == wanted


def test_a_rematch_has_new_dice_and_a_swap_moves_players_with_their_armies():
    with FrontDriver() as driver:
        set_up_a_hot_seat(driver)
        first = driver.scene
        driver.give(["concede"])
        assert "Review" in driver.ui.named
        driver.choose("Rematch")
        assert facts(driver.scene)[:-1] == facts(first)[:-1]
        assert driver.scene.match.battle.scenario == first.match.battle.scenario
        assert driver.scene.match.battle.dice.seed != 42
        driver.give(["concede"])
        driver.choose("Rematch, sides swapped")
        assert driver.scene.names.blue == "Ada"
        assert [unit.card for unit in driver.world.units("red")] == [unit.card for unit in load_army("halcyon").units]
        assert len(driver.app.scenes) == 2


def test_uneven_points_get_a_warning():
    with FrontDriver() as driver:
        driver.choose("Against the computer")
        assert "The armies are even" in driver.text
        driver.choose("Red’s army")
        driver.choose(load_army("league-small").name)
        assert f"uneven: Blue has {load_army('league').points} points" in driver.text


def test_a_map_brings_its_own_armies_but_leaves_one_that_the_player_chose():
    with FrontDriver() as driver:
        driver.open(setup := MatchSetup("outpost", army="foundry"))
        assert setup.draft.choices.armies.red == "foundry"
        driver.press("back")
        driver.app.settings.remembered.clear()
        driver.open(setup := MatchSetup("outpost"))
        assert setup.draft.choices.armies == BySide("league-small", "league-small")


def test_a_remembered_army_that_has_gone_is_replaced_with_a_notice(tmp_path):
    shutil.copy(ARMIES.find("halcyon"), mine := tmp_path / "mine.toml")
    with FrontDriver() as driver:
        driver.open(MatchSetup(army=str(mine)))
        driver.press("back")
        mine.unlink()
        driver.choose("Against the computer")
        assert "can no longer be used" in driver.toast
        assert driver.scene.draft.armies.red == load_army("league")


def test_a_remembered_map_that_has_gone_does_not_take_the_armies_with_it(tmp_path):
    with FrontDriver() as driver:
        last = Choices(str(tmp_path / "gone.tmx"), armies=BySide("foundry", "halcyon"))
        driver.app.settings.remember("set-up", last)
        driver.choose("Against the computer")
        assert "gone.tmx" in driver.toast
        assert driver.scene.draft.armies == BySide(load_army("foundry"), load_army("halcyon"))


def test_a_map_with_no_room_is_refused_and_the_choices_stay_open(tmp_path):
    with FrontDriver() as driver:
        driver.open(setup := MatchSetup(str(write(tmp_path, objects(box("rock", 0, 0, 48, 36))))))
        driver.choose("Start the battle")
        assert "has room to stand" in driver.scene.text and driver.app.scenes[-2] is setup


def test_a_random_battlefield_is_rolled_adjusted_kept_remembered_and_fought_over(monkeypatch):
    monkeypatch.setattr(map_panel, "new_seed", iter((5, 6)).__next__)
    with FrontDriver() as driver:
        for label in "Hot-seat", "Random", "Size: previous", "Theme: next", "Re-roll", "Keep it", "Back":
            driver.choose(label)
        driver.choose("Hot-seat")
        battlefield = random_map(6, "temperate", (42, 32)).battlefield
        assert battlefield.title in driver.text
        driver.choose("Start the battle")
        assert driver.world.battlefield == battlefield
    assert [load_map(path).battlefield.pieces for path in player_maps()] == [battlefield.pieces]


def test_the_window_keeps_its_map_and_generates_nothing_while_a_worker_rolls_the_next(monkeypatch):
    monkeypatch.setattr(map_panel, "new_seed", lambda: 5)
    with FrontDriver() as driver:
        driver.open(setup := MatchSetup())
        held = driver.app.worker.submit(foresee, Choices(), "random:5")
        answer, held.answer = held.answer, None
        monkeypatch.setattr(driver.app.worker, "submit", lambda *_: held)
        monkeypatch.setattr("game.formats.maps._generated", None)
        driver.choose("Random")
        assert setup.draft.choices.map == "crossroads" and "Rolling…" in driver.text
        assert driver.unavailable("Start the battle") == "The battlefield is still being rolled."
        held.answer = answer
        driver.frame()
        assert setup.draft.map.battlefield.source == "random:5" and not driver.unavailable("Start the battle")
