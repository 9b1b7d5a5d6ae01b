"""The random battlefield in match set-up: the re-roll, the choice of place, size and theme, and keeping one."""

from game.formats.folders import player_folder
from game.formats.generator.layouts import LAYOUTS
from game.formats.generator.request import SMALL_SIZE, USUAL_SIZE, Request, is_random, request_named
from game.formats.new_map import write_project
from game.formats.themes import theme_names
from game.match import new_seed
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Shell

_SIZES = (30, 24), SMALL_SIZE, (42, 32), USUAL_SIZE, (60, 44), (72, 48)
_SEEDS = 1_000_000
"""Few enough digits to tell a friend."""


def roll(ui: Ui, box: Box, map: str) -> str:
    """The map's name: a new random one if the button was chosen."""
    label = "Re-roll" if is_random(map) else "Random"
    if not ui.button(label, box, "x", "dice", tip="A battlefield that nobody has fought over"):
        return map
    return (request_named(map) if is_random(map) else Request(0))._replace(seed=new_seed() % _SEEDS).name


def adjust(ui: Ui, row: Box, map: str) -> str:
    request, (first, second, third) = request_named(map), row.columns(3, 4)
    places = {"": "Any place"} | {name: name.title() for name in LAYOUTS}
    sizes = {size: "{} × {}".format(*size) for size in sorted({*_SIZES, request.size})}
    themes = {"": "Any theme"} | {name: name.title() for name in theme_names() if ":" not in name}
    adjusted = request._replace(
        layout=ui.stepper("Place", first, places, request.layout, wraps=True),
        size=ui.stepper("Size", second, sizes, request.size),
        theme=ui.stepper("Theme", third, themes, request.theme, wraps=True),
    )
    return map if adjusted == request else adjusted.name


def keep(ui: Ui, app: Shell, box: Box, map: str) -> None:
    request = request_named(map)
    if ui.button("Keep it", box, "k", "save", tip=f"Add number {request.seed} to your maps, where Tiled can open it"):
        made = write_project(player_folder("maps"), random=request)
        app.toast(f"It is now among your maps, as {made.map.name}.")
