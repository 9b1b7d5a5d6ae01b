"""The preview of a move, a deployment or a drop: what it costs, and what the squad would find there."""

from collections import Counter
from typing import NamedTuple

from game.model.ruleset import Ruleset
from game.model.world import World
from game.rules import odds
from game.rules.attacks import Attack
from game.rules.movement import speed
from game.rules.questions.outlook import Outlook
from game.rules.words.goals import objective_name
from game.ui import theme
from game.ui.battle.figures import line
from game.ui.battle.omens import list_omens
from game.ui.battle.stance import Plan, Stance
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_ROW = 18
_HEADING = 26


class _Row(NamedTuple):
    name: str
    shot: Attack | None
    harm: float
    charges: bool


class _List(NamedTuple):
    title: str
    rows: list[_Row]
    colour: theme.Colour
    if_empty: str


def draw_arrival(ui: Ui, area: Box, stance: Stance, plan: Plan, outlook: Outlook | None) -> None:
    if plan.moves:
        row = area.take_top(34, 2)
        ui.words(f"{plan.cost:.1f}″", row, theme.Style(28, "ExtraBold"), theme.CHOICE, 10)
        moves = "free" if plan.intent == "follow" else "one Move" if plan.moves == 1 else "two Moves"
        ui.text(f"of {speed(stance.squad) * plan.moves:g}″: {moves}", row, theme.BUTTON)
    if plan.intent == "deploy":
        ui.paragraph("Click to place the unit, or pick another from the roster (G1).", area, theme.Style(14), gap=8)
    if plan.intent == "drop":
        text = f"{_scattering(stance.world.ruleset)} (D3). At the aim:"
        ui.paragraph(text, area, theme.NOTE, theme.MUTED, gap=4)
    list_omens(ui, area, plan.omens, stance.squad.side)
    if outlook and not plan.leaves:
        _ground(ui, area, stance.world, outlook)
        _draw_lists(ui, area, _lists(outlook))


def _scattering(ruleset: Ruleset) -> str:
    if ruleset.drop == "unit":
        return "The whole unit scatters 2d8 inches on one random bearing, and lands round that point"
    if ruleset.scatter == "nearest":
        return "It scatters 2d8 inches on a random bearing, then takes the nearest legal spot"
    return "It scatters 2d8 inches on a random bearing, or less if there is no room"


def _standing(outlook: Outlook) -> str:
    if outlook.holder == outlook.squad.side:
        return "Wins the tie at" if outlook.tied else "Holds"
    return "Contests" if not outlook.holder else "Loses the tie at" if outlook.tied else "Outnumbered at"


def _ground(ui: Ui, area: Box, world: World, outlook: Outlook) -> None:
    line(ui, area, "Cover there (L3)", outlook.cover.title(), theme.MUTED if outlook.cover == "none" else theme.TEXT)
    if not world.plot.objectives:
        return
    if outlook.objective is None:
        line(ui, area, "Objective (G4)", "None", theme.MUTED)
    else:
        line(
            ui,
            area,
            "Objective (G4)",
            f"{_standing(outlook)} {objective_name(world, outlook.objective)}",
            theme.OBJECTIVE,
        )


def _lists(outlook: Outlook) -> list[_List]:
    def row(name: str, shot: Attack | None, charges: bool = False) -> _Row:
        return _Row(name, shot, odds.attack_odds(shot).expected if shot else 0, charges)

    def threats(after_a_move: bool) -> list[_Row]:
        rows = []
        for each in outlook.threats:
            shot, charges = each.shot if each.moves_to_shoot == after_a_move else None, each.charge == 1 + after_a_move
            if shot or charges:
                rows.append(row(each.enemy.name, shot, charges))
        return rows

    shots = [row(each.target.name, each) for each in outlook.shots]
    return [
        _List("Could shoot", shots, theme.TEXT, "nobody"),
        _List("Threats now", threats(after_a_move=False), theme.PENALTY, "none"),
        _List("If they move", threats(after_a_move=True), theme.PENALTY, "nothing new"),
    ]


def _draw_lists(ui: Ui, area: Box, lists: list[_List]) -> None:
    """The lists take a row each in turn until the room is used, and show their worst first."""
    room = int((area.h + 6 - _HEADING * len(lists)) // _ROW)
    turns = sorted((rank, index) for index, each in enumerate(lists) for rank in range(len(each.rows)))
    shares = Counter(index for _, index in turns[: max(0, room)])
    for index, (title, rows, colour, if_empty) in enumerate(lists):
        ui.divider(area, (_HEADING - _ROW) / 2)
        head = area.take_top(_ROW)
        ui.text(title if len(rows) <= shares[index] else f"{title} ({len(rows)})", head, theme.LABEL, theme.MUTED)
        ui.text("to hit, harm" if rows else if_empty, head, theme.Style(11), theme.SPENT, "right")
        for each in sorted(rows, key=lambda each: (not each.charges, -each.harm))[: shares[index]]:
            _draw_row(ui, area.take_top(_ROW), each, colour)


def _draw_row(ui: Ui, box: Box, row: _Row, colour: theme.Colour) -> None:
    if row.shot:
        ui.text(f"{row.harm:.1f}", box.take_right(30), theme.TAG, colour, "right")
        ui.text(f"{row.shot.needed}+", box.take_right(24, 2), theme.TAG, colour, "right")
    if row.charges:
        box.take_right(ui.text("charge or" if row.shot else "charge", box, theme.TAG, colour, "right"), 4)
    ui.text(row.name, box, theme.NOTE)
