"""The words that a map's author wrote on the table."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

import pygame

from game.art.light import Tone
from game.model.scenery import Label
from game.table.measure import Point
from game.ui import theme
from game.ui.kit import fonts

_CHALK = theme.rgb("#f2e8cf")
_SMALLEST, _LARGEST, _WIDEST = 7, 64, 1600
"""In pixels. A label stops growing with the zoom, so that its picture stays small."""
_MOST_IN_VIEW = 100


def draw_map_labels(
    surface: pygame.Surface, labels: Iterable[Label], origin: Point, scale: float, tone: Tone = "middling"
) -> None:
    """The table's top left is at `origin`, and an inch is `scale` pixels. On pale ground, words are dark."""
    near = surface.get_clip().inflate(_WIDEST, _WIDEST)
    placed = ((each, (origin[0] + each.at[0] * scale, origin[1] + each.at[1] * scale)) for each in labels)
    for label, centre in islice((each for each in placed if near.collidepoint(each[1])), _MOST_IN_VIEW):
        if (pixels := min(round(label.height * scale), _LARGEST)) >= _SMALLEST:
            picture = _picture(label.text, pixels, label.rotation, tone == "pale")
            surface.blit(picture, picture.get_rect(center=centre))


@lru_cache(16)
def _picture(text: str, pixels: int, rotation: float, pale: bool) -> pygame.Surface:
    face, edge = fonts.Face(pixels, "SemiBold"), 1 + pixels // 24
    lines = [fonts.shortened(line, face, _WIDEST) for line in text.splitlines()[:8]]
    width, step = max(fonts.width(line, face) for line in lines) + 4 * edge, round(1.25 * pixels)
    picture = pygame.Surface((width, step * len(lines) + 4 * edge), pygame.SRCALPHA)
    shade, ink = (_CHALK, theme.INK) if pale else (theme.INK, _CHALK)
    for number, line in enumerate(lines):
        for colour, shift in ((shade, edge), (ink, 0)) if line.strip() else ():
            letters = fonts.rendered(line, face, colour)
            picture.blit(letters, letters.get_rect(center=(width / 2 + shift, (number + 0.5) * step + edge + shift)))
    return pygame.transform.rotozoom(picture, -rotation, 1) if rotation else picture
