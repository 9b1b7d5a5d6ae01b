"""Wrapped text in several colours and weights, in which each rule number is a link."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from game.ui import theme
from game.ui.kit import fonts
from game.ui.kit.fonts import Face
from game.ui.theme import Colour, Weight

LONGEST_TEXT = 20_000
NO_BREAK = "\u00a0"
_WORD = re.compile(rf"\n|[^\S\n{NO_BREAK}]+|[\S{NO_BREAK}]+")
_STOPS = frozenset(",.:;!?")
"""One that follows a name in another colour must not begin a line without it."""
_NUMBER = r"[CGASMLRFXDEPN][1-9]"
_CITATION = re.compile(rf"(\({_NUMBER}(?:(?:, | and | to | or ){_NUMBER})*\)[.,;:]?)")


class Span(NamedTuple):
    """A piece of text with a look of its own. There is no markup, so players' text stays text."""

    text: str
    colour: Colour | None = None
    weight: Weight | None = None
    rule: str = ""
    """The rule that it links to. Citations such as "(R2)" are found without it."""
    verbatim: bool = False
    """Whether to look for no citation in it, as in a line of story."""
    unbroken: bool = False
    """Whether to keep it on one line if it can fit, as a squad's name and its number."""


Rich = str | Sequence[str | Span]


class Stretch(NamedTuple):
    text: str
    face: Face
    colour: Colour
    rule: str
    x: int


def frozen(text: Rich) -> tuple[Span, ...]:
    parts = (text,) if isinstance(text, str) else text
    return tuple(Span(part) if isinstance(part, str) else part for part in parts)


def _words(spans: tuple[Span, ...]) -> Iterator[Span]:
    for span in spans:
        text = span.text[:LONGEST_TEXT].replace(" ", NO_BREAK if span.unbroken else " ")
        for index, part in enumerate([text] if span.verbatim else _CITATION.split(text)):
            for word in (each.replace(NO_BREAK, " ") for each in _WORD.findall(part)):
                if index % 2:
                    number = re.search(_NUMBER, word)
                    yield Span(word, theme.RULE, "Regular", number[0] if number else "")
                else:
                    yield Span(word, span.colour or (theme.RULE if span.rule else None), span.weight, span.rule)


@lru_cache(1024)
def wrapped(spans: tuple[Span, ...], face: Face, colour: Colour, room: int, most: int) -> list[list[Stretch]]:
    """The runs of each line, `room` pixels wide and at most `most` lines. A word too long for a line is broken."""
    lines: list[list[Stretch]] = [[]]
    x, space = 0, ""
    for word, after in pairwise(chain(_words(spans), [Span("")])):
        if word.text == "\n":
            lines.append([])
            x, space = 0, ""
            continue
        if word.text.isspace():
            space = " " if x else ""
            continue
        look = face._replace(weight=word.weight or face.weight), word.colour or colour, word.rule
        text, stop = word.text, after.text if after.text in _STOPS else ""
        while text and len(lines) <= most:
            if x and x + fonts.width(space + text + stop, look[0]) > room:
                lines.append([])
                x, space = 0, ""
            whole = len(text) < fonts.LONGEST_LINE and (x or fonts.width(text, look[0]) <= room)
            count = len(text) if whole else max(1, fonts.fitting(text, look[0], room))
            line = lines[-1]
            if line and line[-1][1:4] == look and len(line[-1].text) + count < fonts.LONGEST_LINE:
                line[-1] = line[-1]._replace(text=line[-1].text + space + text[:count])
            else:
                line.append(Stretch(text[:count], *look, x + fonts.width(space, face)))
            x, space, text = extent(line), "", text[count:]
        if len(lines) > most:
            break
    if len(lines) > most:
        lines = lines[:most]
        if lines[-1]:
            last = lines[-1][-1]
            lines[-1][-1] = last._replace(text=fonts.shortened(last.text + "…", last.face, room - last.x))
    return lines


def extent(line: list[Stretch]) -> int:
    return line[-1].x + fonts.width(line[-1].text, line[-1].face) if line else 0
