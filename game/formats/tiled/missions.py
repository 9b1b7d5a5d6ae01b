"""From a mission's marks to the model's types. `formats/mission_checks.py` then asks whether they agree."""

import re
from pathlib import Path
from typing import get_args

import shapely
from msgspec.structs import replace

from game.formats.errors import quoted
from game.formats.tiled import merge, names, outlines
from game.formats.tiled.drawn import Drawn
from game.formats.tiled.faults import Fault, at
from game.formats.tiled.marks import LABEL, Mark
from game.formats.tiled.names import Properties
from game.formats.tiled.sources import Sources
from game.formats.tiled.units import Recruiter
from game.model.battlefield import LONGEST_SIDE
from game.model.mission import (
    FIRST_SCORING_TURN,
    LEVELS,
    MOST_COUNTED,
    MOST_POINTS,
    Area,
    Check,
    Exit,
    Mission,
    Objective,
    Trigger,
)
from game.model.sides import SIDES, BySide, Side
from game.rules.missions.conditions import CONDITIONS
from game.table.measure import Point
from game.table.shapes import Shape, shape_of

_LINKS = ("who", "where", "after", "unless", "arrives", "inside", "speaker")
_LONGEST_TEXT = 2000
_HIGHEST_NUMBER = 500_000
"""Leaves room below what a save allows."""


def drawn_mission(properties: Properties, marks: list[Mark], size: Point, path: Path, sources: Sources) -> Drawn:
    """`marks` ends with the objectives, in the battlefield's order."""
    marks = _numbered([mark for mark in marks if mark.kind != LABEL])
    # A thing may really be named "Object 3".
    named = {f"object {mark.figure.id}": mark.name for mark in marks} | {mark.name: mark.name for mark in marks}
    recruiter = Recruiter(path, size, sources)
    objectives, areas, exits, triggers = {}, [], [], []
    for index, mark in sorted(enumerate(marks), key=lambda each: each[1].number):
        with at(mark.place):
            _warn_of_strays(mark, sources)
            mark = _with_links_followed(mark, named)
            match mark.kind:
                case "unit":
                    recruiter.add(mark)
                case "objective":
                    objectives[index] = _objective(mark)
                case "area":
                    areas.append(Area(number=mark.number, name=mark.name, shapes=_shapes(mark, size, sources)))
                case "exit":
                    exits.append(_exit(mark, _shapes(mark, size, sources)))
                case "trigger":
                    triggers.append(_trigger(mark))
            merge.check_count(len(areas) + len(exits), "exits and areas")
    with at("the map's properties"):
        story = _story(properties)
    mission = replace(
        story,
        objectives=tuple(objectives[index] for index in sorted(objectives)),
        areas=tuple(areas),
        exits=tuple(exits),
        triggers=tuple(triggers),
    )
    return Drawn(mission, recruiter.units(), recruiter.factions(), {mark.number: mark.place for mark in marks})


def _numbered(marks: list[Mark]) -> list[Mark]:
    """By their ids. A map that was merged or typed may have one twice, or none, and then the file's order decides."""
    numbered, last = list(marks), 0
    for index, mark in sorted(enumerate(marks), key=lambda each: each[1].figure.id or float("inf")):
        last = max(last + 1, min(mark.figure.id, _HIGHEST_NUMBER))
        numbered[index] = mark._replace(number=last)
    return numbered


def _warn_of_strays(mark: Mark, sources: Sources) -> None:
    """A layer's properties may be meant for its other objects, so only misspellings among those are told."""
    known = names.MISSION_CLASSES.get(mark.kind, names.OBJECTIVE_PROPERTIES)
    for name in mark.properties:
        if name not in names.EVERY_PROPERTY and (meant := names.near_miss(name, known)):
            sources.warnings.add(
                mark.figure.place, f"the property {quoted(name)} means nothing here; did you mean '{meant}'?"
            )
        elif name in mark.figure.properties and name not in (*known, "paint", "thickness"):
            takes = f", which takes {', '.join(known)}" * (mark.kind != "area")
            sources.warnings.add(mark.place, f"the property {quoted(name)} means nothing to this {mark.kind}{takes}")


def _with_links_followed(mark: Mark, named: dict[str, str]) -> Mark:
    """A property of Tiled's type `object` stands for that object's name."""
    links = {}
    for key in filter(mark.properties.__contains__, _LINKS):
        if re.fullmatch(r"object \d+", target := mark.properties[key]):
            if not named.get(target):
                why = "has no name; give it one" if target in named else "is gone, or is no part of the mission"
                raise Fault(f"its '{key}' points at {target[:30]}, which {why}")
            links[key] = named[target]
    return mark._replace(properties={**mark.properties, **links})


def _story(properties: Properties) -> Mission:
    def told(what: str) -> BySide[str]:
        return BySide(*(names.text(properties, f"{side}_{what}", _LONGEST_TEXT) for side in SIDES))

    return Mission(
        briefings=told("briefing"),
        endings=told("ending"),
        player=names.choice(properties, "player", SIDES),
        opponent=names.choice(properties, "opponent", LEVELS) or "",
    )


def _objective(mark: Mark) -> Objective:
    properties = mark.properties
    points = names.whole(properties, "points", 0, MOST_POINTS)
    own = {**(mark.figure.tile.properties if mark.figure.tile else {}), **mark.figure.properties}
    return Objective(
        number=mark.number,
        name=mark.name,
        points=1 if points is None else points,
        from_turn=names.whole(properties, "from_turn", 1, MOST_COUNTED) or FIRST_SCORING_TURN,
        after=names.text(properties, "after"),
        side=_side(own),
    )


def _side(properties: Properties) -> Side | None:
    return names.choice(properties, "side", SIDES)


def _shapes(mark: Mark, size: Point, sources: Sources) -> tuple[Shape, ...]:
    """What lies on the table. One that is wholly off it is kept, and warned of as out of reach."""
    thickness = names.positive(mark.properties, "thickness") or outlines.USUAL_THICKNESS
    area = outlines.covered(mark.figure, mark.matrix, thickness, sources.budget)
    for margin in 0, LONGEST_SIDE:
        within = area.intersection(shapely.box(-margin, -margin, size[0] + margin, size[1] + margin))
        if len(parts := merge.tidy(within)):
            return tuple(map(shape_of, parts))
    raise Fault(f"this {mark.kind} covers no part of the table; draw it as a rectangle, an ellipse or a polygon")


def _exit(mark: Mark, shapes: tuple[Shape, ...]) -> Exit:
    if not (side := _side(mark.properties)):
        raise Fault("an exit needs the property 'side', set to red or blue")
    who, after = names.text(mark.properties, "who"), names.text(mark.properties, "after")
    return Exit(number=mark.number, name=mark.name, shapes=shapes, side=side, who=who, after=after)


def _trigger(mark: Mark) -> Trigger:
    """A number in Tiled cannot be emptied, so 0 is the same as none."""
    properties = mark.properties
    if not (when := names.choice(properties, "when", tuple(CONDITIONS))):
        raise Fault(f"a trigger needs the property 'when', set to one of {', '.join(CONDITIONS)}")
    return Trigger(
        number=mark.number,
        name=mark.name,
        when=when,
        who=names.text(properties, "who"),
        where=names.text(properties, "where"),
        count=names.whole(properties, "count", 0, MOST_COUNTED) or None,
        each=bool(names.truth(properties, "each")),
        after=names.text(properties, "after"),
        unless=names.text(properties, "unless"),
        wait=names.whole(properties, "wait", 0, MOST_COUNTED) or 0,
        check=names.choice(properties, "check", get_args(Check)) or "always",
        repeat=bool(names.truth(properties, "repeat")),
        side=_side(properties),
        points=names.whole(properties, "points", 0, MOST_POINTS) or 0,
        wins=bool(names.truth(properties, "wins")),
        star=bool(names.truth(properties, "star")),
        say=names.text(properties, "say", _LONGEST_TEXT),
        speaker=names.text(properties, "speaker"),
    )
