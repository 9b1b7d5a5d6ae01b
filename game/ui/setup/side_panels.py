"""Each side's player and army in match set-up, and whether the armies are even."""

from functools import partial

from game.model.cards import Army
from game.model.sides import SIDES, BySide, Side
from game.ui import theme
from game.ui.armies.cards import draw_unit
from game.ui.armies.picker import ArmyPicker
from game.ui.battle.seats import HUMAN, POST
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Shell
from game.ui.setup.draft import MatchDraft

UNEVEN = 0.1
"""Points that differ by more than this share of the larger army's get a warning."""
_LEVELS = {
    "recruit": "The computer, going easy on you. Start here.",
    "veteran": "The computer, playing to win.",
    "elite": "The computer at its strongest, and slowest.",
}
_UNNAMED = {HUMAN: "Name, if you like", POST: "Who you will send the file to"}
_ARMY_KEYS = BySide("r", "b")


def draw_sides(ui: Ui, area: Box, app: Shell, draft: MatchDraft) -> None:
    for side, box in zip(SIDES, area.columns(2), strict=True):
        _draw_side(ui, box, app, draft, side)


def _draw_side(ui: Ui, box: Box, app: Shell, draft: MatchDraft, side: Side) -> None:
    choices, army, title, mission = draft.choices, draft.fielded(side), side.title(), draft.prospect.offer
    area = ui.panel(box, border=theme.SIDE_SHADE[side])
    head = area.take_top(32, 8)
    ui.emblem(side, head.take_left(24, 10), 24)
    ui.words(title, head, theme.TITLE, theme.SIDE_TEXT[side], 10)
    head.take_right(ui.text(f"{army.points} points", head, theme.HEADING, align="right"), 8)
    ui.text(mission.roles[side] if mission else "", head, theme.STRONG, theme.CHOICE)
    players = {HUMAN: "Person", POST: "By post"} | {level: level.title() for level in _LEVELS}
    player = ui.choice(area.take_top(36, 8), players, choices.players[side])
    choices.players, row = choices.players.but(side, player), area.take_top(36)
    if player in (HUMAN, POST):
        name = ui.field(f"{title}’s name", row, choices.names[side], _UNNAMED[player])
        choices.names = choices.names.but(side, name)
    else:
        ui.text(_LEVELS.get(player, ""), row, theme.BODY, theme.MUTED, "centre")
    ui.divider(area, 10)
    row = area.take_top(36, 6)
    ui.name(f"{title}’s army", button := row.take_right(108, 8))
    fixed = None if draft.map.brings_army(side) else f"This mission gives {title} its units (N1)."
    if ui.button("Change", button, _ARMY_KEYS[side], unavailable=fixed, tip="Choose another army"):
        app.push(ArmyPicker(f"{title}’s army", partial(draft.set_army, side), choices.armies[side], side))
    ui.text(army.name, row, theme.HEADING)
    with ui.scroll(f"{side} units", area) as rows:
        for unit in army.units:
            if ui.visible(row := rows.take_top(max(28, min(40, area.h // len(army.units))))):
                draw_unit(ui, unit, side, row)


def draw_balance(ui: Ui, row: Box, armies: BySide[Army]) -> None:
    warning = _unevenness(armies) or _overspending(armies)
    colour = theme.MARKER if warning else theme.MUTED
    ui.icon("warning" if warning else "check", row.take_left(32, 6), colour, 20)
    even = f"The armies are even: {armies.red.points} points against {armies.blue.points}."
    ui.text(warning or even, row, theme.BUTTON, colour)


def _overspending(armies: BySide[Army]) -> str:
    over = [f"{side.title()}’s army is {armies[side].overspent}." for side in SIDES if armies[side].overspent]
    return " ".join(over)


def _unevenness(armies: BySide[Army]) -> str:
    """A warning, or nothing when the points are near enough."""
    weaker, stronger = sorted(SIDES, key=lambda side: armies[side].points)
    less, more = armies[weaker].points, armies[stronger].points
    if more - less <= UNEVEN * more:
        return ""
    return f"The armies are uneven: {stronger.title()} has {more} points against {weaker.title()}’s {less}."
