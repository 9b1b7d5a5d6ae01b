"""What can be wrong with a map, and the limits that keep a wrong one from costing time or memory."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element

from game.formats.errors import printable, quoted
from game.formats.files import MIB

LARGEST_FILE = 64 * MIB
MOST_CELLS = 1_048_576
MOST_WARNINGS = 60
STILL_COUNTS = "hidden in Tiled, but hidden things still count in the game"

# These lie far beyond any map that keeps the limits above, and stop a small file from multiplying itself.
LARGEST_NUMBER = 1e9
DEEPEST = 200
MOST = {
    "bytes unpacked": LARGEST_FILE,
    "bytes in all its files": 4 * LARGEST_FILE,
    "cells in all its layers": 32 * MOST_CELLS,
    "elements": 1_000_000,
    "layers": 10_000,
    "chunks": 100_000,
    "shapes of terrain": 50_000,
    "objects and different tiles": 200_000,
    "separate patches of terrain": 300_000,
    "corners": 2_000_000,
}


class Fault(Exception):
    """A reason to refuse the map. The loader adds the map's name."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(cause)
        self.cause, self.place = cause, place


@contextmanager
def at(place: str) -> Iterator[None]:
    """Give this place to any fault inside that names none."""
    try:
        yield
    except Fault as fault:
        fault.place = fault.place or place
        raise


class Budget:
    """Running totals for one map. Spend before doing the work."""

    def __init__(self) -> None:
        self._spent = dict.fromkeys(MOST, 0)

    def spend(self, amount: int, what: str) -> None:
        self._spent[what] += amount
        if self._spent[what] > MOST[what]:
            limit = f"{MOST[what] // MIB} MiB{what[5:]}" if what.startswith("bytes") else f"{MOST[what]:,} {what}"
            hint = " (and of 10,000 pieces once they are joined)" if "terrain" in what else ""
            raise Fault(f"the map is past the limit of {limit}{hint}")


class Warnings:
    """Warnings in the order found. One that recurs is told once, with its first place and a count."""

    def __init__(self) -> None:
        self._places: dict[str, dict[str, None]] = {}

    def add(self, place: str, text: str) -> None:
        self._places.setdefault(text, {})[place] = None

    def lines(self) -> tuple[str, ...]:
        lines = []
        for text, (first, *others) in self._places.items():
            named = "; ".join((first, *others[:4])) + (f" and {len(others) - 4} more" if len(others) > 4 else "")
            lines.append(printable(f"{named}: {text}" if named else text))
        left_out = len(lines) - MOST_WARNINGS
        return (*lines[:MOST_WARNINGS], f"and {left_out} more warnings") if left_out > 0 else tuple(lines)


def to_number(text: str, name: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if math.isnan(value):
        raise Fault(f"{name} is {quoted(text)}, which is not a number")
    if abs(value) > LARGEST_NUMBER:
        raise Fault(f"{name} is {quoted(text)}, which is past the limit of {LARGEST_NUMBER:,.0f}")
    return value


def number(element: Element, name: str, default: float = 0) -> float:
    text = element.get(name)
    return to_number(text, name) if text else default


def count(element: Element, name: str, default: int = 0) -> int:
    """An attribute that cannot be negative, as a whole number."""
    value = number(element, name, default)
    if value < 0:
        raise Fault(f"{name} is {quoted(element.get(name))}, and it cannot be negative")
    return int(value)


def flag(element: Element, name: str, default: bool = False) -> bool:
    text = element.get(name)
    return text.strip().casefold() not in ("0", "false") if text else default


def file_name(reference: str) -> str:
    """A file at fault, quoted so that a long path keeps its end."""
    return f"'…{reference[-100:]}'" if len(reference) > 100 else f"'{reference}'"
