"""Each rule of the game, played by mouse and keys on the real screen."""

import math
import re

import pytest

from game.model import commands as cmd
from game.model.sides import BySide
from game.ui.battle.companion import Companion
from tests.ui.battle.table_driver import TableDriver, position

FAR = ("z", "blue", "rifles", "at = [[46, 34]]")
SPARE = ("s", "red", "rifles", "at = [[2, 34]]")
ROCK = '[{ class = "rock", points = [[13, 9], [14, 9], [14, 11], [13, 11]] }]'


def rifles(id="a", side="red", at="[10, 10]", more=""):
    return id, side, "rifles", f"at = [{at}]\n{more}"


def verbs(driver):
    return [line.split()[0] for line in driver.lines]


def test_selecting_never_activates_and_the_first_action_does(table):
    driver = table(rifles(), SPARE, FAR)
    driver.tap("a.1")
    driver.key("next_unit")
    driver.key("next_unit")
    assert (driver.lines, driver.battle.controls.selected) == ([], "a.1")
    driver.tap((14, 10))
    assert driver.lines == ["activate a", "move a.1 14,10"]


def test_a_click_past_one_move_takes_both_round_an_obstacle_and_can_be_undone(table):
    driver = table(rifles(), SPARE, FAR, terrain=ROCK)
    before = driver.match.state()
    driver.tap("a.1")
    driver.tap((18, 10))
    assert verbs(driver) == ["activate", "move", "move", "done"]
    assert driver.world.squad("a.1").at == pytest.approx((18, 10), abs=0.01)
    driver.key("undo")
    assert driver.match.state() == before
    assert driver.battle.board.world.squad("a.1").at == (10, 10)
    assert not any("moved" in text for text in driver.ui.texts)


def test_a_spot_out_of_reach_says_why_and_a_click_there_does_nothing(table):
    driver = table(rifles(), FAR)
    driver.tap("a.1")
    driver.tap((30, 10))
    assert "That is 20″ away, and Rifles can move 12″ with both actions (M1)" in driver.text
    assert driver.lines == []


def test_a_waypoint_bends_the_route(table):
    driver = table(rifles(), FAR)
    driver.tap("a.1")
    driver.shift(True)
    driver.tap((10, 12))
    driver.shift(False)
    driver.tap((13, 12))
    assert driver.lines[1] == "move a.1 10,12 13,12"


def test_the_last_unit_waits_for_end_go_and_undo_stops_at_the_change_of_side(table):
    driver = table(rifles(), FAR)
    driver.tap("a.1")
    driver.tap((20, 10))
    assert driver.world.decision.side == "red" and not driver.unavailable("Undo")
    driver.click("End go")
    driver.wait()
    assert driver.world.decision.side == "blue" and driver.unavailable("Undo")
    assert "Blue’s go" in driver.text


def test_a_shot_shows_its_working_and_the_rules_own_odds_and_cannot_be_undone(table):
    scrub = '[{ class = "scrub", points = [[23, 8], [28, 8], [28, 12], [23, 12]] }]'
    driver = table(rifles(), rifles("b", "blue", "[26, 10]"), terrain=scrub)
    trial = driver.match.copy()
    trial.apply("activate a")
    driver.tap("a.1")
    driver.point_at("b.1")
    assert {"6+ to hit", "Long range (R2)", "Light cover (R2)"} <= set(driver.ui.texts)
    assert f"{trial.odds('shoot a.1 b.1').markers[0]:.0%}" in driver.ui.texts
    driver.tap("b.1")
    assert driver.lines == ["activate a", "shoot a.1 b.1"] and driver.unavailable("Undo")


def test_a_blocked_shot_names_the_piece_and_the_button_says_why(table):
    driver = table(rifles(), rifles("b", "blue", "[20, 10]"), terrain=ROCK)
    driver.tap("a.1")
    driver.key("regroup")
    driver.point_at("b.1")
    assert "No sight: rock" in driver.ui.texts
    assert driver.unavailable("Shoot").endswith("(R1)")


def test_a_move_shows_what_it_would_find_there(table):
    driver = table(rifles(), rifles("b", "blue", "[24, 10]"), objectives="[[16, 10]]")
    driver.tap("a.1")
    driver.point_at((15, 10))
    assert {"5.0″", "Takes A (G4)", "1 to 0", "No cover from anyone (L3)"} <= set(driver.ui.texts)
    assert re.search(
        r"Yet to act\nto hit, harm\ncharge, 83% kill\nRifles\nCould shoot\n.*\n2.3\n4\+\nRifles", driver.text
    )


def test_an_enemy_that_is_pointed_at_shows_whom_it_could_hurt(table):
    driver = table(rifles(), rifles("c", "red", "[25, 10]"), rifles("b", "blue", "[33, 10]"))
    driver.tap((5, 20), 3)
    driver.hover(driver.place("b.1"))
    driver.until(lambda: "move, shoot 5+" in driver.ui.texts, 5)
    assert re.search(r"shoot 3\+ or charge \d+%", driver.text)
    assert {"its range: 18″", "after a Move, at most"} <= set(driver.ui.texts)


def test_a_tip_and_a_passing_message_never_overlap(table):
    driver = table(rifles(), FAR)
    driver.app.toast("A message that is long enough to reach from one side of the table to the other " * 2, 9)
    driver.hover("Suppress")
    driver.frame()
    assert not driver.ui.named["Tip"].box.colliderect(driver.ui.named["Toast"].box)


def test_a_click_that_costs_another_squad_its_action_says_so_first(table):
    driver = table(rifles(at="[10, 10], [10, 14]"), FAR)
    driver.tap("a.1")
    driver.tap((12, 10))
    driver.tap("a.2")
    driver.point_at((12, 14))
    assert "Rifles 1 will lose 1 unused action (A4)" in driver.text


def test_a_failed_stamina_test_gives_the_choice_back(table):
    driver = table(rifles(more="markers = [6]"), rifles("b", "blue", "[20, 10]"), dice="[8, 8]")
    driver.tap("a.1")
    assert "to pass" in driver.text
    driver.tap("b.1")
    assert driver.lines == ["activate a"] and "choose again" in driver.text


def test_a_failed_stamina_test_stops_a_hint_that_would_move_and_then_shoot(table):
    driver = table(rifles(more="markers = [6]"), rifles("b", "blue", "[20, 10]"), dice="[8, 8]")
    driver.battle.controls.give([cmd.Activate("a"), cmd.Move("a.1", ((12, 10),)), cmd.Shoot("a.1", "b.1")])
    driver.wait()
    assert driver.lines == ["activate a"] and "choose again" in driver.text


@pytest.mark.parametrize("blue", ["human", "greedy"])
def test_only_a_persons_go_gets_a_banner(tmp_path, blue):
    with TableDriver(position(tmp_path, [rifles(), FAR]), BySide("human", blue)) as driver:
        driver.battle.controls.give([cmd.Activate("a"), cmd.Done()])
        shown = set()
        for _ in range(20):
            driver.frame()
            shown.update(driver.ui.texts)
        assert ("Blue’s go" in shown) == (blue == "human")


def test_a_unit_moves_in_formation_with_one_click_and_one_undo(table):
    driver = table(rifles(at="[10, 10], [10, 13], [7, 10]"), FAR)
    driver.tap("a.1")
    driver.key("formation")
    driver.tap((15, 10))
    assert [each.at for each in driver.world.squads_of("a")] == [(15, 10), (15, 13), (12, 10)]
    driver.key("undo")
    assert driver.lines == []


def test_a_formation_pauses_for_a_squad_that_could_still_shoot(table):
    driver = table(rifles(at="[10, 10], [10, 13]"), rifles("b", "blue", "[30, 10]"))
    driver.tap("a.1")
    driver.key("formation")
    driver.tap((15, 10))
    assert verbs(driver) == ["activate", "move"]
    driver.tap("b.1")
    assert verbs(driver) == ["activate", "move", "shoot", "move"]


def test_suppress_and_regroup(table):
    driver = table(rifles(), rifles("b", "blue", "[20, 10]"))
    driver.tap("a.1")
    driver.key("suppress")
    driver.tap("b.1")
    driver.key("regroup")
    assert driver.lines[1:] == ["suppress a.1 b.1", "regroup a.1"]


def test_a_charge_and_the_winners_free_move(table):
    target = rifles("b", "blue", "[16, 10]", "activated = true\nmarkers = [10]")
    driver = table(rifles(), target, FAR, seed=1)
    driver.tap("a.1")
    driver.key("charge")
    driver.point_at("b.1")
    assert {"You win (F7)", "Stopped by its fire (F3)", "You are destroyed (F7)", "Both destroyed (F7)"} <= set(
        driver.ui.texts
    )
    driver.tap("b.1")
    driver.tap((14, 14))
    assert driver.lines[1:] == ["charge a.1 b.1", "follow 14,14"]


def test_rapid_fire_is_pushed_and_held(table):
    driver = table(("a", "red", "gunners", "at = [[10, 10]]"), rifles("b", "blue", "[20, 10]"), dice=[7] * 80)
    driver.tap("a.1")
    driver.tap("b.1")
    assert "Jam: no hits, Suppressed" in driver.text
    driver.key("push")
    driver.key("end_unit")
    assert verbs(driver)[1:4] == ["shoot", "push", "hold"]


def test_a_squad_embarks_and_disembarks(table):
    driver = table(rifles(), ("t", "red", "hauler", "at = [[16, 10]]"), FAR)
    driver.tap("a.1")
    driver.key("transport")
    driver.tap("t.1")
    assert "1 aboard" in driver.text
    driver.tap((20, 10))
    assert verbs(driver) == ["activate", "embark", "disembark", "done"]
    assert driver.world.squad("a.1").at[0] > 16


def test_a_commander_orders_a_unit(table):
    driver = table(rifles(), ("m", "red", "marshal", "at = [[10, 14]]"), FAR)
    driver.tap("m.1")
    driver.key("order")
    driver.tap("a.1")
    driver.tap((14, 10))
    assert driver.lines == ["activate m", "order m.1 a", "move a.1 14,10", "done"]


def test_an_order_says_that_it_ends_the_commanders_whole_unit(table):
    driver = table(rifles(), ("m", "red", "marshal", "at = [[10, 14], [14, 14]]"), FAR)
    driver.tap("m.1")
    driver.key("order")
    driver.point_at("a.1")
    assert "which ends its unit’s activation (X1)" in driver.text


def test_a_boosted_shot_shows_and_pays_its_cubes(table):
    tray = "a", "red", "tankettes", "at = [[10, 10]]\ntray = 3"
    driver = table(
        tray, ("b", "blue", "automata", "at = [[20, 10]]"), faction="foundry", energy="{ red = 3, blue = 0 }"
    )
    driver.tap("a.1")
    driver.key("boost")
    driver.point_at("b.1")
    assert "Costs 2 of your 3 cubes (E2)" in driver.text
    driver.tap("b.1")
    assert (driver.lines[1], driver.world.tally.energy.red) == ("shoot a.1 b.1 boost", 1)


def test_strategy_order_says_who_must_go_first(table):
    driver = table(rifles(), ("m", "red", "marshal", "at = [[10, 14]]"), FAR, order='"strategy"')
    driver.tap("m.1")
    assert driver.unavailable("Move").endswith("(A6)")


def test_a_unit_can_be_looked_at_while_the_lowest_sr_to_come_is_the_enemys(table):
    driver = table(rifles(), ("m", "red", "marshal", "at = [[10, 14]]"), FAR, order='"strategy"')
    driver.tap((12, 10))
    driver.tap("m.1")
    assert "(SR 2) before Marshal (SR 4) (A6)" in driver.unavailable("Move")


def test_deploying_by_hand_loading_and_the_veto_of_a_companion(table):
    class Teacher(Companion):
        def refusal(self, battle, command):
            return "Ride, please" if isinstance(command, cmd.Deploy) and command.unit == "a" else None

    units = (
        ("t", "red", "hauler", "squads = 1"),
        ("a", "red", "rifles", "squads = 2"),
        ("z", "blue", "rifles", "squads = 1"),
    )
    driver = table(*units, start='"setup"', dice="[1, 8, 8, 1]", companions=[Teacher()])
    driver.tap((4, 10))
    driver.tap((20, 10))
    assert driver.lines[0] == "deploy t 4,10"
    assert driver.world.squad("z.1").at == pytest.approx((41, 10), abs=0.001)
    driver.tap((4, 20))
    assert "Ride, please" in driver.text
    driver.key("transport")
    assert driver.lines[2:] == ["load a t.1"]


def test_a_hint_is_explained_and_can_be_played(table):
    driver = table(rifles(), rifles("b", "blue", "[24, 10]"))
    driver.key("hint")
    hint = driver.battle.hint
    first = str(hint.commands[0])
    assert hint.words in driver.text and driver.lines == []
    driver.click("Play it")
    assert driver.lines[0] == first


def test_a_hint_is_shown_and_played_with_the_pointer_on_an_enemy(table):
    driver = table(rifles(), rifles("b", "blue", "[24, 10]"), rifles("d", "blue", "[24, 16]"))
    driver.tap("a.1")
    driver.point_at("b.1")
    driver.key("hint")
    words, first = driver.battle.hint.words, str(driver.battle.hint.commands[0])
    assert words in driver.text
    driver.point_at("d.1")
    assert words not in driver.text and "to hit" in driver.text
    driver.key("follow_hint")
    assert driver.lines[0] == first


def test_the_terrain_caption_keeps_off_a_squad_in_its_corner(table):
    driver = table(rifles(at="[4, 34.5]"), FAR, terrain=ROCK)
    driver.hover(driver.place((13.5, 10)))
    assert driver.ui.named["Caption"].box.bottom < driver.place((0, 5))[1]


def test_a_landed_transport_unloads_for_free(table):
    units = ("t", "red", "kestrel", "squads = 1\nreserve = true"), ("a", "red", "wardens", 'squads = 1\ninside = "t.1"')
    enemy = "z", "blue", "wardens", "at = [[46, 34]]"
    driver = table(*units, enemy, faction="halcyon", turn=2, start='"turn"', dice=[8, 1, 1, 1, 1, 1, 90])
    driver.point_at((10, 10))
    assert "at most 16″" in driver.text
    driver.tap((10, 10))
    driver.key("transport")
    driver.tap((12, 13))
    driver.click("Finish landing")
    assert verbs(driver) == ["drop", "disembark", "done"]
    assert driver.world.squad("t.1").at == (12, 10)


def test_the_fullest_attack_preview_fits_the_smallest_window(table):
    ruins = '[{ class = "ruins", points = [[28, 8], [34, 8], [34, 12], [28, 12]] }]'
    units = ("o", "red", "automata", "at = [[5, 5]]"), ("a", "red", "dynamo", "at = [[10, 10]]\nmarkers = [5]")
    enemy = "b", "blue", "automata", "at = [[31, 10]]\nmarkers = [6]"
    driver = table(*units, enemy, faction="foundry", terrain=ruins, energy="{ red = 3, blue = 0 }")
    for target in ("o.1", (7, 5), "a.1"):
        driver.tap(target)
    driver.point_at("b.1")
    assert "Test: 33% to pass, counted in (A3)" in driver.text and "Destroyed (S1)" in driver.text
    assert driver.ui.named["Odds"].box.bottom <= driver.ui.named["(S1)"].box.top + 1


def test_the_ruler_measures_between_bases_and_the_sight_tool_finds_the_blocker(table):
    driver = table(rifles(), rifles("b", "blue", "[20, 10]"), terrain=ROCK)
    driver.key("ruler")
    driver.tap("a.1")
    driver.point_at("b.1")
    assert "8.0″" in driver.ui.texts
    driver.key("sight")
    driver.tap((5, 10))
    driver.point_at((17, 10))
    assert "No sight: rock" in driver.ui.texts
    driver.point_at((13.5, 10))
    assert "Rock: impassable, no cover, blocks sight (L1)" in driver.text


def test_zooming_keeps_the_point_under_the_pointer_and_dragging_gives_no_order(table):
    driver = table(rifles(), FAR)
    camera, place = driver.battle.board.camera, driver.place((12, 12))
    driver.tap("a.1")
    driver.hover(place)
    driver.wheel(4)
    driver.until(lambda: not camera.gliding)
    assert math.dist(camera.point(place), (12, 12)) < 0.05
    driver.drag(place, (place[0] - 60, place[1]))
    assert math.dist(camera.point((place[0] - 60, place[1])), (12, 12)) < 0.05
    assert driver.lines == []
