"""A shipped name comes before a file of one's own that has it too. The command says so, and how to name the other."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from game.formats.errors import printable
from game.formats.folders import MAPS, player_folder
from game.formats.maps import shipped_maps
from game.formats.shelves import ARMIES


def tell_of_namesakes(options: Namespace) -> None:
    """On standard error, which leaves JSON alone."""
    armies = dict.fromkeys(filter(None, (getattr(options, name, None) for name in ("army", "red_army", "blue_army"))))
    for note in *_maps(options.map or ""), *(note for army in armies for note in ARMIES.passed_over(army)):
        print(f"base-contact: {printable(note)}", file=sys.stderr)


def _maps(name: str) -> Iterator[str]:
    if name.casefold() in shipped_maps():
        for path in (folder / f"{name}{end}" for folder in (Path(), player_folder("maps")) for end in (".tmx", ".tmj")):
            if path.is_file() and path.resolve().parent != MAPS:
                yield f"'{name}' is the shipped map; for your own, give its path: {path}"
