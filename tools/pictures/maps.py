"""Redraw the game's own pictures in docs/maps.md and docs/themes.md. The playtest takes a few minutes.

python -m tools.pictures.maps [--no-playtest]
"""

import os
import sys
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from game.art.table import TableArt
from game.cli.main import main
from game.formats.maps import load_map
from game.formats.new_map import write_project
from game.formats.themes import shipped_theme
from game.ui.maps.chooser import MapChooser
from game.ui.maps.preview import MapPreview
from tests.ui.driver import Driver

ROOT = Path(__file__).parents[2]
PICTURES = ROOT / "docs" / "pictures"
MISTAKES = """<object id="20" type="rock" x="490" y="520" width="80" height="96"><ellipse/></object>
<object id="21" type="wods" x="1000" y="40" width="160" height="96"/></objectgroup>"""


def draw_themes() -> None:
    loaded, sheet = load_map("crossroads"), pygame.Surface((1536, 1152))
    for number, name in enumerate(("snow", "desert", "night", "barren")):
        art = TableArt(loaded.battlefield, loaded.scenery, shipped_theme(name))
        sheet.blit(art.picture((768, 576)), (number % 2 * 768, number // 2 * 576))
    pygame.image.save(sheet, PICTURES / "themes.jpg")


if __name__ == "__main__":
    draw_themes()
    with tempfile.TemporaryDirectory() as home:
        os.environ["BASE_CONTACT_HOME"] = home
        with Driver(MapChooser()) as driver:
            driver.screenshot(PICTURES / "map-chooser.png")
        starter = write_project(Path(home)).map
        text = starter.read_text(encoding="utf-8")
        starter.write_text(text.replace("</objectgroup>", MISTAKES, 1), encoding="utf-8")
        with Driver(MapPreview(starter)) as driver:
            driver.screenshot(PICTURES / "map-preview.png")
        if "--no-playtest" not in sys.argv:
            main(["playtest", "ford", "--png", str(PICTURES / "map-playtest.png")])
