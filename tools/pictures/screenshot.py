"""Takes the README's picture: a real match, stopped at a moment when a player is about to shoot.

python -m tools.pictures.screenshot [FILE]
"""

import os
import sys
import tempfile
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game import Match, player
from game.model.events import ArmorRolled
from game.model.sides import BySide
from game.rules import targeting
from game.rules.questions import options
from game.table.bases import gap
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.battle.seats import seats_for

SEEDS = range(1, 9)
SIZE = (1920, 1080)
PICTURE = Path(__file__).resolve().parents[2] / "docs" / "pictures" / "battle.png"


def moments(seed):
    """Each first shot of a squad that Red could take on turns 2 and 3, with how well it would show the game."""
    match, bot = Match.new(seed=seed, red_army="league", blue_army="foundry"), player("veteran")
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
                    interest = 2 * len(shot.modifiers) + 6 * saves + len(standing) / 2 - 2 * crowding
                    interest += 3 * (8 < gap(squad, target) < 16) + 4 * (shot.needed < 7)
                    interest -= sum(2 * each.suppressed + world.unit(each.unit).activated for each in standing) / 1.5
                    interest -= abs(squad.at[0] - 22) / 2 + abs(squad.at[1] - 18) / 2
                    yield interest, match.copy(), squad, target
        match.apply(bot.choose(match))


def main(path):
    _, match, squad, target = max((each for seed in SEEDS for each in moments(seed)), key=lambda each: each[0])
    app = App(SIZE, inline=True)
    app.push(scene := BattleScene(match, seats_for(BySide("human", "veteran"))))
    app.frame(0)
    scene.board.art.finish()
    scene.controls.select(squad.id)
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=scene.board.camera.pixel(target.at)))
    for second in range(1, 40):
        app.frame(second)
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(app.ui.surface, path)
    app.shut()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BASE_CONTACT_HOME"] = home
        main(Path(sys.argv[1]) if len(sys.argv) > 1 else PICTURE)
