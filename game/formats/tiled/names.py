"""The classes and properties that the game knows, and the values that they can take."""

import difflib
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain
from typing import TypeVar, get_args
from xml.etree.ElementTree import Element, SubElement

from game.formats.errors import quoted
from game.formats.tiled.faults import Fault, to_number
from game.model.battlefield import RoadKind
from game.model.mission import Trigger
from game.table.terrain import CLASSES, Cover, Going

ROADS: tuple[RoadKind, ...] = get_args(RoadKind)
KNOWN_CLASSES = (*CLASSES, *ROADS, "deployment", "objective")
RULE_PROPERTIES = ("going", "cover", "blocks_sight", "side")
THING_PROPERTIES = (*RULE_PROPERTIES, "thickness", "paint")
MAP_PROPERTIES = (
    "pixels_per_inch",
    "title",
    "briefing",
    "turns",
    "red_army",
    "blue_army",
    "ruleset",
    "mission",
    "theme",
)
STORY_PROPERTIES = ("red_briefing", "blue_briefing", "red_ending", "blue_ending")
MISSION_MAP_PROPERTIES = (*MAP_PROPERTIES, *STORY_PROPERTIES, "player", "opponent")
MISSION_CLASSES = {
    "unit": ("side", "faction", "card", "squads", "tray", "markers", "inside", "arrives"),
    "exit": ("side", "who", "after", "thickness"),
    "area": ("thickness",),
    "trigger": tuple(name for name in Trigger.__struct_fields__ if name not in ("number", "name")),
}
"""With each one's properties."""
OBJECTIVE_PROPERTIES = ("points", "from_turn", "after", "side")
EVERY_PROPERTY = tuple(dict.fromkeys(chain(THING_PROPERTIES, OBJECTIVE_PROPERTIES, *MISSION_CLASSES.values())))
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
_MOST_UNKNOWN = 8
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}

Properties = Mapping[str, str]
Word = TypeVar("Word", bound=str)


def lowered(text: str | None) -> str:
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
    names = [lowered(element.get(key))[:60] for key in ("type", "class")]
    return names[1] if names[1] in KNOWN_CLASSES and names[0] not in KNOWN_CLASSES else names[0] or names[1]


def properties_of(element: Element, known: tuple[str, ...] = EVERY_PROPERTY) -> dict[str, str]:
    """The properties that are set. Another game's map may have hundreds, so only a few unknown ones are kept."""
    found: dict[str, str] = {}
    unknown = 0
    for each in element.iterfind("properties/property") if len(element) else ():
        name = lowered(each.get("name"))[:60]
        misspelt = _MOST_UNKNOWN <= unknown < 2 * _MOST_UNKNOWN and near_miss(name, known)
        if (name in known or unknown < _MOST_UNKNOWN or misspelt) and (value := _value(each)):
            found[name] = value[:10_000]
            unknown += name not in known
    return found


def _value(property: Element) -> str:
    kind, value = property.get("type"), (property.get("value") or property.text or "").strip()
    if kind == "object":
        return f"object {value}" if value.strip("0") else ""
    return f"a {kind}" if kind in ("class", "list") else value


def write_properties(element: Element, properties: Properties, **lists: Iterable[str]) -> None:
    """Each name gets a prefix, because pytmx refuses one that matches an attribute of its own.

    Each of the `lists`, such as a thing's classes, becomes a numbered run of further properties.
    """
    written = {f"+{name}": value for name, value in properties.items()}
    for name, values in lists.items():
        written |= {f"{name} {number}": value for number, value in enumerate(filter(None, values))}
    if written:
        listed = [Element("property", name=name, value=value) for name, value in written.items()]
        SubElement(element, "properties").extend(listed)


def read_properties(written: Mapping[str, object]) -> dict[str, str]:
    return {name[1:]: str(value) for name, value in written.items() if name.startswith("+")}


def read_list(written: Mapping[str, object], name: str) -> tuple[str, ...]:
    return tuple(str(value) for key, value in written.items() if key.startswith(f"{name} "))


def choice(properties: Properties, name: str, choices: tuple[Word, ...]) -> Word | None:
    if name not in properties:
        return None
    for each in choices:
        if re.sub(r"[\s_-]+", " ", lowered(properties[name])) == each:
            return each
    listed = f"{', '.join(choices[:-1])} or {choices[-1]}"
    meant = difflib.get_close_matches(lowered(properties[name])[:60], choices, n=1)
    nearest = f"; did you mean '{meant[0]}'?" if meant else ""
    raise Fault(f"the property '{name}' is {quoted(properties[name])}, and it must be {listed}{nearest}")


def truth(properties: Properties, name: str) -> bool | None:
    if name in properties and lowered(properties[name]) not in _TRUTHS:
        raise Fault(f"the property '{name}' is {quoted(properties[name])}, and it must be true or false")
    return _TRUTHS.get(lowered(properties.get(name)))


def is_mission(properties: Properties) -> bool | None:
    """None if the map's `mission` is neither true nor false. A 1 may be a number in a campaign, so it is neither."""
    return {"true": True, "false": False}.get(lowered(properties.get("mission", "false")))


def text(properties: Properties, name: str, longest: int = 200) -> str:
    if len(said := properties.get(name, "")) > longest:
        raise Fault(f"the property '{name}' is past the limit of {longest:,} letters")
    return said


def whole(properties: Properties, name: str, least: int, most: int) -> int | None:
    if name not in properties:
        return None
    value = to_number(properties[name], f"the property '{name}'")
    if value != int(value) or not least <= value <= most:
        allowed = f"a whole number from {least} to {most:,}"
        raise Fault(f"the property '{name}' is {quoted(properties[name])}, and it must be {allowed}")
    return int(value)


def positive(properties: Properties, name: str) -> float | None:
    if name not in properties:
        return None
    value = to_number(properties[name], f"the property '{name}'")
    if value < 1e-6:
        raise Fault(f"the property '{name}' is {quoted(properties[name])}, and it must be more than 0")
    return value
