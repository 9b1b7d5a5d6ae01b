"""Small maps written in a test. A tile is 10 pixels, so a pixel is a tenth of an inch."""

import base64
import struct
import zlib

from game.formats.map_report import measurements
from game.formats.maps import load_map

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 2**31, 2**30, 2**29


def attributes(values):
    return " ".join(f'{name.rstrip("_")}="{value}"' for name, value in values.items())


def tag(name, /, *inside, **values):
    return f"<{name} {attributes(values)}>{''.join(inside)}</{name}>"


def properties(**values):
    return tag("properties", *(tag("property", name=name, value=value) for name, value in values.items()))


def box(kind, left, top, width, height, *inside, **values):
    """An object, given in inches."""
    sizes = {"x": left * 10, "y": top * 10, "width": width * 10, "height": height * 10}
    return tag("object", *inside, **{"id": 1, "type": kind} | sizes | values)


def line(kind, points, *inside, shape="polyline", **values):
    listed = " ".join(f"{x * 10},{y * 10}" for x, y in points)
    return box(kind, 0, 0, 0, 0, tag(shape, points=listed), *inside, **values)


def objects(*inside, **values):
    return tag("objectgroup", *inside, **{"name": "Things"} | values)


def tileset(*inside, **values):
    sizes = {"firstgid": 1, "name": "set", "tilewidth": 10, "tileheight": 10, "tilecount": 4, "columns": 4}
    return tag("tileset", tag("image", source="tiles.png"), *inside, **sizes | values)


def packed(gids):
    return base64.b64encode(zlib.compress(struct.pack(f"<{len(gids)}I", *gids))).decode()


def painted(rows, **values):
    data = tag("data", packed([gid for row in rows for gid in row]), encoding="base64", compression="zlib")
    return tag("layer", data, **{"name": "Paint", "width": len(rows[0]), "height": len(rows)} | values)


def png(width, height, colour=lambda x, y: (x * 6 % 256, y * 25 % 256, 0, 255), claimed=None):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = b"".join(b"\0" + b"".join(bytes(colour(x, y)) for x in range(width)) for y in range(height))
    header = struct.pack(">IIBBBBB", *(claimed or (width, height)), 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


MISSION = objects(
    box("deployment", 0, 0, 8, 36, properties(side="red"), id=91),
    box("deployment", 40, 0, 8, 36, properties(side="blue"), id=92),
    box("objective", 24, 18, 0, 0, tag("point"), id=93),
    name="Mission",
)


def write(folder, *inside, **values):
    sizes = {"orientation": "orthogonal", "width": 48, "height": 36, "tilewidth": 10, "tileheight": 10}
    if not (folder / "tiles.png").exists():
        (folder / "tiles.png").write_bytes(png(40, 10))
    path = folder / "map.tmx"
    path.write_text(tag("map", *inside, **sizes | values), encoding="utf-8")
    return path


def seen(folder, *inside, **values):
    loaded = load_map(write(folder, *inside, **values))
    return measurements(loaded.battlefield) | {"warnings": "\n".join(loaded.warnings), "loaded": loaded}


def pieces(folder, *inside, **values):
    """Each piece's class, area and bounds."""
    terrain = seen(folder, *inside, **values)["terrain"]
    return sorted((each["class"], round(each["area"], 2), [round(x, 2) for x in each["bounds"]]) for each in terrain)
