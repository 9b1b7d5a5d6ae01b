"""Redraw the game's own pictures in docs/maps.md. The playtest takes a few minutes.

python -m tools.pictures.maps [--no-playtest]
"""

import os
import sys
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from game.cli.main import main
from game.formats.new_map import write_project
from game.ui.maps.chooser import MapChooser
from game.ui.maps.preview import MapPreview
from tests.ui.driver import Driver

ROOT = Path(__file__).parents[2]
PICTURES = ROOT / "docs" / "pictures"
MISTAKES = """<object id="20" type="rock" x="490" y="520" width="80" height="96"><ellipse/></object>
<object id="21" type="wods" x="1000" y="40" width="160" height="96"/></objectgroup>"""

if __name__ == "__main__":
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
