"""Handing a folder or a map to another program."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from game.formats.errors import BadInput
from game.formats.new_map import PROJECT


def open_folder(folder: Path) -> None:
    """Show the folder in the system's file manager, making it first if need be."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(folder, "", f"the folder cannot be made ({error.strerror or error})") from None
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            _launch("open" if sys.platform == "darwin" else "xdg-open", folder)
    except OSError:
        raise BadInput(folder, "", "the folder is there, but no file manager could be started to show it") from None


def find_tiled() -> str | None:
    usual = [Path(os.environ.get("PROGRAMFILES", "/")) / "Tiled", Path("/Applications/Tiled.app/Contents/MacOS")]
    folders = os.pathsep.join([os.environ.get("PATH", ""), *map(str, usual)])
    return shutil.which("tiled", path=folders) or shutil.which("org.mapeditor.Tiled", path=folders)


def edit_in_tiled(tiled: str, path: Path) -> None:
    """Open the map, with the project beside it if there is one."""
    project = path.parent / PROJECT
    try:
        _launch(tiled, *([project] if project.is_file() else []), path)
    except OSError as error:
        raise BadInput(tiled, "", f"Tiled cannot be started ({error.strerror or error})") from None


def _launch(*command: str | Path) -> None:
    quiet = subprocess.DEVNULL
    subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True, env=_environment())


def _environment() -> dict[str, str]:
    """Without what the download sets for itself, which would make another program load our libraries."""
    if not getattr(sys, "frozen", False):
        return dict(os.environ)
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("_PYI_", "LD_LIBRARY_PATH"))}
    return kept | ({"LD_LIBRARY_PATH": path} if (path := os.environ.get("LD_LIBRARY_PATH_ORIG")) else {})
