"""What the preview panel says while there is nothing to preview: what to do next, and how the objectives stand."""

from collections.abc import Sequence

from game.model.sides import SIDES, Side
from game.model.world import World
from game.rules import control, drops, turns
from game.rules.questions.options import Verb
from game.rules.refusal import why_not
from game.rules.words.names import objective_name
from game.ui import theme
from game.ui.battle.controls import Controls
from game.ui.battle.danger_overlay import draw_legend
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_CLICKS: dict[Verb, str] = {"move": "the ground to move", "shoot": "an enemy to shoot"}
_NOT_YET = "A unit is activated only by its first action."
_AIMING = {
    "shoot": "Point at an enemy in brackets to see the odds, and click to shoot (R1).",
    "suppress": "Click enemy infantry in brackets. Any hit gives it a marker and a stamina test (R7).",
    "charge": "Click enemy infantry in brackets to charge it. The loser is destroyed (F7).",
    "embark": "Click a transport in brackets to get in (M5).",
    "load": "Click a transport on the table or in the roster (G1).",
    "order": "Click a unit in brackets to give it one action now (X1).",
}


def next_step(ui: Ui, controls: Controls) -> str:
    """One or two sentences for the person whose decision it is."""
    world, stance, key = controls.world, controls.stance, ui.key_of
    waiting = world.decision.waiting_for
    if controls.tool:
        return f"Click a point or a squad to start from, then point anywhere. {key(controls.tool)} puts the tool away."
    if controls.mode in _AIMING:
        return f"{_AIMING[controls.mode]} Right-click cancels."
    if stance is None:
        if world.activation.unit:
            ends = "Finish landing" if waiting != "action" else "End go" if turns.ends_the_go(world) else "End unit"
            return f"Nothing is left to do. Choose {ends}, or undo your last move."
        must_go_on = why_not(turns.check_ending_go, world)
        more = "" if must_go_on else f", or end the go with {key('confirm')}"
        which = (
            "a ringed unit" if world.clock.order == "alternating" else "a ringed unit, as the lowest SR goes first (A6)"
        )
        return f"Click {which}, or press {key('next_unit')}{more}. {_of_the_go(ui, world) or _NOT_YET}"
    squad = stance.squad
    if stance.barred:
        return stance.barred
    if controls.conductor.queue:
        return f"{squad.name} has a shot: click an enemy, or press {key('end_unit')} to move the next squad without it."
    if waiting == "deploy" and squad.place != "undeployed":
        return f"{world.unit(squad.unit).name} has its place. Press {key('next_unit')} for a unit that has none (G1)."
    if waiting == "deploy":
        return f"Click in your zone to place {world.unit(squad.unit).name}, or pick another unit from the roster (G1)."
    if waiting == "drop" and len(drops.still_to_drop(world)) > len(drops.may_aim(world)):
        return f"Click any point to aim {squad.name} and the rest of its unit. They scatter 2d8 inches together (D3)."
    if waiting == "drop":
        return f"Click where {squad.name} should aim. It will scatter 2d8 inches from there (D3)."
    if waiting == "follow":
        return f"{squad.name} won, and may take a free Move: click the ground, or press {key('end_unit')} to stay (F8)."
    if squad.inside:
        return f"Click beside {world.squad(squad.inside).name} to get {squad.name} out (M5)."
    if waiting == "landed" and drops.still_fresh(world):
        return f"Click an enemy for one shot now, or press {key('end_unit')} for two actions later this turn (D5)."
    if waiting == "landed":
        return f"{squad.name} may take one free shot as it lands: click an enemy (D5)."
    able = [text for verb, text in _CLICKS.items() if not stance.why_not(verb)]
    if stance.why_not("shoot") and not stance.why_not("suppress"):
        able.append("an enemy to suppress")
    text = f"Click {' or '.join(able)}." if able else "Choose an action below, or end the unit."
    if stance.first and controls.ready[1:]:
        text += f" {key('next_unit')} selects another unit."
    elif stance.marcher:
        text += " Shift-click adds a waypoint."
    if controls.offered and (note := _of_the_go(ui, world)):
        return f"{text} {note}"
    if stance.world.activation.unit and turns.ends_the_go(stance.world) and world.clock.order == "alternating":
        text += " This is the go’s last unit."
    return text


def _of_the_go(ui: Ui, world: World) -> str:
    """What the ruleset asks of the go's next unit."""
    if turns.shares_slots(world) and world.go.slots:
        chosen = " and ".join(slot.title() for slot in world.go.slots)
        return f"It must act like the rest of this go, which chose {chosen} (A5)."
    if world.go.units and why_not(turns.check_ending_go, world):
        return f"The go cannot end yet (A1). To spend a unit on nothing, press {ui.key_of('end_unit')}."
    return ""


def height_of(ui: Ui, text: str, width: float) -> float:
    """Of a panel that holds only this text."""
    return ui.measure(text, width - 2 * theme.PADDING, theme.Style(14))[1] + 43


def draw_hint(ui: Ui, box: Box, text: str) -> Box:
    """A whole unit's plan is set smaller if it must be, and then scrolls. Returns the place for its button."""
    area = ui.panel(box, "Hint", name="Preview")
    button = area.take_bottom(theme.BUTTON_HEIGHT, 4)
    style = next(
        (each for each in (theme.Style(14), theme.BODY) if ui.measure(text, area.w - 12, each)[1] <= area.h), theme.NOTE
    )
    with ui.scroll("hint", area) as rows:
        ui.paragraph(text, rows, style)
    return button


def draw_advice(
    ui: Ui,
    box: Box,
    title: str,
    text: str,
    world: World,
    holders: tuple[Side | None, ...],
    harm_levels: Sequence[float] = (),
) -> None:
    area = ui.panel(box, title, name="Preview")
    ui.paragraph(text, area, theme.Style(14), lines=int(area.h // 19), gap=2)
    if harm_levels and area.h > 150:
        ui.divider(area)
        draw_legend(ui, area, harm_levels)
    if not holders or area.h < 90:
        return
    ui.divider(area)
    ui.text("Objectives", head := area.take_top(18, 2), theme.LABEL, theme.MUTED)
    ui.paragraph("(G4)", head, theme.NOTE, align="right")
    names = [objective_name(world, index) for index in range(len(holders))]
    width = min(area.w / 2, max(ui.width(name, theme.STRONG) for name in names) + 14)
    shown = len(holders) if 22 * len(holders) <= area.h else int(area.h // 22) - 1
    for index, side in enumerate(holders[:shown]):
        row = area.take_top(22)
        ui.text(names[index], row.take_left(width), theme.STRONG, theme.OBJECTIVE)
        counts = control.counts(world, world.on_table(), world.battlefield.objectives[index])
        for each in reversed(SIDES):
            colour = theme.SIDE_TEXT[each] if counts[each] else theme.SPENT
            ui.text(str(counts[each]), row.take_right(12 + 6 * (counts[each] > 9), 3), theme.STRONG, colour, "right")
            ui.emblem(each, row.take_right(12, 6), 12)
        tie = " on a tie" * (counts.red == counts.blue)
        ui.text(
            f"{side.title()} holds it{tie}" if side else "Nobody holds it",
            row,
            theme.BODY,
            theme.TEXT if side else theme.SPENT,
        )
    if shown < len(holders):
        ui.text(f"and {len(holders) - shown} more", area.take_top(22), theme.NOTE, theme.MUTED)
    briefing = world.battlefield.briefing
    if briefing and world.clock.turn == 1 and area.h > 64:
        ui.divider(area)
        ui.paragraph(briefing, area, theme.NOTE, theme.MUTED, lines=int(area.h // theme.NOTE.line))
