"""What the screen says of what may happen."""

import re

import pytest

from game.model.commands import Done
from game.model.events import TurnBegan
from game.ui.battle.companion import Companion
from tests.ui.battle.test_orders import FAR, rifles

WALL = '[{ class = "wall", points = [[16, 6], [16.5, 6], [16.5, 14], [16, 14]] }]'


def test_cover_says_from_whom_and_a_threat_says_that_it_has_acted(table):
    gunners = "g", "blue", "gunners", "at = [[14, 24]]\nactivated = true"
    driver = table(rifles(), rifles("b", "blue", "[30, 10]"), gunners, terrain=WALL)
    driver.point_at((14, 10))
    assert "Heavy cover from Rifles (L3)" in driver.text
    assert re.search(r"Yet to act\n(.*\n){3}Rifles\nActed: next turn\n(.*\n){3}Gunners", driver.text)


def test_no_shot_is_offered_after_both_actions(table):
    driver = table(rifles(), rifles("b", "blue", "[30, 10]"))
    driver.point_at((15, 10))
    assert "Could shoot" in driver.text
    driver.point_at((20, 10))
    assert "Could shoot" not in driver.text and "Yet to act" in driver.text


def test_a_list_that_is_cut_short_says_so(table):
    crowd = [rifles(f"b{n}", "blue", f"[{20 + 3 * n}, 6], [{20 + 3 * n}, 10], [{20 + 3 * n}, 14]") for n in range(4)]
    driver = table(rifles(), *crowd)
    driver.point_at((13, 10))
    assert re.search(r"Yet to act\n\d of 12 shown", driver.text)


def test_a_move_says_what_it_gains_and_gives_up_and_objectives_show_their_counts(table):
    driver = table(rifles(), rifles("b", "blue", "[6, 14]"), objectives="[[8, 12], [16, 10]]", ruleset='"first"')
    assert "1 – 1\nA\n" in driver.text
    driver.point_at((15, 10))
    assert "0 to 1\nGives up A (G4)\n1 to 0\nTakes B (G4)" in driver.text


def test_a_shots_odds_include_the_stamina_test(table):
    driver = table(rifles(more="markers = [7]"), rifles("b", "blue", "[20, 10]"))
    driver.point_at("b.1")
    # Five dice, and three hits in four harm. It hits on 4+ after 6 tests in 64, and otherwise on 6+.
    assert f"{5 * 0.75 * (6 / 64 * 5 / 8 + 58 / 64 * 3 / 8):.1f} expected" in driver.ui.texts
    assert "6+/4+ to hit" in driver.text and "Suppressed (S3)" in driver.text


def test_a_charges_odds_stand_beside_a_shots_with_what_would_improve_them(table):
    driver = table(rifles(), rifles("b", "blue", "[16, 10]"))
    trial = driver.match.copy()
    trial.apply("activate a")
    driver.point_at("b.1")
    assert f"3+ to hit, or charge {trial.odds('charge a.1 b.1').won:.0%}" in driver.ui.texts
    driver.key("charge")
    assert {"Suppressed first (R7)", "Once it has acted (F3)"} <= set(driver.ui.texts)


def test_the_overlay_has_a_legend_and_a_key_that_puts_it_away(table):
    driver = table(rifles(), rifles("b", "blue", "[30, 10]"))
    driver.hover("Roster")
    driver.until(lambda: "Harm if all attack" in driver.text, 5)
    driver.key("danger")
    assert "Harm if all attack" not in driver.text


@pytest.mark.parametrize("units", [3, 4])
def test_who_acts_next_is_shown_only_near_a_turns_end(table, units):
    driver = table(*(rifles(f"r{n}", "red", f"[2, {4 + 3 * n}]") for n in range(units)), FAR)
    assert ("Next: Blue’s last unit, then turn 1 ends. Initiative roll: Red 56%" in driver.text) == (units == 3)


def test_who_acts_next_keeps_off_the_bases_and_gives_way_to_a_caption(table):
    driver = table(rifles(), rifles("b", "blue", "[24, 1.1]"))
    assert driver.ui.named["Who is next"].box.bottom == pytest.approx(driver.battle.table.bottom)
    driver.point_at((46, 2))
    assert "Caption" in driver.ui.named and "Who is next" not in driver.ui.named


def test_the_charge_beside_a_shot_accounts_for_all_its_outcomes(table):
    driver = table(rifles(), rifles("b", "blue", "[15, 10]"))
    driver.point_at("b.1")
    driver.until(lambda: "Or charge" in driver.text)
    shown = re.search(r"(\d+)% win\nOr charge.*\n(\d+)%\nStopped by its fire.*\n(\d+)%\nYou are destroyed", driver.text)
    assert sum(map(int, shown.groups())) == pytest.approx(100, abs=1)


def test_a_guided_player_is_not_told_who_acts_next(table):
    class Guide(Companion):
        guides = True

    assert "Who is next" in table(rifles(), FAR).ui.named
    assert "Who is next" not in table(rifles(), FAR, companions=[Guide()]).ui.named


def test_nobody_is_shown_acting_while_a_turn_is_announced(table):
    driver = table(rifles(), rifles("b", "blue", "[46, 34]", "activated = true"), objectives="[[10, 12]]", turn=2)
    driver.battle.controls.act([Done()])
    driver.until(lambda: isinstance(driver.battle.board.animation.event, TurnBegan))
    driver.frame()
    assert "Between turns" in driver.ui.texts and "Acting" not in driver.ui.texts
    assert "turn ended now" not in driver.text


def test_a_level_score_in_the_last_turn_says_who_would_win(table):
    doomed = rifles("b", "blue", "[16, 10]", "markers = [10]")
    driver = table(rifles(), doomed, FAR, objectives="[[30, 4]]", turn=6, dice=[8] * 5 + [1] * 5)
    assert "0 – 0 if the\nturn ended now" in driver.text
    driver.tap("b.1")
    assert "0 – 0 now: Red\nwins on losses" in driver.text
