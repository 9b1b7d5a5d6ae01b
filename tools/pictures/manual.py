"""Redraw the game's own pictures in docs/pictures: those that are named, or all. The playtest takes a few minutes.

python -m tools.pictures.manual [NAME...]

`tools.tuning.battlefields sheet` draws battlefields.jpg. The two of Tiled are screenshots.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from game import Match, player
from game.art.table import TableArt
from game.campaign.aftermath import Deeds, concluded
from game.campaign.choices import Read, choose
from game.campaign.keeping import KeptRun
from game.campaign.outset import begin
from game.campaign.reading import load_campaign
from game.campaign.steward import marched
from game.cli.main import main
from game.formats.folders import player_folder
from game.formats.maps import load_map
from game.formats.new_map import write_project
from game.formats.themes import shipped_theme
from game.model.events import ArmorRolled
from game.model.sides import BySide
from game.rules import targeting
from game.rules.questions import options
from game.table.bases import gap
from game.ui.battle.scene import BattleScene
from game.ui.battle.seats import seats_for
from game.ui.maps.chooser import MapChooser
from game.ui.maps.preview import MapPreview
from tests.ui.driver import Driver

ROOT = Path(__file__).parents[2]
PICTURES = ROOT / "docs" / "pictures"
MISTAKES = """<object id="20" type="rock" x="490" y="520" width="80" height="96"><ellipse/></object>
<object id="21" type="wods" x="1000" y="40" width="160" height="96"/></objectgroup>"""
SEEDS = range(1, 7)


def moments(seed):
    """Each first shot of a squad that Red could take on turns 2 and 3, with how well it would show the game."""
    match, bot = (
        Match.new(seed=seed, red_army="league-small", blue_army="foundry-small", mission="raid"),
        player("veteran"),
    )
    while (world := match.world).clock.turn <= 3 and not world.result.winner:
        if world.clock.turn > 1 and world.decision.side == "red" and world.decision.waiting_for == "action":
            standing = world.on_table()
            saves = any(isinstance(event, ArmorRolled) for step in match.battle.history[-2:] for event in step.events)
            for squad in world.squads_of(world.activation.unit):
                if options.moves_left(world, squad) < 2 or options.cut_short_by(world, squad):
                    continue
                for target in (each for each in standing if not match.refusal(f"shoot {squad.id} {each.id}")):
                    shot = targeting.shot(world, squad, target)
                    crowding = sum(gap(one, two) < 1.5 for one in (squad, target) for two in standing)
                    interest = 2 * len(shot.modifiers) + 12 * saves + len(standing) / 2 - 2 * crowding
                    interest += 3 * (8 < gap(squad, target) < 16) + 4 * (shot.needed < 7)
                    interest -= sum(2 * each.suppressed + world.unit(each.unit).activated for each in standing) / 1.5
                    interest -= abs(squad.at[0] - 22) / 2 + abs(squad.at[1] - 18) / 2
                    yield interest, match.copy(), squad, target
        match.apply(bot.choose(match))


def battle(path):
    """A real match, stopped when a player is about to shoot. The danger's shading is off, to show the table."""
    _, match, squad, target = max((each for seed in SEEDS for each in moments(seed)), key=lambda each: each[0])
    with Driver(scene := BattleScene(match, seats_for(BySide("human", "veteran"))), size=(1920, 1080)) as driver:
        scene.board.art.finish()
        scene.controls.select(squad.id)
        driver.press("danger")
        driver.hover(scene.board.camera.place(target.at))
        for _ in range(20):
            driver.frame(1)
        driver.screenshot(path)


def campaign(path):
    """The offers before the fourth battle, with the first three unplayed."""
    run = choose(begin(load_campaign("league"), 4), Read())
    for outcome in "won", "withdrew", "won":
        run = marched(run)
        run = choose(concluded(run, outcome, dict.fromkeys(run.lineup, Deeds(alive=True))), Read())
    with Driver(size=(1600, 900)) as driver:
        driver.app.go.run(KeptRun.create(run))
        driver.settle()
        driver.screenshot(path)


def themes(path):
    loaded, sheet = load_map("crossroads"), pygame.Surface((1536, 1152))
    for number, name in enumerate(("snow", "desert", "night", "barren")):
        art = TableArt(loaded.battlefield, loaded.scenery, shipped_theme(name))
        sheet.blit(art.picture((768, 576)), (number % 2 * 768, number // 2 * 576))
    pygame.image.save(sheet, path)


def map_chooser(path):
    with Driver(MapChooser()) as driver:
        driver.screenshot(path)


def map_preview(path):
    starter = write_project(player_folder("maps")).map
    starter.write_text(starter.read_text(encoding="utf-8").replace("</objectgroup>", MISTAKES, 1), encoding="utf-8")
    with Driver(MapPreview(starter)) as driver:
        driver.screenshot(path)


def mission_preview(path):
    starter = write_project(player_folder("maps"), mission=True).map
    shutil.copy(ROOT / "tests" / "formats" / "tiled" / "ambush.tmx", starter)
    with Driver(MapPreview(starter)) as driver:
        driver.screenshot(path)


def map_playtest(path):
    main(["playtest", "ford", "--png", str(path)])


DRAWN = {
    "battle.png": battle,
    "campaign.jpg": campaign,
    "themes.jpg": themes,
    "map-chooser.png": map_chooser,
    "map-preview.png": map_preview,
    "mission-preview.png": mission_preview,
    "map-playtest.png": map_playtest,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or DRAWN:
        with tempfile.TemporaryDirectory() as home:
            os.environ["BASE_CONTACT_HOME"] = home
            DRAWN[name](PICTURES / name)
