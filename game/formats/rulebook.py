"""Reads docs/rules.md, which uses a small part of Markdown, and adds the rules of our own abilities."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.formats.folders import ASSETS
from game.rules.abilities.hooks import ABILITIES

SOURCE = ASSETS.parent / "docs" / "rules.md"

_ABILITIES = "Abilities"
_HEADING = re.compile(r"### (?:([A-Z]\d)\. )?(.+)")
_ORIGIN = re.compile(r"\*\*(.+?):\*\* ")


class Passage(NamedTuple):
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
    passages: tuple[Passage, ...]

    @property
    def heading(self) -> str:
        return f"{self.number} {self.title}".strip()

    @property
    def words(self) -> str:
        parts = (" ".join((each.origin, each.text, *map(" ".join, each.table))) for each in self.passages)
        return " ".join((self.heading, *parts)).replace("*", "")


@cache
def rulebook() -> tuple[Rule, ...]:
    return tuple(_rules(SOURCE.read_text(encoding="utf-8")))


def _rules(text: str) -> Iterator[Rule]:
    for section in text.split("\n## ")[1:]:
        name, *entries = re.split(r"\n(?=### )", section)
        for entry in entries:
            first, *blocks = entry.strip().split("\n\n")
            heading = _HEADING.fullmatch(first)
            assert heading, first
            yield Rule(name.strip(), heading[1] or "", heading[2], tuple(map(_passage, blocks)))
        if name.strip() == _ABILITIES:
            for each in (ability for ability in ABILITIES.values() if ability.ruling):
                yield Rule(_ABILITIES, each.rule, each.name, (Passage("Our ruling", each.worded(each.ruling)),))


def _passage(block: str) -> Passage:
    if block.startswith("|"):
        lines = (line for line in block.splitlines() if not line.startswith("|---"))
        return Passage("", table=tuple(tuple(cell.strip() for cell in line.strip("|").split("|")) for line in lines))
    text = " ".join(block.split())
    origin = _ORIGIN.match(text)
    return Passage(origin[1], text[origin.end() :]) if origin else Passage("", text)


def stems(query: str) -> list[str]:
    """What a search looks for. Endings are dropped, so that "charges" finds "charging"."""
    words = re.findall(r"\w+", query.casefold().replace("armour", "armor"))
    return [re.sub(r"(?<=\w{3})(ing|ion|ed|es|(?<!s)s|e)$", "", word) for word in words]


def search(query: str) -> list[Rule]:
    """The rules that have every word of the query: first those with it in their heading, else in the book's order."""
    wanted = [re.compile(rf"\b{stem}", re.IGNORECASE) for stem in stems(query)]
    found = [rule for rule in rulebook() if all(word.search(rule.words) for word in wanted)]
    return sorted(found, key=lambda rule: -sum(bool(word.search(rule.heading)) for word in wanted))
