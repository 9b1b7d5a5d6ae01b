"""Notes of where this machine keeps a map or a picture. A save is sent to other people, so it holds no path."""

import contextlib
import os
from pathlib import Path
from typing import Literal

from game.formats.errors import BadInput
from game.formats.files import MIB, read_bytes, write_atomically
from game.formats.folders import player_folder

Notes = Literal["known-maps", "known-pictures"]


def note(notes: Notes, fingerprint: str, path: str | Path) -> None:
    """Without the note a match only loses its own art, so a failure to write it is passed over."""
    with contextlib.suppress(BadInput):
        write_atomically(player_folder(notes) / fingerprint, os.fsencode(path))


def noted(notes: Notes, fingerprint: str) -> Path | None:
    try:
        return Path(os.fsdecode(read_bytes(player_folder(notes) / fingerprint, MIB)))
    except BadInput:
        return None
