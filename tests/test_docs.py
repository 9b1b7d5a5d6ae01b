"""The manual's examples work, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from game import Match
from game.campaign import keeping
from game.formats import installed, saves
from game.formats.armies import load_army
from game.formats.factions import load_faction
from game.formats.settings import Settings

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)


def saved(folder, text):
    (path := folder / "example.toml").write_text(text, encoding="utf-8")
    return path


def test_the_bot_plays_a_match_and_beats_random(capsys):
    exec(examples("library.md", "python")[0], {})
    assert capsys.readouterr().out.startswith("red {'red': ")


def test_the_army_and_the_faction_load(tmp_path):
    army, faction = examples("armies.md", "toml")
    assert load_army(saved(tmp_path, army)).squads == 3
    assert load_faction(saved(tmp_path, faction)).cards["raiders"].weapon.abilities == ("rapid_fire",)


def test_the_position_plays(tmp_path):
    match = Match.load(saved(tmp_path, examples("formats.md", "toml")[0]))
    assert match.state()["squads"]["a.1"]["actions"] == 1


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(
    ("file", "version"),
    [
        ("save", saves.VERSION),
        ("a campaign's run", keeping.VERSION),
        ("settings and progress", Settings().version),
        ("pack", installed.FORMAT),
    ],
)
def test_each_formats_version_is_listed(file, version):
    assert re.search(rf"\| {file} \|[^|]*\| {version}\b", (ROOT / "docs" / "formats.md").read_text(encoding="utf-8"))
