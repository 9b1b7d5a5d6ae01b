"""The screen of match set-up: where its panels go, the ruleset and the options, and the start."""

from pathlib import Path

from game.formats.maps import is_map
from game.model.components import TurnOrder
from game.model.ruleset import Ruleset
from game.rules.phrases import counted
from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene
from game.ui.setup.draft import Choices, MatchDraft
from game.ui.setup.house_rules import HouseRules
from game.ui.setup.map_panel import MapPanel
from game.ui.setup.mission_panel import draw_mission_panel
from game.ui.setup.rulesets import summary
from game.ui.setup.side_panels import draw_balance, draw_sides

_ORDERS: dict[TurnOrder, str] = {"alternating": "Alternating", "strategy": "Strategy order"}
_ORDER_NOTES = {"alternating": "Up to three units a go (A1)", "strategy": "One unit a go, lowest SR first (A6)"}
_OPTION_HEIGHT, _MISSION_HEIGHT = 88, 186
_TABS = "Players and armies", "Mission", "Map and options"


class MatchSetup(Scene):
    def __init__(self, map: str = "", hot_seat: bool = False, army: str = "") -> None:
        """It opens with the last choices, apart from a map or an army for Red that is given here."""
        self.draft, self._given = MatchDraft(hot_seat), (map, army)
        self._memory = "hot-seat set-up" if hot_seat else "set-up"

    @property
    def ruleset(self) -> Ruleset:
        return self.draft.rules.ruleset

    def opened(self) -> None:
        draft, (map, army) = self.draft, self._given
        self._map = MapPanel(self.app, draft)
        for fault in draft.restore(self.app.settings.recall(self._memory, Choices, draft.choices)):
            self.app.toast(f"One of your last choices can no longer be used. {fault}", 8)
        if map:
            draft.set_map(map)
        if army:
            draft.set_army("red", army)
            draft.match_red_army()

    def closed(self) -> None:
        self._map.stop()
        self.app.settings.remember(self._memory, self.draft.choices)

    def dropped(self, path: Path) -> bool:
        if is_map(path):
            self._map.choose(str(path))
        return is_map(path)

    def draw(self, ui: Ui) -> None:
        self._map.keep_up()
        draft = self.draft
        area, back = ui.page("Hot-seat" if draft.hot_seat else "Against the computer", "Your choices are remembered")
        area = area.centred(min(area.w, 1500), min(area.h, 820))
        foot = area.take_bottom(theme.BUTTON_HEIGHT if ui.cramped else 48, theme.GUTTER)
        if ui.cramped:
            self._draw_tabs(ui, area)
        else:
            self._draw_panels(ui, area)
        unready = "The battlefield is still being rolled." if self._map.rolling else draft.why_not_start
        if ui.button("Start the battle", foot.take_right(260, 16), "confirm", "play", True, unready):
            self.app.go.battle(draft.begin(), draft.choices.players, draft.names, instead_of=self)
        if not draft.map.drawn:
            draw_balance(ui, foot, draft.armies)
        if back:
            self.app.close(self)

    def _draw_panels(self, ui: Ui, area: Box) -> None:
        left = area.take_left(area.w * 0.4, theme.GUTTER)
        mission = left.take_bottom(_MISSION_HEIGHT, theme.GUTTER)
        self._map.draw(ui, ui.panel(left, "Map"))
        draw_mission_panel(ui, ui.panel(mission, "Mission"), self.app, self.draft)
        options = area.take_bottom(_OPTION_HEIGHT + 20, theme.GUTTER)
        rules = ui.panel(area.take_bottom(56, theme.GUTTER))
        ui.words("Ruleset", rules, theme.LABEL, theme.MUTED, 10)
        self._draw_ruleset(ui, rules.take_left(200, 12), rules.take_right(138, 12), rules)
        draw_sides(ui, area, self.app, self.draft)
        row = ui.panel(options)
        self._draw_options(ui, row.take_left(row.w * 0.38, 16), *row.columns(2, 16))

    def _draw_tabs(self, ui: Ui, area: Box) -> None:
        if (tab := ui.fold("set-up", area, _TABS)) == "Players and armies":
            draw_sides(ui, area, self.app, self.draft)
        elif tab == "Mission":
            draw_mission_panel(ui, ui.panel(area.take_right(400, theme.GUTTER)), self.app, self.draft)
            self._map.draw_table(ui, area)
        else:
            self._map.draw(ui, ui.panel(area.take_left(area.w * 0.66, theme.GUTTER)))
            with ui.scroll("options", ui.panel(area)) as rows:
                ui.text("Ruleset", rows.take_top(16, 6), theme.LABEL, theme.MUTED)
                self._draw_ruleset(ui, rows.take_top(36, 6), rows.take_top(36, 6), rows.take_top(50, 6))
                self._draw_options(ui, *(rows.take_top(_OPTION_HEIGHT, 6) for _ in range(3)))

    def _draw_ruleset(self, ui: Ui, stepper: Box, button: Box, note: Box) -> None:
        draft = self.draft
        labels = {each.source: each.label for each in draft.rules_on_offer}
        if (chosen := ui.stepper("Ruleset", stepper, labels, draft.rules.source, wraps=True)) != draft.rules.source:
            draft.set_ruleset(chosen)
        if ui.button("House rules", button, "h", tip="See every switch of a ruleset, and make one of your own"):
            self.app.push(HouseRules(draft.set_ruleset, draft.rules))
        own = draft.maps_ruleset
        text = f"This map is made for {own.name}." if own and own != self.ruleset else summary(self.ruleset)
        height = min(note.h, ui.measure(text, note.w, theme.NOTE)[1])
        ui.paragraph(text, note.centred(note.w, height), theme.NOTE, theme.MUTED, lines=int(note.h // theme.NOTE.line))

    def _draw_options(self, ui: Ui, order: Box, length: Box, seed: Box) -> None:
        choices, own = self.draft.choices, self.draft.map.battlefield.turns
        for cell, label in (order, "Turn order"), (length, "Length"), (seed, "Seed"):
            ui.text(label, cell.take_top(16, 6), theme.LABEL, theme.MUTED)
        choices.order = ui.choice(order.take_top(36, 8), _ORDERS, choices.order)
        ui.paragraph(_ORDER_NOTES[choices.order], order, theme.NOTE, theme.MUTED)
        shown = choices.turns or own
        lengths = {turns: counted(turns, "turn") for turns in sorted({*range(2, 13), own, shown})}
        if (turns := ui.stepper("Length", length.take_top(36, 8), lengths, shown)) != shown:
            choices.turns = 0 if turns == own else turns
        ui.paragraph(f"This map is made for {own}", length, theme.NOTE, theme.MUTED)
        typed = ui.field("Seed", seed.take_top(36, 8), choices.seed, "Random", 18)
        choices.seed = "".join(letter for letter in typed if letter in "0123456789")
        ui.paragraph("A number fixes the dice", seed, theme.NOTE, theme.MUTED)
