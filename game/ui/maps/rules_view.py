"""A map as the rules see it: flat shapes on a grid of inches, with a legend."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

import pygame
import shapely
from shapely.ops import polylabel

from game.art import tokens
from game.formats.map_report import Survey, rules_in_words
from game.model.battlefield import Battlefield
from game.model.ruleset import STANDARD
from game.model.sides import SIDES
from game.rules.words.names import objective_letter
from game.table.measure import Point
from game.table.shapes import Shape
from game.table.terrain import CLASSES, Piece
from game.ui import theme
from game.ui.board.map_labels import draw_map_labels
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.kit.shapes import from_svg, paint
from game.ui.maps.mission_view import draw_mission
from game.ui.theme import Colour, faded, mix, rgb

GROUND, ROAD = rgb("#262d33"), rgb("#424a52")
COLOURS = {
    "rough": rgb("#8a6f48"),
    "scrub": rgb("#8f9442"),
    "woods": rgb("#2f7d4c"),
    "ruins": rgb("#b07a5e"),
    "wall": rgb("#d8cfb4"),
    "building": rgb("#8469ad"),
    "rock": rgb("#787f8a"),
    "water": rgb("#2c6f96"),
}
_MOST_LABELS = 150
_MOST_LEGEND_ROWS = 10


def scale_to_fit(battlefield: Battlefield, size: tuple[float, float]) -> float:
    return min(size[0] / battlefield.size[0], size[1] / battlefield.size[1])


def _canvas_on(surface: pygame.Surface, scale: float = 1) -> Canvas:
    canvas = Canvas()
    canvas.surface, canvas.scale = surface, scale
    return canvas


def rules_picture(survey: Survey, size: tuple[int, int], text_scale: float = 1) -> pygame.Surface:
    """The whole table, as large as fits in `size`. Each flaw that has a spot is marked with its number."""
    battlefield = survey.loaded.battlefield
    scale = scale_to_fit(battlefield, size)
    picture = plan(battlefield, scale)
    canvas = _canvas_on(picture, text_scale)
    units = scale / text_scale
    stands = survey.synopsis.stands if survey.synopsis else ()
    taken = [*battlefield.objectives, *(at for stand in stands for at in stand.spots)]
    for piece in sorted(battlefield.pieces, key=lambda piece: -piece.shape.polygon().area)[:_MOST_LABELS]:
        _label(canvas, piece, taken, units)
    draw_map_labels(picture, survey.loaded.scenery.labels, (0, 0), scale)
    mark_objectives(picture, battlefield, text_scale, zones=False)
    if survey.synopsis:
        draw_mission(picture, battlefield.size, survey.synopsis, text_scale)
    for number, flaw in enumerate(survey.flaws, 1):
        if flaw.at:
            aside = 16 if flaw.at in battlefield.objectives else 0
            badge(canvas, number, around((flaw.at[0] * units + aside, flaw.at[1] * units), 20))
    return picture


def plan(battlefield: Battlefield, scale: float) -> pygame.Surface:
    """Ground, roads, zones and pieces, without words."""
    width, height = battlefield.size
    body = [_path(road.shape, scale, ROAD) for road in battlefield.roads]
    for step, opacity in (1, 0.035), (6, 0.07):
        if step * scale >= 8:
            lines = [f"M{x * scale:.1f} 0v{height * scale:.1f}" for x in range(step, math.ceil(width), step)]
            lines += [f"M0 {y * scale:.1f}h{width * scale:.1f}" for y in range(step, math.ceil(height), step)]
            body.append(f'<path d="{"".join(lines)}" fill="none" {paint("stroke", faded(theme.WHITE, opacity))}/>')
    for piece in sorted(battlefield.pieces, key=lambda piece: (piece.kind == "wall", piece.blocks_sight)):
        fill, edge = _look(piece)
        body.append(
            _path(piece.shape, scale, faded(fill, 0.92), edge, min(2, scale / 8) if piece.blocks_sight else 0.8)
        )
    picture = _render(battlefield, scale, [f'<rect width="99999" height="99999" {paint("fill", GROUND)}/>', *body])
    picture.blit(_render(battlefield, scale, _zones(battlefield, scale)))
    return picture


def mark_objectives(
    picture: pygame.Surface, battlefield: Battlefield, text_scale: float = 1, zones: bool = True
) -> None:
    """Draw the objectives, and the zones if asked, on a picture of the whole table."""
    scale = max(picture.width / battlefield.size[0], picture.height / battlefield.size[1])
    ring = f'r="{STANDARD.holding_range * scale:.2f}" fill="none" {paint("stroke", faded(theme.OBJECTIVE, 0.8))}'
    rings = [f'<circle cx="{x * scale:.1f}" cy="{y * scale:.1f}" {ring}/>' for x, y in battlefield.objectives]
    picture.blit(_render(battlefield, scale, [*(_zones(battlefield, scale) if zones else ()), *rings]))
    canvas, side = _canvas_on(picture, text_scale), max(28, min(40, round(2 * scale / text_scale)))
    token = tokens.objective_token(round(side * text_scale), None)
    for index, (x, y) in enumerate(battlefield.objectives[:_MOST_LABELS]):
        box = around((x * scale / text_scale, y * scale / text_scale), side)
        canvas.image(token, box)
        canvas.text(objective_letter(index), box, theme.Style(side * 0.34, "ExtraBold"), align="centre")


def thumbnail(battlefield: Battlefield, painting: pygame.Surface | None, scale: float) -> pygame.Surface:
    """The flat plan stands in until the table is painted."""
    size = [max(1, round(side * scale)) for side in battlefield.size]
    return pygame.transform.smoothscale(painting, size) if painting else plan(battlefield, scale)


def badge(canvas: Canvas, number: int, box: Box) -> None:
    canvas.rect(box, theme.MARKER, theme.INK, box.h / 2)
    canvas.text(str(number), box.inset(-4), theme.SMALL, theme.INK, "centre")


def draw_legend(canvas: Canvas, area: Box, battlefield: Battlefield) -> None:
    """A row for each kind of piece on the map, taken from the top of `area`."""
    kinds = {(piece.kind, rules_in_words(piece)): piece for piece in battlefield.pieces}
    counts = Counter((piece.kind, rules_in_words(piece)) for piece in battlefield.pieces)
    for key in sorted(key for key, _ in counts.most_common(_MOST_LEGEND_ROWS)):
        row = area.take_top(22)
        canvas.rect(row.take_left(16, 8).centred(16, 16), *_look(kinds[key]), 3, 1.5)
        canvas.text(_name(kinds[key]).capitalize(), row.take_left(68), theme.STRONG)
        canvas.text(key[1], row, theme.NOTE, theme.MUTED)
    if len(kinds) > _MOST_LEGEND_ROWS:
        canvas.text(f"and {len(kinds) - _MOST_LEGEND_ROWS} more kinds", area.take_top(22), theme.NOTE, theme.MUTED)
    if battlefield.roads:
        row = area.take_top(22)
        canvas.rect(row.take_left(16, 8).centred(16, 16), ROAD, None, 3)
        canvas.text("Road", row.take_left(68), theme.STRONG)
        canvas.text("open, as are bridges", row, theme.NOTE, theme.MUTED)
    elif not kinds:
        canvas.text("No terrain: all of it is open ground.", area.take_top(22), theme.NOTE, theme.MUTED)


def _name(piece: Piece) -> str:
    """A star marks a piece whose properties are not its class's."""
    usual = (piece.going, piece.cover, piece.blocks_sight) == CLASSES[piece.kind]
    return piece.kind if usual else f"{piece.kind}*"


def _look(piece: Piece) -> tuple[Colour, Colour]:
    fill = COLOURS[piece.kind]
    return fill, theme.TEXT if piece.blocks_sight else mix(fill, theme.WHITE, 0.25)


def _label(canvas: Canvas, piece: Piece, taken: Sequence[Point], units: float) -> None:
    if len(piece.shape.outline) + len(piece.shape.holes) > 500:
        return
    area, name = piece.shape.polygon(), _name(piece)
    middle = area.centroid if area.contains(area.centroid) else polylabel(area, 0.25)
    width = canvas.width(name, theme.SMALL)
    for lift in (0, 26, -26):
        box = around((middle.x * units, middle.y * units - lift), width, 10)
        words = shapely.box(box.x / units, box.y / units, box.right / units, box.bottom / units)
        if area.contains(words) and not shapely.dwithin(words, shapely.MultiPoint(taken[:_MOST_LABELS]), 18 / units):
            canvas.text(name, box.inset(-2), theme.SMALL, theme.INK if piece.kind == "wall" else theme.WHITE, "centre")
            return


def _zones(battlefield: Battlefield, scale: float) -> list[str]:
    return [
        _path(shape, scale, faded(theme.SIDE[side], 0.13), theme.SIDE[side], max(1, min(2, scale / 8)))
        for side in SIDES
        for shape in battlefield.zones[side]
    ]


def _path(shape: Shape, scale: float, fill: Colour, edge: Colour | None = None, thickness: float = 1) -> str:
    rings = (
        "M" + " ".join(f"{x * scale:.1f},{y * scale:.1f}" for x, y in ring) for ring in (shape.outline, *shape.holes)
    )
    look = f'{paint("fill", fill)} {paint("stroke", edge)} stroke-width="{thickness:.2f}" stroke-linejoin="bevel"'
    return f'<path d="{"z".join(rings)}z" fill-rule="evenodd" {look}/>'


def _render(battlefield: Battlefield, scale: float, body: Iterable[str]) -> pygame.Surface:
    size = max(1, round(battlefield.size[0] * scale)), max(1, round(battlefield.size[1] * scale))
    return from_svg("".join(body), size, size)
