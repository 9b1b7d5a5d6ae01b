"""On a cramped screen the battle's panels share one column, behind tabs."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.model.squad import Squad
from game.model.world import World
from game.ui import theme
from game.ui.battle import slots
from game.ui.battle.layout import CARD_HEIGHT, DICE_HEIGHT, PREVIEW_HEIGHT, TABS_HEIGHT
from game.ui.battle.recap import Recapper
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_LOWEST_ADVICE = 200
_TABS = "Play", "Squad", "Units", "Log"
_TAB_OF: dict[object, str] = {"Roster": "Units", "Battle log": "Log", "Dice": "Log"}
_TAB_OF |= dict.fromkeys(("Card", "Stamina", "Weapon", "Slots"), "Squad")


class Panel(NamedTuple):
    key: object
    """All that it shows."""
    paint: Callable[[Ui, Box], object]


class FoldedColumn:
    def __init__(self) -> None:
        self._pointed_out = _TABS[0]
        self._inspected: str | None = None
        self._seen_roll: object = None
        self._asking = False

    def point_out(self, ui: Ui, name: object) -> None:
        """Open the tab that holds what a guide has begun to point at."""
        if (tab := _TAB_OF.get(name, _TABS[0])) != self._pointed_out:
            self._pointed_out = tab
            ui.unfold("panels", tab)

    def show_log(self, ui: Ui) -> None:
        ui.unfold("panels", "Log")

    def inspect(self, ui: Ui, squad: Squad) -> None:
        """Show the card of a squad that cannot be selected, until the player points at another or changes tab."""
        self._inspected = squad.id
        ui.unfold("panels", "Squad")

    def inspected(self, world: World, hovered: Squad | None) -> Squad | None:
        if hovered:
            self._inspected = None
        return world.squad(self._inspected) if self._inspected else None

    def holding(
        self,
        ui: Ui,
        panels: dict[str, Panel],
        roll: object,
        deciding: bool,
        asking: bool,
        recap: Recapper | None,
        planning: bool,
    ) -> Panel:
        """The column as one panel. A new `roll` shares the preview's tab until the player goes on.

        `asking` is whether the preview holds a hint or a question, which must not wait behind another tab.
        A `recap` takes the roll's place, and comes back whenever the player is not `planning` a click.
        """
        latest = roll, recap and recap.news
        if deciding and (any(ui.inputs.motion) or ui.inputs.key or asking):
            self._seen_roll = latest
        if asking and not self._asking:
            ui.unfold("panels", _TABS[0])
        fresh = bool(roll or recap) and latest != self._seen_roll
        self._asking, rolling = asking, fresh or bool(recap and not planning)
        key = [panel.key for panel in panels.values()], self._pointed_out, rolling, asking, latest
        least = _LOWEST_ADVICE if recap and not (planning or asking) else PREVIEW_HEIGHT
        return Panel(key, partial(self._draw, panels, rolling, recap, least))

    def _draw(
        self, panels: dict[str, Panel], rolling: bool, recap: Recapper | None, least: float, ui: Ui, area: Box
    ) -> None:
        tray, height = panels["dice"].paint, float(DICE_HEIGHT)
        if recap:
            tray, height = recap.draw, min(recap.height(ui, area.w), area.h * 0.6)
        tab = ui.fold("panels", area, _TABS, TABS_HEIGHT)
        if tab == "Squad":
            self._draw_card(ui, area, panels)
            return
        self._inspected = None
        if tab == "Units":
            panels["roster"].paint(ui, area)
        elif tab == "Log":
            tray(ui, area.take_top(height, theme.GUTTER))
            panels["log"].paint(ui, area)
        else:
            if rolling or area.h >= PREVIEW_HEIGHT + height + theme.GUTTER:
                tray(ui, area.take_bottom(height, theme.GUTTER))
            with ui.room("preview", area, least) as box:
                panels["preview"].paint(ui, box)

    def _draw_card(self, ui: Ui, area: Box, panels: dict[str, Panel]) -> None:
        with ui.room("card", area, CARD_HEIGHT) as room:
            head = room.take_top(CARD_HEIGHT)
            foot = head.take_bottom(slots.HEIGHT)
            for name, part in ("card", head), ("slots", foot):
                with ui.clipped(part):
                    panels[name].paint(ui, part)
