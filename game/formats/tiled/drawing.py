"""A map as it looks in Tiled, in its own pixels: frozen data that owes nothing to pytmx."""

from msgspec import Struct

from game.formats.tiled.cells import Cells
from game.formats.tiled.names import Properties
from game.model.scenery import Box, Flips, Ink, Picture, Stamp
from game.table.measure import Point


class Tile(Struct, frozen=True, kw_only=True):
    """A tile, turned one way."""

    kind: str
    properties: Properties
    picture: Picture | None
    part: Box
    flips: Flips
    shift: Point
    alignment: str
    fills_cell: bool
    keeps_aspect: bool
    colliders: tuple["Figure", ...]

    def stamp(self, width: float, height: float, anchor: Point = (0, 0)) -> Stamp:
        """The tile drawn at this size. As in Tiled, `anchor` is the bottom left corner even of a turned tile."""
        across, down = width / self.part[2], height / self.part[3]
        if self.keeps_aspect:
            across = down = min(across, down)
        drawn = self.part[2] * across, self.part[3] * down
        if self.flips.diagonal:
            width, height, drawn = height, width, (drawn[1], drawn[0])
        left = anchor[0] + self.shift[0] * across + (width - drawn[0]) / 2
        top = anchor[1] + self.shift[1] * down - (height + drawn[1]) / 2
        return Stamp(self.picture, self.part, (left, top, *drawn), self.flips)

    def stamp_in_cell(self, cell: Point) -> Stamp:
        """The tile as painted, measured from its cell's top left."""
        return self.stamp(*(cell if self.fills_cell else self.part[2:]), anchor=(0, cell[1]))


class Figure(Struct, frozen=True, kw_only=True):
    """An object. It turns about `at`, and its `points` are measured from there."""

    id: int = 0
    """0 if it has none, as before Tiled 0.11."""
    place: str
    classes: tuple[str, ...] = ()
    """Its own, then its template's."""
    name: str = ""
    properties: Properties = {}
    shape: str = "point"
    at: Point = (0, 0)
    size: Point = (0, 0)
    rotation: float = 0
    points: tuple[Point, ...] = ()
    visible: bool = True
    opacity: float = 1
    tile: Tile | None = None
    text: str = ""
    text_size: int = 0

    @property
    def own_classes(self) -> tuple[str, ...]:
        """All that do not come from its layer."""
        return *self.classes, self.tile.kind if self.tile else ""

    def stamp(self) -> Stamp | None:
        """Its tile as placed, measured from `at`."""
        if not self.tile:
            return None
        width, height = self.size[0] or self.tile.part[2], self.size[1] or self.tile.part[3]
        alignment = self.tile.alignment if self.tile.alignment not in ("", "unspecified") else "bottomleft"
        across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
        up = 0 if "bottom" in alignment else 1 if "top" in alignment else 0.5
        return self.tile.stamp(width, height, (-across * width, up * height))


class Layer(Struct, frozen=True, kw_only=True):
    """It has figures, or cells that index `Drawing.tiles`, or a picture."""

    place: str
    classes: tuple[str, ...]
    """Its class, then its name."""
    group_classes: tuple[str, ...]
    """The same for each group around it, from the innermost."""
    properties: Properties
    at: Point
    visible: bool
    ink: Ink
    figures: tuple[Figure, ...] = ()
    top_down: bool = True
    cells: Cells | None = None
    picture: Picture | None = None
    repeat: tuple[bool, bool] = (False, False)

    def properties_of(self, figure: Figure) -> Properties:
        """Its own come first, then its tile's, then the layer's."""
        return {**self.properties, **(figure.tile.properties if figure.tile else {}), **figure.properties}


class Drawing(Struct, frozen=True, kw_only=True):
    kind: str
    """The map's own class."""
    size: Point
    infinite: bool
    cell: Point
    pixels_per_inch: Point
    render_order: str
    properties: Properties
    tiles: dict[int, Tile]
    layers: tuple[Layer, ...]
