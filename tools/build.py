"""Build a folder that plays without Python, for the system that this runs on, and an archive of it.

    pip install -e '.[build]'
    python -m tools.build [--into FOLDER]

The folder has two programs: `Base Contact` for a double click, which opens no console, and `base-contact` for the
command line. On macOS they are inside `Base Contact.app`.
"""

import argparse
import platform
import shutil
import sys
import tempfile
import tomllib
from importlib import metadata
from pathlib import Path

import PyInstaller.__main__

from tools.notices import needed_by, notices

ROOT = Path(__file__).resolve().parent.parent
NAME = "Base Contact"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
LIBRARIES = needed_by(PROJECT["dependencies"])
UNWANTED = [
    *("IPython", "matplotlib", "mypy", "pkg_resources", "psutil", "pytest", "rich", "setuptools"),
    *("_hashlib", "_ssl", "readline", "tkinter"),
]
"""What a library would use if it were there, and the parts of Python that would bring OpenSSL, Readline and Tk."""

SPEC = """
from PyInstaller.utils.hooks import copy_metadata

found = Analysis(
    [{start!r}],
    pathex=[{root!r}],
    hiddenimports={modules!r},
    datas={data!r} + [each for library in {libraries!r} for each in copy_metadata(library)],
    excludes={unwanted!r},
    # The LGPL asks that a player can replace these.
    module_collection_mode=dict.fromkeys(["bidi", "pygame", "pytmx"], "py"),
)
code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name={name!r}, console=False),
    EXE(code, found.scripts, exclude_binaries=True, name="base-contact", console=True),
]
folder = COLLECT(*programs, found.binaries, found.datas, name={name!r})
# Only on macOS does this make anything.
BUNDLE(folder, name={name!r} + ".app", version={version!r}, info_plist={{"LSBackgroundOnly": False}})
"""


def modules():
    """All of the game's, since commands and players are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in sorted(ROOT.glob("game/**/*.py")))
    return [".".join(path.parts) for path in paths if not path.name.startswith("__")]


def data():
    """What the wheel carries, in the same places."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    carried = settings["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [(str(ROOT / name), to if (ROOT / name).is_dir() else str(Path(to).parent)) for name, to in carried.items()]


def write_notices(folder):
    """PyInstaller is among them for its loader, which starts each program."""
    text = notices([*LIBRARIES, metadata.distribution("pyinstaller")], ROOT / "assets" / "fonts" / "OFL.txt")
    (path := folder / "Licences.txt").write_text(text, encoding="utf-8")
    return path


def build(into):
    with tempfile.TemporaryDirectory() as work:
        spec = Path(work) / "game.spec"
        start, version = str(ROOT / "game" / "__main__.py"), PROJECT["version"]
        licences = write_notices(Path(work))
        # A crash report reads the libraries' versions from their metadata.
        libraries = [each.name for each in LIBRARIES]
        contents = {"modules": modules(), "data": [*data(), (str(licences), ".")], "libraries": libraries}
        contents["unwanted"] = UNWANTED
        spec.write_text(SPEC.format(start=start, root=str(ROOT), name=NAME, version=version, **contents), "utf-8")
        options = ["--noconfirm", "--log-level", "WARN", "--distpath", str(into), "--workpath", work]
        PyInstaller.__main__.run([*options, str(spec)])
        shutil.copy(licences, into / NAME)
    return into / (f"{NAME}.app" if sys.platform == "darwin" else NAME)


def pack(folder):
    """A zip would lose the links between libraries that Linux and macOS need."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    name = "-".join(filter(None, (PROJECT["name"], PROJECT["version"], system, platform.machine().lower())))
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(folder.parent / name), kind, folder.parent, folder.name))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", help="where to put them (default: dist)")
    folder = build(parser.parse_args().into.resolve())
    archive = pack(folder)
    print(f"{folder}\n{archive} ({archive.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
