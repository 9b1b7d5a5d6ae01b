"""The choice to push rapid fire or hold (R5): its two buttons at the squad, and its odds in the panel."""

from game.model import commands as cmd
from game.model.components import Volley
from game.model.events import Mishap
from game.model.world import World
from game.rules import odds
from game.rules.phrases import counted, percent
from game.rules.questions import forecasts
from game.ui import theme
from game.ui.battle.controls import Controls
from game.ui.battle.preview_parts import line, preview_panel
from game.ui.board.camera import Camera
from game.ui.board.labels import hidden
from game.ui.kit.box import Box, around
from game.ui.kit.widgets import Ui

_MISHAPS: dict[Mishap, tuple[str, bool]] = {
    "crack_shot": ("Crack Shot: +1 power", True),
    "spray_and_pray": ("Spray and Pray: attack again", True),
    "cease_fire": ("Cease Fire: keep the hits", True),
    "jam": ("Jam: no hits, Suppressed", False),
    "friendly_fire": ("Friendly Fire: hits a friend", False),
    "ammo_explosion": ("Ammo Explosion: hits itself", False),
    "casualty": ("The shooter is destroyed", False),
}
_CARD = 272, 98


def place(table: Box, camera: Camera, world: World, volley: Volley) -> Box:
    pair = world.squad(volley.squad), world.squad(volley.target)
    return _beside(table, *(around(camera.place(each.at), camera.length(2 * each.radius)) for each in pair))


def draw_choice(ui: Ui, box: Box, controls: Controls, volley: Volley) -> None:
    world = controls.world
    chances, pushed = odds.push_odds(world, volley), forecasts.pushing(world, volley)
    backfires = sum(chance for mishap, chance in chances.mishaps.items() if not _MISHAPS[mishap][1])
    ui.cover(box)
    ui.rect(box, theme.PANEL, theme.CHOICE, theme.CORNER)
    choices = (
        ("Push", "push", cmd.Push(), pushed, f"{percent(backfires)} it backfires", theme.PENALTY),
        ("Hold", "end_unit", cmd.Hold(), chances.held, "no risk", theme.MUTED),
    )
    for (label, key, command, shot, risk, colour), cell in zip(choices, box.inset(7).columns(2, 6), strict=True):
        if ui.button(label, cell.take_top(32, 3), key):
            controls.give([command])
        ui.text(f"{percent(shot.destroyed)} to destroy", cell.take_top(17), theme.STRONG, theme.CHOICE, "centre")
        ui.text(f"{shot.expected:.1f} harm expected", cell.take_top(16), theme.NOTE, align="centre")
        ui.text(risk, cell, theme.NOTE, colour, "centre")
    ui.clicked(box)  # A click on the card is not one on the table.


def _beside(table: Box, squad: Box, target: Box) -> Box:
    """Above or below the squad, on the side away from its target if there is room, or else to its left or right."""
    away = 1 if target.centery <= squad.centery else -1
    across, down = (squad.w + _CARD[0]) / 2 + 12, (squad.h + _CARD[1]) / 2 + 12
    shifts = (0, away * down), (0, -away * down), (-across, 0), (across, 0)
    centres = ((squad.centerx + x, squad.centery + y) for x, y in shifts)
    places = [Box(around(centre, *_CARD).clamp(table.inset(4))) for centre in centres]
    return min(places, key=lambda box: hidden(box, (squad, target)))


def draw_odds(ui: Ui, box: Box, world: World, volley: Volley) -> None:
    chances, target = odds.push_odds(world, volley), world.squad(volley.target)
    area = preview_panel(ui, box, "Push or hold", f"at {target.name}")
    ui.text(f"Hold: {counted(volley.hits, 'hit')}", area.take_top(24), theme.HEADING)
    line(ui, area, "Target destroyed", percent(chances.held.destroyed), theme.CHOICE)
    ui.divider(area, 5)
    ui.text(f"Push: {counted(volley.dice, 'die', 'dice')} at {volley.needed}+", area.take_top(24), theme.HEADING)
    line(ui, area, "Destroyed, if you then hold", percent(forecasts.pushing(world, volley).destroyed), theme.CHOICE)
    line(ui, area, "Likely extra hits (R5)", f"+{chances.extra_hits:.1f}")
    line(ui, area, "A 1 brings a mishap (R6)", percent(chances.mishap), theme.PENALTY)
    well = area.take_top(min(area.h - 4, 20 * len(_MISHAPS) + 8)).move(0, 4)
    ui.rect(well, theme.WELL)
    for (mishap, (text, harmless)), row in zip(_MISHAPS.items(), well.inset(8, 4).rows(len(_MISHAPS), 0), strict=True):
        colour = theme.MUTED if harmless else theme.PENALTY
        row.take_right(ui.text(f"{chances.mishaps[mishap]:.1%}", row, theme.TAG, colour, "right"), 4)
        ui.text(text, row, theme.NOTE, colour)
