"""The company as tiles, side by side: each squad with a few words, and its experience or its die."""

from collections.abc import Sequence
from typing import NamedTuple

from game.campaign.company import Member
from game.campaign.run import Service
from game.ui import theme
from game.ui.campaign.passages import draw_heading, write
from game.ui.campaign.squads import FATES, Sign, draw_badge, draw_die, draw_experience
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_BADGE, _NARROWEST = 64, 340


class Tile(NamedTuple):
    member: Member
    text: str
    service: Service | None = None
    """In the battle that has just been fought."""
    lost: bool = False


def draw_tiles(ui: Ui, rows: Box, title: str, tiles: Sequence[Tile]) -> None:
    across, style = max(1, min(3, int(rows.w // _NARROWEST))), theme.NOTE if ui.cramped else theme.BODY
    room = rows.columns(across)[0].w - _BADGE - 32
    if tiles:
        draw_heading(ui, title, rows)
    for first in range(0, len(tiles), across):
        row = tiles[first : first + across]
        height = 69 + max(ui.measure(tile.text, room, style)[1] for tile in row)
        for tile, box in zip(row, rows.take_top(height, theme.GUTTER).columns(across), strict=False):
            _draw_tile(ui, box, tile, style)


def _draw_tile(ui: Ui, box: Box, tile: Tile, style: theme.Style) -> None:
    ui.rect(box, theme.PANEL, theme.LINE, theme.CORNER)
    box, member, service = box.inset(10), tile.member, tile.service
    draw_badge(ui, member, box.take_left(_BADGE, 12).take_top(_BADGE), tile.lost)
    head, foot = box.take_top(20, 3), box.take_bottom(20)
    if sign := service and _sign(member, service):
        label, icon, colour = sign
        head.take_right(ui.text(label, head, theme.STRONG, colour, "right"), 5)
        ui.icon(icon, head.take_right(14, 6), colour)
    ui.text(member.name, head, theme.HEADING)
    write(ui, tile.text, box, style, theme.MUTED)
    if service and service.fate:
        draw_die(ui, service.odds, foot, service.roll)
    else:
        draw_experience(ui, member, foot, service.experience if service else 0)


def _sign(member: Member, service: Service) -> Sign | None:
    if service.fate:
        return FATES[service.fate]
    return ("Promoted", "star", theme.CHOICE) if member.promotion else None
