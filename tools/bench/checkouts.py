"""Another version of the game, to measure beside this one. Each runs in a process of its own."""

import os
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

HERE = Path(__file__).resolve().parents[2]
RELEASED = "0b09eff"
HELP = f"a checkout's folder or a git revision to measure beside this code (default: {RELEASED}, the release)"


@contextmanager
def checkout(folder_or_revision: str) -> Iterator[Path]:
    if (Path(folder_or_revision) / "game" / "__init__.py").is_file():
        yield Path(folder_or_revision).resolve()
        return
    command = ["git", "archive", "--format=zip", "--end-of-options", folder_or_revision]
    archive = subprocess.run(command, cwd=HERE, capture_output=True)
    if archive.returncode:
        sys.exit(f"{folder_or_revision} is neither a checkout's folder nor a revision that git knows here.")
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(BytesIO(archive.stdout)).extractall(folder)
        yield Path(folder)


def army_of(root: Path, name: str, folder: Path) -> Path:
    """A copy of that checkout's ready army which names its own cards, so that any version plays the same match."""
    text, army = (root / "assets" / "armies" / f"{name}.toml").read_text(), folder / f"{name}.toml"
    faction = tomllib.loads(text)["cards"]
    army.write_text(text.replace(f'"{faction}"', f"'{root / 'assets' / 'factions' / faction}.toml'"))
    return army


def python_in(root: Path, *arguments: str | Path) -> subprocess.Popen[str]:
    """This Python, with that checkout's `game` ahead of the installed one."""
    environment = os.environ | {"PYTHONPATH": str(root), "OPENBLAS_NUM_THREADS": "1"}
    pipe = subprocess.PIPE
    return subprocess.Popen([sys.executable, "-P", *arguments], env=environment, stdin=pipe, stdout=pipe, text=True)
