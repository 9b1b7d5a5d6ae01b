"""What a save holds, as of today's format version. See docs/saves.md.

A change here, or to a struct of the model that is named here, needs a new version and an upgrade in `save_upgrades.py`.
"""

from typing import Annotated

from msgspec import Meta, Struct

from game.model.dice import Dice
from game.model.scenario import Scenario
from game.model.sides import BySide

_NOBODY = BySide("", "")


class About(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What the rules do not need. Any of it may be empty."""

    players: BySide[str] = _NOBODY
    """`human`, or a computer player's name."""
    names: BySide[str] = _NOBODY
    """What the people call themselves."""
    title: str = ""
    """What the player called this save."""
    saved: Annotated[int, Meta(ge=0, le=32_000_000_000)] = 0
    """Seconds since 1970. Only the window writes it, so that equal matches from scripts make equal files."""


class SaveFile(Struct, frozen=True):
    """Everything but the history, which is read a step at a time."""

    about: About
    scenario: Scenario
    dice: Dice
