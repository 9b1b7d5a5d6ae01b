"""Measuring and rendering one line of any text, in pixels. Letters that Inter lacks come from the system's fonts."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype

from game.formats.folders import ASSETS
from game.ui.kit import direction
from game.ui.theme import Colour, Style, Weight

LONGEST_LINE = 400
_FALLBACKS = (
    "notosans dejavusans segoeui arialunicodems notosanscjksc notosanscjkjp droidsansfallback wenquanyimicrohei "
    "microsoftyahei yugothic malgungothic pingfangsc hiraginosansgb applesdgothicneo notosansarabic geezapro "
    "notosanshebrew notosansdevanagari nirmalaui notosansthai leelawadeeui thonburi segoeuisymbol applesymbols"
)
_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "THAI": "Thai"}
_RIGHT_TO_LEFT = ("Arab", "Hebr")


class Face(NamedTuple):
    pixels: int
    weight: Weight
    capitals: bool = False


class _Run(NamedTuple):
    font: pygame.Font
    text: str
    letters: Sequence[direction.Letter] = ()
    """From left to right. Plain ASCII needs none."""


@lru_cache(256)
def face_of(style: Style, scale: float) -> Face:
    return Face(max(6, round(style.size * scale)), style.weight, style.capitals)


@lru_cache(96)
def _font(path: str, pixels: int, script: str = "") -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(path, pixels)
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if script in _RIGHT_TO_LEFT else pygame.DIRECTION_LTR)
    return font


@cache
def _inter(weight: Weight) -> str:
    return str(ASSETS / "fonts" / f"Inter-{weight}.otf")


@cache
def _glyphs(path: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12)


def _has(path: str, letter: str) -> bool:
    try:
        return _glyphs(path).get_metrics(letter)[0] is not None
    except (OSError, RuntimeError, pygame.error):
        return False


@cache
def _system_fonts() -> list[str]:
    return [path for name in _FALLBACKS.split() if (path := pygame.font.match_font(name))]


@lru_cache(4096)
def _source(letter: str) -> tuple[str, str]:
    """The system font and the script for a letter; both are empty when Inter has it, or nothing does."""
    if letter.isascii() or _has(_inter("Regular"), letter):
        return "", ""
    path = next((path for path in _system_fonts() if _has(path, letter)), "")
    return path, _SCRIPTS.get(unicodedata.name(letter, " ").split(" ")[0], "") if path else ""


def drawable(text: str) -> str:
    """The text with control codes and broken characters, which a font cannot take, made harmless."""
    if text.isprintable():
        return text
    kept = (letter for letter in text if unicodedata.category(letter) != "Cf")
    return "".join(letter if letter.isprintable() else " " if letter.isspace() else "?" for letter in kept)


def _runs(text: str, face: Face) -> list[_Run]:
    """The line as pieces that one font can draw, from left to right."""
    text = drawable(text[:LONGEST_LINE])
    inter = _font(_inter(face.weight), face.pixels)
    if face.capitals:
        text = text.upper()
    if text.isascii():
        return [_Run(inter, letter) for letter in text] if face.capitals else [_Run(inter, text)]
    runs = []
    for ((path, script), _), group in groupby(direction.ordered(text), lambda each: (_source(each.shown), each.level)):
        letters = list(group)
        # A right-to-left font joins and turns its letters itself, so it takes them as they were typed.
        given = sorted(letters) if script in _RIGHT_TO_LEFT else letters
        font = _font(path, face.pixels, script) if path else inter
        runs.append(_Run(font, "".join(each.shown for each in given), letters))
    return runs


def _spacing(face: Face) -> int:
    return round(face.pixels * 0.08) if face.capitals else 0


@lru_cache(8192)
def width(text: str, face: Face) -> int:
    return sum(font.size(run)[0] + _spacing(face) for font, run, _ in _runs(text, face))


@lru_cache(16)
def carets(text: str, face: Face) -> list[int]:
    """The caret's distance from the left of the line, before the first letter and after each."""
    text, places, x = text[:LONGEST_LINE], {}, 0
    if text.isascii():
        return [width(text[:count], face) for count in range(len(text) + 1)]
    for font, run, letters in _runs(text, face):
        length, typed = font.size(run)[0], sorted(letters)
        for count, letter in enumerate(typed, 1):
            part, turned = font.size("".join(each.shown for each in typed[:count]))[0], letter.level % 2
            places[letter.place + 1] = x + (length - part if turned else part)
            if letter.place == 0:
                places[0] = x + length * turned
        x += length
    return [places.get(count, x) for count in range(len(text) + 1)]


@lru_cache(2048)
def shortened(text: str, face: Face, room: int) -> str:
    """As much of the text as fits in `room` pixels, with an ellipsis where it is cut."""
    if len(text) <= LONGEST_LINE and width(text, face) <= room:
        return text
    return text[: fitting(text, face, room - width("…", face))].rstrip() + "…"


def fitting(text: str, face: Face, room: int) -> int:
    """How many letters from the start fit in `room` pixels."""
    low, high = 0, min(len(text), LONGEST_LINE - 1)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width(text[:middle], face) <= room else (low, middle - 1)
    return low


@lru_cache(1024)
def rendered(text: str, face: Face, colour: Colour) -> pygame.Surface:
    """The line on a clear surface, one line of Inter high. The surface is shared: do not draw on it."""
    inter = _font(_inter(face.weight), face.pixels)
    surface = pygame.Surface((max(1, width(text, face)), inter.get_height()), pygame.SRCALPHA)
    x = 0
    for font, run, _ in _runs(text, face):
        if length := font.size(run)[0]:
            place = x, inter.get_ascent() - font.get_ascent()
            surface.blit(font.render(run, True, colour[:3]), place, special_flags=pygame.BLEND_RGBA_MAX)
        x += length + _spacing(face)
    return surface
