"""Themes, found by name and read from TOML files. See docs/themes.md."""

import contextlib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from game.formats.errors import BadInput, quoted, suggestion
from game.formats.installed import pack_around
from game.formats.kinds import expecting
from game.formats.shelves import THEMES, by_name
from game.formats.toml_files import conform, folded, read_toml
from game.model.battlefield import USUAL_THEME, Battlefield
from game.model.theme import Theme


def theme_names(beside: Path | None = None) -> list[str]:
    """Ours, the usual one first, and then the player's. A file in a pack has that pack's in place of the player's."""
    shipped = sorted(THEMES.shipped(), key=lambda name: name != USUAL_THEME)
    others = by_name(beside.parent) if beside and pack_around(beside) else THEMES.by_name()
    return list(dict.fromkeys([*shipped, *others]))


def find_theme(name: str, beside: Path | None = None) -> Path | None:
    """One of ours, else one in the folder of the map `beside`, else the player's. A name is never a path."""
    near = by_name(beside.parent) if beside else {}
    own = {} if beside and pack_around(beside) else THEMES.by_name()
    return (own | near | THEMES.shipped()).get(folded(name))


def theme_of(battlefield: Battlefield) -> Theme:
    return theme_named(battlefield.theme, Path(battlefield.source) if Path(battlefield.source).suffix else None)


def theme_named(name: str, beside: Path | None = None) -> Theme:
    """The usual one stands in for a theme that has gone or is faulty, since no match depends on it."""
    if path := find_theme(name, beside):
        with contextlib.suppress(BadInput):
            return read_theme(path)
    return shipped_theme()


@cache
def shipped_theme(name: str = USUAL_THEME) -> Theme:
    return conform(read_toml(path := THEMES.shipped()[name]), Theme, path)


def read_theme(path: Path) -> Theme:
    """What the file leaves out is as in the theme of ours that it is `like`. Raises `BadInput` if it is faulty."""
    with expecting(path, "theme"):
        table = read_toml(path)
    like = next((table.pop(key) for key in list(table) if folded(key) == "like"), USUAL_THEME)
    if folded(str(like)) not in (ours := THEMES.shipped()):
        raise BadInput(path, "like", f"{quoted(like)} is not one of our themes; {suggestion(str(like), ours)}")
    with expecting(path, "theme"):
        return conform(_filled(table, msgspec.to_builtins(shipped_theme(folded(str(like))))), Theme, path)


def _filled(table: Any, rest: Any) -> Any:
    if not (isinstance(table, dict) and isinstance(rest, dict)):
        return table
    given = {folded(key) for key in table}
    lacking = {key: value for key, value in rest.items() if key not in given}
    return lacking | {key: _filled(value, rest.get(folded(key))) for key, value in table.items()}
