"""Smooth-edged sprites for the interface, in pixels: rounded boxes and icons. They are shared: do not draw on them."""

import io
import tomllib
from functools import cache, lru_cache

import pygame

from game.formats.folders import ASSETS
from game.ui.art.tokens import quick_to_blit
from game.ui.theme import Colour


def from_svg(body: str, view: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    text = f'<svg xmlns="http://www.w3.org/2000/svg" width="{view[0]}" height="{view[1]}">{body}</svg>'
    return quick_to_blit(pygame.image.load_sized_svg(io.BytesIO(text.encode()), (max(1, size[0]), max(1, size[1]))))


def paint(what: str, colour: Colour | None) -> str:
    """The SVG attributes that give the `fill` or the `stroke` a colour."""
    if colour is None:
        return f'{what}="none"'
    opacity = colour[3] / 255 if len(colour) > 3 else 1
    return f'{what}="#{bytes(colour[:3]).hex()}" {what}-opacity="{opacity:.3f}"'


@lru_cache(512)
def rounded(
    size: tuple[int, int], radius: int, fill: Colour | None, border: Colour | None, thickness: int, dashed: bool = False
) -> pygame.Surface:
    width, height = size
    edge = thickness / 2 if border else 0
    corner = max(0, min(radius, width / 2, height / 2) - edge)
    dashes = f'stroke-dasharray="{thickness * 5} {thickness * 3}"' if dashed else ""
    body = (
        f'<rect x="{edge}" y="{edge}" width="{width - 2 * edge}" height="{height - 2 * edge}" rx="{corner}" '
        f'{paint("fill", fill)} {paint("stroke", border)} stroke-width="{thickness}" {dashes}/>'
    )
    return from_svg(body, size, size)


@cache
def icon_drawings() -> dict[str, str]:
    return tomllib.loads((ASSETS / "icons" / "icons.toml").read_text(encoding="utf-8"))


@lru_cache(512)
def icon(name: str, pixels: int, colour: Colour) -> pygame.Surface:
    drawing = icon_drawings()[name]
    if not drawing.startswith("<"):
        drawing = f'<path d="{drawing}"/>'
    pen = 'fill="none" stroke="#fff" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"'
    surface = from_svg(f"<g {pen}>{drawing}</g>", (24, 24), (pixels, pixels))
    surface.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return surface
