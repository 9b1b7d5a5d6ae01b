"""The two action slots of the selected unit (A5), and a line on what its squad has left."""

from typing import NamedTuple

from game.model.components import Kind
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, energy, odds, turns
from game.rules.phrases import counted, percent
from game.rules.refusal import WHEREABOUTS
from game.ui import theme
from game.ui.battle.plan import Plan
from game.ui.battle.stance import Stance
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui

HEIGHT = 122


class _Slot(NamedTuple):
    icon: str
    name: str
    note: str
    colour: theme.Colour


def draw_slots(ui: Ui, area: Box, world: World, squad: Squad, stance: Stance | None, plan: Plan | None) -> None:
    """With what the click under the pointer would put in them."""
    ui.name("Slots", area)
    ui.divider(area, 5)
    if squad.card.structure:
        ui.paragraph("A structure never moves or acts, and holds no objective (N3).", area, colour=theme.MUTED)
        return
    if stance and stance.first and turns.shares_slots(stance.world):
        world = stance.world
    row, activation = area.take_top(16, 4), world.activation
    ui.text("The go’s actions" if turns.shares_slots(world) else "Unit’s actions", row, theme.LABEL, theme.MUTED)
    ui.paragraph("(A5)", row, theme.NOTE, align="right")
    acting = squad.unit in activation.units
    fixed, planned = activation.slots if acting else _awaiting(world, squad), plan.slots if plan else ()
    cells = area.take_top(48, 6).columns(actions.allowance(activation) if acting else actions.ACTIONS, 6)
    for index, cell in enumerate(cells):
        if index < len(fixed):
            used = plan and plan.kind == fixed[index] and planned == fixed
            ui.rect(cell, theme.RAISED, theme.CHOICE if used else theme.EDGE)
            _write(ui, cell, _fixed(world, squad, fixed[index]))
        elif plan and index < len(planned):
            ui.rect(cell, theme.mix(theme.PANEL, theme.CHOICE, 0.08), theme.CHOICE, dashed=True)
            note = f"If you {plan.intent if plan.intent in ('charge', 'embark') else 'click'}"
            _write(ui, cell, _Slot(planned[index], f"{planned[index].title()}?", note, theme.CHOICE))
        else:
            ui.rect(cell, None, theme.EDGE, dashed=True)
            _write(ui, cell, _empty(world, squad))
    ui.paragraph([_status(world, squad, stance)], area, theme.NOTE, lines=2)


def _awaiting(world: World, squad: Squad) -> tuple[Kind, ...]:
    """The slots that the squad would find already fixed, if it joined this go."""
    if not turns.shares_slots(world) or world.unit(squad.unit) not in turns.yet_to_act(world, world.go.side):
        return ()
    if world.activation.unit:
        return () if turns.ends_the_go(world) else world.activation.slots
    return world.go.slots if world.decision.waiting_for == "activate" else ()


def _fixed(world: World, squad: Squad, kind: Kind) -> _Slot:
    mates = world.unit(squad.unit).squads
    setter = next((who for who, each in world.activation.taken if each == kind), squad.id)
    note = f"Set by squad {mates.index(setter) + 1}" if len(mates) > 1 and setter in mates else "Used"
    if turns.shares_slots(world):
        note = "For the whole go"
    return _Slot(kind, kind.title(), note, theme.TEXT)


def _empty(world: World, squad: Squad) -> _Slot:
    acting = squad.unit in world.activation.units
    if world.unit(squad.unit).activated and not acting:
        return _Slot("", "Spent", "Until next turn", theme.SPENT)
    landing = acting and world.activation.reason == "landed"
    return _Slot("", "Open", "A free shot, or unloading" if landing else "Any action", theme.SPENT)


def _write(ui: Ui, cell: Box, slot: _Slot) -> None:
    cell = cell.inset(9, 5)
    top = cell.take_top(21)
    if slot.icon and ui.width(slot.name, theme.BUTTON) <= top.w - 22:
        ui.icon(slot.icon, top.take_left(15, 7), slot.colour)
    ui.text(slot.name, top, theme.BUTTON, slot.colour)
    ui.text(slot.note, cell, theme.NOTE, theme.MUTED)


def _status(world: World, squad: Squad, stance: Stance | None) -> Span:
    if squad.place not in ("table", "carried"):
        return Span(f"{squad.name} is {WHEREABOUTS[squad.place]}.", theme.MUTED)
    if stance and (stance.barred or stance.warning):
        return Span(stance.barred or stance.warning, theme.PENALTY)
    if stance and stance.first and squad.markers and (chance := percent(odds.steady_chance(squad))) != "100%":
        return Span(f"Activating tests its stamina: {chance} to pass, or it is Suppressed (S2)", theme.MARKER)
    if stance is None or stance.waiting != "action":
        return Span("")
    left, used = actions.actions_left(stance.world, squad), len(stance.world.activation.taken_by(squad.id))
    text = f"{('No action', 'One action', 'Both actions')[left]} left for {squad.name}."
    if squad.card.powered and used < actions.allowance(stance.world.activation):
        cubes = energy.cubes_for(squad, used)
        text += f" The next costs {counted(cubes, 'cube')} (E2)" if cubes else " The next is free (E4)"
    return Span(text)
