"""Base Contact, a gridless tabletop wargame. See docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.ai.players import player
    from game.formats.errors import BadInput
    from game.match import Match
    from game.rules.refusal import IllegalCommand

__all__ = ["BadInput", "IllegalCommand", "Match", "player"]

_HOMES = {
    "BadInput": "game.formats.errors",
    "IllegalCommand": "game.rules.refusal",
    "Match": "game.match",
    "player": "game.ai.players",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `base-contact --help` does not wait for the geometry libraries.
    if name not in _HOMES:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__
