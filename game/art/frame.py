"""The wooden frame round the table."""

import math

import pygame

FRAME = 0.33
"""Its width in inches."""

# From the outside in: how much of the frame's width is left, and the wood's colour in the light and in shade.
_MOULDING = (
    (1.0, "#24170e", "#1a100a"),
    (0.92, "#94683f", "#3f2a1a"),
    (0.76, "#6a472c", "#5a3d27"),
    (0.55, "#5f3f27", "#644329"),
    (0.4, "#68452b", "#5a3d27"),
    (0.26, "#3f2a1a", "#8a603b"),
    (0.1, "#1d130c", "#2a1b10"),
)
_STUD_SPACING = 6


def draw_frame(surface: pygame.Surface, table: pygame.Rect, scale: float) -> None:
    """Outside `table`, with a brass stud every six inches."""
    width, clip = max(3, round(FRAME * scale)), surface.get_clip()
    for share, lit, shaded in _MOULDING:
        left = math.ceil(width * share)
        outer = table.inflate(2 * left, 2 * left)
        for colour, bar in (
            (lit, (outer.left, outer.top, outer.width, left)),
            (lit, (outer.left, outer.top, left, outer.height)),
            (shaded, (table.left, table.bottom, table.width + left, left)),
            (shaded, (table.right, table.top, left, table.height + left)),
        ):
            surface.fill(colour, clip.clip(bar))
    step, half = _STUD_SPACING * scale, width / 2
    if width >= 5:
        xs = [table.left + each * step for each in range(1, math.ceil(table.width / step - 0.1))]
        ys = [table.top + each * step for each in range(1, math.ceil(table.height / step - 0.1))]
        studs = [(x, y) for x in xs for y in (table.top - half, table.bottom + half)]
        studs += [(x, y) for y in ys for x in (table.left - half, table.right + half)]
        for stud in filter(clip.collidepoint, studs):
            pygame.draw.aacircle(surface, "#d9b866", stud, width * 0.17)
