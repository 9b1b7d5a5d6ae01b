"""A run, at whatever stage it has reached. It holds the run's file for as long as it is open."""

from game.campaign.choices import Read
from game.campaign.keeping import KeptRun
from game.ui import theme
from game.ui.campaign import pages
from game.ui.campaign.atlas import Atlas
from game.ui.campaign.camp import Camp
from game.ui.campaign.offers import Offers
from game.ui.campaign.promotions import Promotions
from game.ui.campaign.topbar import draw_page
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene

_PAGES = {"opening": pages.draw_opening, "report": pages.draw_aftermath, "over": pages.draw_history}


class RunScreen(Scene):
    heavy = True

    def __init__(self, kept: KeptRun) -> None:
        self.kept = kept

    def opened(self) -> None:
        self._worker, self._camp = self.app.new_worker(), Camp(self.app, self.kept)
        self._atlas = Atlas(self._worker)
        self._offers = Offers(self._camp, self._atlas, self._worker)
        if self.kept.match:
            self.app.go.campaign_battle(self.kept)

    def resumed(self) -> None:
        if self.kept.match:  # The player has left in the middle of a battle.
            self.app.close(self)

    def closed(self) -> None:
        self._worker.stop()
        self.kept.close()

    def draw(self, ui: Ui) -> None:
        area, back = draw_page(ui, self._camp)
        if self.kept.run.stage == "camp":
            self._offers.draw(ui, area)
        elif self.kept.run.stage in _PAGES:
            self._draw_reading(ui, area)
            self._offers.prepare()
        if back:
            self.app.close(self)

    def _draw_reading(self, ui: Ui, area: Box) -> None:
        run = self.kept.run
        column = area.take_right(max(350, round(area.w * 0.36)), theme.GUTTER)
        button = column.take_bottom(theme.BUTTON_HEIGHT, theme.GUTTER)
        _PAGES[run.stage](ui, area, column, run, self._atlas)
        onward = "The company’s history" if run.ended else "Choose a battle"
        if run.stage == "over":
            if ui.button("Another campaign", button, "confirm", "map", lit=True):
                self.app.go.campaigns(self)
        elif ui.button(onward, button, "confirm", "play", lit=True):
            self._read_on(ui)

    def _read_on(self, ui: Ui) -> None:
        self._camp.choose(Read())
        self._offers.begin(ui)
        if not self.kept.run.ended and any(member.promotion for member in self.kept.run.members):
            self.app.push(Promotions(self._camp))
