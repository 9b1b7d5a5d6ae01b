"""Draws the objectives and the deployment zones."""

from game.art import tokens
from game.model.sides import BySide, Side
from game.rules.words.landmarks import Prize
from game.table.measure import on_bearing
from game.table.spots import Zone
from game.ui import theme
from game.ui.board.pen import Pen
from game.ui.kit.box import around

_TOKEN_INCHES = 2.2


def draw_objective(pen: Pen, prize: Prize, reach: float, holder: Side | None) -> None:
    ui, camera, at = pen.ui, pen.camera, prize.at
    if not camera.shows(at, reach):
        return
    # It grows in steps, so that zooming needs few pictures of it.
    box = around(camera.place(at), round(max(34, min(96, camera.length(_TOKEN_INCHES))) / 8) * 8)
    pen.bases.append(box.inset(box.w / 5))
    pen.ring(at, reach, theme.OBJECTIVE, 1.5, dashed=not prize.is_open, shadow=False)
    ui.image(tokens.objective_token(round(box.w * ui.scale), holder), box)
    if prize.letter and prize.is_open:
        ui.text(prize.letter, box, theme.Style(max(11, round(box.w * 0.32)), "Bold"), align="centre")
    else:
        ui.icon("flag" if prize.is_open else "lock", box, theme.TEXT, round(box.w * 0.32))


def caption_objective(
    pen: Pen, prize: Prize, reach: float, holder: Side | None, counts: BySide[int], covered: bool
) -> None:
    """A mission's terms are written on its ring, and so is the letter of one that is `covered` by a base."""
    tally = f"{counts.red} – {counts.blue}" if counts.red or counts.blue else ""
    if tally and prize.is_open and not (covered or prize.label):
        pen.label(
            f"{prize.letter}  {tally}".strip(), prize.at, theme.OBJECTIVE, above=-_TOKEN_INCHES / 4, style=theme.SMALL
        )
        return
    held = f", held by {holder.title()}" if covered and holder and (prize.label or counts.red == counts.blue) else ""
    words = [prize.letter * (covered or not prize.is_open), prize.label, tally + held]
    if text := (", " if prize.label else ": ").join(filter(None, words)):
        spots = [on_bearing(prize.at, way, reach + more) for more in (0, 1, 2) for way in (0, 180, 315, 45, 225, 135)]
        pen.caption(text, spots, theme.OBJECTIVE)


def draw_zone(pen: Pen, zone: Zone, side: Side, deploying: bool) -> None:
    pen.wash(zone, theme.SIDE[side], 0.2 if deploying else 0.08)
    pen.outline(zone, theme.SIDE[side], 2 if deploying else 1.2, dashed=not deploying)
