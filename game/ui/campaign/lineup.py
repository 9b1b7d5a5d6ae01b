"""The company as a list: who deploys, against the limit, and which squad is selected."""

from collections.abc import Iterator

from game.campaign import terms, words
from game.campaign.choices import Field, FieldBest, lineup_fault
from game.campaign.company import Member
from game.ui import theme
from game.ui.campaign.camp import Camp
from game.ui.campaign.renaming import Renaming
from game.ui.campaign.squads import Sign, draw_badge
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_ROW = 44


class Lineup:
    def __init__(self, camp: Camp) -> None:
        self._camp, self._selected, self._known = camp, 0, len(camp.run.members)

    @property
    def selected(self) -> Member:
        return self._camp.run.members[self._selected]

    def draw(self, ui: Ui, box: Box) -> None:
        run, area = self._camp.run, ui.panel(box, name="Line-up")
        self._draw_limit(ui, area.take_top(34, 8))
        auto, rename = area.take_bottom(32, 6).columns(2)
        if energy := words.energy(run.fielded):
            ui.icon("cube", (row := area.take_bottom(18, 4)).take_left(14, 6), theme.ENERGY)
            ui.text(energy, row, theme.NOTE, theme.MUTED)
        step = ui.pressed("down", repeats=True) - ui.pressed("up", repeats=True)
        hired, self._known = len(run.members) > self._known, len(run.members)
        if step or hired:
            self._selected = (-1 if hired else self._selected + step) % len(run.members)
            ui.scroll_to("roster", (self._selected + 0.5) * _ROW - area.h / 2)
        with ui.scroll("roster", area) as rows:
            for index, member in enumerate(run.members):
                self._draw_row(ui, rows.take_top(_ROW - 2, 2), index, member)
        if ui.button("Pick for me", auto, "a", tip="The strongest line-up that the limit allows"):
            self._camp.choose(FieldBest())
        if ui.button("Rename company", rename, "n"):
            self._camp.app.push(Renaming(self._camp, None))

    def _draw_limit(self, ui: Ui, box: Box) -> None:
        run, row = self._camp.run, box.take_top(22, 6)
        fault = lineup_fault(run)
        colour = theme.PENALTY if fault else theme.CHOICE
        row.take_right(ui.text(f"{run.fielded_points} of {run.limit} points", row, theme.BUTTON, colour, "right"), 6)
        if fault:
            ui.icon("warning", row.take_right(16), colour)
        ui.words("Line-up", row, theme.HEADING, gap=10)
        ui.text(f"{len(run.lineup)} of {terms.MOST_FIELDED} squads", row, colour=theme.MUTED)
        ui.progress(box, run.fielded_points / run.limit, colour)

    def _draw_row(self, ui: Ui, row: Box, index: int, member: Member) -> None:
        fielded, tick = member.id in self._camp.run.lineup, row.take_left(30, 2)
        ui.rect(
            square := tick.centred(20, 20), theme.CHOICE if fielded else theme.WELL, None if fielded else theme.EDGE, 4
        )
        if fielded:
            ui.icon("check", square, theme.INK, 13)
        tip = f"{'Leave it in camp' if fielded else 'Deploy it'} [{ui.key_of('space')}]"
        if ui.chosen(f"Deploy {member.name}", tick, tip=tip):
            self._camp.choose(Field(member.id, not fielded))
        if ui.row(member.name, row, index == self._selected):
            self._selected = index
        row = row.inset(3)
        draw_badge(ui, member, row.take_left(row.h, 8))
        ui.text(
            str(member.points),
            row.take_right(34, 6).move(-4, 0),
            theme.BUTTON,
            theme.TEXT if fielded else theme.SPENT,
            "right",
        )
        name = row.take_top(19)
        for meaning, icon, colour in _signs(member):
            ui.icon(icon, box := row.take_right(15, 4).move(0, -9), colour, 15)
            ui.tooltip(box, meaning)
            name.w = row.w
        ui.text(member.name, name, theme.BUTTON, theme.TEXT if fielded else theme.SPENT)
        kind = words.kind_of(member) + ", in camp" * (not fielded)
        ui.text(kind, row, theme.NOTE, theme.MUTED if fielded else theme.SPENT)


def _signs(member: Member) -> Iterator[Sign]:
    if member.promotion:
        yield "Promoted: it has a drill to choose", "star", theme.CHOICE
    if member.wounded:
        yield "Wounded", "wound", theme.MARKER
    if member.scars:
        yield f"Scarred: {', '.join(scar.name for scar in member.scars)}", "scar", theme.PENALTY
    if member.gear:
        yield f"Gear: {member.gear.name}", "gear", theme.MUTED
