"""The preview of a move, a deployment or a drop: what it costs, and what the squad would find there."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.model.ruleset import Ruleset
from game.model.sides import other
from game.model.squad import Squad
from game.model.world import World
from game.rules.attacks import COVER, Attack
from game.rules.movement import speed
from game.rules.phrases import listed, percent
from game.rules.questions import forecasts
from game.rules.questions.outlook import Outlook, Stake
from game.rules.questions.threats import Threat
from game.rules.targeting import as_made_by
from game.rules.words.names import objective_name
from game.ui import theme
from game.ui.battle.danger_overlay import draw_swatch
from game.ui.battle.omens import list_omens
from game.ui.battle.plan import Plan
from game.ui.battle.preview_parts import line
from game.ui.battle.stance import Stance
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_ROW = 17
_HEADING = 22
_MOST_NAMED = 2


class _List(NamedTuple):
    title: str
    note: str
    rows: list[Callable[[Ui, Box], None]]
    """The most important first."""


def draw_move(ui: Ui, area: Box, stance: Stance, plan: Plan, outlook: Outlook | None) -> None:
    if plan.moves:
        row = area.take_top(26, 2)
        ui.words(f"{plan.cost:.1f}″", row, theme.Style(22, "ExtraBold"), theme.CHOICE, 10)
        moves = "free" if plan.intent == "follow" else "one Move" if plan.moves == 1 else "two Moves"
        ui.text(f"of {speed(stance.squad) * plan.moves:g}″: {moves}", row, theme.BUTTON)
    if plan.intent == "deploy":
        ui.paragraph("Click to place the unit, or pick another from the roster (G1).", area, theme.Style(14), gap=8)
    if plan.intent == "drop":
        text = f"{_scattering(stance.world.ruleset)} (D3). At the aim:"
        ui.paragraph(text, area, theme.NOTE, theme.MUTED, gap=4)
    list_omens(ui, area, plan.omens, stance.squad.side)
    if outlook and not plan.leaves:
        _stakes(ui, area, stance.world, outlook, outlook.stakes)
        ui.paragraph(f"{_cover(stance.world, outlook)} (L3)", area, theme.NOTE, gap=2)
        _danger(ui, area, outlook, stance.harm_levels)
        _draw_lists(ui, area, _lists(stance, plan, outlook))


def draw_firing_spot(ui: Ui, area: Box, stance: Stance, plan: Plan, outlook: Outlook | None) -> None:
    """What the Move before an attack comes to, in brief."""
    if plan.arrival and outlook:
        changes = [stake for stake in outlook.stakes if stake.holder != stake.former_holder]
        _stakes(ui, area, stance.world, outlook, changes)
        if plan.intent != "charge":
            _danger(ui, area, outlook, stance.harm_levels)
        area.take_top(4)


def _scattering(ruleset: Ruleset) -> str:
    if ruleset.drop == "unit":
        return "The whole unit scatters 2d8 inches on one random bearing, and lands round that point"
    if ruleset.scatter == "nearest":
        return "It scatters 2d8 inches on a random bearing, then takes the nearest legal spot"
    return "It scatters 2d8 inches on a random bearing, or less if there is no room"


def _stakes(ui: Ui, area: Box, world: World, outlook: Outlook, stakes: Sequence[Stake]) -> None:
    side = outlook.squad.side
    for stake in stakes:
        own, theirs = stake.counts[side], stake.counts[other(side)]
        if stake.holder == side:
            verb = "Keeps" if stake.former_holder == side else "Takes"
            verb += " the tie at" * (own == theirs)
        elif stake.gained < 0:
            verb = "Gives up" if stake.holder != stake.former_holder else "Leaves"
        else:
            verb = "Contests" if not stake.holder else "Loses the tie at" if own == theirs else "Outnumbered at"
        loses = stake.gained < 0 and stake.holder != stake.former_holder
        row, colour = area.take_top(19), theme.PENALTY if loses else theme.OBJECTIVE
        row.take_right(ui.text(f"{own} to {theirs}", row, theme.STRONG, colour, "right"), 6)
        ui.paragraph(f"{verb} {objective_name(world, stake.objective)} (G4)", row, theme.STRONG, colour, lines=1)


def _cover(world: World, outlook: Outlook) -> str:
    """From whom. While any enemy threatens the spot, those that do not are left out."""
    near = {each.enemy.id for each in outlook.threats}
    parts = [f"{outlook.cover} cover from all"] * (outlook.cover != "none")
    groups = {
        f"{level} cover": [enemy for enemy, cover in outlook.sheltered_from if cover == level]
        for level in ("heavy", "light")
    }
    for words, enemies in (groups | {"hidden": outlook.hidden_from}).items():
        if enemies := [each for each in enemies if each.id in near or not near]:
            parts.append(f"{words} from {_named(world, enemies)}")
    text = "; ".join(parts) or "no cover from anyone"
    return text[0].upper() + text[1:]


def _named(world: World, squads: Sequence[Squad]) -> str:
    """A whole unit goes by its own name."""
    counts = Counter(each.unit for each in squads)
    whole = {unit for unit, count in counts.items() if count == len(world.squads_of(unit))}
    names = list({each.unit if each.unit in whole else each.id: each for each in squads}.values())
    words = [world.unit(each.unit).name if each.unit in whole else each.name for each in names]
    return listed(
        words if len(words) <= _MOST_NAMED else [*words[: _MOST_NAMED - 1], f"{len(words) - _MOST_NAMED + 1} others"]
    )


def _danger(ui: Ui, area: Box, outlook: Outlook, harm_levels: list[float]) -> None:
    harm, squad, row = sum(each.harm for each in outlook.threats), outlook.squad, area.take_top(19)
    if harm_levels:
        draw_swatch(ui, row.take_left(14, 6), sum(harm >= least for least in harm_levels))
    if outlook.threats:
        line(ui, row, "Harm if all attack", f"{harm:.1f} of {squad.endurance}", theme.PENALTY)
    else:
        ui.text("No enemy can attack it there", row)


def _lists(stance: Stance, plan: Plan, outlook: Outlook) -> list[_List]:
    threats = sorted(outlook.threats, key=lambda each: -each.harm)
    lists = [
        _List(title, "to hit, harm", [partial(_draw_threat, threat=each) for each in threats if each.acted == acted])
        for title, acted in (("Yet to act", False), ("Acted: next turn", True))
    ]
    if plan.may_shoot:

        def expected(shot: Attack) -> float:
            return forecasts.shooting(stance.states, shot.target, lambda squad: [as_made_by(shot, squad)]).expected

        shots = sorted(((expected(each), each) for each in outlook.shots), key=lambda each: -each[0])
        rows = [partial(_draw_shot, shot=forecasts.versions(stance.states, shot)[0], harm=harm) for harm, shot in shots]
        lists.append(_List("Could shoot", "to hit, harm", list(rows)))
    return [each for each in lists if each.rows]


def _draw_lists(ui: Ui, area: Box, lists: list[_List]) -> None:
    """The lists take a row each in turn until the room is used. A heading says how many it has left out."""
    room = int((area.h + 6 - _HEADING * len(lists)) // _ROW)
    turns = sorted((rank, index) for index, each in enumerate(lists) for rank in range(len(each.rows)))
    shares = Counter(index for _, index in turns[: max(0, room)])
    for index, (title, note, rows) in enumerate(lists):
        ui.divider(area, (_HEADING - _ROW - 1) / 2)
        head, cut = area.take_top(_ROW), shares[index] < len(rows)
        ui.words(title, head, theme.LABEL, theme.MUTED)
        ui.text(f"{shares[index]} of {len(rows)} shown" if cut else note, head, theme.Style(11), theme.SPENT, "right")
        for draw in rows[: shares[index]]:
            draw(ui, area.take_top(_ROW))


def _draw_shot(ui: Ui, box: Box, shot: Attack, harm: float) -> None:
    ui.text(f"{harm:.1f}", box.take_right(30), theme.TAG, align="right")
    ui.text(f"{shot.needed}+", box.take_right(24, 2), theme.TAG, align="right")
    ui.text(shot.target.name, box, theme.NOTE)


def _draw_threat(ui: Ui, box: Box, threat: Threat) -> None:
    """Its worse attack. An arrow is a Move first, and a shield is cover."""
    shot = threat.shot if threat.harm == threat.expected else None
    if shot:
        ui.text(f"{threat.expected:.1f}", box.take_right(30), theme.TAG, theme.PENALTY, "right")
        words = f"{'2× ' * (threat.shots > 1)}{shot.needed}+"
    else:
        words = f"charge, {percent(threat.deadly)} kill"
    box.take_right(ui.text(words, box, theme.TAG, theme.PENALTY, "right"), 4)
    covered = shot and any((each,) in COVER.values() for each in shot.modifiers)
    for icon, shown in ("shield", covered), ("move", threat.moves_to_shoot if shot else threat.charge > 1):
        if shown:
            ui.icon(icon, box.take_right(12, 3), theme.MUTED)
    ui.text(threat.enemy.name, box, theme.NOTE)
