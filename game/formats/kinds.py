"""Tells what a file is, so that one given to the wrong command is named for what it is."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal

from game.formats.errors import BadInput
from game.formats.files import MIB, decode, read_bytes
from game.formats.toml_files import folded, read_toml
from game.model.ruleset import SWITCHES
from game.model.theme import Theme

FileKind = Literal[
    "army",
    "faction",
    "ruleset",
    "position",
    "save",
    "map",
    "tileset",
    "template",
    "project",
    "settings",
    "picture",
    "pack",
    "theme",
    "campaign",
    "run",
]

_CALLED: dict[FileKind, tuple[str, str]] = {
    "army": ("an army", "give it to check-army, --red-army or --blue-army"),
    "faction": ("a faction", "give it to check-army, or name it as an army's 'cards'"),
    "position": ("a position", "give it to play, resolve or odds"),
    "ruleset": ("a ruleset", "give it to --ruleset"),
    "theme": ("a theme", "name it as a map's 'theme'"),
    "campaign": ("a campaign", "give it to campaign"),
    "run": ("a campaign's run", "continue it from Campaign, in the main menu"),
    "save": ("a save", "give it to play, replay or review"),
    "map": ("a Tiled map", "give it to play, check-map, simulate or playtest"),
    "tileset": ("a Tiled tileset", "only a map can use it"),
    "template": ("a Tiled template", "only a map can use it"),
    "project": ("a Tiled project", "open it in Tiled, and give the game one of its maps"),
    "settings": ("the game's settings", "the game reads them by itself"),
    "pack": ("a pack", "give it to install, or drop it on the game's window"),
    "picture": ("a picture", "a map can show it, as an image layer in Tiled"),
}
_SIGNS: dict[FileKind, str] = {
    "run": r'\{\s*"format"\s*:\s*"base-contact run"',
    "save": r'\{.*"base-contact save"',
    "map": r'(<[?!][^>]*>\s*)*<map\b|\{(?=.*"layers").*"tilewidth"',
    "template": r'(<[?!][^>]*>\s*)*<template\b|\{.*"type"\s*:\s*"template"',
    "tileset": r'(<[?!][^>]*>\s*)*<tileset\b|\{.*"type"\s*:\s*"tileset"',
    "project": r'\{.*"(propertyTypes|folders)"',
    "settings": r'\{.*"reduced_motion"',
}


@contextmanager
def expecting(path: Path, *wanted: FileKind) -> Iterator[None]:
    """If the file is refused inside, and is plainly something else, that is given as the cause."""
    try:
        yield
    except BadInput as error:
        if (kind := kind_of(path)) is None or kind in wanted:
            raise
        (called, use), meant = _CALLED[kind], " or ".join(_CALLED[each][0] for each in wanted)
        error.place, error.cause = "", f"this is {called}, not {meant}: {use}"
        raise


def is_zip(path: Path) -> bool:
    """Whether it begins as one does, sound or not."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(4) in (b"PK\x03\x04", b"PK\x05\x06")
    return False


def kind_of(path: Path) -> FileKind | None:
    """None unless it is plain."""
    try:
        if is_zip(path):
            return "pack"
        data = read_bytes(path, 64 * MIB)
        if data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8")):
            return "picture"
        if (text := decode(data).lstrip()).startswith(("<", "{")):
            return next((kind for kind, sign in _SIGNS.items() if re.match(sign, text, re.DOTALL)), None)
        return _kind_of_toml({folded(key): value for key, value in read_toml(path).items()})
    except BadInput:
        return None


def _kind_of_toml(keys: dict[str, Any]) -> FileKind | None:
    if any(isinstance(keys.get(table), dict) for table in Theme.__struct_fields__) and keys.keys() <= {
        "like",
        *Theme.__struct_fields__,
    }:
        return "theme"
    if keys.keys() & {"like", *SWITCHES} and keys.keys() <= {"name", "like", *SWITCHES}:
        return "ruleset"
    if {"rival", "sites"} <= keys.keys():
        return "campaign"
    if not isinstance(units := keys.get("units"), list):
        return "faction" if "cards" not in keys and _keys_in(list(keys.values())) & {"points", "weapon"} else None
    if {"id", "side"} <= _keys_in(units):
        return "position"
    return "army" if keys.keys() <= {"name", "cards", "units"} and not _keys_in(units) & {"id", "side", "at"} else None


def _keys_in(tables: list[Any]) -> set[str]:
    return {folded(key) for table in tables if isinstance(table, dict) for key in table}
