"""Tiled's JSON, old and new, to the tree that its XML would give."""

import json
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.formats.errors import quoted
from game.formats.tiled.faults import DEEPEST, MOST_CELLS, Budget, Fault, at

Json = dict[str, Any]

_LAYERS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_TELLTALES = {"map": ("layers", "tilewidth"), "tileset": ("tilewidth",), "template": ("object",)}


def parse_json(text: str, kind: str, budget: Budget) -> Element:
    budget.spend((text.count("{") + text.count("[")) // 2, "elements")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        cut = not text.rstrip().endswith("}") or error.pos >= len(text.rstrip())
        cause = "the file is cut short" if cut else f"the JSON is broken, or is not a Tiled {kind} ({error.msg})"
        raise Fault(cause, f"line {error.lineno}") from None
    except (RecursionError, ValueError):
        raise Fault(f"this is not a Tiled {kind}: its nesting or its numbers are past the limit") from None
    if data.get("type", kind) != kind or not all(key in data for key in _TELLTALES[kind]):
        raise Fault(f"this is JSON, but not a Tiled {kind}")
    if kind == "tileset":
        return _tileset(data)
    root = _element(kind, data)
    if kind == "template":
        if "tileset" in data:
            root.append(_tileset(_table(data["tileset"], "tileset")))
        root.append(_object(_table(data["object"], "object")))
    else:
        root.extend([_tileset(each) for each in _tables(data, "tilesets")])
        root.extend([_layer(each, 0) for each in _tables(data, "layers")])
    return root


def _table(value: object, name: str) -> Json:
    if not isinstance(value, dict):
        raise Fault(f"'{name}' holds {quoted(_text(value))}, which is not what Tiled writes there")
    return value


def _tables(data: Json, key: str) -> list[Json]:
    value = data.get(key) or []
    if not isinstance(value, list):
        raise Fault(f"'{key}' is {quoted(_text(value))}, where Tiled writes a list")
    return [_table(each, key) for each in value]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a class"
    return "" if value is None else str(value).encode(errors="replace").decode()


def _element(tag: str, data: Json) -> Element:
    """An element with the table's plain values as attributes, its properties and its picture."""
    element = Element(tag, {key: _text(value) for key, value in data.items() if key != "data"})
    if isinstance(old := data.get("properties"), dict):
        properties = [{"name": name, "value": value} for name, value in old.items()]
    else:
        properties = _tables(data, "properties")
    if properties:
        SubElement(element, "properties").extend(
            [
                Element("property", {key: _text(each.get(key)) for key in ("name", "type", "value")})
                for each in properties
            ]
        )
    if data.get("image"):
        names = {"source": "image", "width": "imagewidth", "height": "imageheight", "trans": "transparentcolor"}
        SubElement(element, "image", {name: _text(data.get(key)) for name, key in names.items()})
    return element


def _layer(data: Json, depth: int) -> Element:
    with at(f"layer {quoted(_text(data.get('name')))}"):
        if depth >= DEEPEST:
            raise Fault(f"the nesting is past the limit of {DEEPEST} levels")
        layer = _element(_LAYERS.get(_text(data.get("type")), "objectgroup"), data)
        layer.attrib.pop("type", None)
        layer.extend([_layer(each, depth + 1) for each in _tables(data, "layers")])
        layer.extend([_object(each) for each in _tables(data, "objects")])
        if layer.tag == "layer":
            cells = SubElement(layer, "data", {key: _text(data.get(key)) for key in ("encoding", "compression")})
            cells.text = _cells(data.get("data"))
            for each in _tables(data, "chunks"):
                chunk = _element("chunk", each)
                chunk.text = _cells(each.get("data"))
                cells.append(chunk)
    return layer


def _cells(data: object) -> str:
    if not isinstance(data, list):
        return _text(data)
    if len(data) > MOST_CELLS:
        raise Fault(f"it has {len(data):,} cells, and the limit is {MOST_CELLS:,}")
    return ",".join(map(_text, data)) if set(map(type, data)) - {int} else ",".join(map(str, data))


def _object(data: Json) -> Element:
    element = _element("object", data)
    for shape in ("ellipse", "capsule", "point"):
        if data.get(shape):
            SubElement(element, shape)
    if text := data.get("text"):
        said = text if isinstance(text, dict) else {}
        SubElement(element, "text", pixelsize=_text(said.get("pixelsize"))).text = _text(said.get("text"))
    for shape in ("polygon", "polyline"):
        if shape in data:
            points = (f"{_text(point.get('x', 0))},{_text(point.get('y', 0))}" for point in _tables(data, shape))
            SubElement(element, shape, points=" ".join(points))
    return element


def _tileset(data: Json) -> Element:
    tileset = _element("tileset", data)
    if "tileoffset" in data:
        tileset.append(_element("tileoffset", _table(data["tileoffset"], "tileoffset")))
    if isinstance(data.get("tiles"), dict) or "tileproperties" in data:
        # Before Tiled 1.2, tiles and their properties were two tables with ids for keys.
        tiles, properties = (_table(data.get(key) or {}, key) for key in ("tiles", "tileproperties"))
        listed = [
            {**_table(tiles.get(key, {}), "tiles"), "id": key, "properties": properties.get(key)}
            for key in tiles | properties
        ]
    else:
        listed = _tables(data, "tiles")
    for each in listed:
        tile = _element("tile", each)
        if each.get("objectgroup"):
            shapes = _tables(_table(each["objectgroup"], "objectgroup"), "objects")
            SubElement(tile, "objectgroup").extend([_object(shape) for shape in shapes])
        if frames := _tables(each, "animation"):
            SubElement(tile, "animation").append(_element("frame", frames[0]))
        tileset.append(tile)
    return tileset
