"""Themes, found by name. See docs/themes.md."""

from pathlib import Path

from game.formats.shelves import THEMES, by_name
from game.formats.toml_files import folded
from game.model.battlefield import USUAL_THEME


def theme_names() -> list[str]:
    """Ours, the usual one first, and then the player's."""
    shipped = sorted(THEMES.shipped(), key=lambda name: name != USUAL_THEME)
    return list(dict.fromkeys([*shipped, *THEMES.players_own()]))


def find_theme(name: str, beside: Path | None = None) -> Path | None:
    """One of ours, else one in the folder of the map `beside`, else the player's. A name is never a path."""
    near = by_name(beside.parent) if beside else {}
    return (THEMES.players_own() | near | THEMES.shipped()).get(folded(name))
