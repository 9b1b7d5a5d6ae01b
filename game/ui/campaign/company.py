"""The company before a battle: who deploys, each squad's card and record, and what supplies can buy."""

from game.art.miniatures import squad_sprite
from game.campaign import terms, words
from game.campaign.choices import Field, FieldBest, March, lineup_fault, refusal
from game.campaign.company import Member
from game.campaign.words.squads import kind_of
from game.model.sides import other
from game.ui import theme
from game.ui.armies.cards import draw_abilities, draw_figures, draw_weapon
from game.ui.campaign import market
from game.ui.campaign.camp import Camp
from game.ui.campaign.dialogs import Promotions, Renaming
from game.ui.campaign.passages import draw_passages, write
from game.ui.campaign.squads import draw_army, draw_badge, draw_experience, marks
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene

_ROW = 44


class CompanyScreen(Scene):
    def __init__(self, camp: Camp) -> None:
        self._camp, self._selected = camp, 0

    def draw(self, ui: Ui) -> None:
        camp = self._camp
        area, back = camp.page(ui)
        foot = area.take_bottom(theme.BUTTON_HEIGHT if ui.cramped else 52, theme.GUTTER)
        self._draw_roster(ui, area.take_left(max(380, round(area.w * 0.31)), theme.GUTTER))
        member = camp.run.members[self._selected]
        shown = ui.fold("company", area, ("Squad", "Supplies")) if ui.cramped else None
        card, shop = (area, area) if shown else area.columns(2)
        if shown != "Supplies":
            with ui.scroll(f"squad {member.id}", ui.panel(card, name="Card")) as rows:
                self._draw_card(ui, rows, member)
        if shown != "Squad":
            with ui.scroll("market", ui.panel(shop, name="Market")) as rows:
                market.draw_market(ui, rows, camp, member)
        if ui.pressed("space"):
            camp.choose(Field(member.id, member.id not in camp.run.lineup))
        self._draw_march(ui, foot)
        if back:
            self.app.close(self)

    def _draw_roster(self, ui: Ui, box: Box) -> None:
        run, area = self._camp.run, ui.panel(box, name="Line-up")
        self._draw_limit(ui, area.take_top(34, 8))
        auto, rename = area.take_bottom(32, 6).columns(2)
        if step := ui.pressed("down", repeats=True) - ui.pressed("up", repeats=True):
            self._selected = (self._selected + step) % len(run.members)
            ui.scroll_to("roster", (self._selected + 0.5) * _ROW - area.h / 2)
        with ui.scroll("roster", area) as rows:
            for index, member in enumerate(run.members):
                self._draw_row(ui, rows.take_top(_ROW - 2, 2), index, member)
        if ui.button("Pick for me", auto, "a", tip="The strongest line-up that the limit allows"):
            self._camp.choose(FieldBest())
        if ui.button("Rename company", rename, "n"):
            self.app.push(Renaming(self._camp, None))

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
        for mark in marks(member):
            ui.icon(mark.icon, box := row.take_right(15, 4).move(0, -9), mark.colour, 15)
            ui.tooltip(box, mark.meaning)
            name.w = row.w
        ui.text(member.name, name, theme.BUTTON, theme.TEXT if fielded else theme.SPENT)
        ui.text(kind_of(member) + ", in camp" * (not fielded), row, theme.NOTE, theme.MUTED if fielded else theme.SPENT)

    def _draw_card(self, ui: Ui, rows: Box, member: Member) -> None:
        card, head = member.card, rows.take_top(104, 10)
        ui.rect(head, theme.mix(theme.PANEL, theme.SIDE_SHADE.red, 0.22))
        with ui.clipped(head):
            sprite = squad_sprite(card, "red", 88 * ui.scale, tray=member.tray, models=member.tray, facing=60)
            ui.image(sprite, head.take_left(106, 2))
        head = head.inset(0, 12)
        head.take_right(10)
        title = head.take_top(32, 2)
        if ui.button("Rename", title.take_right(60, 4), "r", "edit", quiet=True):
            self.app.push(Renaming(self._camp, member))
        ui.text(member.name, title, theme.TITLE if ui.width(member.name, theme.TITLE) <= title.w else theme.HEADING)
        ui.text(f"{kind_of(member)}, {member.points} points", head.take_top(20, 6), colour=theme.MUTED)
        draw_experience(ui, member, head)
        if member.promotion and ui.button("Choose its drill", rows.take_top(36, 10), "p", "star"):
            self.app.push(Promotions(self._camp, member.id))
        write(ui, card.text, rows, colour=theme.MUTED, gap=10)
        draw_figures(ui, card, rows.take_top(52, 10))
        draw_weapon(ui, card.weapon, rows)
        draw_abilities(ui, member.plain, rows)
        draw_passages(ui, [*words.service(member), *words.deeds(self._camp.run, member)], rows)

    def _draw_march(self, ui: Ui, row: Box) -> None:
        camp, run, offer, march = self._camp, self._camp.run, self._camp.offer, March(self._camp.picked)
        button = row.take_right(260, theme.GUTTER)
        if not ui.cramped:
            squads = sum(unit.squads for unit in offer.army.units)
            size = min(row.h - 6, row.w / 2 / max(1, squads) - 4)
            draw_army(
                ui, self.app, offer.army, other(offer.side), row.take_right(squads * (size + 4) + 1, 8).move(0, 3), size
            )
        top, bottom = row.centred(row.w, 38).rows(2, 0)
        ui.text(f"Next: {offer.site.name}, against {offer.enemy}", top, theme.BUTTON)
        ui.text(words.headline(run, offer), bottom, theme.NOTE, theme.MUTED)
        if any(member.promotion for member in run.members):
            if ui.button("Choose the drills", button, "confirm", "star", lit=True):
                self.app.push(Promotions(camp))
        elif ui.button("March", button, "confirm", "swords", True, refusal(run, march)) and camp.choose(march):
            self.app.go.campaign_battle(camp.kept, self)
