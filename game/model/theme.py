"""How a table is painted: a form and some colours for each kind of terrain, and a light. See docs/themes.md."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

COLOUR = r"\A#[0-9a-fA-F]{6}\Z"
Colour = Annotated[str, Meta(pattern=COLOUR)]
Pair = tuple[Colour, Colour]
Colours = Annotated[tuple[Colour, ...], Meta(min_length=1, max_length=12)]
Share = Annotated[float, Meta(ge=0, le=1)]

GroundForm = Literal["meadow", "drifts", "dunes", "moor", "cracked"]
PlantForm = Literal["broadleaf", "conifers", "palms", "willows", "dead", "cacti", "ferns", "thorns"]
RockForm = Literal["boulders", "mesas", "columns"]
WaterForm = Literal["ripples", "floes", "oasis", "lilies", "sludge"]
RoadForm = Literal["asphalt", "cobbles"]
WallForm = Literal["barriers", "drystone", "sandbags"]
BuildingForm = Literal["bunkers", "lodges", "adobe", "townhouses", "works"]


class Light(Struct, frozen=True):
    sky: Colour
    """What is left in a shadow. Level ground in the open has this and the sun's, added together."""
    sun: Colour
    glow: Colour
    """Of lamps and windows."""
    lamps: Share


class Soil(Struct, frozen=True):
    form: GroundForm
    earth: Pair
    cover: Pair
    """Grass, snow, sand or ash."""
    specks: Colour
    tufts: Colours
    pebbles: Colour
    worn: Colour
    """Round the foot of whatever stands on it."""
    moss: Colour
    dust: Colour
    dusting: Share
    """How much dust or snow has settled on the terrain."""


class Plants(Struct, frozen=True):
    form: PlantForm
    floor: Pair
    edge: Colour
    leaves: Annotated[tuple[Pair, ...], Meta(min_length=1, max_length=12)]
    """Each plant takes one pair: its depths and its tips."""


class Scrub(Plants, frozen=True):
    tufts: Colours


class Rough(Struct, frozen=True):
    floor: Pair
    lip: Colour
    pit: Colour


class Rock(Struct, frozen=True):
    form: RockForm
    stone: Pair
    scree: Colour


class Water(Struct, frozen=True):
    form: WaterForm
    bank: Pair
    """Dry, then wet."""
    depths: tuple[Colour, Colour, Colour]
    foam: Colour
    reeds: Colours


class Roads(Struct, frozen=True):
    form: RoadForm
    surface: Colour
    markings: Pair
    """Along the edges, and down the middle."""
    verge: Colour
    track: Pair
    """A dirt track, and its ruts."""
    timber: Colour


class Walls(Struct, frozen=True):
    """And ruins."""

    form: WallForm
    stone: Colour
    paving: Colour
    rubble: Colour


class Buildings(Struct, frozen=True):
    form: BuildingForm
    walls: Colour
    roofs: Colours
    trim: Colour


class Fittings(Struct, frozen=True):
    """The small things on roofs, walls and streets."""

    steel: Colour
    iron: Colour
    rust: Colour
    glass: Colour
    white: Colour
    yellow: Colour


class Theme(Struct, frozen=True):
    light: Light
    ground: Soil
    woods: Plants
    scrub: Scrub
    rough: Rough
    rock: Rock
    water: Water
    roads: Roads
    walls: Walls
    buildings: Buildings
    fittings: Fittings
