import re
import tomllib
from pathlib import Path

import pytest

from game.formats.rulebook import SOURCE, rulebook, search
from game.model.ruleset import FIRST, RULESETS, STANDARD, SWITCHES, ChoiceSwitch, Ruleset
from game.model.ruleset import SOURCE as ERRATA
from game.rules.abilities.hooks import ABILITIES

ROOT = Path(__file__).parents[2]
ORIGINS = ("Trilaterum", "Bot War", "After Bot War", "Our ruling")


def rules_of(ruleset):
    return {rule.number: rule for rule in rulebook(ruleset) if rule.number}


RULES = rules_of(STANDARD)


def test_the_game_shows_every_word_of_the_docs_page_and_the_wheel_carries_it():
    page = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    written = re.sub(r"(?m)^## .*", "", page[page.index("\n## ") :])
    books = [*RULESETS.values(), Ruleset(group_sr="sentence")]
    shown = " ".join(re.findall(r"\w+", " ".join(rule.words for each in books for rule in rulebook(each))))
    for block in re.sub(r"With `[^:]+`: | \(`\w+`\)", "", written).split("\n\n"):
        assert " ".join(re.findall(r"\w+", block)) in shown
    build = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["hatch"]["build"]
    place = SOURCE.relative_to(ROOT).as_posix()
    assert build["targets"]["wheel"]["force-include"][place] == f"game/{place}"


def test_our_own_abilities_have_their_entries_words():
    assert "at −1 against a squad within 4″" in RULES[ABILITIES["scrambler"].rule].words


@pytest.mark.parametrize("key", SWITCHES)
def test_each_value_of_a_switch_rewords_its_rule(key):
    switch = SWITCHES[key]
    values = switch.sentences if isinstance(switch, ChoiceSwitch) else (switch.least, switch.most)
    wordings = {rules_of(Ruleset(**{key: value}))[switch.rule].words for value in values}
    assert len(wordings) == len(values)
    assert not any("`" in each for each in wordings)


def test_the_book_has_only_the_rulings_and_numbers_in_play():
    house = rules_of(Ruleset(holding_range=4.5, regroup=5))
    assert "within 4.5″ of it" in house["G4"].words and "up to 5, and" in house["S4"].words
    assert "after any unit" in rules_of(FIRST)["A1"].words and "after any unit" not in RULES["A1"].words
    assert "scatters once" in (drop := rules_of(ERRATA)["D3"].words) and "comes back" not in drop


def test_every_rule_says_where_it_comes_from():
    assert [number for number, rule in RULES.items() if rule.passages[0].origin not in ORIGINS] == []
    assert {passage.origin for rule in rulebook(STANDARD) for passage in rule.passages} == {*ORIGINS, ""}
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
    assert search(query, STANDARD)[0].number == first


def test_search_takes_any_text():
    assert search("([*\\", STANDARD) == list(rulebook(STANDARD))
    assert search("騎兵", STANDARD) == []
