"""Smooth-edged sprites for the interface, in pixels: rounded boxes and icons. They are shared: do not draw on them."""

import io
import tomllib
from functools import cache, lru_cache

import pygame

from game.art.tokens import quick_to_blit
from game.formats.folders import ASSETS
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
    pen = f'{paint("stroke", border)} stroke-width="{thickness}"'
    body = (
        f'<rect x="{edge}" y="{edge}" width="{width - 2 * edge}" height="{height - 2 * edge}" rx="{corner}" '
        f"{paint('fill', fill)} {'' if dashed else pen}/>"
    )
    if dashed:
        body += f'<path d="{_dashes(width - edge, height - edge, edge, corner, thickness)}" fill="none" {pen}/>'
    return from_svg(body, size, size)


def _dashes(right: float, bottom: float, edge: float, corner: float, thickness: int) -> str:
    """Four corners and the dashes between them. SDL's own `stroke-dasharray` leaves blots when the pen is thick."""
    near, far_x, far_y, arc = edge + corner, right - corner, bottom - corner, f"A{corner} {corner} 0 0 1"
    path = f"M{edge} {near}{arc} {near} {edge}M{far_x} {edge}{arc} {right} {near}"
    path += f"M{right} {far_y}{arc} {far_x} {bottom}M{near} {bottom}{arc} {edge} {far_y}"
    gap = 3 * thickness
    for far, sides, dash in (far_x, (edge, bottom), "M{0} {1}h{2}"), (far_y, (edge, right), "M{1} {0}v{2}"):
        count = round((far - near - gap) / (8 * thickness))
        step = (far - near - gap) / max(1, count)
        path += "".join(dash.format(near + gap + n * step, side, step - gap) for n in range(count) for side in sides)
    return path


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
