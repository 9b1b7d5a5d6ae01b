"""A run, at whatever stage it has reached. It holds the run's file for as long as it is open."""

from game.campaign.choices import Read
from game.campaign.keeping import KeptRun
from game.ui import theme
from game.ui.campaign import stories
from game.ui.campaign.atlas import Atlas
from game.ui.campaign.camp import Camp
from game.ui.campaign.dialogs import Promotions
from game.ui.campaign.offers import Offers
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene

_STORIES = {"opening": stories.draw_opening, "report": stories.draw_aftermath, "over": stories.draw_history}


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
        area, back = self._camp.page(ui)
        if self.kept.run.stage == "camp":
            self._offers.draw(ui, area)
        elif self.kept.run.stage in _STORIES:
            self._draw_story(ui, area)
            self._offers.prepare()
        if back:
            self.app.close(self)

    def _draw_story(self, ui: Ui, area: Box) -> None:
        run = self.kept.run
        column = area.take_right(max(350, round(area.w * 0.36)), theme.GUTTER)
        button = column.take_bottom(theme.BUTTON_HEIGHT, theme.GUTTER)
        _STORIES[run.stage](ui, area, column, run, self._atlas)
        if run.stage == "over":
            if ui.button("Another campaign", button, "confirm", "map", lit=True):
                self.app.go.campaigns(self)
        elif ui.button("The company’s history" if run.ended else "To the map", button, "confirm", "play", lit=True):
            self._read_on(ui)

    def _read_on(self, ui: Ui) -> None:
        self._camp.choose(Read())
        self._camp.picked, ui.memory.focus = 0, None
        if not self.kept.run.ended and any(member.promotion for member in self.kept.run.members):
            self.app.push(Promotions(self._camp))
