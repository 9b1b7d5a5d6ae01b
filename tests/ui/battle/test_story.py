"""What just happened: the recap, its replay, the marks on the table and the log."""

import pytest

from game.model import commands as cmd
from game.model.sides import BySide
from game.rules.questions.recap import Lookback
from game.rules.words.recap import tell_recap
from game.ui.board import traces
from game.ui.board.journal import Journal
from tests.ui.battle.table_driver import TableDriver, position

UNITS = [
    ("a", "red", "rifles", "at = [[10, 10], [10, 14]]"),
    ("b", "blue", "rifles", "at = [[16, 10]]"),
    ("c", "blue", "gunners", "at = [[26, 14]]"),
]
MISSES = [1] * 5
CHARGE = [*MISSES, 8, 1, 1, 1, 1, 1, 1, 8, 8]
SHOT = [8, 8, 1, 1, 1, 1]
BLUES_GO = ["activate b", "charge b.1 a.1", "stay", "done", "activate c", "move c.1 22,14", "shoot c.1 a.2", "hold"]


def played(folder, lines, dice, **keys):
    match = position(folder, UNITS, side='"blue"', objectives=[[20, 14]], dice=dice, **keys)
    for line in lines:
        match.apply(line)
    return match


@pytest.fixture
def match(tmp_path):
    return played(tmp_path, [*BLUES_GO, "done"], [*CHARGE, *SHOT, 1, 1])


def attacks(match):
    (journal := Journal()).read(match.battle)
    return ["".join(span.text for span in entry.text) for entry in journal.entries if entry.clash]


def drawn(driver):
    board = driver.battle.board
    return [each.draw for each in (*board._traces, *board._fallen())]


def test_an_attack_is_one_entry_with_the_chance_that_its_preview_gave(tmp_path, match):
    charge = played(tmp_path, BLUES_GO[:1], []).odds(BLUES_GO[1])
    shot = played(tmp_path, BLUES_GO[:6], CHARGE).odds(BLUES_GO[6])
    assert attacks(match) == [
        f"Rifles charged Rifles 1, {charge.won:.0%} to win: won and destroyed it. (F1)",
        f"Gunners shot Rifles 2, {1 - shot.markers[0]:.0%} to harm: 2 markers. (R2)",
    ]
    (journal := Journal()).read(match.battle)
    assert len(journal.entries) == 3


@pytest.mark.parametrize(
    ("lines", "dice", "result"),
    [
        (BLUES_GO[:2], [8, 1, 1, 1, 1, 1], "to win: stopped by fire, taking 1 marker. (F1)"),
        (BLUES_GO[:2], [*MISSES, *MISSES, 1, 1, 8, 1, 1, 1, 1, 1, 1], "to win: lost and was destroyed. (F1)"),
        (["activate c", "shoot c.1 a.2"], MISSES, "to harm: missed. (R2)"),
        (["activate c", "shoot c.1 a.2"], SHOT[:4], "to harm. (R2)"),
        (["activate c", "shoot c.1 a.2", "hold"], [*SHOT[:4], 8, 8], "to harm: no harm. (R2)"),
        (["activate c", "shoot c.1 a.2", "push"], [*SHOT[:4], 1, 1, 8], "; Casualty; Blue’s Gunners, destroyed. (R2)"),
        (["activate c", "suppress c.1 a.2"], [*SHOT[:4], 8, 8], "to suppress: 1 marker and Suppressed. (R7)"),
    ],
)
def test_each_result_is_told(tmp_path, lines, dice, result):
    [entry] = attacks(played(tmp_path, lines, dice))
    assert entry.endswith(result)


def test_the_recap_and_the_trails_stay_until_the_player_acts_and_the_fallen_for_good(match):
    with TableDriver(match, BySide("human", "greedy")) as driver:
        assert "You lost Rifles 1 in a charge\nHit: Rifles 2 +2\nBlue took A" in driver.text
        everything = [traces._draw_trail, traces.draw_clash, traces.draw_clash, traces._draw_grave]
        driver.tap("a.2")
        assert drawn(driver) == everything
        driver.battle.conductor.give([match.battle.read("activate a")])
        driver.wait()
        assert drawn(driver) == [traces._draw_grave] and "Recap" not in driver.ui.named


def test_nothing_is_previewed_over_the_recap_until_the_player_stirs(match):
    with TableDriver(match) as driver:
        driver.hover(driver.place((8, 18)))
        assert driver.battle.controls.plan and "1 move" in driver.text
        driver.key("replay_go")
        driver.frame()
        assert "Recap" in driver.ui.named and not driver.battle.controls.plan and "1 move" not in driver.text


def test_the_recap_tells_of_a_charge_that_was_stopped(tmp_path):
    match = played(tmp_path, [*BLUES_GO[:2], "done", "pass"], [8, 1, 1, 1, 1, 1])
    recap = Lookback(match.battle.scenario).recap(match.battle.history, "red")
    assert [each.text for each in tell_recap(match.world, recap)] == [
        "No harm from 1 attack",
        "Your fire stopped 1 charge",
    ]


def test_a_go_that_ended_the_match_is_still_on_the_table(tmp_path):
    match = position(tmp_path, [("a", "red", "rifles", "at = [[10, 10]]"), UNITS[1]], side='"blue"', dice=CHARGE)
    for line in BLUES_GO[:2]:
        match.apply(line)
    with TableDriver(match, BySide("human", "post")) as driver:
        driver.click("See the table")
        driver.frame()
        assert "You lost Rifles in a charge" in driver.text


def test_one_key_replays_the_go_and_changes_nothing(match):
    with TableDriver(match) as driver:
        board, state = driver.battle.board, match.state()
        entries = list(board.journal.entries)
        driver.press("replay_go")
        assert board.world.squad("a.1").alive and "This has already happened" in driver.text
        driver.until(lambda: "Recap" in driver.ui.named)
        assert (match.state(), board.journal.entries) == (state, entries)
        assert board.world.snapshot() == match.world.snapshot()


def test_the_hand_over_in_hot_seat_has_the_recap_until_the_player_begins(match):
    with TableDriver(match) as driver:
        assert driver.text.count("You lost Rifles 1 in a charge") == 2
        driver.key("next_unit")
        assert driver.text.count("You lost Rifles 1 in a charge") == 1


def test_an_answer_to_a_charge_neither_begins_nor_ends_a_recap(tmp_path):
    rules = '{ like = "first", fire_at_charger = "choice" }'
    match = played(tmp_path, [*BLUES_GO[:2], "fire"], CHARGE + SHOT, ruleset=rules)
    lookback, history = Lookback(match.battle.scenario), match.battle.history
    assert lookback.recap(history, "blue") is None
    assert lookback.recap(history, "blue", answers=True).clashes[0].fallen == ["a.1"]
    for line in BLUES_GO[2:]:
        match.apply(line)
        assert lookback.recap(history, "blue") is None
    assert [each.how for each in lookback.recap(history, "red").clashes] == ["charge", "shoot"]


@pytest.mark.parametrize("scale", [1, 1.5])
def test_the_keys_open_each_attack_to_its_dice(match, scale):
    with TableDriver(match) as driver:
        driver.app.settings.scale, log = scale, driver.battle.board.log
        for key, title in ("earlier_attack", "Gunners at Rifles 2"), ("earlier_attack", "Rifles at Rifles 1"):
            driver.key(key)
            assert title in driver.text
        driver.frame()
        assert "Rifles 1 fired at the charging Rifles" in driver.text
        assert [face for throw in log.tray[1] for face in throw.roll.faces] == CHARGE
        driver.key("back")
        assert driver.scene is driver.battle and "Recap" in driver.ui.named


def test_pointing_at_an_entry_lights_its_squads_and_a_click_opens_it(match, monkeypatch):
    lit = []
    monkeypatch.setattr(traces, "light", lambda pen, world, squad, clash: lit.append((squad, clash.target.id)))
    with TableDriver(match, size=(1600, 900)) as driver:
        driver.hover("Attack")
        assert lit[-1] == ("b.1", "a.1")
        driver.hover((0, 0))
        lit.clear()
        driver.frame()
        assert not lit
        driver.click("Attack")
        assert "Rifles at Rifles 1" in driver.text


def test_a_tied_objective_is_not_called_lost_before_the_initiative_is_chosen(table):
    driver = table(
        ("a", "red", "rifles", "at = [[10, 10]]"),
        ("b", "blue", "rifles", "at = [[14, 10]]"),
        objectives="[[12, 10]]",
        ruleset='"standard"',
        dice=[8, 1],
    )
    for unit in "ab":
        driver.battle.controls.give([cmd.Activate(unit), cmd.Done()])
        driver.wait()
    assert driver.world.decision.waiting_for == "initiative"
    assert "Tied at A" in driver.text and "no longer" not in driver.text
