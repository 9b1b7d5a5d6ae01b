"""The map in match set-up: its choice, its table with the mission on it, and rolling a random battlefield."""

from game.formats.folders import player_folder
from game.formats.generator.layouts import LAYOUTS
from game.formats.generator.request import SMALL_SIZE, USUAL_SIZE, Request, is_random, request_named
from game.formats.map_report import facts
from game.formats.maps import shipped_maps
from game.formats.new_map import write_project
from game.formats.themes import theme_names
from game.match import Match, new_seed
from game.model.muster import pitched_battle
from game.model.sides import other
from game.ui import theme
from game.ui.board.pen import Pen
from game.ui.board.still import mark
from game.ui.board.view import BoardView
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.maps.chooser import MapChooser
from game.ui.scene import Shell
from game.ui.setup.draft import MatchDraft, Prospect, foresee
from game.ui.worker import Job

_SIZES = (30, 24), SMALL_SIZE, (42, 32), USUAL_SIZE, (60, 44), (72, 48)
_SEEDS = 1_000_000
"""Few enough digits to tell a friend."""


class MapPanel:
    def __init__(self, app: Shell, draft: MatchDraft) -> None:
        self._app, self._draft = app, draft
        self._shown: tuple[Prospect, BoardView] | None = None
        self.rolling: tuple[str, Job[Prospect]] | None = None
        """A random battlefield that a worker is still making. The draft keeps its map until then."""

    def choose(self, map: str) -> None:
        self.stop()
        if is_random(map):
            self.rolling = map, self._app.worker.submit(foresee, self._draft.choices, map)
        else:
            self._draft.set_map(map)

    def stop(self) -> None:
        if self.rolling:
            self.rolling[1].cancel()
        self.rolling = None

    def keep_up(self) -> None:
        if self.rolling and self.rolling[1].done:
            (map, job), self.rolling = self.rolling, None
            self._draft.set_map(map, job.result())

    def draw(self, ui: Ui, area: Box) -> None:
        draft = self._draft
        map = self.rolling[0] if self.rolling else draft.choices.map
        random, chosen = is_random(map), self._draw_choice(ui, area, map)
        shown = draft.prospect.scenario.battlefield if draft.prospect.scenario else draft.map.battlefield
        height = min(area.w * 0.76, area.h - (150 if random else 84 if shown.briefing else 34))
        wide = area.w > area.h * (1.3 if random or shown.briefing else 1.7)
        self.draw_table(ui, area.take_left(area.w * 0.6, 12) if wide else area.take_top(height, 8))
        if random:
            self._draw_keep(ui, area.take_bottom(32, 6), request_named(map))
            ui.paragraph("Rolling…" if self.rolling else shown.title, area, theme.HEADING, gap=4)
        if not self.rolling:
            with ui.scroll("briefing", area) as rows:
                ui.paragraph(facts(shown), rows, colour=theme.MUTED, gap=4)
                if shown.briefing:
                    ui.paragraph(shown.briefing, rows, theme.Style(14))
        if chosen != map:
            self.choose(chosen)

    def _draw_choice(self, ui: Ui, area: Box, map: str) -> str:
        row, request = area.take_top(36, 8), request_named(map) if is_random(map) else None
        if ui.button("All maps", row.take_right(124, theme.GUTTER), "m", "map", tip="Your own maps are there too"):
            self._app.push(MapChooser(self.choose, map))
        label, tip = "Re-roll" if request else "Random", "A battlefield that nobody has fought over"
        rolled = ui.button(label, row.take_right(124, theme.GUTTER), "x", "dice", tip=tip)
        title = "Random battlefield" if request else self._draft.map.battlefield.title
        chosen = ui.stepper("Map", row, dict.fromkeys(shipped_maps(), "") | {map: title}, map, wraps=True)
        if request and (adjusted := _adjust(ui, area.take_top(32, 8), request)) != request:
            return adjusted.name
        return (request or Request(0))._replace(seed=new_seed() % _SEEDS).name if rolled else chosen

    def _draw_keep(self, ui: Ui, box: Box, request: Request) -> None:
        tip = f"Add number {request.seed} to your maps, where Tiled can open it"
        if ui.button("Keep it", box, "k", "save", tip=tip):
            made = write_project(player_folder("maps"), random=request)
            self._app.toast(f"It is now among your maps, as {made.map.name}.")

    def draw_table(self, ui: Ui, view: Box) -> None:
        draft, prospect = self._draft, self._draft.prospect
        if not self._shown or self._shown[0] is not prospect:
            scenario = prospect.scenario or pitched_battle(draft.map.battlefield, draft.armies, draft.rules.ruleset)
            board = BoardView(Match.begin(scenario, 0).world, draft.map.scenery)
            board.arrow_keys = board.follows = False
            self._shown = prospect, board
        self._shown[1].draw(ui, view, under=[mark(self._mark_zones)])

    def _mark_zones(self, pen: Pen) -> None:
        """The board picks out only the side that deploys first, and here that is not yet known."""
        assert self._shown
        if first := self._shown[1].world.decision.side:
            zone, colour = self._draft.map.battlefield.zones[other(first)], theme.SIDE[other(first)]
            pen.wash(zone, colour, 0.13)
            pen.outline(zone, colour, 2)


def _adjust(ui: Ui, row: Box, request: Request) -> Request:
    first, second, third = row.columns(3, 4)
    layouts = {"": "Any layout"} | {name: name.title() for name in LAYOUTS}
    sizes = {size: "{} × {}".format(*size) for size in sorted({*_SIZES, request.size})}
    themes = {"": "Any theme"} | {name: name.title() for name in theme_names() if ":" not in name}
    return request._replace(
        layout=ui.stepper("Layout", first, layouts, request.layout, wraps=True),
        size=ui.stepper("Size", second, sizes, request.size),
        theme=ui.stepper("Theme", third, themes, request.theme, wraps=True),
    )
