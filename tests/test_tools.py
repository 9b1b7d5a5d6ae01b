"""The scripts in `tools/` reach into the game's modules, and few other tests would notice a name that has gone."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

from tools.bench.checkouts import checkout, python_in
from tools.notices import needed_by, notices

ROOT = Path(__file__).parent.parent
SCRIPTS = sorted((ROOT / "tools").rglob("*.py"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_what_a_script_imports_from_the_game_exists(script):
    """Without running it, since some set up a display or need the `bench` extra."""
    for node in ast.walk(ast.parse(script.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "game":
            module = import_module(node.module)
            for name in (alias.name for alias in node.names):
                assert hasattr(module, name) or import_module(f"{node.module}.{name}")


def test_the_downloads_notices_hold_the_licences_of_a_library_and_of_what_it_needs():
    libraries = needed_by(["python-bidi>=0.6", "pymunk", "absent; python_version < '3'"])
    assert [each.name for each in libraries] == ["cffi", "pycparser", "pymunk", "python-bidi"]
    text = notices(libraries, ROOT / "assets" / "fonts" / "OFL.txt")
    for words in ("GNU LESSER GENERAL PUBLIC LICENSE", "ELI BENDERSKY", "SIL OPEN FONT LICENSE", "PSF LICENSE"):
        assert words in text.upper()


def test_a_checkout_beside_this_one_is_measured_with_its_own_game(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "__init__.py").write_text("print('the other')", encoding="utf-8")
    with checkout(str(tmp_path)) as other:
        assert python_in(other, "-c", "import game").communicate()[0] == "the other\n"
