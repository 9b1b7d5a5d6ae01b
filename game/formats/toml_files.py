"""Reads a TOML file that a player typed into a checked struct.

msgspec does the checking. This forgives letter case and spacing first, and puts each fault into plain words.
"""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from game.formats.errors import BadInput, quoted, suggestion
from game.formats.files import MIB, decode, read_bytes
from game.formats.toml_slips import explained, without_sign
from game.model.theme import COLOUR

T = TypeVar("T")

_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)
# tomllib takes minutes over a key with thousands of dotted parts.
_ENDLESS_KEY = re.compile(r"(?:\.[^.,=\n]++){200}")


def folded(name: str) -> str:
    """A key or a name as it is compared: `Rapid fire` is `rapid_fire`."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", name.strip().casefold()))


def read_toml(path: Path) -> dict[str, Any]:
    text = decode(read_bytes(path, MIB))
    if not text.strip():
        raise BadInput(path, "", "the file is empty")
    try:
        if _ENDLESS_KEY.search(text):
            raise RecursionError
        return tomllib.loads(text)
    except RecursionError:
        raise BadInput(path, "", "its keys or lists are nested too deeply") from None
    except tomllib.TOMLDecodeError as error:
        raise BadInput(path, *explained(text, error)) from None
    except ValueError:
        raise BadInput(path, "", "a number in it has thousands of digits") from None


def conform(data: object, kind: type[T], path: Path, place: str = "") -> T:
    """The data as a `kind`, or `BadInput` naming the key at fault. `place` is where in the file the data stands."""
    reading = _Reading(path, place, _type_info(kind))
    tidied = reading.tidy(data, _type_info(kind), "$")
    try:
        return msgspec.convert(tidied, kind, strict=False)
    except msgspec.ValidationError as error:
        where = found[1] if (found := re.search(r" - at `(\$.*)`$", str(error))) else "$"
        value, info = reading.seen[where]
        shown = "a table" if isinstance(value, dict) else quoted(str(value).lower() if type(value) is bool else value)
        cause = f"{shown} is not allowed here: it must be {_described(info)}"
        if isinstance(info, inspect.IntType | inspect.FloatType) and isinstance(value, str) and without_sign(value):
            cause += f"; write `{where.rpartition('.')[2]} = {without_sign(value)}`"
        raise reading.fault(where, cause) from None


class _Reading:
    def __init__(self, path: Path, place: str, root: inspect.Type) -> None:
        self.path, self.place, self.root = path, place, root
        self.seen: dict[str, tuple[object, inspect.Type]] = {}

    def fault(self, where: str, cause: str) -> BadInput:
        steps = re.sub(r"\[(\d+)\]", lambda index: f" {int(index[1]) + 1}", where).split(".")[1:]
        return BadInput(self.path, ", ".join(filter(None, (self.place, *steps))), cause)

    def tidy(self, value: object, info: inspect.Type, where: str) -> object:
        if isinstance(info, inspect.UnionType):
            info = info.types[0]
        self.seen[where] = value, info
        if isinstance(info, inspect.StructType) and isinstance(value, dict):
            return self._table(value, info, where)
        if isinstance(info, inspect.VarTupleType) and isinstance(value, list):
            return [self.tidy(item, info.item_type, f"{where}[{index}]") for index, item in enumerate(value)]
        if isinstance(info, inspect.TupleType) and isinstance(value, list) and len(value) == len(info.item_types):
            return [self.tidy(item, info.item_types[index], f"{where}[{index}]") for index, item in enumerate(value)]
        if isinstance(info, inspect.LiteralType) and isinstance(value, str) and isinstance(info.values[0], str):
            known = {folded(str(each)): each for each in info.values}
            if folded(value) not in known:
                unknown = f"{quoted(value)} is not known; {suggestion(value, map(str, info.values))}"
                raise self.fault(where, self._misplaced(value, listed=True) or unknown)
            return known[folded(value)]
        return value

    def _misplaced(self, word: str, listed: bool = False) -> str | None:
        """Where a key or an ability belongs that is right somewhere else."""
        for known, tables, key in _words(self.root):
            if known == folded(word) and (key or not listed):
                top = "on the card itself" if self.place else "at the top of the file, before any table"
                table = (f"on the {tables[-1]}" if self.place else f"under '{tables[-1]}'") if tables else top
                return f"{quoted(word)} belongs {table}" + (f', as {key} = ["{known}"]' if key else "")
        return None

    def _table(self, table: dict[str, object], info: inspect.StructType, where: str) -> dict[str, object]:
        fields = {field.encode_name: field for field in info.fields}
        tidied: dict[str, object] = {}
        for key, value in table.items():
            if (name := folded(key)) not in fields:
                unknown = f"{quoted(key)} is not a known key; {suggestion(key, fields)}"
                raise self.fault(where, self._misplaced(key) or unknown)
            if name in tidied:
                raise self.fault(where, f"the key {quoted(name)} is given twice")
            tidied[name] = self.tidy(value, fields[name].type, f"{where}.{name}")
        for name, field in fields.items():
            if field.required and name not in tidied:
                raise self.fault(where, f"the key '{name}' is missing")
        return tidied


def _words(info: inspect.Type, tables: tuple[str, ...] = ()) -> Iterator[tuple[str, tuple[str, ...], str]]:
    """Each key, and each word that a list may hold, with the tables that lead to it and the list's key."""
    for field in info.fields if isinstance(info, inspect.StructType) else ():
        yield field.encode_name, tables, ""
        held = field.type.types[0] if isinstance(field.type, inspect.UnionType) else field.type
        item = held.item_type if isinstance(held, inspect.VarTupleType) else held
        if isinstance(item, inspect.LiteralType) and item is not held:
            yield from ((str(word), tables, field.encode_name) for word in item.values)
        yield from _words(item, (*tables, field.encode_name))


def _described(info: inspect.Type) -> str:
    match info:
        case inspect.IntType() | inspect.FloatType():
            number = "a whole number" if isinstance(info, inspect.IntType) else "a number"
            return number if info.le is None else f"{number} from {info.ge} to the limit of {info.le}"
        case inspect.LiteralType():
            return f"one of {', '.join(map(str, info.values))}"
        case inspect.StrType(pattern=pattern) if pattern == COLOUR:
            return 'a colour in quotes, such as "#8a603b"'
        case inspect.StrType():
            return "text in quotes" + (f", within the limit of {info.max_length} letters" if info.max_length else "")
        case inspect.BoolType():
            return "true or false"
        case inspect.TupleType():
            items = "colours" if getattr(info.item_types[0], "pattern", None) == COLOUR else "numbers"
            return f"a list of {len(info.item_types)} {items}"
        case inspect.VarTupleType():
            length = f" of {info.min_length or 0} to {info.max_length} items" if info.max_length else ""
            return f"a list{length} in [ ]"
    return "a table of keys"
