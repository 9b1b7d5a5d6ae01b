"""A plan as a Tiled map, laid out as an author would: named layers, and plain shapes on whole pixels."""

from itertools import count
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.formats.generator.forms import PIXELS, Block, Form, Line, Vec
from game.formats.generator.plan import Plan
from game.model.sides import SIDES

_LAYERS = {
    "Rivers and ponds": ("water",),
    "Roads": ("road", "bridge"),
    "Terrain": ("rough", "scrub", "ruins", "woods", "rock", "wall", "building"),
}
_TYPES = {int: "int", float: "float"}


def tmx_of(plan: Plan, size: tuple[int, int], properties: dict[str, str | int], tileset: str = "") -> bytes:
    """With a tileset's path, it has an empty layer for the Terrain Brush too."""
    header = _said(version="1.8", orientation="orthogonal", renderorder="right-down", width=size[0], height=size[1])
    root = Element("map", header | _said(tilewidth=PIXELS, tileheight=PIXELS, infinite=0, backgroundcolor="#2b3138"))
    _add_properties(root, **dict(sorted(properties.items())))
    pen = _Pen(root, size)
    if tileset:
        pen.tile_layer(tileset)
    for name, kinds in _LAYERS.items():
        if features := [each for kind in kinds for each in plan.features if each.kind == kind]:
            layer = pen.layer("objectgroup", name)
            # Tiled shows every name, so only the first of twenty hedges is called one.
            names = {each.name: each.name for each in features}
            for feature in features:
                pen.draw(layer, feature.kind, names.pop(feature.name, ""), feature.form)
    pen.mission(plan)
    root.attrib |= _said(nextlayerid=next(pen.layers), nextobjectid=next(pen.objects))
    indent(root, " ")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode").replace(" />", "/>").encode() + b"\n"


def _said(**attributes: object) -> dict[str, str]:
    return {name: str(value) for name, value in attributes.items() if value != ""}


def _add_properties(parent: Element, **values: str | float) -> None:
    properties = SubElement(parent, "properties")
    for name, value in values.items():
        choice = name.title() if name in ("side", "theme") else ""
        said = _said(name=name, type=_TYPES.get(type(value), ""), propertytype=choice, value=value)
        SubElement(properties, "property", said)


class _Pen:
    def __init__(self, root: Element, size: tuple[int, int]) -> None:
        self._root, self._size = root, size
        self._turn = 90 if size[1] > size[0] else 0
        self.layers, self.objects = count(1), count(1)

    def layer(self, tag: str, name: str, **more: object) -> Element:
        return SubElement(self._root, tag, _said(id=next(self.layers), name=name, **more))

    def tile_layer(self, tileset: str) -> None:
        SubElement(self._root, "tileset", firstgid="1", source=tileset)
        width, height = self._size
        layer = self.layer("layer", "Painted tiles", width=width, height=height)
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join([",".join("0" * width)] * height) + "\n"

    def mission(self, plan: Plan) -> None:
        layer, depth = self.layer("objectgroup", "Mission"), plan.end - plan.reach
        for side, way in zip(SIDES, (-1, 1), strict=True):
            zone = Block(Vec(way * (plan.end - depth / 2), 0), depth, 2 * plan.flank)
            _add_properties(self.draw(layer, "deployment", f"{side.title()} zone", zone), side=side)
        for goal in sorted(plan.goals, key=lambda goal: self._pixel(goal.at)[::-1]):
            SubElement(self._object(layer, "objective", goal.name, goal.at), "point")

    def draw(self, layer: Element, kind: str, name: str, form: Form) -> Element:
        if isinstance(form, Block):
            drawn = self._object(layer, kind, name, form.at(-1, -1))
            (width, height), rotation = Vec(form.length, form.width).pixel, (round(form.degrees) + self._turn) % 360
            drawn.attrib |= _said(width=width, height=height, rotation=rotation or "")
            drawn.extend([Element("ellipse")] if form.is_round else [])
            return drawn
        drawn, (left, top) = self._object(layer, kind, name, form.points[0]), self._pixel(form.points[0])
        if isinstance(form, Line):
            _add_properties(drawn, thickness=form.thickness)
        points = " ".join(f"{x - left},{y - top}" for x, y in map(self._pixel, form.points))
        SubElement(drawn, "polyline" if isinstance(form, Line) else "polygon", points=points)
        return drawn

    def _object(self, layer: Element, kind: str, name: str, at: Vec) -> Element:
        x, y = self._pixel(at)
        return SubElement(layer, "object", _said(id=next(self.objects), name=name, type=kind, x=x, y=y))

    def _pixel(self, point: Vec) -> tuple[int, int]:
        x, y = point.turned(self._turn).pixel
        return x + self._size[0] * PIXELS // 2, y + self._size[1] * PIXELS // 2
