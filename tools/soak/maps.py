"""Load seeded mutations of our own maps. Each must give a sound battlefield or a refusal; anything else is raised.

usage: python -m tools.soak.maps [HOW MANY]
"""

import json
import random
import re
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

from game.formats.errors import BadInput
from game.formats.folders import MAPS
from game.formats.maps import load_map

CASES = Path(__file__).parents[2] / "tests" / "formats" / "tiled" / "same"
NUMBERS = (
    *("0", "-1", "1", "3", "0.5", "-40", "1e-9", "300"),
    *("99999", "999999999", "1e308", "nan", "2147483649", "9" * 50),
)
WORDS = ("", " ", "woods", "road", "objective", "deployment", "base64", "zstd", "..", "/", "map.tmx", "é北", "&#10;")
ELEMENTS = (
    "<ellipse/>", "<capsule/>", "<point/>", "<text/>", "<polygon/>", '<polyline points="0,0"/>', "<image/>", "<data/>",
    "<chunk/>", "<tile/>", "<object/>", "<layer/>", "<imagelayer/>", "<group/>", "<tileset/>", "<property/>",
    '<polygon points="0,0 90,90 90,0 0,90 0,0 45,45"/>', '<animation><frame tileid="99"/></animation>',
)  # fmt: skip
ATTRIBUTES = ("rotation", "gid", "offsetx", "opacity", "template", "margin", "spacing", "visible", "source", "class")


def mutate_text(text, rng):
    def swap(pattern, new):
        spans = [match.span() for match in re.finditer(pattern, text)] or [(0, 0)]
        start, end = rng.choice(spans)
        return text[:start] + new + text[end:]

    value = rng.choice(NUMBERS + WORDS)
    return rng.choice(
        [
            *[lambda: swap(r'(?<==")[-\d.]+(?=")', rng.choice(NUMBERS))] * 3,
            lambda: swap(r'(?<==")[^"]*(?=")', value),
            lambda: swap(r'(?<=[, ])-?[\d.]+(?=[, "])', rng.choice(NUMBERS)),
            lambda: swap(r' \w+="[^"]*"', ""),
            lambda: swap(r"<\w+[^<>]*/>", ""),
            lambda: swap(r"(?=</)", rng.choice(ELEMENTS)),
            lambda: swap(r'(?<=")(?=/?>)', f' {rng.choice(ATTRIBUTES)}="{value}"'),
            lambda: swap(r"(?s).{1,40}", rng.choice(("", "\0", "<"))),
        ]
    )()


def mutate_json(text, rng):
    root = holder = json.loads(text)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        deeper = [
            each
            for each in (holder.values() if isinstance(holder, dict) else holder)
            if isinstance(each, dict | list) and each
        ]
        if not deeper or rng.random() < 0.25:
            holder[key] = rng.choice((None, [], {}, [[]], [{}], True, -1, 0, 0.5, 1e308, 10**30, "\ud800", *WORDS))
            return json.dumps(root)
        holder = rng.choice(deeper)


def fuzz(scratch, seeds):
    shutil.copytree(CASES, scratch / "cases")
    shutil.copytree(MAPS, scratch / "maps")
    maps = sorted([*scratch.glob("cases/*/*.tm[xj]"), *scratch.glob("maps/*.tmx"), *scratch.glob("cases/json/*.tmj")])
    outcomes = Counter()
    for seed in seeds:
        rng = random.Random(seed)
        path = rng.choice(maps)
        victim = rng.choice([path, path, *sorted(path.parent.glob("*/*.t[sx]*"))[:2]])
        original = victim.read_bytes()
        text = original.decode("utf-8-sig")
        for _ in range(rng.randint(1, 3)):
            text = (mutate_json if victim.suffix.endswith("j") else mutate_text)(text, rng)
        victim.write_text(text, encoding="utf-8")
        try:
            battlefield = load_map(path).battlefield
            shapes = [*(piece.shape for piece in battlefield.pieces), *battlefield.zones.red, *battlefield.zones.blue]
            assert battlefield.objectives and battlefield.zones.red and battlefield.zones.blue
            assert all(shape.polygon().is_valid and shape.polygon().area > 0 for shape in shapes)
            outcomes["loaded"] += 1
        except BadInput as refusal:
            assert refusal.cause and len(refusal.cause) < 1000
            outcomes["refused"] += 1
        except Exception as error:
            error.add_note(f"seed {seed}, {victim}")
            raise
        victim.write_bytes(original)
    return outcomes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(dict(fuzz(Path(folder), range(int(sys.argv[1]) if sys.argv[1:] else 2000))))
