"""Small pieces: objectives, emblems, dice, cubes, pips and badges.

Each is a square surface `size_px` wide, drawn as SVG on a sheet from -50 to 50. They are cached: copy one to change it.
"""

import io
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import pygame

from game.model.sides import Side
from game.table.measure import Point, on_bearing

DieTone = Literal["hit", "miss", "harm", "plain"]

INK = "#12151b"
_CENTRE = (0.0, 0.0)
_OBJECTIVE_MASTER = 128
# From the brightest facet to the darkest, then the edge.
_DIE_TONES: dict[DieTone, tuple[str, str, str, str, str]] = {
    "hit": ("#fffdf4", "#f3ecd7", "#d3c9ab", "#a89e82", "#5d5643"),
    "miss": ("#6a7585", "#566070", "#434c5a", "#323945", "#1b2028"),
    "harm": ("#ffea8f", "#ffd43b", "#dba51c", "#a87612", "#5a3e08"),
    "plain": ("#eef3f9", "#d3dce8", "#a9b5c6", "#7f8c9f", "#3d4654"),
}


def _render(body: str, size_px: int) -> pygame.Surface:
    size = max(1, size_px)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><g transform="translate(50 50)">{body}'
    # Twice the size, because the rasteriser's own smoothing is coarse on small things.
    large = pygame.image.load_sized_svg(io.BytesIO(f"{svg}</g></svg>".encode()), (size * 2, size * 2))
    return quick_to_blit(pygame.transform.smoothscale(large, (size, size)))


def quick_to_blit(picture: pygame.Surface) -> pygame.Surface:
    """A copy with its channels in the window's order. In an SVG's order, a blit is some 25 times slower."""
    copy = pygame.Surface(picture.size, pygame.SRCALPHA)
    copy.blit(picture, special_flags=pygame.BLEND_RGBA_MAX)
    return copy


def _polygon(points: Sequence[Point], fill: str, edge: str = "none", width: float = 0) -> str:
    listed = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
    return f'<polygon points="{listed}" fill="{fill}" stroke="{edge}" stroke-width="{width}" stroke-linejoin="round"/>'


def _disc(radius: float, fill: str, at: Point = _CENTRE, opacity: float = 1) -> str:
    return f'<circle cx="{at[0]:.2f}" cy="{at[1]:.2f}" r="{radius}" fill="{fill}" opacity="{opacity}"/>'


def _stroke(path: str, colour: str, width: float) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" {ends}/>'


def _corners(count: int, radius: float, at: Point = _CENTRE) -> list[Point]:
    return [on_bearing(at, 360 * each / count, radius) for each in range(count)]


def _placed(body: str, at: Point, scale: float) -> str:
    return f'<g transform="translate({at[0]} {at[1]}) scale({scale})">{body}</g>'


def _emblem(side: Side) -> str:
    if side == "blue":
        return _disc(46, "#56b8f0") + _disc(32, "#f0f7fb") + _disc(21, INK)
    teeth = [on_bearing(_CENTRE, 22.5 * each, 33 if each % 2 else 48) for each in range(16)]
    return _polygon(teeth, "#ff6e34", "#ff6e34", 4) + _disc(16, INK)


@lru_cache(64)
def emblem(side: Side, size_px: int) -> pygame.Surface:
    """Red's saw-toothed wheel or Blue's smooth ring, as on the rims of their bases."""
    return _render(_emblem(side), size_px)


@lru_cache(96)
def objective_token(size_px: int, holder: Side | None) -> pygame.Surface:
    """A brass hexagon on three feet, with its holder's emblem. The dark middle, for a letter, is 0.42 of its width."""
    # Zooming asks for many sizes, and scaling a picture is many times quicker than rendering one.
    master = _objective(_OBJECTIVE_MASTER * math.ceil(max(1, size_px) / _OBJECTIVE_MASTER), holder)
    return pygame.transform.smoothscale(master, (max(1, size_px),) * 2)


@lru_cache(6)
def _objective(size_px: int, holder: Side | None) -> pygame.Surface:
    body = "".join(_polygon(_corners(6, 34 + blur, (3, 4)), INK).replace("/>", ' opacity=".13"/>') for blur in range(5))
    for foot in _corners(3, 41):
        leg = f"M0 0L{foot[0]:.1f} {foot[1]:.1f}"
        body += _stroke(leg, INK, 14) + _stroke(leg, "#6c727c", 9) + _disc(3.6, "#fff4cf", foot)
    outer, inner = _corners(6, 33), _corners(6, 25)
    body += _polygon(outer, INK, INK, 5)
    for each, brass in enumerate(("#e6c877", "#b08a3a", "#8a6828", "#b8933f", "#ebd08a", "#fbeab2")):
        after = (each + 1) % 6
        body += _polygon((outer[each], outer[after], inner[after], inner[each]), brass, brass, 0.6)
    body += _polygon(inner, "#1b212b", "#0b0d11", 1.5)
    if holder:
        body += _placed(_disc(60, INK) + _emblem(holder), (30, -28), 0.3)
    return _render(body, size_px)


@lru_cache(64)
def die(sides: int, size_px: int, tone: DieTone) -> pygame.Surface:
    """A blank d8, or a d4 if `sides` is 4. The number belongs in the middle of a d8, a tenth lower on a d4."""
    bright, face, side, dark, edge = _DIE_TONES[tone]
    if sides == 4:
        outer, inner = _corners(3, 54, (0, 12)), _corners(3, 42, (0, 12))
        body = _polygon(outer, edge, edge, 6)
        for each, shade in enumerate((side, dark, bright)):
            after = (each + 1) % 3
            body += _polygon((outer[each], outer[after], inner[after], inner[each]), shade)
        return _render(body + _polygon(inner, face), size_px)
    rim = _corners(6, 47)
    body = _polygon(rim, edge, edge, 5)
    body += _polygon(rim[0:3], side) + _polygon(rim[2:5], dark) + _polygon((*rim[4:], rim[0]), bright)
    return _render(body + _polygon(rim[::2], face, bright, 1.5), size_px)


@lru_cache(32)
def energy_cube(size_px: int, full: bool) -> pygame.Surface:
    rim = _corners(6, 46)
    faces = ((rim[5], rim[0], rim[1]), (rim[1], rim[2], rim[3]), (rim[3], rim[4], rim[5]))
    if not full:
        return _render("".join(_polygon((_CENTRE, *face), "#161b22", "#5b6575", 5) for face in faces), size_px)
    shades = ("#b6f7dc", "#2f9e77", "#63e0ae")
    body = "".join(_polygon((_CENTRE, *face), shade, shade, 2) for face, shade in zip(faces, shades, strict=True))
    glint = f"M{rim[5][0] + 4:.1f} {rim[5][1] + 2:.1f}L0 0V40"
    return _render(body + _stroke(glint, "#e6fff4", 2.5), size_px)


@lru_cache(64)
def marker_pip(size_px: int) -> pygame.Surface:
    body = _disc(49, INK) + _disc(37, "#d9a514") + _disc(33, "#ffd43b", (-2, -3)) + _disc(10, "#fff3b8", (-12, -14))
    return _render(body, size_px)


@lru_cache(64)
def suppressed_badge(size_px: int) -> pygame.Surface:
    chevrons = _stroke("M-18 -19L0 -4L18 -19M-18 4L0 19L18 4", "#231538", 10)
    return _render(_disc(49, INK) + _disc(42, "#c5a3ff") + chevrons, size_px)


@lru_cache(64)
def activated_badge(size_px: int) -> pygame.Surface:
    tick = _stroke("M-20 1L-6 16L21 -15", "#f1ece0", 11)
    return _render(_disc(49, "#5b6575") + _disc(44, INK) + tick, size_px)


@lru_cache(32)
def leader_badge(size_px: int) -> pygame.Surface:
    """A brass crown, for a leader that a mission's goals name (N6)."""
    crown = ((-25, 19), (-30, -17), (-13, -2), (0, -27), (13, -2), (30, -17), (25, 19))
    body = _disc(49, INK) + _disc(44, "#e6c877") + _disc(38, "#1b212b") + _polygon(crown, "#ffe08a", "#ffe08a", 3)
    return _render(body + _stroke("M-24 11H24", "#8a6828", 4), size_px)


@lru_cache(32)
def goal_badge(size_px: int) -> pygame.Surface:
    """A brass pennant, for any other squad that they name."""
    body = _disc(49, INK) + _disc(44, "#e6c877") + _disc(38, "#1b212b") + _stroke("M-14 26V-25", "#ffe08a", 7)
    return _render(body + _polygon(((-14, -25), (27, -9), (-14, 7)), "#ffe08a", "#ffe08a", 3), size_px)


@lru_cache(48)
def exit_arrow(side: Side, size_px: int, bearing: int, is_open: bool) -> pygame.Surface:
    """Two chevrons painted on the ground. Those of a closed exit are hollow."""
    paint, body = {"red": "#ff6e34", "blue": "#56b8f0"}[side], ""
    for y, fill in (4, paint), (-22, "#f6f1e2"):
        chevron = ((0, y - 12), (30, y + 12), (30, y + 27), (0, y + 3), (-30, y + 27), (-30, y + 12))
        body += _polygon(chevron, INK, INK, 7) + _polygon(chevron, fill if is_open else INK, fill, 3)
    return _render(f'<g transform="rotate({bearing})" opacity="{0.95 if is_open else 0.5}">{body}</g>', size_px)


@lru_cache(8)
def app_icon(size_px: int) -> pygame.Surface:
    """Two bases in contact."""
    body = '<rect x="-49" y="-49" width="98" height="98" rx="20" fill="#181d25" stroke="#313a48" stroke-width="2"/>'
    apart = 23 / math.sqrt(2)
    body += _placed(_emblem("blue"), (apart + 1, apart + 1), 0.52) + _placed(_emblem("red"), (-apart, -apart), 0.56)
    return _render(body, size_px)
