"""Draws the objectives and the deployment zones."""

from game.art import tokens
from game.model.sides import Side
from game.rules.words.goals import objective_letter
from game.table.measure import Point
from game.table.spots import Zone
from game.ui import theme
from game.ui.board.pen import Pen
from game.ui.kit.box import around

_TOKEN_INCHES = 2.2


def draw_objective(pen: Pen, index: int, at: Point, reach: float, holder: Side | None, covered: bool) -> None:
    """One that is `covered` by a base is named on its ring as well."""
    ui, camera, name = pen.ui, pen.camera, objective_letter(index)
    if not camera.shows(at, reach):
        return
    # It grows in steps, so that zooming needs few pictures of it.
    box = around(camera.place(at), round(max(34, min(96, camera.length(_TOKEN_INCHES))) / 8) * 8)
    pen.bases.append(box.inset(box.w / 5))
    pen.ring(at, reach, theme.OBJECTIVE, 1.5, shadow=False)
    ui.image(tokens.objective_token(round(box.w * ui.scale), holder), box)
    ui.text(name, box, theme.Style(max(11, round(box.w * 0.32)), "Bold"), align="centre")
    if covered:
        rim = at[0], at[1] - reach
        pen.label(f"{name}: {holder.title()}" if holder else name, rim, theme.OBJECTIVE, style=theme.SMALL)


def draw_zone(pen: Pen, zone: Zone, side: Side, deploying: bool) -> None:
    pen.wash(zone, theme.SIDE[side], 0.2 if deploying else 0.08)
    pen.outline(zone, theme.SIDE[side], 2 if deploying else 1.2, dashed=not deploying)
