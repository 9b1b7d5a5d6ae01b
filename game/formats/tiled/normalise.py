"""Any orthogonal map, checked and rewritten as the plain TMX that pytmx reads rightly.

The result has one embedded tileset, and no groups, templates or chunks. A thing's classes are among its properties.
What pytmx has no word for (a shape's kind, a layer's place in the order) rides along as further attributes.
"""

import base64
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from game.formats.errors import quoted
from game.formats.tiled import cells
from game.formats.tiled.faults import MOST, Fault, at, count, flag, number
from game.formats.tiled.names import (
    MISSION_MAP_PROPERTIES,
    class_of,
    lowered,
    positive,
    properties_of,
    write_properties,
)
from game.formats.tiled.objects import Renumber
from game.formats.tiled.sources import Sources, colour
from game.formats.tiled.tilesets import Tiles
from game.model.battlefield import LONGEST_SIDE
from game.model.scenery import Picture


class Plain(NamedTuple):
    root: Element
    pictures: list[Picture | None]
    pixels_per_inch: tuple[float, float]


class _Setting(NamedTuple):
    """What a layer has of its own and from the groups around it."""

    left: float = 0
    top: float = 0
    visible: bool = True
    tint: tuple[float, ...] = (1, 1, 1, 1)
    properties: dict[str, str] = {}  # noqa: RUF012
    classes: tuple[str, ...] = ()
    """Its class and its name, then those of each group."""


def check_size(width: float, height: float) -> None:
    if max(width, height) > LONGEST_SIDE + 1e-6:
        raise Fault(
            f"the table would be {width:.10g} by {height:.10g} inches, and the limit is {LONGEST_SIDE} a side"
            " (a larger pixels_per_inch makes it smaller)",
            "the map's size",
        )
    if min(width, height) < 0.01:
        raise Fault(f"the table would be {width:g} by {height:g} inches, which is no room at all", "the map's size")


def normalise(path: Path, sources: Sources) -> Plain:
    root = sources.read(path, "map")
    with at("the map's properties"):
        plain, cell, scale = _header(root)
    layers = list(islice(_flattened(root, _Setting()), MOST["layers"] + 1))
    with at("the map's layers"):
        sources.budget.spend(len(layers), "layers")
    blocks = {}
    for layer, _ in layers:
        with at(_place(layer)):
            blocks[layer] = cells.blocks(layer, root, sources.budget) if layer.tag == "layer" else []
    tiles = Tiles(sources)
    with at("the map's tilesets"):
        renumber = tiles.of(root, path.parent)
    for order, (layer, setting) in enumerate(layers):
        written = _layer(layer, setting, order)
        with at(place := _place(layer)):
            if layer.tag == "objectgroup":
                _write_objects(written, layer, tiles, path.parent, renumber)
            elif layer.tag == "imagelayer":
                picture = sources.picture(layer.find("image"), path.parent, place)
                written.set("picture", str(tiles.pictures.setdefault(picture, len(tiles.pictures))))
                written.set("repeat", "".join(axis for axis in "xy" if flag(layer, f"repeat{axis}")))
                SubElement(written, "image")
            else:
                data = layer.find("data")
                patches = [each for block in blocks[layer] if data is not None and (each := cells.patch(data, *block))]
                if not patches:
                    continue
                if flag(root, "infinite"):
                    left, top, right, bottom = cells.extent(patches)
                    check_size((right - left) * cell[0] / scale[0], (bottom - top) * cell[1] / scale[1])
                column, row, grid = cells.joined(patches, sources.budget)
                written.set("left", repr(setting.left + (column + number(layer, "x")) * cell[0]))
                written.set("top", repr(setting.top + (row + number(layer, "y")) * cell[1]))
                _write_cells(written, grid, renumber)
        plain.append(written)
    plain.append(tiles.collection)
    return Plain(plain, list(tiles.pictures), scale)


def _header(root: Element) -> tuple[Element, tuple[int, int], tuple[float, float]]:
    """The map's own element, the size of its cells and its scale."""
    if lowered(orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise Fault(f"the orientation is {quoted(orientation)}, and only orthogonal maps can be played")
    sizes = {name: count(root, name) for name in ("width", "height", "tilewidth", "tileheight")}
    infinite = flag(root, "infinite")
    for name in ("tilewidth", "tileheight") if infinite else sizes:
        if not sizes[name]:
            said = f"is {quoted(root.get(name))}" if name in root.attrib else "is missing"
            raise Fault(f"this is not a Tiled map that can be played: its {name} {said}, and must be at least 1")
    cell = sizes["tilewidth"], sizes["tileheight"]
    properties = properties_of(root, MISSION_MAP_PROPERTIES)
    given = positive(properties, "pixels_per_inch")
    scale = (given, given) if given else cell
    if not infinite:
        check_size(sizes["width"] * cell[0] / scale[0], sizes["height"] * cell[1] / scale[1])
    plain = Element("map", {name: str(value) for name, value in sizes.items()}, kind=class_of(root))
    plain.attrib.update(infinite="yes" if infinite else "", renderorder=root.get("renderorder", "right-down"))
    write_properties(plain, properties)
    return plain, cell, scale


def _place(layer: Element) -> str:
    return f"layer {quoted(layer.get('name', ''))}"


def _flattened(group: Element, around: _Setting) -> Iterator[tuple[Element, _Setting]]:
    """Every layer from the bottom up, however deep in groups."""
    for layer in group:
        if layer.tag not in ("group", "layer", "objectgroup", "imagelayer"):
            continue
        with at(_place(layer)):
            own = [channel / 255 for channel in colour(layer.get("tintcolor")) or (255, 255, 255, 255)]
            own[3] *= min(1, max(0, number(layer, "opacity", 1)))
            # Before Tiled 0.15 an image layer's offset was its x and y.
            old = layer.tag == "imagelayer" and "offsetx" not in layer.attrib and "offsety" not in layer.attrib
            setting = _Setting(
                around.left + number(layer, "x" if old else "offsetx"),
                around.top + number(layer, "y" if old else "offsety"),
                around.visible and flag(layer, "visible", True),
                tuple(outer * inner for outer, inner in zip(around.tint, own, strict=True)),
                around.properties | properties_of(layer),
                (class_of(layer), lowered(layer.get("name"))[:60], *around.classes),
            )
        if layer.tag == "group":
            yield from _flattened(layer, setting)
        else:
            yield layer, setting


def _layer(layer: Element, setting: _Setting, order: int) -> Element:
    written = Element(
        layer.tag,
        order=str(order),
        name=_place(layer),
        left=repr(setting.left),
        top=repr(setting.top),
        shown="yes" if setting.visible else "",
        tint=" ".join(map(str, setting.tint)),
        blend=layer.get("mode", "normal"),
        draworder=layer.get("draworder", "topdown"),
    )
    write_properties(
        written, setting.properties, classes=setting.classes[:2], groups=dict.fromkeys(setting.classes[2:])
    )
    return written


def _write_objects(written: Element, layer: Element, tiles: Tiles, folder: Path, renumber: Renumber) -> None:
    layer_place = _place(layer)
    for position, each in enumerate(layer.iterfind("object"), 1):
        name = f"object {each.attrib['id'][:20]}" if each.get("id") else f"object number {position}"
        with at(place := f"{layer_place}, {name}"):
            plain = tiles.objects.plain(each, folder, renumber)
        id = re.fullmatch(r"([0-9]{1,9})(\.0*)?", each.get("id", ""))
        plain.attrib.update(place=place, id=id[1] if id else "0")
        written.append(plain)


def _write_cells(written: Element, grid: cells.Cells, renumber: Renumber) -> None:
    used = np.unique(grid)
    renumbered = np.array([renumber(gid) for gid in used.tolist()], "<u4")[np.searchsorted(used, grid)]
    written.attrib.update(width=str(grid.shape[1]), height=str(grid.shape[0]))
    SubElement(written, "data", encoding="base64").text = base64.b64encode(renumbered.tobytes()).decode()
