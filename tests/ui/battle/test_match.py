"""Whole matches through the real scenes, by posted input events."""

import random

import pytest

from game.match import Match
from game.model.sides import BySide
from game.ui.battle.end_screen import EndScreen
from tests.ui.battle.table_driver import HOT_SEAT, TableDriver


def take_a_decision(driver, chance):
    """What a hasty player would do: shoot if there is a target, and else head for the middle."""
    world, controls = driver.world, driver.battle.controls
    stance, waiting = controls.stance, world.decision.waiting_for
    before = len(driver.lines)
    if waiting == "deploy":
        driver.key("activate" if driver.unavailable("Reserve") else "reserve")
    elif waiting == "drop":
        driver.tap((chance.uniform(8, 20), chance.uniform(8, 16)))
    elif stance is None:
        driver.key("next_unit" if controls.ready else "confirm" if waiting != "landed" else "end_unit")
    else:
        if waiting != "push" and stance.targets("shoot"):
            driver.tap(stance.targets("shoot")[0].id)
        elif stance.marcher:
            x, y = stance.squad.at
            goal = x + (5 if stance.squad.side == "red" else -5), y + chance.uniform(-1, 1)
            if not driver.battle.board.squad_at(goal):
                driver.tap(goal)
        if len(driver.lines) == before:
            driver.key("end_unit")


@pytest.mark.parametrize(
    ("players", "armies", "order"),
    [(HOT_SEAT, ("league", "halcyon"), "alternating"), (BySide("human", "greedy"), ("halcyon", "foundry"), "strategy")],
)
def test_a_short_match_is_played_to_its_end(players, armies, order):
    red, blue = (f"{army}-small" for army in armies)
    match = Match.new(seed=4, red_army=red, blue_army=blue, turns=2, order=order)
    chance = random.Random(1)
    with TableDriver(match, players) as driver:
        for _ in range(300):
            if driver.scene is not driver.battle:
                break
            take_a_decision(driver, chance)
        assert isinstance(driver.scene, EndScreen)
        assert "(G5)" in driver.text
        assert {"deploy", "reserve", "drop", "move", "shoot"} <= {line.split()[0] for line in driver.lines}
        assert driver.battle.board.world.snapshot() == match.world.snapshot()
        driver.click("Leave the battle")
        assert driver.app.scenes == []


def test_one_click_deploys_an_army_and_conceding_asks_first():
    match = Match.new(seed=1, red_army="league-small", blue_army="league-small")
    with TableDriver(match, BySide("human", "greedy")) as driver:
        driver.click("Deploy all for me")
        driver.wait()
        assert match.world.decision.waiting_for == "activate"
        driver.click("Menu")
        driver.click("Concede")
        assert match.world.result.winner is None
        driver.press("confirm")
        driver.until(lambda: isinstance(driver.scene, EndScreen))
        driver.frame()
        assert "Blue won as Red conceded (G5)." in driver.text
