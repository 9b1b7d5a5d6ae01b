"""Random clicks, keys and resizes through every scene. Nothing may crash, and every screen must let the player leave.

    python -m tools.soak.window [INPUTS] [FIRST_SEED]

Each run of 125 inputs starts from the main menu, a match or a campaign, with a player's folder that all runs share.
"""

import contextlib
import os
import random
import re
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game import Match
from game.campaign.choices import March
from game.campaign.keeping import KeptRun
from game.formats.folders import ASSETS, MAPS, player_folder
from game.model.sides import BySide
from game.ui import keys
from game.ui.battle.scene import BattleScene
from game.ui.campaign.portraits import CardSheet
from game.ui.missions.briefing import Briefing
from game.ui.navigator import new_battle
from game.ui.scene import Scene
from game.ui.scenes.menu import MainMenu
from game.ui.scenes.rulebook import Rulebook
from game.ui.start import new_app
from tests.packs.samples import packed
from tests.ui.battle.table_driver import Unpainted
from tests.ui.campaign.samples import after, in_camp
from tests.ui.driver import Driver
from tools.soak.files import play_on
from tools.soak.scenarios import any_scenario

RUN = 125
PAINTED = 25
"""One run in so many has its tables painted, which takes longer than all the rest."""
SIZES = [(1280, 720), (1366, 700), (1920, 1080), (1281, 1000), (2560, 720), (900, 600)]
TYPED = ["a", "Rifles", "9", "-1", "北京 مرحبا 🎲", "../../x", "\0\n", "w" * 300]
KEYS = [*keys.ACTIONS, *"abcdghijklmnoprs123", *(f"ctrl+{letter}" for letter in "noprsz"), "delete", "home", "end"]
KEYS += ["tab", "tab", "return", "space", "up", "down", "left", "right", "backspace"]
DROPPED = [MAPS / "outpost.tmx", ASSETS / "armies/league.toml", ASSETS / "art/backdrop.jpg", MAPS, Path("nowhere")]
WAYS_OUT = re.compile(r"(?i)leave|main menu|back|discard|close|^ok|don.t save")


def leaves(name: str) -> bool:
    return name in ("back", "Back", "Quit", "Concede") or bool(WAYS_OUT.search(name))


def one_input(driver: Driver, rng: random.Random) -> None:
    ui, scene, roll = driver.ui, driver.scene, rng.random()
    anywhere = rng.uniform(0, ui.screen.w), rng.uniform(0, ui.screen.h)
    if isinstance(scene, BattleScene) and rng.random() < 0.5 and (squads := scene.match.world.on_table()):
        (x, y), spread = rng.choice(squads).at, rng.choice([0, 0, 3, 8])
        point = scene.board.camera.place((x + rng.uniform(-spread, spread), y + rng.uniform(-spread, spread)))
        driver.hover(point)
        driver.click(point, rng.choice([1] * 9 + [3]))
    elif roll < 0.5 and (names := [name for name in ui.named if name != "Quit"]):
        # Ways out are taken less often, or no screen would be explored.
        driver.click(rng.choices(names, [0.15 if leaves(name) else 1 for name in names])[0])
    elif roll < 0.62:
        driver.click(anywhere, rng.choice([1, 1, 2, 3]))
    elif roll < 0.85:
        driver.press(rng.choice(KEYS), shift=rng.random() < 0.1)
    elif roll < 0.89:
        driver.drag(anywhere, (rng.uniform(0, ui.screen.w), rng.uniform(0, ui.screen.h)), rng.choice([1, 2, 3]))
    elif roll < 0.94:
        driver.hover(anywhere)
        driver.wheel(rng.choice([-9, -1, 1, 9]))
    elif roll < 0.98:
        driver.type(rng.choice(TYPED))
    elif roll < 0.996:
        driver.resize(rng.choice(SIZES))
    else:
        driver.drop(rng.choice([*DROPPED, player_folder("raid.zip")]))


def leave(driver: Driver, rng: random.Random) -> None:
    for _ in range(200):
        if not driver.app.scenes or isinstance(driver.scene, MainMenu):
            return
        exits = [name for name in driver.ui.named if WAYS_OUT.search(name) and not driver.unavailable(name)]
        if exits and rng.random() < 0.8:
            driver.click(rng.choice(exits))
        else:
            driver.press("back")
    raise AssertionError(f"{type(driver.scene).__name__} cannot be left:\n{driver.text}")


class QuickDriver(Driver):
    def settle(self, most: int = 1) -> None:
        super().settle(most)

    def frame(self, seconds: float = 0.4) -> None:
        super().frame(seconds)


class Blank(Unpainted):
    def __init__(self, *_: object, **__: object) -> None:
        pass

    def picture(self, size: tuple[int, int]) -> pygame.Surface:
        return pygame.Surface(size)


@contextlib.contextmanager
def blank_tables() -> Iterator[None]:
    with (
        mock.patch("game.ui.board.view._art", Blank),
        mock.patch("game.ui.maps.paintings.TableArt", Blank),
        mock.patch("game.ui.maps.preview.TableArt", Blank),
        mock.patch("game.ui.campaign.atlas.paint_country", lambda *_: pygame.Surface((8, 8))),
    ):
        yield


def one_run(seed: int, inputs: int, seen: Counter[str]) -> None:
    rng, app = random.Random(seed), new_app(SIZES[0], inline=True)
    app.settings.scale = 1
    if seed % 4 == 0:
        match = Match.begin(any_scenario(seed // 4), seed)
        play_on(match, rng, rng.choice([0, 30, 30, 60]))
        if seed % 16 == 0 and match.world.decision.side:
            match.apply("concede")
        app.push(new_battle(match, BySide("human", rng.choice(["human", "recruit"]))))
    elif seed % 8 == 2:
        app.go.run(KeptRun.create(after(*rng.choices(["won", "withdrew", "lost"], k=rng.randrange(4)))))
    elif seed % 16 == 6:
        kept = KeptRun.create(in_camp())
        kept.choose(March(0))
        app.go.run(kept)
    with QuickDriver(app=app) as driver:
        if seed % 32 == 6:
            # Random inputs hardly ever get this far.
            driver.until(lambda: isinstance(driver.scene, BattleScene) or driver.press("confirm"))
            for button in "Menu", "Withdraw":
                driver.click(button)
        for _ in range(inputs):
            if not app.scenes:
                return
            seen[type(driver.scene).__name__] += 1
            # So many things lead to these pages that they would get most of the inputs.
            if isinstance(driver.scene, Rulebook | Briefing | CardSheet) and rng.random() < 0.25:
                driver.press("back")
            else:
                one_input(driver, rng)
        leave(driver, rng)


def soak(inputs: int, seed: int = 0) -> tuple[Counter[str], list[str]]:
    """How many inputs each scene got, and each fault."""
    seen, faults = Counter[str](), []
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, BASE_CONTACT_HOME=home),
        mock.patch("game.ui.desktop._launch"),
        mock.patch("game.analysis.playtest.FOR_A_MAP", ("random", 1)),
        mock.patch("game.analysis.playtest.FOR_A_MISSION", ("random", 1)),
        mock.patch("game.ui.armies.trial.GAMES", 1),
    ):
        packed(Path(home))
        while seen.total() < inputs and len(faults) < 20:
            try:
                with blank_tables() if seed % PAINTED else contextlib.nullcontext():
                    one_run(seed, min(RUN, inputs - seen.total()), seen)
            except Exception:
                faults.append(f"seed {seed}\n{traceback.format_exc(limit=-6)}")
                print(faults[-1], flush=True)
            seed += 1
    return seen, faults


def scenes_under(base: type) -> set[str]:
    return {name for kind in base.__subclasses__() for name in scenes_under(kind)} or {base.__name__}


if __name__ == "__main__":
    seen, faults = soak(*map(int, sys.argv[1:] or ["20000"]))
    pygame.quit()
    unseen = scenes_under(Scene) - set(seen)
    print(dict(seen.most_common()), f"scenes not reached: {sorted(unseen) or 'none'}", sep="\n")
    print(f"{seen.total()} inputs, {len(faults)} faults")
    sys.exit(bool(faults))
