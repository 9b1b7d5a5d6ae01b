"""What a kind of place has to say for itself."""

from collections.abc import Callable
from typing import NamedTuple

from game.formats.generator.plan import Kind, Plan


class Layout(NamedTuple):
    draw: Callable[[Plan], None]
    """It gives each half the like of what the other has, and never a copy."""
    titles: tuple[str, ...]
    briefing: str
    """In these, `{}` is the place's name."""
    themes: tuple[str, ...]
    """Those that suit it."""
    screens: tuple[Kind, ...] = ("woods",)
    """What may be added to close a firing lane."""
    litter: tuple[Kind, ...] = ("scrub", "scrub", "rough")
    """What may be added to empty ground."""
    shelter: Kind = "wall"
    """What is added beside an objective that has no cover: a wall, or scrub."""
