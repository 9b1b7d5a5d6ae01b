"""Objects made plain: each with its template folded in, its numbers checked and its shape named."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.formats.errors import quoted
from game.formats.tiled.cells import to_gid
from game.formats.tiled.faults import Fault, file_name, flag, number, to_number
from game.formats.tiled.names import THING_PROPERTIES, class_of, lowered, properties_of, write_properties
from game.formats.tiled.sources import Sources, inside

_SHAPES = ("ellipse", "capsule", "point", "text", "polygon", "polyline")
_NUMBERS = ("width", "height", "rotation", "opacity")
_MOST_NESTED_TEMPLATES = 8

Renumber = Callable[[int], int]


class _Traits(NamedTuple):
    """What an object says of itself, or inherits."""

    classes: tuple[str, ...] = ()
    attributes: dict[str, str] = {}  # noqa: RUF012
    properties: dict[str, str] = {}  # noqa: RUF012
    points: str = ""


def _properties(element: Element, inherited: dict[str, str], folder: Path, zone: bool) -> dict[str, str]:
    found = inherited | (own := properties_of(element))
    for each in element.iterfind("properties/property"):
        name = lowered(each.get("name"))
        if name not in own and (name not in THING_PROPERTIES or (name == "side" and not zone)):
            # Emptying a template's `say` or `after` is the only way that Tiled has to take it off.
            found.pop(name, None)
        elif name == "faction" and each.get("type") == "file":
            # Tiled writes such a path from the file that holds it, which may be a template in another folder.
            found[name] = str(folder / own[name])
    return found


class Objects:
    def __init__(self, sources: Sources, tiles_of: Callable[[Element, Path], Renumber]) -> None:
        self._sources, self._tiles_of = sources, tiles_of
        self._templates: dict[Path, _Traits] = {}
        self._opening: list[Path] = []

    def plain(self, element: Element, folder: Path, renumber: Renumber | None) -> Element:
        """The object as pytmx should see it. Without `renumber` it is a collision shape, which shows no tile."""
        self._sources.budget.spend(1, "objects and different tiles")
        classes, attributes, properties, points = self._traits(element, folder, renumber)
        self._sources.budget.spend(points.count(","), "corners")
        plain = Element("object", {"shape": "rectangle", **attributes})
        plain.attrib.update(x=repr(number(element, "x")), y=repr(number(element, "y")))
        write_properties(plain, properties, classes=classes)
        if points:
            SubElement(plain, attributes["shape"], points=points)
        return plain

    def _traits(self, element: Element, folder: Path, renumber: Renumber | None) -> _Traits:
        reference = element.get("template")
        inherited = self._template(reference, folder) if reference else _Traits()
        attributes = inherited.attributes | {
            name: repr(number(element, name)) for name in _NUMBERS if element.get(name)
        }
        if name := element.get("name", "").strip():
            attributes["name"] = name[:1000]
        if element.get("visible"):
            attributes["visible"] = str(flag(element, "visible"))
        if not renumber:
            attributes.pop("gid", None)
        elif gid := to_gid(element.get("gid") or "0"):
            attributes["gid"] = str(renumber(gid))
        points = inherited.points
        for child in element:
            if child.tag in _SHAPES:
                attributes["shape"] = child.tag
                points = self._points(child) if child.tag.startswith("poly") else ""
            if child.tag == "text":
                attributes.update(text=(child.text or "").strip()[:1000], letters=child.get("pixelsize", "")[:9])
        classes = (class_of(element), *inherited.classes)
        properties = _properties(element, inherited.properties, folder, zone="deployment" in classes)
        return _Traits(classes, attributes, properties, points)

    def _points(self, shape: Element) -> str:
        text = shape.get("points", "")
        self._sources.budget.spend(max(text.count(","), text.count(" ")) // 2, "corners")
        for pair in text.split():
            if pair.count(",") != 1:
                raise Fault(f"its {shape.tag} has the point {quoted(pair)}, which is not two numbers")
            for value in pair.split(","):
                to_number(value, f"a point of its {shape.tag}")
        return text.strip()

    def _template(self, reference: str, folder: Path) -> _Traits:
        path = self._sources.find(folder, reference)
        if path in self._opening or len(self._opening) >= _MOST_NESTED_TEMPLATES:
            raise Fault(f"the template {file_name(reference)} leads back to itself, or is nested past the limit")
        if path not in self._templates:
            self._opening.append(path)
            with inside("template", reference, path):
                root = self._sources.read(path, "template")
                if (element := root.find("object")) is None:
                    raise Fault("it holds no object")
                self._templates[path] = self._traits(element, path.parent, self._tiles_of(root, path.parent))
            self._opening.pop()
        return self._templates[path]
