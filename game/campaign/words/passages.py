"""What all the words are made of."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.phrases import counted


class Passage(NamedTuple):
    title: str
    lines: tuple[str, ...]
    """Each is a paragraph."""


def passage(title: str, *texts: str) -> Passage:
    """A blank line parts a text's paragraphs. Empty ones are left out."""
    paragraphs = (" ".join(part.split()) for text in texts for part in text.split("\n\n"))
    return Passage(title, tuple(filter(None, paragraphs)))


def said(*passages: Passage) -> list[Passage]:
    return [each for each in passages if each.lines]


def all_of(things: Iterable[str]) -> str:
    """However many there are: `phrases.listed` stops at six."""
    *most, last = list(things) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def supplies(number: int) -> str:
    return counted(number, "supply", "supplies")
