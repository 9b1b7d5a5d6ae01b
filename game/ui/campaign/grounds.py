"""The battlefields of one battle's offers, each generated and painted in the worker."""

from game.campaign.battles import scenario_of
from game.campaign.run import Offer, Run
from game.model.world import World
from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.records.thumbnails import Thumbnails
from game.ui.worker import Worker

_PAINTED = 640, 480


class Grounds:
    def __init__(self, worker: Worker, run: Run) -> None:
        self.battle = run.number
        self._thumbnails = Thumbnails(worker, _PAINTED)
        self._jobs = {offer.site.name: worker.submit(scenario_of, run, offer) for offer in run.offers}
        self._worlds: dict[str, World] = {}

    def world_of(self, offer: Offer) -> World | None:
        """None while it is being generated."""
        if (site := offer.site.name) not in self._worlds and self._jobs[site].done:
            self._worlds[site] = World(self._jobs[site].result())
        return self._worlds.get(site)

    def prepare(self, offer: Offer) -> None:
        if world := self.world_of(offer):
            self._thumbnails.prepare(world)

    def draw(self, ui: Ui, box: Box, offer: Offer) -> None:
        if world := self.world_of(offer):
            self._thumbnails.draw(ui, box, world)
        else:
            ui.fill(box, theme.RAISED)
            ui.icon("map", box, theme.EDGE, min(28, box.h / 3))
