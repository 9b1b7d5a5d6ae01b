import re
import tomllib
from pathlib import Path

import pytest

from game.formats.rulebook import SOURCE, rulebook, search
from game.rules.abilities.hooks import ABILITIES

ROOT = Path(__file__).parents[2]
ORIGINS = ("Trilaterum", "Bot War", "After Bot War", "Our ruling")
RULES = {rule.number: rule for rule in rulebook() if rule.number}


def test_the_game_shows_every_word_of_the_docs_page_and_the_wheel_carries_it():
    page = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    written = re.sub(r"(?m)^## .*", "", page[page.index("\n## ") :])
    ours = {ability.rule for ability in ABILITIES.values() if ability.ruling}
    assert re.findall(r"\w+", " ".join(rule.words for rule in rulebook() if rule.number not in ours)) == re.findall(
        r"\w+", written
    )
    build = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["hatch"]["build"]
    place = SOURCE.relative_to(ROOT).as_posix()
    assert build["targets"]["wheel"]["force-include"][place] == f"game/{place}"


def test_every_rule_says_where_it_comes_from():
    assert [number for number, rule in RULES.items() if rule.passages[0].origin not in ORIGINS] == []
    assert {passage.origin for rule in rulebook() for passage in rule.passages} == {*ORIGINS, ""}
    assert [passage.origin for passage in RULES["P3"].passages] == ["Bot War", "Our ruling"]


def test_every_rule_that_the_game_cites_is_in_the_book():
    files = [*(ROOT / "game").rglob("*.py"), *(ROOT / "assets").rglob("*.toml"), SOURCE]
    text = "\n".join(file.read_text(encoding="utf-8") for file in files if file.parent.name != "icons")
    cited = set(re.findall(r'[("]([CGASMLRFXDEPN][1-9])[)",]', text))
    assert len(cited) > 40
    assert cited <= set(RULES)


@pytest.mark.parametrize(
    ("query", "first"), [("r2", "R2"), ("charges", "F1"), ("ARMOUR check", "R3"), ("jam", "R6"), ("cover", "L3")]
)
def test_search_puts_the_best_rule_first(query, first):
    assert search(query)[0].number == first


def test_search_takes_any_text():
    assert search("([*\\") == list(rulebook())
    assert search("騎兵") == []
