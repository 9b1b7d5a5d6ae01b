"""The pages that are read: a run's opening, each battle's aftermath, and the company's history."""

from collections.abc import Callable, Sequence
from functools import partial

from game.campaign import words
from game.campaign.company import Fate, Member
from game.campaign.run import Run, Service
from game.ui import theme
from game.ui.campaign.atlas import Atlas
from game.ui.campaign.passages import draw_heading, draw_passages, draw_story, write
from game.ui.campaign.rival import draw_rival
from game.ui.campaign.squads import draw_badge, draw_experience
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.theme import Colour

_FATES: dict[Fate | None, tuple[str, str, Colour]] = {
    None: ("Came through", "check", theme.ENERGY),
    "wounded": ("Wounded", "wound", theme.MARKER),
    "scarred": ("Scarred", "scar", theme.PENALTY),
    "lost": ("Lost for good", "skull", theme.PENALTY),
}
_BADGE, _NARROWEST_TILE = 56, 330
_Tile = tuple[Member, str, Callable[[Box, Box], None]]
"""A squad, what is said of it, and what draws the right of its first row and its last row."""


def draw_opening(ui: Ui, area: Box, column: Box, run: Run, atlas: Atlas) -> None:
    atlas.draw(ui, area, run.campaign)
    story, *passages = words.opening(run)
    with ui.scroll("opening", ui.panel(column, name="Story")) as rows:
        draw_story(ui, story, rows)
        draw_passages(ui, passages, rows)
        rows.take_top(10)
        draw_rival(ui, run, rows)


def draw_aftermath(ui: Ui, area: Box, column: Box, run: Run, atlas: Atlas) -> None:
    last, (story, *passages) = run.reports[-1], words.report(run)
    with ui.scroll(f"report {len(run.reports)}", ui.panel(column, name="Story")) as rows:
        draw_story(ui, story, rows, theme.ENERGY if last.won else theme.PENALTY)
        draw_passages(ui, passages, rows)
    services = sorted(last.services, key=lambda each: -list(_FATES).index(each.fate))
    tiles = [(run.member(each.member), words.fate(each), partial(_draw_fate, ui, run, each)) for each in services]
    with ui.scroll(f"fates {len(run.reports)}", area) as rows:
        _draw_tiles(ui, rows, run, tiles)
        if (room := area.bottom - rows.y) > 180 and ui.visible(rows):
            atlas.draw(ui, rows.take_top(room), run.campaign, run.reports)


def draw_history(ui: Ui, area: Box, column: Box, run: Run, atlas: Atlas) -> None:
    story, *passages = words.history(run)
    with ui.scroll("history", ui.panel(column, name="Story")) as rows:
        draw_story(ui, story, rows, theme.CHOICE if run.won else theme.TEXT)
        draw_passages(ui, passages, rows)
    with ui.scroll("roll", area) as rows:
        atlas.draw(ui, rows.take_top(area.h * 0.56), run.campaign, run.reports)
        living = sorted(run.members, key=lambda member: (-member.experience, -member.kills))
        for title, members in ("Still standing", living), ("Lost", run.fallen):
            if members:
                draw_heading(ui, title, rows)
            _draw_tiles(
                ui, rows, run, [(each, words.epitaph(run, each), partial(_draw_career, ui, each)) for each in members]
            )


def _draw_tiles(ui: Ui, rows: Box, run: Run, tiles: Sequence[_Tile]) -> None:
    across = max(1, min(3, int(rows.w // _NARROWEST_TILE)))
    room = rows.columns(across)[0].w - _BADGE - 32
    for first in range(0, len(tiles), across):
        row = tiles[first : first + across]
        height = 69 + max(ui.measure(text, room, theme.NOTE)[1] for _, text, _ in row)
        for (member, text, finish), box in zip(row, rows.take_top(height, theme.GUTTER).columns(across), strict=False):
            ui.rect(box, theme.PANEL, theme.LINE, theme.CORNER)
            box = box.inset(10)
            draw_badge(ui, member, box.take_left(_BADGE, 12).take_top(_BADGE), member in run.fallen)
            finish(head := box.take_top(20, 3), box.take_bottom(20))
            ui.text(member.name, head, theme.HEADING)
            write(ui, text, box, theme.NOTE, theme.MUTED)


def _draw_career(ui: Ui, member: Member, head: Box, foot: Box) -> None:
    draw_experience(ui, member, foot)


def _draw_fate(ui: Ui, run: Run, service: Service, head: Box, foot: Box) -> None:
    member = run.member(service.member)
    label, icon, colour = (
        ("Promoted", "star", theme.CHOICE) if member.promotion and not service.fate else _FATES[service.fate]
    )
    head.take_right(ui.text(label, head, theme.STRONG, colour, "right"), 5)
    ui.icon(icon, head.take_right(14, 6), colour)
    if not service.fate:
        draw_experience(ui, member, foot, service.experience)
        return
    for face, (fate, cell) in enumerate(zip(service.odds, foot.columns(len(service.odds), 3), strict=True), 1):
        label, icon, colour = _FATES[fate]
        ui.rect(cell, colour if face == service.roll else theme.WELL, None, 4)
        ui.icon(icon, cell, theme.INK if face == service.roll else theme.mix(colour, theme.WELL, 0.45), 12)
        ui.tooltip(cell, f"A roll of {face}: {label.lower()}")
