"""The keyboard's pointer. It stands in for the mouse on the table, so all that a click can do, keys can."""

from game.rules.questions import options
from game.rules.questions.options import VERBS, Verb
from game.table.measure import Point
from game.table.spots import zone_centre
from game.ui import theme
from game.ui.battle.controls import Controls
from game.ui.board.view import BoardView
from game.ui.kit.box import Box, around
from game.ui.kit.inputs import LEFT, NOWHERE
from game.ui.kit.widgets import Ui

_STEP = 0.5
_WAYS = {"pan_left": (-1, 0), "pan_right": (1, 0), "pan_up": (0, -1), "pan_down": (0, 1)}


class Cursor:
    def __init__(self, board: BoardView, controls: Controls) -> None:
        self._board, self._controls = board, controls
        self._at: Point | None = None

    def steer(self, ui: Ui, table: Box) -> None:
        """Before anything asks where the pointer is."""
        inputs, controls = ui.inputs, self._controls
        if any(inputs.motion):
            self._at = None
        elif self._at and (controls.conductor.person is None or (controls.deciding and self._put_away(ui))):
            self._at, inputs.mouse = None, NOWHERE
        elif controls.deciding and (at := self._next(ui)):
            self._at = at
            self._board.camera.reveal([at])
        self._board.arrow_keys = not (self._at or inputs.shift)
        if self._at and ui.live:
            inputs.mouse = self._board.camera.place(self._at)
            if controls.deciding and ui.hovered(table) and ui.pressed("confirm"):
                inputs.released, inputs.origin, inputs.dragged = LEFT, inputs.mouse, False

    def _put_away(self, ui: Ui) -> bool:
        controls = self._controls
        idle = not (controls.stance or controls.tool or controls.ready)
        return idle or controls.world.decision.waiting_for == "push" or ui.pressed("back")

    def _next(self, ui: Ui) -> Point | None:
        if ui.pressed("next_target"):
            return self._next_target(-1 if ui.inputs.shift else 1)
        for action, (across, down) in _WAYS.items() if self._at or ui.inputs.shift else ():
            if ui.pressed(action, repeats=True):
                (x, y), (width, height) = self._at or self._start(), self._board.camera.size
                return min(max(x + across * _STEP, 0), width), min(max(y + down * _STEP, 0), height)
        return None

    def _start(self) -> Point:
        world, stance = self._controls.world, self._controls.stance
        if stance and (base := world.squad(stance.squad.inside or stance.squad.id)).on_table:
            return base.at
        zone = world.battlefield.zones[self._controls.conductor.viewer]
        return zone_centre(zone) if zone else (world.table.size[0] / 2, world.table.size[1] / 2)

    def _next_target(self, step: int) -> Point | None:
        """Those that the chosen action could be aimed at, the nearest first, and then the objectives."""
        world, stance, mode = self._controls.world, self._controls.stance, self._controls.mode
        verb: Verb = "embark" if mode == "load" else next((each for each in VERBS if each == mode), "shoot")
        squads = options.possible_targets(world, stance.squad, verb) if stance else world.on_table()
        if not (points := [each.at for each in squads] + list(() if mode else world.battlefield.objectives)):
            return None
        return points[(points.index(self._at) + step) % len(points) if self._at in points else min(step, 0)]

    def draw(self, ui: Ui, table: Box) -> None:
        if self._at and self._controls.deciding:
            with ui.clipped(table):
                ui.icon("ring", around(ui.mouse, 14), theme.INK)
                ui.icon("dot", around(ui.mouse, 8), theme.WHITE)
                ui.keycap("confirm", Box(ui.mouse[0], ui.mouse[1] + 6, 62, 20), lit=True)
