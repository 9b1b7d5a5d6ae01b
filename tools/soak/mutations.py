"""Seeded damage to a file, of the kinds that slips of the hand and other programs do."""

import json
import random
import re

from game.formats.tiled.names import MISSION_CLASSES
from game.rules.missions.conditions import CONDITIONS

ODD_VALUES = [
    *("0", "-1", "1", "2", "3", "5", "40", "100", "0.1", "0.0001", "19.9"),
    *("1e308", "9" * 30, "nan", "-inf", "true", "null"),
    *('""', '"\\u0000"', '"北"', '"a.1"', '"t.1"', '"red"', '"flyer"', '"setup"', '"turn"', '"strategy"', '"../.."'),
    *("[]", "{}", "[[]]", "[1, 2]", "[[1, 1]]", "1979-05-27", "1,1", "b.1", "done", "concede", "--json", "\0"),
]
_TOKEN = re.compile(r'"[^"\n]*"|-?\d+(?:\.\d+)?|[\w.,-]+')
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


def mutated(text: str, rng: random.Random) -> str:
    for _ in range(rng.choice([1, 1, 2, 4])):
        lines, tokens, roll = text.split("\n"), list(_TOKEN.finditer(text)), rng.random()
        if roll < 0.7 and tokens:
            numbers = [token for token in tokens if token[0][0].isdigit()]
            token = rng.choice(numbers if numbers and roll < 0.35 else tokens)
            other = rng.choice(ODD_VALUES) if rng.random() < 0.6 else rng.choice(tokens)[0]
            if roll < 0.3:
                other = rng.choice(["0", "1", "1", "2", "3", "5", "8", "12", "20", "40", "0.5"])
            text = text[: token.start()] + other + text[token.end() :]
        elif roll < 0.95:
            line = lines.pop(rng.randrange(len(lines)))
            if rng.random() < 0.5:
                lines.insert(rng.randrange(len(lines) + 1), line)
            text = "\n".join(lines)
        else:
            text = text[: rng.randrange(len(text) + 1)]
    return text


def mutated_mission(text, rng):
    """Give a thing a property, with a value that is likely to mean something."""
    value = rng.choice([*MISSION_WORDS, *re.findall(r'<object [^>]*name="([^"<]*)"', text) * 3])
    name = rng.choice(MISSION_PROPERTIES)
    fitting = {"side": ("red", "blue"), "when": tuple(CONDITIONS), "check": ("turn end", "match end")}
    fitting |= dict.fromkeys(("each", "repeat", "wins", "star"), ("true",))
    fitting |= dict.fromkeys(("count", "wait", "points", "squads", "markers", "from_turn", "thickness"), "01239")
    at = rng.choice([match.start() for match in re.finditer("</properties>", text)] or [0])
    return f'{text[:at]}<property name="{name}" value="{rng.choice(fitting.get(name, [value]))}"/>{text[at:]}'


def mutated_xml(text, rng):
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


def mutated_json(text, rng):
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


def scrambled(data: bytes, rng: random.Random, start: int = 0, end: int | None = None) -> bytes:
    changed = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 6])):
        changed[rng.randrange(start, min(end or len(data), len(data)))] = rng.choice([0, 1, 255, rng.randrange(256)])
    return bytes(changed)
