"""The objects that are not ground: a mission's units, exits, areas and triggers, and any map's labels."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.formats.errors import quoted
from game.formats.tiled import names, outlines
from game.formats.tiled.drawing import Drawing, Figure, Layer
from game.formats.tiled.faults import STILL_COUNTS, Fault, Warnings, at
from game.formats.tiled.merge import check_count
from game.formats.tiled.names import Properties
from game.formats.tiled.outlines import Matrix
from game.model.scenery import Label
from game.table.measure import Point, rounded

LABEL = "label"
_LONGEST_NAME = 200
_NOT_A_MISSION = "it means something only in a mission; set the map's property 'mission' to true"


class Mark(NamedTuple):
    kind: str
    figure: Figure
    properties: Properties
    matrix: Matrix
    """From its layer to the table."""
    number: int = 0

    @property
    def place(self) -> str:
        return place_of(self.figure)

    @property
    def name(self) -> str:
        return name_of(self.figure)

    @property
    def centre(self) -> Point:
        return outlines.centre(self.figure, self.matrix)


def place_of(figure: Figure) -> str:
    return f"{figure.place} ({quoted(figure.name)})" if figure.name else figure.place


def name_of(figure: Figure) -> str:
    if len(figure.name) > _LONGEST_NAME:
        raise Fault(f"its name is past the limit of {_LONGEST_NAME} letters", place_of(figure))
    return figure.name


def sort_out(drawing: Drawing, to_table: Matrix, warnings: Warnings) -> tuple[Drawing, list[Mark]]:
    """The drawing without its marks, and the marks."""
    mission = names.is_mission(drawing.properties)
    kinds = (LABEL, *names.MISSION_CLASSES) if mission else (LABEL,)
    layers, marks = [], []
    for layer in drawing.layers:
        rest, matrix = [], to_table @ outlines.moved(*layer.at)
        for figure in layer.figures:
            classes = (*figure.own_classes, *layer.classes, *layer.group_classes)
            kind = next((each for each in classes if each in kinds or each in names.KNOWN_CLASSES), None)
            # Text on a layer of units is the author's note, as it is on a layer of woods.
            if kind in kinds and (figure.shape != "text" or kind in (LABEL, *figure.own_classes)):
                hidden = not (layer.visible and figure.visible)
                if hidden and kind == LABEL:
                    continue
                if hidden:
                    warnings.add(figure.place, STILL_COUNTS)
                marks.append(Mark(kind, figure, layer.properties_of(figure), matrix))
            else:
                rest.append(figure)
                if doubt := (_meant_as_mark if mission else _meant_for_a_mission)(figure, layer, kind):
                    warnings.add(place_of(figure), doubt)
        if mission and layer.cells is not None and (painted := {"exit", "area"}.intersection(layer.classes)):
            warnings.add(layer.place, f"an {min(painted)} cannot be painted in tiles; draw it as a shape")
        layers.append(replace(layer, figures=tuple(rest)))
    return replace(drawing, layers=tuple(layers)), marks


def _meant_as_mark(figure: Figure, layer: Layer, kind: str | None) -> str | None:
    """Why an object of a mission may have been meant as one of its parts."""
    if figure.shape == "text":
        return None
    for said in figure.own_classes if kind else (*figure.own_classes, *layer.classes, *layer.group_classes):
        if meant := names.near_miss(said, tuple(names.MISSION_CLASSES)):
            return f"{quoted(said)} is not a class that the game knows; did you mean '{meant}'?"
    if meant := _kind_by_properties(figure):
        return f"it has the properties of a {meant}, but not the class '{meant}'"
    return None


def _meant_for_a_mission(figure: Figure, layer: Layer, kind: str | None) -> str | None:
    said = figure.own_classes if kind else (*figure.own_classes, *layer.classes, *layer.group_classes)
    if meant := next((each for each in said if each in names.MISSION_CLASSES), None):
        return f"its class is '{meant}', and {_NOT_A_MISSION}"
    terms = (name for name in names.OBJECTIVE_PROPERTIES if name in figure.properties and name != "side")
    if kind == "objective" and (term := next(terms, None)):
        return f"it has the property '{term}', and {_NOT_A_MISSION}"
    return None


def _kind_by_properties(figure: Figure) -> str | None:
    return "unit" if "card" in figure.properties else "trigger" if "when" in figure.properties else None


def warn_of_map_properties(properties: Properties, warnings: Warnings) -> None:
    if (mission := names.is_mission(properties)) is None:
        said = quoted(properties["mission"])
        warnings.add("", f"the map's property 'mission' is {said}, not true or false, so the map is not a mission")
    for name in properties:
        if not mission and name in (*names.STORY_PROPERTIES, "player", "opponent"):
            warnings.add("", f"the map has the property '{name}', and {_NOT_A_MISSION}")
        elif meant := names.near_miss(name, names.MISSION_MAP_PROPERTIES if mission else names.MAP_PROPERTIES):
            warnings.add("", f"the map's property {quoted(name)} means nothing; did you mean '{meant}'?")


def labels(marks: list[Mark], size: Point) -> Iterator[Label]:
    """A text object shows its text, and any other its name."""
    found = [mark for mark in marks if mark.kind == LABEL]
    check_count(len(found), "labels")
    for mark in found:
        with at(mark.place):
            figure, (x, y) = mark.figure, mark.centre
        if (text := figure.text or figure.name) and 0 <= x <= size[0] and 0 <= y <= size[1]:
            height = figure.text_size * mark.matrix[1, 1] if figure.text else Label.USUAL_HEIGHT
            yield Label(text[:_LONGEST_NAME], rounded((x, y)), min(max(float(height), 0.25), 4), figure.rotation % 360)
