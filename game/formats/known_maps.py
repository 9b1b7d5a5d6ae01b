"""Where this machine's own maps are. A save is sent to other people, so the path is noted here and not in the save."""

import contextlib
import os
import re
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from game.formats.errors import BadInput
from game.formats.files import MIB, fingerprint, read_bytes, write_atomically
from game.formats.folders import player_folder
from game.formats.generator.request import is_random
from game.formats.maps import shipped_maps
from game.model.battlefield import USUAL_THEME, Battlefield


def as_saved(battlefield: Battlefield) -> dict[str, Any]:
    return _fields(_without_path(battlefield))


def _fields(battlefield: Battlefield) -> dict[str, Any]:
    """The usual theme goes without saying, as it did before there were others: older notes are named from this."""
    return {key: value for key, value in asdict(battlefield).items() if (key, value) != ("theme", USUAL_THEME)}


def _without_path(battlefield: Battlefield) -> Battlefield:
    if not battlefield.source or battlefield.source in shipped_maps() or is_random(battlefield.source):
        return battlefield
    bare = replace(battlefield, source="")
    # Without the note the match only loses its map's own art, which is no reason to lose the save.
    with contextlib.suppress(BadInput):
        write_atomically(_note_on(bare), os.fsencode(battlefield.source))
    return bare


def with_path(battlefield: Battlefield) -> Battlefield:
    """As a save gives it back, with its map's path if this machine knows one."""
    # Format 1 held paths. Looking for art on a network share would call on whichever machine the sender named.
    if battlefield.source and not re.match(r"[\\/]{2}", battlefield.source):
        return battlefield
    bare = replace(battlefield, source="")
    with contextlib.suppress(BadInput):
        return replace(bare, source=os.fsdecode(read_bytes(_note_on(bare), MIB)))
    return bare


def _note_on(bare: Battlefield) -> Path:
    # Read back once, so that 48 and 48.0 are spelt alike.
    spelt = msgspec.json.encode(_fields(msgspec.json.decode(msgspec.json.encode(bare), type=Battlefield)))
    return player_folder("known-maps") / fingerprint(spelt)
