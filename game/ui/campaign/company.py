"""The company before a battle: the line-up, the selected squad's card, the market, and the order to march."""

from game.campaign import words
from game.campaign.choices import Field, March, refusal
from game.model.sides import other
from game.ui import theme
from game.ui.campaign.camp import Camp
from game.ui.campaign.lineup import Lineup
from game.ui.campaign.market import Market
from game.ui.campaign.member_card import draw_member_card
from game.ui.campaign.portraits import draw_portraits_at_right, squads_of
from game.ui.campaign.promotions import Promotions
from game.ui.campaign.topbar import draw_page
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene


class CompanyScreen(Scene):
    def __init__(self, camp: Camp) -> None:
        self._camp, self._lineup, self._market = camp, Lineup(camp), Market(camp)

    def draw(self, ui: Ui) -> None:
        camp = self._camp
        area, back = draw_page(ui, camp)
        foot = area.take_bottom(theme.BUTTON_HEIGHT if ui.cramped else 52, theme.GUTTER)
        self._lineup.draw(ui, area.take_left(max(380, round(area.w * 0.31)), theme.GUTTER))
        member = self._lineup.selected
        shown = ui.fold("company", area, ("Squad", "Supplies")) if ui.cramped else None
        card, market = (area, area) if shown else area.columns(2)
        if shown != "Supplies":
            with ui.scroll(f"squad {member.id}", ui.panel(card, name="Card")) as rows:
                draw_member_card(ui, rows, camp, member)
        if shown != "Squad":
            with ui.scroll("market", ui.panel(market, name="Market")) as rows:
                self._market.draw(ui, rows, member)
        if ui.pressed("space"):
            camp.choose(Field(member.id, member.id not in camp.run.lineup))
        self._draw_march(ui, foot)
        if back:
            self.app.close(self)

    def _draw_march(self, ui: Ui, row: Box) -> None:
        camp, run, offer, march = self._camp, self._camp.run, self._camp.offer, March(self._camp.picked)
        button = row.take_right(260, theme.GUTTER)
        if not ui.cramped:
            draw_portraits_at_right(ui, self.app, squads_of(offer.army), other(offer.side), row)
        top, bottom = row.centred(row.w, 38).rows(2, 0)
        ui.text(f"Next: {offer.site.name}, against {offer.enemy}", top, theme.BUTTON)
        ui.text(words.headline(offer), bottom, theme.NOTE, theme.MUTED)
        if any(member.promotion for member in run.members):
            if ui.button("Choose the drills", button, "confirm", "star", lit=True):
                self.app.push(Promotions(camp))
        elif ui.button("March", button, "confirm", "swords", True, refusal(run, march)) and camp.choose(march):
            self.app.go.campaign_battle(camp.kept, self)
