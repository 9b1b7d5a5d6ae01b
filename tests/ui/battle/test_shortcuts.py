"""Clicks that give several commands, the selection made for the player, the warnings, and play by keys alone."""

import pytest

from game.model import commands as cmd
from tests.ui.battle.test_orders import FAR, ROCK, SPARE, rifles, verbs

PAIR = rifles(at="[10, 10], [10, 14]")
MISSES = [2] * 80


def shift_tap(driver, target):
    driver.shift(True)
    driver.tap(target)
    driver.shift(False)


def test_one_click_moves_into_sight_and_shoots_from_the_spot_that_was_shown(table):
    driver = table(rifles(), SPARE, rifles("b", "blue", "[20, 10]"), terrain=ROCK)
    driver.point_at("b.1")
    shown = driver.battle.controls.plan.arrival.at
    assert "Move and shoot" in driver.text
    driver.tap("b.1")
    assert verbs(driver)[:3] == ["activate", "move", "shoot"] and driver.world.squad("a.1").at == shown


def test_the_move_key_tries_other_spots_and_comes_back_to_standing_still(table):
    driver = table(rifles(), rifles("b", "blue", "[22, 10]"))
    driver.point_at("b.1")
    needed = []
    for _ in range(2):
        needed.append((driver.battle.controls.plan.moves, driver.battle.controls.plan.attack.needed))
        driver.key("move")
    assert needed == [(0, 4), (1, 3)]
    for _ in range(4):
        if driver.battle.controls.plan.moves:
            driver.key("move")
    assert driver.battle.controls.plan.moves == 0 and driver.lines == []


def test_dragging_from_an_enemy_chooses_the_spot_and_does_not_pan(table):
    driver = table(rifles(), SPARE, rifles("b", "blue", "[22, 10]"))
    driver.hover(driver.place("b.1"))
    driver.wheel(2)
    driver.until(lambda: not driver.battle.board.camera.gliding)
    driver.drag(driver.place("b.1"), driver.place((20, 16)))
    assert driver.lines == [] and "leaves no attack (A4)" in driver.text
    driver.drag(driver.place("b.1"), driver.place((12, 13)))
    assert driver.lines[:3] == ["activate a", "move a.1 12,13", "shoot a.1 b.1"]


def test_a_charge_takes_a_move_first_if_it_needs_one(table):
    driver = table(rifles(), rifles("b", "blue", "[22, 10]", "activated = true"), FAR)
    driver.key("charge")
    driver.tap("b.1")
    assert verbs(driver) == ["activate", "move", "charge"]


def test_one_click_fires_a_whole_unit_and_the_next_is_selected(table):
    driver = table(PAIR, SPARE, rifles("b", "blue", "[20, 10]"), dice=MISSES)
    shift_tap(driver, "b.1")
    assert driver.lines == ["activate a", *["shoot a.1 b.1"] * 2, *["shoot a.2 b.1"] * 2, "done"]
    assert driver.battle.controls.selected == "s.1"


def test_a_units_fire_stops_when_the_target_falls(table):
    worn = rifles("b", "blue", "[20, 10]", "markers = [10]")
    driver = table(PAIR, worn, FAR, dice=[8] * 5 + [1] * 5)
    shift_tap(driver, "b.1")
    assert driver.lines == ["activate a", "shoot a.1 b.1"] and not driver.battle.conductor.queue
    assert "Toast" not in driver.ui.named


def test_a_units_fire_waits_for_a_push_and_then_goes_on(table):
    gunners = "a", "red", "gunners", "at = [[10, 10], [10, 14]]"
    driver = table(gunners, SPARE, rifles("b", "blue", "[20, 10]"), dice=[8, *MISSES])
    shift_tap(driver, "b.1")
    assert verbs(driver) == ["activate", "shoot"]
    assert driver.ui.named["Table"].box.contains(driver.ui.named["Hold"].box) and "0% to destroy" in driver.text
    driver.click("Hold")
    driver.wait()
    assert verbs(driver) == ["activate", "shoot", "hold", "shoot", "shoot", "shoot", "done"]


def test_a_paused_formation_fires_with_one_more_click(table):
    driver = table(PAIR, SPARE, rifles("b", "blue", "[30, 12]"), dice=MISSES)
    driver.key("formation")
    driver.tap((15, 10))
    shift_tap(driver, "b.1")
    assert driver.lines[1:5] == ["move a.1 15,10", "shoot a.1 b.1", "move a.2 15,14", "shoot a.2 b.1"]


def test_a_go_ends_by_itself_once_nothing_can_be_undone(table):
    driver = table(rifles(), rifles("b", "blue", "[20, 10]"), dice=MISSES)
    shift_tap(driver, "b.1")
    assert (driver.world.decision.side, driver.battle.controls.selected) == ("blue", "b.1")


@pytest.mark.parametrize("key", ["end_unit", "confirm"])
def test_a_key_that_would_throw_shots_away_says_so_first(table, key):
    driver = table(PAIR, rifles("b", "blue", "[20, 10]"), dice=MISSES)
    driver.tap("b.1")
    driver.key(key)
    assert "Rifles 1 and Rifles 2 could still shoot" in driver.text and "done" not in driver.lines
    driver.key(key)
    assert driver.lines[-1] == "done"


def test_a_stray_key_does_not_spend_the_unit_that_was_offered(table):
    driver = table(rifles(), FAR)
    driver.key("end_unit")
    assert "Rifles has done nothing yet" in driver.text and driver.lines == []


def test_a_squad_moves_and_shoots_by_keys_alone(table):
    driver = table(rifles(), SPARE, rifles("b", "blue", "[20, 10]"), dice=MISSES)
    driver.press("pan_right", shift=True)
    for action in "pan_right", "pan_right", "pan_down", "confirm", "next_target", "confirm":
        driver.key(action)
    assert driver.lines == ["activate a", "move a.1 11.5,10.5", "shoot a.1 b.1", "done"]


def test_a_click_suppresses_when_the_units_slots_allow_no_shot(table):
    driver = table(PAIR, rifles("b", "blue", "[20, 10]"), dice=MISSES)
    for _ in range(2):
        driver.key("suppress")
        driver.tap("b.1")
    driver.tap("b.1")
    assert driver.lines[-1] == "suppress a.2 b.1"


def test_a_click_that_comes_too_late_to_skip_the_enemys_go_gives_no_order(table):
    driver = table(rifles(), rifles("b", "blue", "[20, 10]"), dice=MISSES)
    driver.hover(driver.place((24, 10)))
    driver.battle.controls.act([cmd.Shoot("a.1", "b.1"), cmd.Done()])
    driver.wait()
    driver.tap((24, 10))
    assert driver.lines[-1] == "done"
    driver.tap((24, 10))
    assert driver.lines[-1] == "move b.1 24,10"


def test_undo_selects_the_squad_whose_move_it_takes_back(table):
    driver = table(rifles(), SPARE, FAR)
    driver.tap((20, 10))
    assert driver.battle.controls.selected == "s.1"
    driver.key("undo")
    assert driver.battle.controls.selected == "a.1"


def test_the_choice_to_push_hides_neither_squad_at_the_tables_edge(table):
    driver = table(("a", "red", "gunners", "at = [[24, 34]]"), rifles("b", "blue", "[24, 29]"), dice=[7] * 20)
    driver.tap("b.1")
    card = driver.ui.named["Push"].box.union(driver.ui.named["Hold"].box)
    card.h += 52
    assert not any(card.collidepoint(driver.place(squad)) for squad in ("a.1", "b.1"))
