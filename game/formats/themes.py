"""Themes, found by name. See docs/themes.md."""

from pathlib import Path

from game.formats.installed import pack_around
from game.formats.shelves import THEMES, by_name
from game.formats.toml_files import folded
from game.model.battlefield import USUAL_THEME


def theme_names() -> list[str]:
    """Ours, the usual one first, and then the player's."""
    shipped = sorted(THEMES.shipped(), key=lambda name: name != USUAL_THEME)
    return list(dict.fromkeys([*shipped, *THEMES.by_name()]))


def find_theme(name: str, beside: Path | None = None) -> Path | None:
    """One of ours, else one in the folder of the map `beside`, else the player's. A name is never a path."""
    near = by_name(beside.parent) if beside else {}
    own = {} if beside and pack_around(beside) else THEMES.by_name()
    return (own | near | THEMES.shipped()).get(folded(name))
