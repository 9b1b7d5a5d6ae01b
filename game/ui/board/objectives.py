"""Draws the objectives and the deployment zones."""

from game.art import tokens
from game.model.sides import BySide, Side
from game.rules.words.landmarks import ObjectiveMark
from game.table.measure import on_bearing
from game.table.spots import Zone
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen
from game.ui.kit.box import around

_TOKEN_INCHES = 2.2


def token_width(camera: Camera) -> int:
    """It grows in steps, so that zooming needs few pictures of it."""
    return round(max(34, min(96, camera.length(_TOKEN_INCHES))) / 8) * 8


def draw_objective(pen: Pen, objective: ObjectiveMark, reach: float, holder: Side | None) -> None:
    ui, camera, at = pen.ui, pen.camera, objective.at
    if not camera.shows(at, reach):
        return
    box = around(camera.place(at), token_width(camera))
    pen.bases.append(box.inset(box.w / 5))
    pen.ring(at, reach, theme.OBJECTIVE, 1.5, dashed=not objective.is_open, shadow=False)
    ui.image(tokens.objective_token(round(box.w * ui.scale), holder), box)
    if objective.letter and objective.is_open:
        ui.text(objective.letter, box, theme.Style(max(11, round(box.w * 0.32)), "Bold"), align="centre")
    else:
        ui.icon("flag" if objective.is_open else "lock", box, theme.TEXT, round(box.w * 0.32))


def caption_objective(
    pen: Pen, objective: ObjectiveMark, reach: float, holder: Side | None, counts: BySide[int], covered: bool
) -> None:
    """A mission's terms are written on its ring, and so is the letter of one that is `covered` by a base."""
    tally = counts if counts.red or counts.blue else None
    if tally and objective.is_open and not (covered or objective.label):
        under = -_TOKEN_INCHES / 4
        pen.label(
            objective.letter, objective.at, theme.OBJECTIVE, above=under, style=theme.SMALL, counts=tally, spare=True
        )
        return
    held = f"held by {holder.title()}" if covered and holder and counts.red == counts.blue else ""
    text = ", ".join(filter(None, (objective.letter * (covered or not objective.is_open), objective.label, held)))
    if text or tally:
        spots = (
            on_bearing(objective.at, way, reach + more) for more in range(4) for way in (0, 180, 315, 45, 225, 135)
        )
        pen.caption(text, spots, theme.OBJECTIVE, counts=tally)


def draw_zone(pen: Pen, zone: Zone, side: Side, deploying: bool) -> None:
    pen.wash(zone, theme.SIDE[side], 0.2 if deploying else 0.08)
    pen.outline(zone, theme.SIDE[side], 2 if deploying else 1.2, dashed=not deploying)
