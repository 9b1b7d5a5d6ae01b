"""Tilesets made plain: the tiles that a map uses, from wherever they come, renumbered as one image collection."""

from bisect import bisect_right
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.formats.errors import quoted
from game.formats.tiled.faults import Fault, at, count, file_name, number
from game.formats.tiled.names import class_of, properties_of, truth, write_properties
from game.formats.tiled.objects import Objects, Renumber
from game.formats.tiled.sources import Sources, inside
from game.model.scenery import Picture

_FLIPS = 0xE000_0000
_ID = 0x0FFF_FFFF  # The bit between turns hexagons, and means nothing on a square grid.
BUILT_INTO_TILED = (":/", "qrc:/")


def _stated(element: Element, name: str) -> int:
    """A size that Tiled works out from a picture. It saves -1 for a picture that it could not find."""
    return max(0, int(number(element, name)))


class _Tileset:
    def __init__(self, element: Element, folder: Path, place: str, sources: Sources) -> None:
        self.element, self.folder, self.place = element, folder, place
        self.tiles = {count(tile, "id"): tile for tile in element.iterfind("tile")}
        self.size = count(element, "tilewidth"), count(element, "tileheight")
        self.margin, self.spacing = count(element, "margin"), count(element, "spacing")
        offset = element.find("tileoffset")
        self.offset = (0.0, 0.0) if offset is None else (number(offset, "x"), number(offset, "y"))
        self.sheet = element.find("image")
        self.picture = sources.picture(self.sheet, folder, place)
        self.columns, self.count = 1, 0
        if self.sheet is not None:
            if not all(self.size):
                raise Fault("its tiles have no size: tilewidth and tileheight must be more than 0")
            # Tiled cuts up the picture as it is now, whatever size the file remembers.
            stated = self._grid(_stated(self.sheet, "width"), _stated(self.sheet, "height"))
            actual = self._grid(*self.picture.size) if self.picture else (0, 0)
            self.columns = actual[0] or _stated(element, "columns") or stated[0] or 1
            self.count = max(actual[0] * actual[1], stated[0] * stated[1], _stated(element, "tilecount")) or _ID

    def _grid(self, width: int, height: int) -> tuple[int, int]:
        across, down = (
            max(0, (length - self.margin + self.spacing) // (side + self.spacing))
            for length, side in zip((width, height), self.size, strict=True)
        )
        return across, down

    def art(self, index: int, sources: Sources) -> tuple[Picture | None, tuple[float, ...]]:
        """A tile's picture, and its left, top, width and height there."""
        tile = self.tiles.get(index, Element("tile"))
        if (image := tile.find("image")) is not None:
            picture = sources.picture(image, self.folder, self.place)
            whole = picture.size if picture else (0, 0)
            width = _stated(tile, "width") or whole[0] or _stated(image, "width") or self.size[0]
            height = _stated(tile, "height") or whole[1] or _stated(image, "height") or self.size[1]
            return picture, (count(tile, "x"), count(tile, "y"), width, height)
        row, column = divmod(index, self.columns)
        left, top = column * (self.size[0] + self.spacing), row * (self.size[1] + self.spacing)
        return self.picture, (self.margin + left, self.margin + top, *self.size)


class Tiles:
    """`collection` is the tileset for pytmx. Its tiles name their pictures by their place in `pictures`."""

    def __init__(self, sources: Sources) -> None:
        self.collection = Element("tileset", firstgid="1", name="tiles in use")
        self.pictures: dict[Picture | None, int] = {}
        self.objects = Objects(sources, self.of)
        self._sources = sources
        self._files: dict[Path, _Tileset] = {}
        self._gids: dict[tuple[_Tileset, int], int] = {}

    def of(self, root: Element, folder: Path) -> Renumber:
        """Open a map's or a template's tilesets. The result turns one of that file's gids into the collection's."""
        by_first = {count(each, "firstgid", 1): self._open(each, folder) for each in root.iterfind("tileset")}
        firsts = sorted(by_first)

        def renumber(gid: int) -> int:
            if not gid & _ID:
                return 0
            if position := bisect_right(firsts, gid & _ID):
                tileset, index = by_first[firsts[position - 1]], (gid & _ID) - firsts[position - 1]
                if index < tileset.count or index in tileset.tiles:
                    return self._use(tileset, index) | gid & _FLIPS
            flipped = f" (written {gid}, with its flips)" if gid > _ID else ""
            raise Fault(f"no tileset has the tile id '{gid & _ID}'{flipped}")

        return renumber

    def _open(self, element: Element, folder: Path) -> _Tileset:
        reference = element.get("source")
        if not reference:
            with at(place := f"tileset {quoted(element.get('name', ''))}"):
                return _Tileset(element, folder, place, self._sources)
        place = f"tileset {file_name(reference)}"
        if reference.startswith(BUILT_INTO_TILED):
            tileset = _Tileset(Element("tileset"), folder, place, self._sources)
            tileset.count = _ID
            return tileset
        path = self._sources.find(folder, reference)
        if path not in self._files:
            with at(f"tileset at tile id {count(element, 'firstgid', 1)}"), inside("tileset", reference, path):
                root = self._sources.read(path, "tileset")
                if root.get("source"):
                    raise Fault(f"it only points to another tileset, {file_name(root.attrib['source'])}")
                self._files[path] = _Tileset(root, path.parent, place, self._sources)
        return self._files[path]

    def _use(self, tileset: _Tileset, index: int) -> int:
        if (tileset, index) not in self._gids:
            self._sources.budget.spend(1, "objects and different tiles")
            plain = SubElement(self.collection, "tile", id=str(len(self.collection)))
            self._gids[tileset, index] = len(self.collection)
            with at(f"{tileset.place}, tile {index}"):
                self._describe(plain, tileset, index)
        return self._gids[tileset, index]

    def _describe(self, plain: Element, tileset: _Tileset, index: int) -> None:
        tile = tileset.tiles.get(index, Element("tile"))
        frame = tile.find("animation/frame")
        picture, part = tileset.art(index if frame is None else count(frame, "tileid"), self._sources)
        properties = properties_of(tile)
        if truth(properties, "sketch"):
            # The game paints the terrain of a tile that has no picture.
            picture = None
        plain.attrib.update(
            type=class_of(tile),
            picture=str(self.pictures.setdefault(picture, len(self.pictures))),
            part=" ".join(map(str, part)),
            shift=" ".join(map(str, tileset.offset)),
            alignment=tileset.element.get("objectalignment", ""),
            rendersize=tileset.element.get("tilerendersize", ""),
            fillmode=tileset.element.get("fillmode", ""),
        )
        write_properties(plain, properties)
        if shapes := tile.findall("objectgroup/object"):
            SubElement(plain, "objectgroup").extend([self.objects.plain(each, tileset.folder, None) for each in shapes])
