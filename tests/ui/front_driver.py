"""A driver for the whole program, from the main menu on."""

from unittest import mock

from game.ui.battle.scene import BattleScene
from game.ui.start import new_app
from tests.ui.battle.table_driver import Unpainted
from tests.ui.driver import Driver


class FrontDriver(Driver):
    def __init__(self, size=(1280, 720)):
        self._unpainted = mock.patch("game.ui.board.view._art", lambda *_: Unpainted())
        self._unpainted.start()
        app = new_app(size, inline=True)
        app.play = app.ui.play = lambda sound: None
        super().__init__(app=app)

    def __exit__(self, *error):
        self._unpainted.stop()
        super().__exit__(*error)

    def settle(self, most=1):
        super().settle(most)

    def open(self, scene):
        self.app.push(scene)
        self.wait()

    @property
    def world(self):
        return self.scene.match.world

    @property
    def toast(self):
        return self.app._floating.toast

    def wait(self):
        """Until a person may act or the match is over, skipping what is animated."""

        def ready():
            if not isinstance(battle := self.scene, BattleScene):
                return True
            idle = not battle.busy and (battle.deciding or self.world.result.winner)
            battle.board.skip()
            return idle

        self.until(ready)
        self.frame()
        if not ready():
            self.wait()

    def tap(self, target):
        """Click a squad, or a point of the table."""
        point = self.world.squad(target).at if isinstance(target, str) else target
        self.click(self.scene.board.camera.place(point))
        self.wait()

    def choose(self, label):
        self.click(label)
        self.wait()

    def give(self, lines):
        """Apply commands as a click would, without the clicks."""
        for line in lines:
            self.scene.conductor.give([self.scene.match.battle.read(line)])
        self.wait()
