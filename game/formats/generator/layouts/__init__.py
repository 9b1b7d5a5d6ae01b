"""The kinds of place. Adding one changes every seed's map."""

from game.formats.generator.layouts.settlements import FARM, VILLAGE, WORKS
from game.formats.generator.layouts.strongholds import FORT, FRONT
from game.formats.generator.layouts.waters import RIVER, SHORE
from game.formats.generator.layouts.wilds import RIDGE, STONES, WOOD

LAYOUTS = {
    "village": VILLAGE,
    "river": RIVER,
    "wood": WOOD,
    "ridge": RIDGE,
    "works": WORKS,
    "farm": FARM,
    "fort": FORT,
    "shore": SHORE,
    "front": FRONT,
    "stones": STONES,
}
