"""The adapter: pytmx reads the normalised map, and what it read is copied into a `Drawing`."""

import os
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from game.formats.tiled.drawing import Drawing, Figure, Layer, Tile
from game.formats.tiled.names import read_list, read_properties
from game.formats.tiled.normalise import Plain, normalise
from game.formats.tiled.sources import Sources
from game.model.scenery import Flips, Ink

_USUAL_TEXT_SIZE = 16


def read(path: Path, sources: Sources) -> Drawing:
    plain = normalise(path, sources)
    tiled = _parsed(plain, path)
    cell = tiled.tilewidth, tiled.tileheight
    tiles = {
        gid: _tile(tiled.get_tile_properties_by_gid(gid), flags, plain, cell)
        for turned in tiled.gidmap.values()
        for gid, flags in turned
    }
    # pytmx sorts layers by kind, and takes collision shapes for layers too.
    layers = sorted((layer for layer in tiled.layers if "order" in vars(layer)), key=lambda layer: int(layer.order))
    return Drawing(
        kind=plain.root.get("kind", ""),
        size=(tiled.width * cell[0], tiled.height * cell[1]),
        infinite=bool(tiled.infinite),
        cell=cell,
        pixels_per_inch=plain.pixels_per_inch,
        render_order=tiled.renderorder,
        properties=read_properties(tiled.properties),
        tiles=tiles,
        layers=tuple(_layer(layer, tiles, plain) for layer in layers),
    )


def _parsed(plain: Plain, path: Path) -> Any:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    tiled = pytmx.TiledMap(invert_y=False)
    tiled.filename = str(path)
    # It is called for every cell, and its answer for a gid never changes.
    tiled.register_gid_check_flags = cache(tiled.register_gid_check_flags)
    # pytmx would copy a tile's properties into its objects, and `meaning` decides which of them win.
    tiled.get_tile_properties_by_gid = lambda _: None
    tiled.parse_xml(plain.root)
    del tiled.register_gid_check_flags, tiled.get_tile_properties_by_gid
    return tiled


def _tile(read: dict[str, Any], flags: Any, plain: Plain, cell: tuple[int, int]) -> Tile:
    left, top, width, height = map(float, read["part"].split())
    across, down = map(float, read["shift"].split())
    return Tile(
        kind=read["type"],
        properties=read_properties(read),
        picture=plain.pictures[int(read["picture"])],
        part=(left, top, width or cell[0], height or cell[1]),
        flips=Flips(*map(bool, (flags.flipped_diagonally, flags.flipped_horizontally, flags.flipped_vertically))),
        shift=(across, down),
        alignment=read["alignment"],
        fills_cell=read["rendersize"] == "grid",
        keeps_aspect=read["fillmode"] == "preserve-aspect-fit",
        colliders=tuple(_figure(each, {}) for each in read.get("colliders", ()) if each.shape not in ("point", "text")),
    )


def _figure(read: Any, tiles: dict[int, Tile]) -> Figure:
    said = vars(read)
    return Figure(
        id=read.id,
        place=said.get("place", ""),
        name=read.name or "",
        classes=read_list(read.properties, "classes"),
        properties=read_properties(read.properties),
        shape=read.shape,
        at=(read.x, read.y),
        size=(read.width, read.height),
        rotation=read.rotation,
        points=tuple((x - read.x, y - read.y) for x, y in said.get("points", ())),
        visible=bool(read.visible),
        opacity=min(1, max(0, said.get("opacity", 1))),
        tile=tiles.get(read.gid),
        text=said.get("text", ""),
        text_size=int(said["letters"]) if said.get("letters", "").isdecimal() else _USUAL_TEXT_SIZE,
    )


def _layer(read: Any, tiles: dict[int, Tile], plain: Plain) -> Layer:
    said = vars(read)
    red, green, blue, alpha = map(float, read.tint.split())
    return Layer(
        place=read.name,
        classes=read_list(read.properties, "classes"),
        group_classes=read_list(read.properties, "groups"),
        properties=read_properties(read.properties),
        at=(float(read.left), float(read.top)),
        visible=bool(read.shown),
        ink=Ink((red, green, blue), alpha, read.blend),
        figures=tuple(_figure(each, tiles) for each in read) if isinstance(read, list) else (),
        top_down=read.draworder != "index",
        cells=np.array(said.pop("data"), np.uint32) if "data" in said else None,
        picture=plain.pictures[int(read.picture)] if "picture" in said else None,
        repeat=("x" in said.get("repeat", ""), "y" in said.get("repeat", "")),
    )
