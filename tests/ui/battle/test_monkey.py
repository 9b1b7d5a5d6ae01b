"""Random clicks, keys and resizes, which must never crash the battle or leave it showing another state."""

import random

import pytest

from game import Match, player
from game.model.ruleset import RULESETS
from game.model.sides import BySide
from game.ui import keys
from tests.ui.battle.table_driver import TableDriver

KEYS = [name for name in keys.ACTIONS if name not in ("full_screen", "hint")]


def poke(driver, chance):
    world, roll = driver.world, chance.random()
    squads, stance = world.on_table(), driver.battle.controls.stance
    if driver.scene is not driver.battle:
        driver.press("back")
    elif stance is None and roll < 0.5:
        driver.press("next_unit")
    elif roll < 0.3 and squads:
        driver.click(driver.place(chance.choice(squads).id))
    elif roll < 0.5:
        x, y = stance.squad.at if stance and stance.squad.on_table else (24, 18)
        driver.shift(chance.random() < 0.15)
        driver.click(driver.place((x + chance.uniform(-9, 9), y + chance.uniform(-9, 9))), chance.choice([1, 1, 1, 3]))
    elif roll < 0.75:
        driver.press(chance.choice(KEYS))
    elif roll < 0.93:
        driver.click(chance.choice([name for name in driver.ui.named if name != "Hint"]))
    elif roll < 0.94:
        driver.resize(chance.choice([(1280, 720), (1024, 600), (1100, 1000), (1500, 640)]))
    else:
        driver.wheel(chance.choice([-3, -3, 2]))
    if chance.random() < 0.7:
        driver.battle.board.skip()
        driver.frame()


@pytest.mark.parametrize(("ruleset", "mission"), [*((each, "hold") for each in RULESETS), ("standard", "raid")])
def test_random_input_leaves_the_table_showing_the_match(ruleset, mission):
    match = Match.new(seed=1, red_army="halcyon-small", blue_army="foundry-small", ruleset=ruleset, mission=mission)
    bot, chance = player("greedy"), random.Random(1)
    while match.world.decision.waiting_for == "deploy":
        match.apply(bot.choose(match))
    deployed = len(match.battle.history)
    with TableDriver(match, BySide("human", "human")) as driver:
        for _ in range(70):
            poke(driver, chance)
        driver.battle.board.skip()
        assert len(match.battle.history) > deployed
        assert driver.battle.board.world.snapshot() == match.world.snapshot()
