"""Takes the README's picture of a campaign: the offers before its fourth battle, with the first three unplayed.

python -m tools.pictures.campaign [FILE]
"""

import os
import sys
import tempfile
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.campaign.aftermath import Deeds, concluded
from game.campaign.choices import Read, choose
from game.campaign.keeping import KeptRun
from game.campaign.outset import begin
from game.campaign.reading import load_campaign
from game.campaign.steward import marched
from game.ui.app import App

SIZE = (1600, 900)
PICTURE = Path(__file__).resolve().parents[2] / "docs" / "pictures" / "campaign.jpg"


def main(path):
    run = choose(begin(load_campaign("league"), 4), Read())
    for outcome in "won", "withdrew", "won":
        run = marched(run)
        run = choose(concluded(run, outcome, dict.fromkeys(run.lineup, Deeds(alive=True))), Read())
    app = App(SIZE, inline=True)
    app.go.run(KeptRun.create(run))
    for second in range(3):
        app.frame(second)
    pygame.image.save(app.ui.surface, path)
    app.shut()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BASE_CONTACT_HOME"] = home
        main(Path(sys.argv[1]) if len(sys.argv) > 1 else PICTURE)
