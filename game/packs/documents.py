"""A file as a pack sees it: the other files that it names, and how to write it again with other names."""

import json
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import tomli_w

from game.formats.errors import BadInput
from game.formats.files import decode, read_bytes
from game.formats.pictures import header_of
from game.formats.tiled.faults import LARGEST_FILE, Fault
from game.formats.tiled.names import lowered
from game.formats.tiled.sources import Sources, embedded
from game.formats.toml_files import folded, read_toml

_OF_THE_MAP = {"red_army": "army", "blue_army": "army", "ruleset": "ruleset", "theme": "theme"}
_ATTRIBUTES = {"tileset": ("source", "tileset"), "image": ("source", "picture"), "object": ("template", "template")}
_JSON_KEYS = {"source": "tileset", "image": "picture", "template": "template"}


class Link(NamedTuple):
    """`holder[key]` names a file of that `kind`."""

    holder: dict[str, Any]
    key: str
    kind: str
    from_the_map: bool = False
    """Whether it is a path from the map's folder, even in a tileset or a template."""
    certain: bool = True
    """Another game's map may have a `faction` too, which means no file."""


class Document(NamedTuple):
    links: list[Link]
    spelt: Callable[[], bytes] = bytes
    """The file with its links as they are now."""
    pixels: int = 0


Reader = Callable[[Path, Sources], Document]


def picture(path: Path, sources: Sources) -> Document:
    return Document([], pixels=header_of(read_bytes(path, LARGEST_FILE), path).pixels)


def toml(keys: Mapping[str, str]) -> Reader:
    """For a file in which each of these keys, in any table, names a file of the kind given."""

    def read(path: Path, sources: Sources) -> Document:
        data = read_toml(path)
        named = ((table, key) for table in _tables(data) for key in table if folded(key) in keys)
        return Document(
            [Link(table, key, keys[folded(key)]) for table, key in named], lambda: tomli_w.dumps(data).encode()
        )

    return read


def tiled(kind: str) -> Reader:
    """For a `map`, `tileset` or `template`, in XML or JSON."""

    def read(path: Path, sources: Sources) -> Document:
        try:
            root = sources.read(path, kind)
        except Fault as fault:
            raise BadInput(path, fault.place, fault.cause) from None
        if (text := decode(read_bytes(path, LARGEST_FILE)).lstrip()).startswith("{"):
            data = json.loads(text)
            return Document(list(_json_links(data, kind)), lambda: json.dumps(data).encode())
        held = (embedded(image) for image in root.iter("image") if not image.get("source"))
        pixels = sum(header_of(each, path).pixels for each in held if each)
        return Document(list(_xml_links(root)), lambda: _xml(root), pixels)

    return read


def _tables(data: object) -> Iterator[dict[str, Any]]:
    """At any depth."""
    waiting = [data]
    for each in waiting:
        if isinstance(each, dict):
            yield each
        inner = each.values() if isinstance(each, dict) else each if isinstance(each, list) else ()
        waiting.extend(value for value in inner if isinstance(value, dict | list))


def _property(name: str, holder: dict[str, Any], key: str, owner: str) -> Iterator[Link]:
    if owner == "map" and name in _OF_THE_MAP:
        yield Link(holder, key, _OF_THE_MAP[name])
    elif name == "faction":
        yield Link(holder, key, "faction", (owner, holder.get("type")) != ("object", "file"), certain=False)


def _xml_links(root: Element) -> Iterator[Link]:
    for element in root.iter():
        if element.tag in _ATTRIBUTES:
            yield Link(element.attrib, *_ATTRIBUTES[element.tag])
        for each in element.iterfind("properties/property") if len(element) else ():
            for link in _property(lowered(each.get("name")), each.attrib, "value", element.tag):
                each.attrib["value"], each.text = each.get("value") or each.text or "", None
                yield link


def _xml(root: Element) -> bytes:
    for data in root.iterfind(".//layer/data"):
        # Our parser has turned any `<tile>` elements into CSV.
        data.set("encoding", data.get("encoding") or "csv")
    written: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return written


def _json_links(root: dict[str, Any], kind: str) -> Iterator[Link]:
    waiting: list[tuple[object, str]] = [(root, kind)]
    for each, owner in waiting:
        if isinstance(each, list):
            waiting.extend((item, owner) for item in each if isinstance(item, dict))
        elif isinstance(each, dict):
            yield from (Link(each, key, named) for key, named in _JSON_KEYS.items())
            yield from _json_properties(each.get("properties"), owner)
            waiting.extend((value, key.removesuffix("s")) for key, value in each.items() if "properties" not in key)


def _json_properties(properties: object, owner: str) -> Iterator[Link]:
    if isinstance(properties, dict):  # As before Tiled 1.2.
        for name in properties:
            yield from _property(lowered(name), properties, name, owner)
    for each in properties if isinstance(properties, list) else ():
        if isinstance(each, dict):
            yield from _property(lowered(str(each.get("name"))), each, "value", owner)
