"""A battlefield as a save holds it, without its map's path, and back again."""

import re
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from game.formats.files import fingerprint
from game.formats.generator.request import is_random
from game.formats.maps import shipped_maps
from game.formats.whereabouts import note, noted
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
    note("known-maps", _fingerprint(bare), battlefield.source)
    return bare


def with_path(battlefield: Battlefield) -> Battlefield:
    """As a save gives it back, with its map's path if this machine knows one."""
    # Format 1 held paths. Looking for art on a network share would call on whichever machine the sender named.
    if battlefield.source and not re.match(r"[\\/]{2}", battlefield.source):
        return battlefield
    bare = replace(battlefield, source="")
    return replace(bare, source=str(noted("known-maps", _fingerprint(bare)) or ""))


def _fingerprint(bare: Battlefield) -> str:
    # Read back once, so that 48 and 48.0 are spelt alike.
    spelt = msgspec.json.encode(_fields(msgspec.json.decode(msgspec.json.encode(bare), type=Battlefield)))
    return fingerprint(spelt)
