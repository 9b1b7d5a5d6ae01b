"""Reads docs/rules.md, which uses a small part of Markdown, as one ruleset has it, and adds our own abilities."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.formats.folders import ASSETS
from game.model.ruleset import SWITCHES, Ruleset
from game.rules.abilities.hooks import ABILITIES

SOURCE = ASSETS.parent / "docs" / "rules.md"

_START, _ABILITIES = "Start here", "Abilities"
_HEADING = re.compile(r"### (?:([A-Z]\d)\. )?(.+)")
_ORIGIN = re.compile(r"\*\*(.+?):\*\* ")
_CONDITION = re.compile(r"With `[^:]+`: ")
_SETTING = re.compile(r"`(\w+) = (\w+)`")
_NUMBER = re.compile(r"\d+(″?) \(`(\w+)`\)")


class RuleText(NamedTuple):
    """A paragraph, with its terms between asterisks, or a table, whose first row is its heading."""

    origin: str
    """Empty when it carries on from the passage before."""
    text: str = ""
    table: tuple[tuple[str, ...], ...] = ()


class Rule(NamedTuple):
    section: str
    number: str
    """Empty for the pages that are not rules."""
    title: str
    passages: tuple[RuleText, ...]
    switched: bool = False
    """Whether another ruleset may have it otherwise."""

    @property
    def heading(self) -> str:
        return f"{self.number} {self.title}".strip()

    @property
    def words(self) -> str:
        parts = (" ".join((each.origin, each.text, *map(" ".join, each.table))) for each in self.passages)
        return " ".join((self.heading, *parts)).replace("*", "")


@lru_cache(8)
def rulebook(ruleset: Ruleset) -> tuple[Rule, ...]:
    return tuple(_rules(SOURCE.read_text(encoding="utf-8"), ruleset))


def _rules(text: str, ruleset: Ruleset) -> Iterator[Rule]:
    for section in text.split("\n## ")[1:]:
        name, *entries = re.split(r"\n(?=### )", section)
        for entry in entries:
            first, *blocks = entry.strip().split("\n\n")
            heading = _HEADING.fullmatch(first)
            assert heading, first
            passages = tuple(_passage(kept) for block in blocks if (kept := _as_played(block, ruleset)))
            yield Rule(name.strip(), heading[1] or "", heading[2], passages, "`" in entry)
        if name.strip() == _START:
            yield _switches(ruleset)
        if name.strip() == _ABILITIES:
            for each in (ability for ability in ABILITIES.values() if ability.ruling):
                yield Rule(_ABILITIES, each.rule, each.name, (RuleText("Our ruling", each.worded(each.ruling)),))


def _as_played(block: str, ruleset: Ruleset) -> str:
    """With the ruleset's own numbers, or empty if it is another ruleset's ruling."""
    if any(getattr(ruleset, key) != value for key, value in _SETTING.findall(block)):
        return ""
    return _NUMBER.sub(lambda found: f"{getattr(ruleset, found[2]):g}{found[1]}", _CONDITION.sub("", block))


def _switches(ruleset: Ruleset) -> Rule:
    opening = "Some of our rulings can be played another way. Match set-up chooses a *ruleset*, and this one has these."
    rows = ((switch.rule, switch.title, ruleset.sentence(key)) for key, switch in SWITCHES.items())
    table = RuleText("", table=(("Rule", "Switch", "Ruling"), *rows))
    return Rule(_START, "", "The ruleset", (RuleText("", opening), table), switched=True)


def _passage(block: str) -> RuleText:
    if block.startswith("|"):
        lines = (line for line in block.splitlines() if not line.startswith("|---"))
        return RuleText("", table=tuple(tuple(cell.strip() for cell in line.strip("|").split("|")) for line in lines))
    text = " ".join(block.split())
    origin = _ORIGIN.match(text)
    return RuleText(origin[1], text[origin.end() :]) if origin else RuleText("", text)


def stems(query: str) -> list[str]:
    """What a search looks for. Endings are dropped, so that "charges" finds "charging"."""
    words = re.findall(r"\w+", query.casefold().replace("armour", "armor"))
    return [re.sub(r"(?<=\w{3})(ing|ion|ed|es|(?<!s)s|e)$", "", word) for word in words]


def search(query: str, ruleset: Ruleset) -> list[Rule]:
    """The rules that have every word of the query: first those with it in their heading, else in the book's order."""
    wanted = [re.compile(rf"\b{stem}", re.IGNORECASE) for stem in stems(query)]
    found = [rule for rule in rulebook(ruleset) if all(word.search(rule.words) for word in wanted)]
    return sorted(found, key=lambda rule: -sum(bool(word.search(rule.heading)) for word in wanted))
