"""Making a pack, installing one and removing one."""

import contextlib
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

import tomli_w
from msgspec import to_builtins

from game.formats.armies import load_army
from game.formats.errors import BadInput, quoted
from game.formats.file_names import file_stem
from game.formats.files import cause_of, fingerprint, make_folder, patiently, read_bytes, write_atomically, write_new
from game.formats.folders import player_folder
from game.formats.installed import DRAFT, MANIFEST, Entry, Manifest, Pack, installed, pack_around, pack_in, packs_folder
from game.formats.kinds import expecting
from game.formats.shelves import ARMIES, FACTIONS
from game.packs.archive import LITTER, may_be_replaced, unzip, zipped
from game.packs.gathering import LARGEST, Held, gather
from game.packs.kinds import KINDS, PACKABLE, loaded, thing_meant
from game.packs.loading import LoadedFile

_ABANDONED = 24 * 3600
"""Seconds after which a draft must be what a killed program left."""


class Installation(NamedTuple):
    pack: Pack
    fresh: bool
    """False if the very same pack was there already."""
    left_out: list[str]
    """The files that nothing in it needs."""

    def sentences(self) -> list[str]:
        title, more = f"“{self.pack.manifest.title}”", len(self.left_out) - 3
        said = [f"Installed {title}." if self.fresh else f"{title} is already installed."]
        if self.fresh and self.left_out:
            names = ", ".join(map(quoted, self.left_out[:3])) + (f" and {more} more" if more > 0 else "")
            said.append(f"Left out what it does not need: {names}.")
        return said


def make_pack(name_or_path: str | Path, file: Path) -> Manifest:
    """It is written only once a trial copy has loaded as the original does."""
    if not may_be_replaced(file):
        raise BadInput(file, "", "this exists and is not a pack, so it is left as it is; give another name")
    main, kind = thing_meant(name_or_path)
    original, held = loaded(main, kind), gather(main, kind)
    with _draft(main) as trial:
        copy, manifest = _laid_out(held, trial)
        if copy.meaning != original.meaning:
            raise BadInput(main, "", "a packed copy would differ; give it a title, and its files plain names")
    write_atomically(file, zipped({MANIFEST: _spelt(manifest)} | {name: each.data for name, each in held.items()}))
    return manifest


def install(file: Path) -> Installation:
    """All of it or nothing, and always into a new folder. Only what its main file needs is kept."""
    with expecting(file, "pack"), _draft(file) as unzipped, _draft(file) as draft:
        first = unzip(file, unzipped).files[0]
        if first.kind not in PACKABLE:
            raise BadInput(file, MANIFEST, f"this release cannot install a pack of the kind {quoted(first.kind)}")
        held = gather(unzipped / first.path, first.kind)
        manifest = _laid_out(held, draft)[1]
        used = {MANIFEST, *(_name_in(unzipped, each.source.resolve()) for each in held.values())}
        left_out = [name for name in _files_in(unzipped) if name not in used]
        if same := next((each for each in installed() if each.manifest == manifest and not changed(each.folder)), None):
            return Installation(same, False, left_out)
        folder = _moved(draft, packs_folder() / file_stem(manifest.title, "pack"))
        return Installation(Pack(folder, manifest), True, left_out)


def remove(folder: Path) -> Path | None:
    """A pack that holds any work of the player's is moved aside instead, and the result is where it went."""
    if changed(folder):
        return _moved(folder, kept_folder() / folder.name)
    # Out of the menus in one step, even if some file cannot be deleted.
    shutil.rmtree(_moved(folder, packs_folder() / f"{DRAFT}{secrets.token_hex(8)}"), ignore_errors=True)
    return None


def kept_folder() -> Path:
    return player_folder("removed-packs")


def changed(folder: Path) -> list[str]:
    """The files that the player has edited in an installed pack, or added to it."""
    try:
        marks = {each.path: each.fingerprint for each in pack_in(folder).manifest.files}
    except BadInput:
        return _files_in(folder)

    def as_it_came(name: str) -> bool:
        with contextlib.suppress(BadInput):
            return name in marks and fingerprint(read_bytes(folder / name, LARGEST)) == marks[name]
        return False

    return [name for name in _files_in(folder) if name != MANIFEST and not as_it_came(name)]


def armies_needing(folder: Path) -> list[str]:
    """The names of the player's own armies whose cards are in this pack."""
    names = []
    for path in ARMIES.players_own().values():
        with contextlib.suppress(BadInput):
            if pack_around(FACTIONS.find((army := load_army(path)).cards, path)) == folder:
                names.append(army.name)
    return names


def _laid_out(held: dict[str, Held], folder: Path) -> tuple[LoadedFile, Manifest]:
    """Write the files, and load each that can be loaded. Gives what the first is."""
    for name, each in held.items():
        write_new(folder / name, each.data)
    main, *_ = [loaded(folder / name, each.kind) for name, each in held.items() if KINDS[each.kind].load]
    files = tuple(Entry(name, each.kind, fingerprint(each.data)) for name, each in held.items())
    write_new(folder / MANIFEST, _spelt(manifest := Manifest(title=main.title[:200], files=files)))
    return main, manifest


def _spelt(manifest: Manifest) -> bytes:
    return tomli_w.dumps(to_builtins(manifest)).encode(errors="replace")


@contextlib.contextmanager
def _draft(about: Path) -> Iterator[Path]:
    """A folder to be, among the packs and so fenced as they are. A fault in it is told as one of the file `about`."""
    folder = packs_folder() / f"{DRAFT}{secrets.token_hex(8)}"
    _sweep()
    try:
        yield folder
    except BadInput as error:
        if str(folder) not in error.file:
            raise
        file, cause = (part.replace(f"{folder}{os.sep}", "") for part in (error.file, error.cause))
        raise BadInput(about, ", ".join(filter(None, (file, error.place))), cause) from None
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        with contextlib.suppress(OSError):
            folder.parent.rmdir()


def _sweep() -> None:
    for folder in packs_folder().glob(f"{DRAFT}*"):
        with contextlib.suppress(OSError):
            if time.time() - folder.stat().st_mtime > _ABANDONED:
                shutil.rmtree(folder)


def _moved(folder: Path, wanted: Path) -> Path:
    """To that path, or if it is taken to the same with a number."""
    make_folder(wanted.parent)
    paths = (wanted.with_name(f"{wanted.name}-{number}") if number > 1 else wanted for number in count(1))
    try:
        return patiently(folder.rename, next(path for path in paths if not os.path.lexists(path)))
    except OSError as error:
        raise BadInput(wanted, "", f"the pack's folder cannot be moved ({cause_of(error)})") from None


def _files_in(folder: Path) -> list[str]:
    names = (_name_in(folder, path) for path in folder.rglob("*") if not path.is_dir())
    return sorted(name for name in names if not LITTER.search(name))


def _name_in(folder: Path, path: Path) -> str:
    return path.relative_to(folder).as_posix()
