"""A playtest's findings: where squads went and died, who won, and who held each objective."""

import math
from collections import Counter

import numpy as np
import pygame
from numpy.typing import NDArray

from game.analysis.playtest import FAIR, Findings, Square
from game.model.sides import SIDES
from game.rules.words.names import objective_letter
from game.ui import theme
from game.ui.kit.box import Box, around
from game.ui.kit.rich import Span
from game.ui.kit.shapes import from_svg, paint
from game.ui.kit.widgets import Ui
from game.ui.maps.rules_view import mark_objectives, plan, scale_to_fit

_MOST_LISTED = 6
_GRAVE = 2
"""Deaths are gathered in squares of this many inches."""


def heat_picture(findings: Findings, size: tuple[int, int], text_scale: float = 1) -> pygame.Surface:
    """The table, glowing in each zone's colour where its squads went, with a cross where they died."""
    battlefield = findings.trial.battlefield
    scale = scale_to_fit(battlefield, size)
    picture = plan(battlefield, scale)
    picture.fill((120, 120, 120), special_flags=pygame.BLEND_RGB_MULT)
    squares = math.ceil(battlefield.size[0]), math.ceil(battlefield.size[1])
    heats = [_blurred(findings.traffic[side], squares) for side in SIDES]
    hottest = max(1e-9, *(heat.max() for heat in heats))
    glow = np.zeros((*squares, 3))
    for side, heat in zip(SIDES, heats, strict=True):
        glow += (heat / hottest)[..., None] ** 0.7 * theme.SIDE[side]
    small = pygame.surfarray.make_surface(np.clip(glow * 0.85, 0, 255).astype(np.uint8))
    # Smooth scaling would shift the squares by up to half of one.
    large = pygame.transform.scale(small, (max(1, round(squares[0] * scale)), max(1, round(squares[1] * scale))))
    picture.blit(
        pygame.transform.box_blur(large, max(1, min(40, round(scale / 2)))), special_flags=pygame.BLEND_RGB_ADD
    )
    picture.blit(from_svg(_crosses(findings, scale), picture.size, picture.size))
    mark_objectives(picture, battlefield, text_scale, zones=False)
    return picture


def _blurred(counts: Counter[Square], squares: tuple[int, int]) -> NDArray[np.float64]:
    heat = np.zeros((squares[0] + 2, squares[1] + 2))
    for (x, y), count in counts.items():
        heat[min(x, squares[0]) + 1, min(y, squares[1]) + 1] += count
    heat = heat[:-2] + 2 * heat[1:-1] + heat[2:]
    return heat[:, :-2] + 2 * heat[:, 1:-1] + heat[:, 2:]


def _crosses(findings: Findings, scale: float) -> str:
    graves: dict[Square, Counter[Square]] = {}
    for (x, y), count in (findings.deaths.red + findings.deaths.blue).items():
        graves.setdefault((x // _GRAVE, y // _GRAVE), Counter())[x, y] += count
    most = max((grave.total() for grave in graves.values()), default=1)
    crosses = []
    for grave in graves.values():
        x, y = (np.average(list(grave), axis=0, weights=list(grave.values())) + 0.5) * scale
        arm = max(1.5, 0.55 * scale * math.sqrt(grave.total() / most))
        path = f"M{x - arm:.1f} {y - arm:.1f}l{2 * arm:.1f} {2 * arm:.1f}m0 {-2 * arm:.1f}l{-2 * arm:.1f} {2 * arm:.1f}"
        for colour, width in (theme.INK, arm * 0.4 + 2), (theme.WHITE, arm * 0.4):
            crosses.append(
                f'<path d="{path}" {paint("stroke", colour)} stroke-width="{width:.1f}" stroke-linecap="round"/>'
            )
    return "".join(crosses)


def draw_findings(ui: Ui, area: Box, findings: Findings) -> None:
    """The figures, taken from the top of `area`."""
    is_mission = findings.trial.is_mission
    ui.text(f"Wins in {findings.wins.total()} games, draws as half", area.take_top(16, 4), theme.LABEL, theme.MUTED)
    for side in SIDES:
        share, row = findings.share(side), area.take_top(22)
        ui.emblem(side, row.take_left(16, 6))
        ui.words(f"{side.title()}{' zone' * (not is_mission)} {share.share:.0%}", row, theme.STRONG)
        ui.text(f"95% interval {share.low:.0%} to {share.high:.0%}", row, theme.NOTE, theme.MUTED, "right")
        track = area.take_top(12, 6)
        ui.rect(track, theme.RAISED, None, 3)
        ui.fill(_stretch(track, *FAIR), theme.EDGE)
        ui.rect(_stretch(track, share.low, share.high).inset(0, 4), theme.SIDE[side], None, 2)
        ui.icon("dot", around((track.x + track.w * share.share, track.centery), 12), theme.SIDE[side])
        if is_mission:
            _draw_lines(ui, area, [str(each) for each in findings.outcomes.endings() if each.way.winner == side])
    if silent := findings.outcomes.never_fired():
        area.take_top(8)
        ui.text("Triggers that never fired", area.take_top(16, 4), theme.LABEL, theme.MUTED)
        _draw_lines(ui, area, silent)
    if findings.held:
        _draw_holders(ui, area, findings)
    area.take_top(8)
    ui.text(
        f"Glow: where each {'side' if is_mission else 'zone'}’s squads went.",
        area.take_top(18),
        theme.NOTE,
        theme.MUTED,
    )
    ui.text("Crosses: where squads died, larger for more.", area.take_top(18), theme.NOTE, theme.MUTED)


def _draw_lines(ui: Ui, area: Box, lines: list[str]) -> None:
    more = len(lines) - _MOST_LISTED
    for line in lines if more < 2 else [*lines[:_MOST_LISTED], f"and {more} more"]:
        ui.paragraph([Span(line, verbatim=True)], area, theme.NOTE, gap=4)


def _draw_holders(ui: Ui, area: Box, findings: Findings) -> None:
    area.take_top(8)
    ui.text("Who held each objective", area.take_top(16, 4), theme.LABEL, theme.MUTED)
    for index in range(min(len(findings.held), _MOST_LISTED)):
        red, blue, row = findings.holding(index, "red"), findings.holding(index, "blue"), area.take_top(20)
        ui.text(objective_letter(index), row.take_left(20), theme.STRONG, theme.OBJECTIVE)
        ui.text(f"{red:.0%}", row.take_left(40), theme.NOTE, theme.SIDE_TEXT.red)
        ui.text(f"{blue:.0%}", row.take_right(40), theme.NOTE, theme.SIDE_TEXT.blue, "right")
        ui.fill(bar := row.inset(0, 6), theme.LINE)
        ui.fill(_stretch(bar, 0, red), theme.SIDE.red)
        ui.fill(_stretch(bar, 1 - blue, 1), theme.SIDE.blue)
    if (more := len(findings.held) - _MOST_LISTED) > 0:
        ui.text(f"and {more} more", area.take_top(20), theme.NOTE, theme.MUTED)


def _stretch(track: Box, start: float, end: float) -> Box:
    return Box(track.x + track.w * start, track.y, track.w * (end - start), track.h)
