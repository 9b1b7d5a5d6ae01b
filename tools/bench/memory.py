"""Whether memory stays flat over 500 matches, over 20 in one window, and through a run. Needs the `bench` extra.

python -m tools.bench.memory [matches|window|run]
"""

import gc
import os
import sys
import tempfile
from unittest import mock

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import psutil

from game import Match
from game.analysis.batch import play_out, seated
from game.campaign.keeping import KeptRun
from game.campaign.outset import begin
from game.campaign.reading import load_campaign
from game.campaign.run import Run
from game.formats.maps import shipped_maps
from game.model.sides import BySide
from game.ui.battle.scene import BattleScene
from game.ui.campaign.company import CompanyScreen
from game.ui.campaign.promotions import Promotions
from game.ui.campaign.run_screen import RunScreen
from game.ui.navigator import new_battle
from game.ui.start import new_app
from tests.ui.driver import Driver

ARMIES = ["league-small", "halcyon-small", "foundry-small"]
KEYS = {Promotions: ["1"], CompanyScreen: ["a", "confirm"]}


def match_number(number: int, turns: int | None = None) -> Match:
    maps = shipped_maps()
    red, blue = ARMIES[number // len(maps) % 3], ARMIES[number // 2 % 3]
    return Match.new(maps[number % len(maps)], number, red_army=red, blue_army=blue, turns=turns)


def megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


def report(what: str, number: int, note: str = "") -> None:
    gc.collect()
    print(f"after {number} {what}: {megabytes():.0f} MB{note}", flush=True)


def matches() -> None:
    for number in range(1, 501):
        play_out(match_number(number), seated(BySide("greedy", "random"), number))
        if number % 100 == 0:
            report("matches", number)


def window() -> None:
    with Driver(app=new_app((1920, 1080), inline=True)) as driver:
        most = 0.0
        for number in range(1, 21):
            driver.app.push(battle := new_battle(match_number(number, turns=3), BySide("greedy", "random")))
            while driver.scene is battle:
                driver.frame(1)
                battle.board.skip()
                most = max(most, megabytes())
            driver.app.close(battle)
            del battle
            driver.frame()
            if number % 4 == 0:
                report("matches in one window", number, f", and at most {most:.0f} MB during the last four")
                most = 0.0


def run(campaign: str = "league") -> None:
    """By the keys, with `greedy` in the player's place and `random` in the enemy's, so that it reaches battle 8."""

    def players(run: Run) -> BySide[str]:
        return BySide("random", "random").but(run.marched.side, "greedy")

    with (
        mock.patch("game.ui.navigator.players_of", players),
        Driver(app=new_app((1920, 1080), inline=True)) as driver,
    ):
        driver.app.go.run(kept := KeptRun.create(begin(load_campaign(campaign), 1)))
        while kept.run.stage != "over":
            if isinstance(battle := driver.scene, BattleScene) and not battle.ended:
                driver.frame(1)
                battle.board.skip()
                continue
            reported = kept.run.stage == "report" and isinstance(driver.scene, RunScreen)
            for key in KEYS.get(type(driver.scene), ["confirm"]):
                driver.press(key)
            if reported:
                report("battles of a run", len(kept.run.reports))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BASE_CONTACT_HOME"] = home
        for name in sys.argv[1:] or ["matches", "window", "run"]:
            {"matches": matches, "window": window, "run": run}[name]()
