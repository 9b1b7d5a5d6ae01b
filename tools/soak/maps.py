"""Load seeded mutations of our own maps. Each must give a sound battlefield or a refusal; anything else is raised.

A mission must also be surveyed as `check-map` does, and start a match that can be played, saved and opened.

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

from game import Match, player
from game.formats.errors import BadInput
from game.formats.folders import MAPS
from game.formats.map_report import survey_of
from game.formats.maps import load_map
from game.formats.new_map import write_project
from game.formats.tiled.names import MISSION_CLASSES
from game.rules.missions.conditions import CONDITIONS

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


MISSION_PROPERTIES = sorted({"from_turn", *(name for each in MISSION_CLASSES.values() for name in each)})
MISSION_WORDS = (*CONDITIONS, "red", "blue", "red leader", "true", "turn end", "match end", "depot", "truck", "1", "2")


def mutate_mission(text, rng):
    """Give a thing a property, with a value that is likely to mean something."""
    value = rng.choice([*MISSION_WORDS, *re.findall(r'<object [^>]*name="([^"<]*)"', text) * 3])
    name = rng.choice(MISSION_PROPERTIES)
    fitting = {"side": ("red", "blue"), "when": tuple(CONDITIONS), "check": ("turn end", "match end")}
    fitting |= dict.fromkeys(("each", "repeat", "wins", "star"), ("true",))
    fitting |= dict.fromkeys(("count", "wait", "points", "squads", "markers", "from_turn", "thickness"), "01239")
    at = rng.choice([match.start() for match in re.finditer("</properties>", text)] or [0])
    return f'{text[:at]}<property name="{name}" value="{rng.choice(fitting.get(name, [value]))}"/>{text[at:]}'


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


def try_mission(path, loaded, seed):
    survey_of(loaded)
    match, computer = Match.new(path, seed), player("random")
    for _ in range(25):
        if not match.state()["winner"]:
            match.apply(computer.choose(match))
    match.save(save := path.with_suffix(".save"))
    try:
        assert Match.load(save).state() == match.state()
    except BadInput as refusal:
        raise AssertionError("its own save was refused") from refusal


def fuzz(scratch, seeds):
    shutil.copytree(CASES, scratch / "cases")
    shutil.copytree(MAPS, scratch / "maps")
    maps = sorted([*scratch.glob("cases/*/*.tm[xj]"), *scratch.glob("maps/*.tmx"), *scratch.glob("cases/json/*.tmj")])
    write_project(shutil.copytree(CASES.parent / "missions", scratch / "missions"), mission=True)
    shutil.copy(CASES.parent / "ambush.tmx", scratch / "missions")
    missions = sorted(scratch.glob("missions/*.tmx"))
    outcomes = Counter()
    for seed in seeds:
        rng = random.Random(seed)
        path = rng.choice(missions if seed % 2 else maps)
        victim = rng.choice([path, path, *sorted(path.parent.glob("*/*.t[sx]*"))[:2]])
        original = victim.read_bytes()
        text = original.decode("utf-8-sig")
        for _ in range(rng.randint(1, 3)):
            mutate = mutate_mission if victim in missions and rng.random() < 0.7 else mutate_text
            text = (mutate_json if victim.suffix.endswith("j") else mutate)(text, rng)
        victim.write_text(text, encoding="utf-8")
        try:
            battlefield = (loaded := load_map(path)).battlefield
            shapes = [*(piece.shape for piece in battlefield.pieces), *battlefield.zones.red, *battlefield.zones.blue]
            assert loaded.drawn or (battlefield.objectives and battlefield.zones.red and battlefield.zones.blue)
            assert all(shape.polygon().is_valid and shape.polygon().area > 0 for shape in shapes)
            if loaded.drawn:
                try_mission(path, loaded, seed)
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
