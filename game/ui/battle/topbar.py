"""The bar along the top: the turn, the score, whose go it is and the energy."""

from game.art import tokens
from game.model.sides import SIDES, BySide
from game.model.world import World
from game.rules import control, energy, turns
from game.rules.questions.sequels import if_turn_ended
from game.ui import theme
from game.ui.battle.wording import A_GO, called, doing, to_act
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_MOST_TURN_DOTS = 8
_WIDE = 1270
_LEVEL_SCORE = "With a level score at the end, the side that has lost fewer army points wins (G5)"


def draw_top_bar(ui: Ui, bar: Box, world: World, names: BySide[str], between_turns: bool = False) -> Box:
    """Returns the room left at its right, for the screen's own buttons."""
    ui.fill(bar, theme.PANEL)
    ui.fill(Box(0, bar.bottom - 1, bar.w, 1), theme.LINE)
    if bar.w < _WIDE:
        left = bar.inset(12, 0)
        right = left.take_right(bar.w * 0.4, 10).move(6, 0)
        pill = left.take_right(min(300, left.w - 256)).inset(0, (bar.h - 32) / 2)
    else:
        pill = bar.centred(300, 34)
        left = Box(16, bar.y, pill.x - 22, bar.h)
        right = Box(pill.right + 20, bar.y, bar.right - pill.right - 28, bar.h)
        ui.emblem("red", left.take_left(20), 21)
        ui.emblem("blue", left.take_left(18, 12), 19)
    if left.w > 570:
        ui.words("Base Contact", left, theme.Style(14, "Bold", True), gap=24)
    _turn(ui, left, world)
    _score(ui, left, world, between_turns)
    _whose_go(ui, pill, world, names, between_turns)
    buttons = right.take_right(216 if right.w > 400 else 140, 8)
    _energy(ui, right, world)
    return buttons.centred(buttons.w, 32)


def button(ui: Ui, label: str, box: Box, key: str, icon: str) -> bool:
    """One of the screen's own buttons, which is its icon when the bar is short."""
    return ui.button(label, box, key, icon if box.w < 90 else "", quiet=True)


def _turn(ui: Ui, row: Box, world: World) -> None:
    clock, start = world.clock, row.x
    deploying = world.decision.waiting_for == "deploy"
    ui.words("Deployment" if deploying else f"Turn {clock.turn}", row, theme.FIGURE)
    if not deploying or row.w > 190:
        ui.words(f"{clock.turns} turns" if deploying else f"of {clock.turns}", row, theme.PROSE, theme.MUTED, 8)
    dotted = clock.turns <= _MOST_TURN_DOTS and not deploying and row.w > 270
    for turn in range(1, clock.turns + 1) if dotted else ():
        colour = theme.CHOICE if turn == clock.turn else theme.SPENT if turn < clock.turn else theme.LINE
        ui.icon("dot", row.take_left(10), colour, 7)
    ui.name("Turn", Box(start, row.y + 6, row.x - start, row.h - 12))
    row.take_left(14)


def _score(ui: Ui, row: Box, world: World, between_turns: bool) -> None:
    start, score, note = row.x, world.tally.score, ""
    if row.w > 160:
        ui.words("Score", row, theme.LABEL, theme.MUTED, 8)
    ui.emblem("red", row.take_left(15, 5), 15)
    ui.words(str(score.red), row, theme.Style(22, "Bold"), theme.SIDE_TEXT.red, 9)
    ui.fill(row.take_left(1, 9).centred(1, 20), theme.LINE)
    ui.words(str(score.blue), row, theme.Style(22, "Bold"), theme.SIDE_TEXT.blue)
    ui.emblem("blue", row.take_left(15, 10), 14)
    if not between_turns and (lines := _prospect(world)):
        if row.w < 84:
            note = "\n" + " ".join(lines)
        else:
            for line, box in zip(lines, row.take_left(min(row.w, 90)).centred(90, 28).rows(2, 0), strict=True):
                ui.text(line, box, theme.Style(11), theme.MUTED)
    box = Box(start, row.y + 6, row.x - start, row.h - 12)
    ui.name("Score", box)
    ui.tooltip(box, f"{_scoring(world)}\n{_LEVEL_SCORE}{note}")


def _scoring(world: World) -> str:
    if world.plot.is_mission:
        return "The goals say what scores (N4, N7)"
    rule, ruleset = "From the end of turn 2, each objective scores 1 for the side with more squads", world.ruleset
    return f"{rule} within {ruleset.holding_range:g}″ of it. {ruleset.sentence('tied_objective')} (G4)"


def _prospect(world: World) -> tuple[str, ...]:
    by_triggers = any(each.points for each in world.plot.triggers)
    if world.result.winner or not (by_triggers or world.plot.objectives):
        return ()
    if world.clock.turn < (first := control.first_scoring_turn(world)) and not by_triggers:
        return "Scoring starts", f"on turn {first}"
    if world.decision.waiting_for == "deploy":
        return ()
    sequel = if_turn_ended(world)
    now = sequel.score
    if sequel.end and sequel.end.ending == "losses":
        return f"{now.red} – {now.blue} now: {sequel.end.winner.title()}", "wins on losses"
    return f"{now.red} – {now.blue} if the", "turn ended now"


def _whose_go(ui: Ui, pill: Box, world: World, names: BySide[str], between_turns: bool) -> None:
    ui.name("Go", pill)
    side, winner = to_act(world), world.result.winner
    if side is None or between_turns:
        ui.rect(pill, theme.RAISED, theme.EDGE, 17)
        text = f"{called(names, winner)} wins" if winner in SIDES else "A draw" if winner else "Between turns"
        ui.text(text, pill.inset(14, 0), theme.HEADING, align="centre")
        return
    ui.rect(pill, theme.mix(theme.PANEL, theme.SIDE[side], 0.2), theme.SIDE[side], 17, 1.5)
    row = pill.inset(10, 0)
    ui.emblem(side, row.take_left(20, 7), 20)
    name, verb = names[side] or side.title(), doing(world)
    if verb == A_GO and (most := turns.units_in_a_go(world)) > 1:
        acting = world.activation.unit is not None
        done = len(world.go.units) - acting
        for number in reversed(range(most)):
            dot = row.take_right(20)
            ui.icon("dot" if number < done else "ring", dot, theme.SIDE[side] if number <= done else theme.EDGE, 15)
            if number < done:
                ui.icon("check", dot, theme.INK, 10)
            elif number == done and acting:
                ui.icon("dot", dot, theme.TEXT, 8)
        row.take_right(6)
        if ui.width(name + verb, theme.HEADING) < row.w - 76:
            row.take_right(ui.text(f"unit {min(most, done + 1)} of {most}", row, theme.BODY, align="right"), 6)
    ui.words(
        name,
        room := row.take_left(min(ui.width(name, theme.HEADING), row.w - ui.width(verb, theme.HEADING))),
        theme.HEADING,
    )
    ui.text(verb, Box(room.x - 5, row.y, row.w + 8, row.h), theme.HEADING)


def _energy(ui: Ui, row: Box, world: World) -> None:
    powered = [side for side in SIDES if any(unit.card.powered for unit in world.units(side))]
    if not powered:
        return
    ui.name("Energy", row.inset(0, 6))
    ui.tooltip(row, "Each action of a powered squad costs one cube (E2). The pool is filled again each turn (E1)")
    if row.w > 330 or len(powered) == 1:
        ui.words("Energy", row, theme.LABEL, theme.MUTED, 12)
    full, size = energy.power_up(world).energy, round(19 * ui.scale)
    for side, cell in zip(powered, row.take_left(min(row.w, 190 * len(powered))).columns(len(powered)), strict=True):
        pool = world.tally.energy[side]
        most = max(pool, full[side])
        if cell.w > 110:
            ui.words(side.title(), cell, theme.STRONG, theme.SIDE_TEXT[side], 7)
        else:
            ui.emblem(side, cell.take_left(13, 3), 13)
        if most * 20 > cell.w or not most:
            ui.image(tokens.energy_cube(size, pool > 0), cell.take_left(19, 4))
            ui.text(f"{pool} of {most}" if most else "0", cell, theme.STRONG)
            continue
        for number in range(most):
            ui.image(tokens.energy_cube(size, number < pool), cell.take_left(20))
