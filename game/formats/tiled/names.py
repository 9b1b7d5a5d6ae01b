"""The classes and properties that the game knows, and the values that they can take."""

import difflib
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar, get_args
from xml.etree.ElementTree import Element, SubElement

from game.formats.errors import quoted
from game.formats.tiled.faults import Fault, to_number
from game.model.battlefield import RoadKind
from game.table.terrain import CLASSES, Cover, Going

ROADS: tuple[RoadKind, ...] = get_args(RoadKind)
KNOWN_CLASSES = (*CLASSES, *ROADS, "deployment", "objective")
RULE_PROPERTIES = ("going", "cover", "blocks_sight", "side")
THING_PROPERTIES = (*RULE_PROPERTIES, "thickness", "paint")
MAP_PROPERTIES = ("pixels_per_inch", "title", "briefing", "turns", "red_army", "blue_army", "ruleset")
GOINGS: tuple[Going, ...] = get_args(Going)
COVERS: tuple[Cover, ...] = get_args(Cover)

_EVERYDAY_WORDS = {
    "woods": "forest wood woodland tree jungle grove copse orchard thicket",
    "scrub": "bush shrub shrubbery brush undergrowth crop hedge hedgerow reed",
    "rough": "mud swamp marsh bog rubble debris crater difficult dune ford shallow",
    "ruins": "ruin wreck wreckage",
    "wall": "fence barricade barrier sandbag rampart palisade",
    "building": "house hut barn tower bunker church cottage farmhouse fort castle factory warehouse",
    "rock": "boulder stone cliff mountain crag outcrop impassable",
    "water": "river lake pond stream sea ocean canal creek pool moat",
    "road": "street path track trail lane highway",
    "bridge": "footbridge causeway",
    "deployment": "deploy zone spawn",
    "objective": "goal flag target capture",
}
_MEANT_BY = {word: kind for kind, words in _EVERYDAY_WORDS.items() for word in (kind, *words.split())}
_MOST_MISSPELT = 4
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}

Properties = Mapping[str, str]
Word = TypeVar("Word", bound=str)


def folded(text: str | None) -> str:
    return (text or "").strip().casefold()


@lru_cache(maxsize=4096)
def near_miss(name: str, known: tuple[str, ...]) -> str | None:
    """The known name that this one was probably meant to be."""
    if name in known or name in ("object", "objects", "title", "tile", "tiles") or not 3 <= len(name) <= 20:
        return None
    for match in difflib.get_close_matches(name, known, n=1, cutoff=0.75):
        if match[0] == name[0] or difflib.SequenceMatcher(None, name, match).ratio() >= 0.8:
            return match
    return None


@lru_cache(maxsize=4096)
def class_meant(name: str) -> str | None:
    """The class for an everyday word, such as `forest`, or for the last such word of `Old pine trees`."""
    words = reversed(re.findall("[a-z]+", name))
    singulars = (each for word in words for each in (word, word.removesuffix("s"), word.removesuffix("es")))
    return next(filter(None, map(_MEANT_BY.get, singulars)), None)


def class_of(element: Element) -> str:
    """Tiled 1.9 wrote `class` where other versions write `type`."""
    names = [folded(element.get(key))[:60] for key in ("type", "class")]
    return names[1] if names[1] in KNOWN_CLASSES and names[0] not in KNOWN_CLASSES else names[0] or names[1]


def properties_of(element: Element, known: tuple[str, ...] = THING_PROPERTIES) -> dict[str, str]:
    """The known properties that are set, and a few that look like misspellings. The rest are another game's."""
    found: dict[str, str] = {}
    for each in element.iterfind("properties/property") if len(element) else ():
        name = folded(each.get("name"))
        if name in known or (len(found) < len(known) + _MOST_MISSPELT and near_miss(name, known)):
            nested = each.get("type") in ("class", "list")
            if value := f"a {each.get('type')}" if nested else (each.get("value") or each.text or "").strip():
                found[name] = value[:10_000]
    return found


def write_properties(element: Element, properties: Properties) -> None:
    """Each name gets a prefix, because pytmx refuses one that matches an attribute of its own."""
    if properties:
        listed = [Element("property", name=f"+{name}", value=value) for name, value in properties.items()]
        SubElement(element, "properties").extend(listed)


def read_properties(written: Mapping[str, object]) -> dict[str, str]:
    return {name[1:]: str(value) for name, value in written.items() if name.startswith("+")}


def choice(properties: Properties, name: str, choices: tuple[Word, ...]) -> Word | None:
    if name not in properties:
        return None
    for each in choices:
        if folded(properties[name]) == each:
            return each
    listed = f"{', '.join(choices[:-1])} or {choices[-1]}"
    raise Fault(f"the property '{name}' is {quoted(properties[name])}, and it must be {listed}")


def truth(properties: Properties, name: str) -> bool | None:
    if name in properties and folded(properties[name]) not in _TRUTHS:
        raise Fault(f"the property '{name}' is {quoted(properties[name])}, and it must be true or false")
    return _TRUTHS.get(folded(properties.get(name)))


def positive(properties: Properties, name: str) -> float | None:
    if name not in properties:
        return None
    value = to_number(properties[name], f"the property '{name}'")
    if value < 1e-6:
        raise Fault(f"the property '{name}' is {quoted(properties[name])}, and it must be more than 0")
    return value
