"""The order in which a line's letters stand, when some of them are read from right to left."""

import re
import unicodedata
from typing import NamedTuple

from bidi import algorithm

_ENGLISH_WORD = re.compile(r"\b[a-z]")


class Letter(NamedTuple):
    place: int
    """Where it was typed."""
    shown: str
    level: int
    """Odd when it is read from right to left."""


def right_to_left(text: str) -> bool:
    """Whether the whole line is. A sentence of the game's own is not, even with such a name at each end."""
    kinds = [kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")]
    return bool(kinds) and "L" not in (kinds[0], kinds[-1]) and not _ENGLISH_WORD.search(text)


def ordered(text: str) -> list[Letter]:
    """Printable text from left to right, by Unicode's bidirectional algorithm."""
    if {"R", "AL"}.isdisjoint(map(unicodedata.bidirectional, text)):
        return [Letter(place, letter, 0) for place, letter in enumerate(text)]
    # These are the steps of the library's get_display, which does not tell where each letter went.
    level = int(right_to_left(text))
    line = algorithm.get_empty_storage() | {"base_level": level, "base_dir": "LR"[level]}
    algorithm.get_embedding_levels(text, line)
    for place, letter in enumerate(line["chars"]):
        letter["place"] = place
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
        algorithm.apply_mirroring,
    ):
        step(line, False)
    return [Letter(each["place"], each["ch"], each["level"]) for each in line["chars"]]
