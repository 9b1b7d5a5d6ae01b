"""Both armies, a row for each unit."""

from game.art import tokens
from game.art.miniatures import portrait
from game.model.sides import Side, other
from game.model.squad import Squad
from game.model.unit import Unit
from game.model.world import World
from game.rules import deployment, turns
from game.rules.missions import arrivals
from game.rules.words.landmarks import billings, roles
from game.ui import theme
from game.ui.board.squads import role_badge
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui

_PLACES = {"reserve": "reserve", "carried": "aboard", "undeployed": "to place", "waiting": "to arrive"}


def draw_roster(ui: Ui, box: Box, world: World, first: Side, selected: str | None) -> tuple[Unit | None, bool]:
    """Returns the unit under the pointer, and whether it was clicked."""
    inside = ui.panel(box, name="Roster").inset(-6, -4)
    result: tuple[Unit | None, bool] = None, False
    height = max(25, min(31, (inside.h - 56) / max(1, len(world.units()))))
    with ui.scroll(f"roster {first}", inside) as rows:
        for side in first, other(first):
            _heading(ui, rows.take_top(26).inset(6, 0), world, side)
            for unit in world.units(side):
                if ui.visible(row := rows.take_top(height)):
                    clicked = _row(ui, row, world, unit, unit.id == selected)
                    result = (unit, clicked) if clicked or ui.hovered(row) else result
    return result


def _heading(ui: Ui, row: Box, world: World, side: Side) -> None:
    ui.emblem(side, row.take_left(15, 6), 15)
    ui.words(side.title(), row, theme.STRONG, theme.SIDE_TEXT[side], 8)
    ties = world.ruleset.tied_objective == "initiative" and world.battlefield.objectives
    if ties and world.clock.initiative == side and world.clock.turn:
        ui.text("wins ties", row, theme.TAG, theme.OBJECTIVE)
        ui.tooltip(row, "It has the initiative, so it holds any objective where the numbers are equal (G4)")
    if world.decision.waiting_for == "deploy":
        note = f"{len(deployment.undeployed(world, side))} to place"
    else:
        note = f"{len(turns.yet_to_act(world, side))} to act"
    ui.text(note, row, theme.NOTE, theme.MUTED, "right")


def _row(ui: Ui, box: Box, world: World, unit: Unit, selected: bool) -> bool:
    squads, side = [world.squad(id) for id in unit.squads], unit.side
    alive = [each for each in squads if each.alive]
    if selected:
        ui.rect(box, theme.mix(theme.PANEL, theme.SIDE[side], 0.16), theme.SIDE_SHADE[side])
    elif ui.hovered(box):
        ui.rect(box, theme.RAISED)
    row = box.inset(5, 0)
    ui.image(portrait(unit.card, side, round(min(27, box.h - 1) * ui.scale)), row.take_left(27, 7))
    if role := roles(world.plot).get(unit.squads[0]):
        ui.image(role_badge(role, round(15 * ui.scale)), Box(row.x - 18, box.bottom - 15, 15, 15))
    if alive and alive[0].place in _PLACES:
        row.take_right(ui.text(_whereabouts(world, unit, alive[0]), row, theme.NOTE, theme.SPENT, "right"), 6)
    else:
        for squad in reversed(squads):
            _health(ui, row, squad)
    done = unit.activated and unit.id not in world.activation.units
    badge = any(each.suppressed for each in alive)
    marks = row.take_right(16 * (done + badge))
    ui.words(unit.name, row, theme.BODY, theme.TEXT if alive and not done else theme.SPENT, 4)
    if billing := billings(world.plot).get(unit.id):
        ui.tooltip(box, [Span(f"In this mission: {billing} (N6)", verbatim=True)])
        if ui.width(billing, theme.SMALL) + 4 <= row.w:
            ui.words(billing, row, theme.SMALL, theme.CHOICE if alive else theme.SPENT, 4)
    marks.x = row.x
    if done and alive:
        ui.icon("check", marks.take_left(16), theme.SPENT, 11)
    if badge:
        ui.image(tokens.suppressed_badge(round(16 * ui.scale)), marks.take_left(16))
    if world.clock.order == "strategy" and alive:
        ui.tooltip(box, f"SR {turns.unit_sr(world, unit)}: the lowest goes first (A6)")
    return ui.chosen(f"Unit {unit.id}", box)


def _whereabouts(world: World, unit: Unit, squad: Squad) -> str:
    post = arrivals.post_of(world, unit.id) if squad.place == "waiting" else None
    return f"turn {post.arrives}" if post and isinstance(post.arrives, int) else _PLACES[squad.place]


def _health(ui: Ui, row: Box, squad: Squad) -> None:
    if squad.place == "exited":
        ui.icon("exit", box := row.take_right(24, 3), theme.ENERGY, 15)
        ui.tooltip(box, f"{squad.name} has left the table by an exit (N5)")
    elif not squad.alive:
        ui.icon("skull", row.take_right(24, 3), theme.SPENT, 13)
    elif squad.card.light_machine:
        for number in reversed(range(squad.tray)):
            ui.icon("dot" if number < squad.models else "ring", row.take_right(12), theme.MUTED, 9)
    else:
        bar = row.take_right(24, 3).centred(24, 6)
        ui.rect(bar, theme.mix(theme.LINE, theme.EDGE, 0.6), radius=3)
        if squad.markers:
            ui.rect(bar.take_left(max(4, 24 * min(1, squad.markers / squad.card.stamina))), theme.MARKER, radius=3)
