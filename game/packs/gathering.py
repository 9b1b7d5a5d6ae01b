"""Follows the names in a file, and in all that it names, into one set of files that needs nothing else."""

import os
import posixpath
from collections.abc import Iterator
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from game.formats.errors import BadInput
from game.formats.file_names import as_compared, is_portable, portable_name
from game.formats.files import MIB, read_bytes
from game.formats.installed import MANIFEST, MOST_FILES
from game.formats.tiled.sources import Sources
from game.packs.documents import Link
from game.packs.kinds import KINDS

LARGEST = 128 * MIB
"""All of a pack's files together, unpacked."""
MOST_PIXELS = 400_000_000
"""All of its pictures together."""


class Held(NamedTuple):
    kind: str
    data: bytes
    source: Path


class _Wanted(NamedTuple):
    path: Path
    kind: str
    name: str
    map: "_Wanted | None"
    """The map that led to it."""


def gather(main: Path, kind: str) -> dict[str, Held]:
    """By their paths in the pack, the main file first. A file is changed only where it must name another anew."""
    return _Gathering(main, kind).held


class _Gathering:
    def __init__(self, main: Path, kind: str) -> None:
        self._main, self._sources = Path(os.path.abspath(main)), Sources()  # noqa: PTH100 (a link keeps its name)
        self._names: dict[tuple[Path, str, PurePosixPath | None], str] = {}
        self._found: dict[tuple[str, str, Path], Path | None] = {}
        self._taken, self._folders = {MANIFEST}, dict[str, str]()
        self._wanted: list[_Wanted] = []
        self._bytes = self._pixels = 0
        self._want(self._main, kind, None)
        self.held = {each.name: self._take(each) for each in self._wanted}

    def _take(self, file: _Wanted) -> Held:
        data = read_bytes(file.path, LARGEST)
        self._bytes += len(data)
        self._check(self._bytes, LARGEST, f"{LARGEST // MIB} MiB")
        document = KINDS[file.kind].read(file.path, self._sources)
        self._pixels += document.pixels
        self._check(self._pixels, MOST_PIXELS, f"{MOST_PIXELS:,} pixels in all its pictures")
        renamed = [self._follow(link, file) for link in document.links]
        return Held(file.kind, document.spelt() if any(renamed) else data, file.path)

    def _check(self, amount: int, limit: int, words: str) -> None:
        if amount > limit:
            raise BadInput(self._main, "", f"with all that it needs, it is past a pack's limit of {words}")

    def _follow(self, link: Link, file: _Wanted) -> bool:
        """Whether the link had to be changed."""
        map = file if file.kind == "map" else file.map
        origin = map if link.from_the_map and map else file
        said = link.holder.get(link.key)
        if not isinstance(said, str) or not (path := said.strip() and self._find(link, said, origin.path)):
            return False
        if KINDS[link.kind].beside:
            self._want(path, link.kind, None, PurePosixPath(origin.name).parent)
            return False
        name = self._want(path, link.kind, map)
        link.holder[link.key] = posixpath.relpath(f"/{name}", f"/{posixpath.dirname(origin.name)}")
        return bool(link.holder[link.key] != said)

    def _find(self, link: Link, said: str, beside: Path) -> Path | None:
        if (key := (link.kind, said, beside)) not in self._found:
            try:
                self._found[key] = KINDS[link.kind].find(said.strip(), beside)
            except BadInput:
                if link.certain:
                    raise
                self._found[key] = None
        return self._found[key]

    def _want(self, path: Path, kind: str, map: _Wanted | None, folder: PurePosixPath | None = None) -> str:
        if (key := (Path(os.path.realpath(path)), kind, folder)) not in self._names:
            self._check(len(self._names) + 1, MOST_FILES, f"{MOST_FILES:,} files")
            self._names[key] = self._claim(next(filter(self._is_free, self._places(path, kind, folder))))
            self._wanted.append(_Wanted(path, kind, self._names[key], map))
        return self._names[key]

    def _places(self, path: Path, kind: str, folder: PurePosixPath | None) -> Iterator[str]:
        """Best is where it was, if that is in the main file's folder. Its stem, which may be its title, stays."""
        usual, suffixes = KINDS[kind].folder, KINDS[kind].suffixes
        suffix = path.suffix if path.suffix.lower() in suffixes else suffixes[0]
        name = portable_name(KINDS[kind].stem or path.stem) + suffix
        if folder:
            yield str(folder / name)
        elif (parent := Path(os.path.normpath(path.absolute().parent))).is_relative_to(self._main.parent):
            yield (parent.relative_to(self._main.parent) / name).as_posix()
        yield from (f"{usual}/{name}" if number == 1 else f"{usual}-{number}/{name}" for number in count(1))

    def _is_free(self, name: str) -> bool:
        """On any system, so folders that differ only in letter case are not both used."""
        folders = [str(each) for each in PurePosixPath(name).parents]
        return (
            is_portable(name)
            and as_compared(name) not in self._taken
            and as_compared(name) not in self._folders
            and all(self._folders.get(as_compared(each), each) == each for each in folders)
            and self._taken.isdisjoint(map(as_compared, folders))
        )

    def _claim(self, name: str) -> str:
        self._taken.add(as_compared(name))
        self._folders |= {as_compared(str(each)): str(each) for each in PurePosixPath(name).parents}
        return name
