"""The designer's own art: what is visible of the tile layers, image layers and tile objects."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from game.formats.tiled.drawing import Drawing, Layer
from game.model.scenery import Art, Sprite, Stamp, TileGrid
from game.table.measure import Point


def art_of(drawing: Drawing, corner: Point, size: Point) -> Art | None:
    """`corner` is the pixel of the map that lies at the table's top left."""
    shown = tuple(each for layer in drawing.layers if layer.visible for each in _shown(layer, drawing, corner))
    return Art(size, drawing.pixels_per_inch, shown) if shown else None


def _shown(layer: Layer, drawing: Drawing, corner: Point) -> Iterator[TileGrid | Sprite]:
    left, top = layer.at[0] - corner[0], layer.at[1] - corner[1]
    if layer.picture:
        box = (0, 0, *layer.picture.size)
        yield Sprite(Stamp(layer.picture, box, box), (left, top), layer.ink, repeat=layer.repeat)
    if layer.cells is not None:
        gids = [gid for gid in np.unique(layer.cells).tolist() if gid and drawing.tiles[gid].picture]
        if gids:
            indices = np.zeros(int(layer.cells.max()) + 1, "<u4")
            indices[gids] = np.arange(1, len(gids) + 1)
            yield TileGrid(
                stamps=tuple(drawing.tiles[gid].stamp_in_cell(drawing.cell) for gid in gids),
                cells=indices[layer.cells].tobytes(),
                columns=layer.cells.shape[1],
                cell=drawing.cell,
                at=(left, top),
                ink=layer.ink,
                order=drawing.render_order,
            )
    for figure in sorted(layer.figures, key=lambda figure: figure.at[1]) if layer.top_down else layer.figures:
        if figure.visible and (stamp := figure.stamp()) and stamp.picture:
            ink = replace(layer.ink, opacity=layer.ink.opacity * figure.opacity)
            yield Sprite(stamp, (left + figure.at[0], top + figure.at[1]), ink, figure.rotation)
