"""The licences of all that the download carries, as one text. `tools/build.py` puts it beside the programs."""

import platform
import re
import sysconfig
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|LGPL)(?!.*\.pyc?$)")
PREFACE = """\
Base Contact carries the software below, unchanged. Each part is under its own licence.

Those under the GNU Lesser General Public License (pygame-ce, PyTMX, python-bidi, and GEOS in shapely) are plain files
in the folder `_internal` (on macOS, in the application's `Contents`), where you may replace them with other versions.
pygame-ce brings SDL and its picture, font and sound libraries, whose licences are in `docs/licenses` of its source.
Python brings the libraries that https://docs.python.org/3/license.html lists, and its compiler's runtime.
"""


def needed_by(requirements):
    """These libraries and all that they need on this system, by name."""
    found, waiting = {}, list(requirements)
    while waiting:
        wanted = Requirement(waiting.pop())
        if wanted.marker is None or wanted.marker.evaluate({"extra": ""}):
            library = metadata.distribution(wanted.name)
            if library.name not in found:
                found[library.name] = library
                waiting += library.requires or []
    return [found[name] for name in sorted(found, key=str.lower)]


def licences_of(library):
    files = [each.locate() for each in library.files if LICENCE_FILE.match(each.name)]
    if not files:
        raise SystemExit(f"{library.name} has no licence file, so it cannot be passed on.")
    return files


def notices(libraries, typeface_licence):
    # Windows keeps Python's licence one folder above the others.
    standard = Path(sysconfig.get_path("stdlib"))
    python = [path for folder in (standard, standard.parent) for path in folder.glob("LICENSE*.txt")]
    parts = [
        (f"Python {platform.python_version()}", "https://www.python.org/downloads/source/", python),
        ("The typeface Inter", "https://rsms.me/inter/", [typeface_licence]),
    ]
    for each in libraries:
        source = f"https://pypi.org/project/{each.name}/{each.version}/#files"
        parts.append((f"{each.name} {each.version}", source, licences_of(each)))
    contents = "".join(f"  {title}\n" for title, _, _ in parts)
    return "\n".join([PREFACE, contents, *(_section(*part) for part in parts)])


def _section(title, source, files):
    texts = (Path(path).read_text(encoding="utf-8", errors="replace") for path in files)
    return "\n".join(["=" * 80, title, f"Source: {source}", "=" * 80, "", *texts, ""])
