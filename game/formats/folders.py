"""Where the game's own files are, and where the player's go."""

import os
from pathlib import Path

import platformdirs

from game.formats.given import path_of

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it beside the package.
_SHIPPED = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _SHIPPED / "assets"
MAPS = _SHIPPED / "maps"


def player_folder(name: str = "") -> Path:
    """The player's folder, or one inside it. It may not exist yet."""
    home = os.environ.get("BASE_CONTACT_HOME") or platformdirs.user_data_dir("base-contact", appauthor=False)
    return path_of(home) / name
