"""What a player can say. `str(command)` is its line, and `parse` reads a line back to an equal command."""

import math
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import astuple, force_setattr

from game.table.measure import Point, Route, rounded

FARTHEST = 1e6
_LONGEST_ROUTE = 1000


class NotationError(ValueError):
    """A line, or a point, that is not in the notation."""


class Command(Struct, frozen=True):
    usage: ClassVar[str]

    def __post_init__(self) -> None:
        # Points are rounded here (C2), so that a command and its line have exactly the same effect.
        for name in self.__struct_fields__:
            if name == "at":
                force_setattr(self, name, _point(getattr(self, name)))
            elif name in ("route", "via", "spots"):
                force_setattr(self, name, tuple(map(_point, getattr(self, name))))

    def __str__(self) -> str:
        words = [self.usage.partition(" ")[0]]
        for name, value in zip(self.__struct_fields__, astuple(self), strict=True):
            if isinstance(value, str):
                words.append(value)
            elif isinstance(value, tuple):
                words += map(_written, [value] if name == "at" else value)
            elif value:
                words.append(name)
        return " ".join(words)


class Deploy(Command, frozen=True):
    usage = "deploy UNIT POINT..."
    unit: str
    spots: tuple[Point, ...]


class Reserve(Command, frozen=True):
    usage = "reserve UNIT"
    unit: str


class Load(Command, frozen=True):
    usage = "load UNIT TRANSPORT_SQUAD"
    unit: str
    transport: str


class First(Command, frozen=True):
    usage = "first"


class Second(Command, frozen=True):
    usage = "second"


class Activate(Command, frozen=True):
    usage = "activate UNIT"
    unit: str


class Pass(Command, frozen=True):
    usage = "pass"


class Move(Command, frozen=True):
    usage = "move SQUAD ROUTE"
    squad: str
    route: Route


class Shoot(Command, frozen=True):
    usage = "shoot SQUAD TARGET [boost]"
    squad: str
    target: str
    boost: bool = False


class Suppress(Command, frozen=True):
    usage = "suppress SQUAD TARGET"
    squad: str
    target: str


class Charge(Command, frozen=True):
    usage = "charge SQUAD TARGET [VIA]"
    squad: str
    target: str
    via: Route = ()


class Regroup(Command, frozen=True):
    usage = "regroup SQUAD"
    squad: str


class Embark(Command, frozen=True):
    usage = "embark SQUAD TRANSPORT_SQUAD [VIA]"
    squad: str
    transport: str
    via: Route = ()


class Disembark(Command, frozen=True):
    usage = "disembark SQUAD POINT"
    squad: str
    at: Point


class Order(Command, frozen=True):
    usage = "order SQUAD UNIT"
    squad: str
    unit: str


class Done(Command, frozen=True):
    usage = "done"


class Push(Command, frozen=True):
    usage = "push"


class Hold(Command, frozen=True):
    usage = "hold"


class Fire(Command, frozen=True):
    usage = "fire"


class Wait(Command, frozen=True):
    usage = "wait"


class Follow(Command, frozen=True):
    usage = "follow ROUTE"
    route: Route


class Stay(Command, frozen=True):
    usage = "stay"


class Drop(Command, frozen=True):
    usage = "drop SQUAD POINT"
    squad: str
    at: Point


class Concede(Command, frozen=True):
    usage = "concede"


VERBS: dict[str, type[Command]] = {kind.usage.partition(" ")[0]: kind for kind in Command.__subclasses__()}


def parse(line: str) -> Command:
    verb, *words = line.split() or [""]
    if (kind := VERBS.get(verb.lower())) is None:
        raise NotationError(f"{verb[:40]!r} is not a command")
    misshapen = NotationError(f"The command is written {kind.usage!r}")
    values: list[object] = []
    for name in kind.__struct_fields__:
        if name == "boost":
            boosted = [word.lower() for word in words] == ["boost"]
            values.append(boosted)
            words = [] if boosted else words
        elif name != "via" and not words:
            raise misshapen
        elif name in ("route", "via", "spots"):
            if len(words) > _LONGEST_ROUTE:
                raise NotationError(f"A command has at most {_LONGEST_ROUTE:,} points")
            values.append([word.split(",") for word in words])
            words = []
        else:
            values.append(words.pop(0).split(",") if name == "at" else words.pop(0))
    if words:
        raise misshapen
    return kind(*values)


def _point(value: Point) -> Point:
    try:
        x, y = map(float, value)
    except (TypeError, ValueError, OverflowError):
        x = y = math.nan
    if not (abs(x) <= FARTHEST and abs(y) <= FARTHEST):
        shown = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        raise NotationError(f"{shown[:40]!r} is not a point on a table, such as 12.5,8")
    return rounded((x, y))


def _written(point: Point) -> str:
    return ",".join(f"{value:.4f}".rstrip("0").rstrip(".") for value in point)
