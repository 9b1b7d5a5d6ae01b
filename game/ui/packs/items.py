"""What the screen of packs lists: installed packs, and the player's own things that could be packed."""

from pathlib import Path
from typing import NamedTuple

from game.formats.errors import BadInput
from game.formats.file_names import file_stem
from game.formats.folders import player_folder
from game.formats.installed import pack_folders, pack_in
from game.packs.installing import changed, make_pack
from game.packs.kinds import KINDS, PACKABLE, contents, loaded
from game.packs.loading import LoadedFile


class Item(NamedTuple):
    title: str
    kind: str
    path: Path
    note: str
    about: str = ""
    pack: Path | None = None
    """Its folder, if it is an installed pack."""


class Details(NamedTuple):
    loaded: LoadedFile | None
    fault: str = ""
    edits: tuple[str, ...] = ()


def installed_items() -> list[Item]:
    def item(folder: Path) -> Item:
        try:
            pack = pack_in(folder)
        except BadInput:
            return Item(folder.name, "", folder, "Cannot be read", pack=folder)
        note = f"{pack.kind.capitalize()}, in packs/{folder.name}"
        return Item(pack.manifest.title or folder.name, pack.kind, pack.main, note, contents(pack.manifest), folder)

    return [item(folder) for folder in pack_folders()]


def own_items() -> list[Item]:
    paths = ((kind, path) for kind in PACKABLE for path in KINDS[kind].own())
    return [_own_item(kind, path) for kind, path in paths]


def _own_item(kind: str, path: Path) -> Item:
    named = path.parent if KINDS[kind].stem else path
    return Item(named.name, kind, path, kind.capitalize(), str(path))


def details_of(item: Item) -> Details:
    """Slow, so it is asked of a worker."""
    try:
        if item.pack and pack_in(item.pack).kind not in PACKABLE:
            return Details(None, "It needs a newer release of the game.")
        return Details(loaded(item.path, item.kind), edits=tuple(changed(item.pack)) if item.pack else ())
    except BadInput as error:
        return Details(None, str(BadInput(Path(error.file).name, error.place, error.cause)))


def share(item: Item) -> Path:
    """Write its pack into the player's folder, and say where."""
    title = loaded(item.path, item.kind).title
    make_pack(item.path, file := player_folder("to-share") / f"{file_stem(title)}-{item.kind}.zip")
    return file
