"""The pages that are read: a run's opening, each battle's aftermath, and the company's history."""

from game.campaign import words
from game.campaign.run import Run
from game.ui import theme
from game.ui.campaign.atlas import SHAPE, Atlas
from game.ui.campaign.passages import draw_heading, draw_passages, draw_story, write
from game.ui.campaign.rival import draw_rival
from game.ui.campaign.squads import FATES, draw_badge
from game.ui.campaign.tiles import Tile, draw_tiles
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_LOWEST_STORY = 300


def draw_opening(ui: Ui, area: Box, column: Box, run: Run, atlas: Atlas) -> None:
    _draw_muster(ui, area.take_bottom(64 if ui.cramped else 140, theme.GUTTER), run)
    atlas.draw(ui, area, run.campaign)
    story, *passages = words.opening(run)
    with ui.scroll("opening", ui.panel(column, name="Story")) as rows:
        draw_story(ui, story, rows)
        draw_passages(ui, passages, rows)
        rows.take_top(10)
        draw_rival(ui, run, rows)


def _draw_muster(ui: Ui, box: Box, run: Run) -> None:
    inside = ui.panel(box)
    if not ui.cramped:
        draw_heading(ui, f"Your company: {run.name}", inside.take_top(26).move(0, -10))
    for member, cell in zip(run.members, inside.columns(len(run.members), 4), strict=True):
        ui.tooltip(cell, f"{member.name}, {words.kind_of(member)}. {member.plain.text}")
        draw_badge(ui, member, cell.take_top(min(cell.h, 58), 4))
        if not ui.cramped:
            width = ui.measure(member.name, cell.w, theme.NOTE, 2)[0]
            write(ui, member.name, cell.centred(min(cell.w, width + 1), cell.h), theme.NOTE, lines=2)


def draw_aftermath(ui: Ui, area: Box, column: Box, run: Run, atlas: Atlas) -> None:
    last, (story, *passages) = run.reports[-1], words.report(run)
    if column.h - column.w / SHAPE >= _LOWEST_STORY:
        atlas.draw(ui, column.take_bottom(column.w / SHAPE, theme.GUTTER), run.campaign, run.reports)
    with ui.scroll(f"report {len(run.reports)}", ui.panel(column, name="Story")) as rows:
        draw_story(ui, story, rows, theme.ENERGY if last.won else theme.PENALTY)
        draw_passages(ui, passages, rows)
    tiles = {
        fate: [
            Tile(run.member(each.member), words.fate(run, each), each, fate == "lost")
            for each in last.services
            if each.fate == fate
        ]
        for fate in (*FATES, None)
    }
    joined = [Tile(each, words.welcome(run, each)) for each in run.members if each.name in last.joined]
    with ui.scroll(f"fates {len(run.reports)}", area) as rows:
        draw_tiles(ui, rows, "The fallen", [tile for fate in FATES for tile in tiles[fate]])
        draw_tiles(ui, rows, "Came through", tiles[None])
        draw_tiles(ui, rows, "Joined", joined)


def draw_history(ui: Ui, area: Box, column: Box, run: Run, atlas: Atlas) -> None:
    story, *passages = words.history(run)
    with ui.scroll("history", ui.panel(column, name="Story")) as rows:
        draw_story(ui, story, rows, theme.CHOICE if run.won else theme.TEXT)
        draw_passages(ui, passages, rows)
    living = sorted(run.members, key=lambda member: (-member.experience, -member.kills))
    with ui.scroll("roll", area) as rows:
        atlas.draw(ui, rows.take_top(rows.w / 2.1), run.campaign, run.reports)
        draw_tiles(ui, rows, "Still standing", [Tile(each, words.epitaph(run, each)) for each in living])
        draw_tiles(ui, rows, "Lost", [Tile(each, words.epitaph(run, each), lost=True) for each in run.fallen])
