"""Bringing the drop-downs of an author's Tiled project up to date. Things are added, and none is changed or removed."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from game.formats.errors import BadInput, quoted
from game.formats.files import MIB, decode, read_bytes, write_atomically
from game.formats.tiled.faults import Budget, Fault
from game.formats.tiled.from_xml import parse_xml

Merge = Callable[[str, bytes, list[str]], bytes | None]
"""From the author's text and our file, to the two as one, or None if nothing is lacking. It lists what clashes."""


def update(path: Path, ours: bytes, merge: Merge) -> tuple[bool, list[str]]:
    """Whether the file was changed, and what could not be done."""
    clashes: list[str] = []
    try:
        if merged := merge(decode(read_bytes(path, 8 * MIB)), ours, clashes):
            write_atomically(path.resolve(), merged)
    except BadInput as error:
        cause = error.cause
    except (Fault, json.JSONDecodeError) as error:
        cause = f"it is damaged ({error.cause if isinstance(error, Fault) else f'line {error.lineno}'})"
    except (AttributeError, LookupError, TypeError, ValueError, RecursionError):
        cause = "it is not as Tiled saves it"
    else:
        return bool(merged), [f"{path.name}: your own type {quoted(name)} is kept in place of ours" for name in clashes]
    return False, [f"{path.name} was not brought up to date: {cause}"]


def merge_project(text: str, ours: bytes, clashes: list[str]) -> bytes | None:
    project = json.loads(text)
    types = project.setdefault("propertyTypes", [])
    known = {each["name"]: each for each in types}
    for wanted in json.loads(ours)["propertyTypes"]:
        if not (theirs := known.get(wanted["name"])):
            types.append(wanted | {"id": 1 + max((each.get("id", 0) for each in types), default=0)})
        elif _nature(theirs) != _nature(wanted):
            clashes.append(wanted["name"])
        elif wanted["type"] == "enum":
            lacking = [value for value in wanted["values"] if value not in theirs["values"]]
            # Tiled shows the first value for a property that is not set, so that must be the blank one.
            theirs["values"] = [""] * ("" in lacking) + theirs["values"] + list(filter(None, lacking))
        else:
            had = {member["name"] for member in theirs.setdefault("members", [])}
            theirs["members"] += [member for member in wanted["members"] if member["name"] not in had]
    return None if project == json.loads(text) else json.dumps(project, indent=4, ensure_ascii=False).encode() + b"\n"


def _nature(kind: dict[str, Any]) -> tuple[object, ...]:
    """A drop-down that is saved as a number would change its meaning in the author's maps if it gained a value."""
    return kind.get("type", "enum"), kind.get("storageType", "string"), bool(kind.get("valuesAsFlags"))


def merge_object_types(text: str, ours: bytes, clashes: list[str]) -> bytes | None:
    """Tiled 1.8 keeps an object's class in a file of its own."""
    root = parse_xml(text, "objecttypes", Budget())
    before, known = len(list(root.iter())), {each.get("name", "").casefold(): each for each in root}
    for wanted in ElementTree.fromstring(ours):
        if (theirs := known.get(wanted.attrib["name"])) is None:
            root.append(wanted)
        else:
            had = {each.get("name") for each in theirs}
            theirs.extend([each for each in wanted if each.get("name") not in had])
    if len(list(root.iter())) == before:
        return None
    ElementTree.indent(root, " ")
    return bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True)) + b"\n"
