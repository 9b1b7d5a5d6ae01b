"""The packs in the player's folder: what each one brings, and the fence round it. See docs/packs.md."""

import contextlib
import os
import re
from functools import lru_cache
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.formats.errors import BadInput, quoted
from game.formats.file_names import is_portable
from game.formats.folders import player_folder
from game.formats.toml_files import conform, read_toml
from game.model.cards import Name

MANIFEST = "pack.toml"
FORMAT = 1
MOST_FILES = 2000
DRAFT = ".draft-"
"""So begins the folder of a pack that is being checked. It is fenced, and no menu shows it."""

_NOT_A_PLAIN_PATH = re.compile(r"^~|[:\0]|(^|/)(?!\.\.?(/|$))[. ]+(/|$)")
"""The home folder, a drive, an address, or what Windows might trim to `..`."""


class Entry(Struct, frozen=True):
    path: Annotated[str, Meta(max_length=1000)]
    kind: Name
    fingerprint: Name = ""


class Manifest(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    title: Name = ""
    files: Annotated[tuple[Entry, ...], Meta(min_length=1, max_length=MOST_FILES)]
    """The first is what the pack is of, and needs the others."""


class Pack(NamedTuple):
    folder: Path
    manifest: Manifest

    @property
    def main(self) -> Path:
        return self.folder / self.manifest.files[0].path

    @property
    def kind(self) -> str:
        return self.manifest.files[0].kind

    def files_of(self, kind: str) -> list[Path]:
        return [self.folder / entry.path for entry in self.manifest.files if entry.kind == kind]


def packs_folder() -> Path:
    return Path(os.path.realpath(player_folder("packs")))


def read_manifest(path: Path) -> Manifest:
    data = read_toml(path)
    if isinstance(given := data.get("format"), int) and given > FORMAT:
        raise BadInput(path, "format", "the pack was made by a newer release. Update the game to install it")
    manifest = conform(data, Manifest, path)
    for number, entry in enumerate(manifest.files, 1):
        if not is_portable(entry.path):
            raise BadInput(path, f"files {number}, path", f"{quoted(entry.path)} is not a plain path inside the pack")
    return manifest


def pack_folders() -> list[Path]:
    return sorted(path for path in packs_folder().glob("[!.]*") if path.is_dir())


def pack_in(folder: Path) -> Pack:
    try:
        return _pack_in(folder, (folder / MANIFEST).stat().st_mtime_ns)
    except OSError:
        raise BadInput(folder, "", f"its {MANIFEST} is missing") from None


@lru_cache(maxsize=1024)
def _pack_in(folder: Path, saved: int) -> Pack:
    return Pack(folder, read_manifest(folder / MANIFEST))


def installed() -> list[Pack]:
    """But for any whose manifest is damaged."""
    packs = []
    for folder in pack_folders():
        with contextlib.suppress(BadInput):
            packs.append(pack_in(folder))
    return packs


def brought(kind: str) -> list[Path]:
    """The files of one kind in all the packs."""
    return [path for pack in installed() for path in pack.files_of(kind) if path.is_file()]


def pack_around(path: Path) -> Path | None:
    """The folder of the pack that the path lies in, if it lies in one."""
    packs, real = packs_folder(), Path(os.path.realpath(path))
    return packs / real.relative_to(packs).parts[0] if packs in real.parents else None


def check_reach(folder: Path, reference: str, file: Path | str = "") -> None:
    """Refuse what a file in a pack's `folder` names, if it lies outside that pack. Other files may name anything."""
    if not (pack := pack_around(folder)):
        return
    text = reference.replace("\\", "/")
    target = Path(os.path.normpath(Path(os.path.realpath(folder)) / text))
    # The disk is asked last, because even to look at a network share calls on it.
    if (
        _NOT_A_PLAIN_PATH.search(text.removeprefix(pack.as_posix()))
        or not target.is_relative_to(pack)
        or pack_around(target) != pack
    ):
        raise BadInput(file, "", f"{quoted(reference)} lies outside the pack, and a pack may name only its own files")
