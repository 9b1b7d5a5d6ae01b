"""A driver that knows the battle screen, and small positions to put on it."""

from game.formats.folders import ASSETS
from game.match import Match
from game.model.sides import BySide
from game.ui.battle.scene import BattleScene
from game.ui.battle.seats import seats_for
from tests.ui.driver import Driver

HOT_SEAT = BySide("human", "human")


def position(folder, units, faction="league", **keys):
    """A match from (id, side, card, TOML lines) rows, and top-level keys given as TOML text."""
    lines = [f"cards = '{ASSETS / 'factions' / faction}.toml'", *(f"{key} = {value}" for key, value in keys.items())]
    for id, side, card, rest in units:
        lines += ["[[units]]", f'id = "{id}"', f'side = "{side}"', f'card = "{card}"', rest]
    (path := folder / "position.toml").write_text("\n".join(lines), encoding="utf-8")
    return Match.load(path)


class TableDriver(Driver):
    def __init__(self, match, players=HOT_SEAT, companions=(), size=(1280, 720), painted=False):
        self.match, self.battle = match, BattleScene(match, seats_for(players), companions=companions)
        if not painted:
            self.battle.board.art = Unpainted()
        super().__init__(self.battle, size=size)
        self.app.settings.volume = 0
        self.wait()

    @property
    def world(self):
        return self.match.world

    @property
    def lines(self):
        return [str(step.command) for step in self.match.battle.history if step.command]

    def place(self, target):
        """Where a squad, or a point of the table, is on the screen."""
        return self.battle.board.camera.place(self.world.squad(target).at if isinstance(target, str) else target)

    def settle(self, most=1):
        super().settle(most)

    def wait(self):
        """Until a person has the table's attention again, skipping what is animated."""
        self.until(
            lambda: self.battle.deciding or self.scene is not self.battle or self.battle.board.skip() or self.over
        )
        self.frame()
        self.until(lambda: not self.battle.busy or self.battle.board.skip())
        self.frame()

    @property
    def over(self):
        return self.world.result.winner and not self.battle.busy

    def point_at(self, target):
        self.hover(self.place(target))
        controls = self.battle.controls
        self.until(lambda: (controls.outlook and controls.outlook.squad) == (controls.plan and controls.plan.arrival))

    def tap(self, target, button=1):
        self.click(self.place(target), button)
        self.wait()

    def key(self, action):
        self.press(action)
        self.wait()


class Unpainted:
    """Stands in for the table's art, which takes seconds to paint and has tests of its own."""

    busy, tone = False, "middling"

    def draw(self, surface, view, origin, scale):
        surface.fill("#7a7c4c", view)
