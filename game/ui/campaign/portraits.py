"""Cards that are only looked at: a row of their pictures, and the sheet that a click on one opens."""

from collections.abc import Sequence

from game.model.cards import Army, Card
from game.model.sides import Side
from game.ui import theme
from game.ui.armies.cards import draw_card, draw_portrait
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene, Shell


def squads_of(army: Army) -> list[tuple[str, Card]]:
    return [(unit.key or unit.card.name, unit.card) for unit in army.units for _ in range(unit.squads)]


def draw_portraits(
    ui: Ui, app: Shell, squads: Sequence[tuple[str, Card]], side: Side, rows: Box, size: float = 42
) -> None:
    """In as many rows as they need."""
    row = Box()
    for name, card in squads:
        if row.w < size:
            row = rows.take_top(size, 4)
        box = row.take_left(size, 4)
        ui.rect(box, theme.HOVERED if ui.hovered(box) else theme.mix(theme.WELL, theme.SIDE_SHADE[side], 0.2))
        draw_portrait(ui, card, side, box.inset(2))
        if ui.chosen(f"Card of {name}", box, tip=f"{name}: click for its card"):
            app.push(CardSheet(card, side))


def draw_portraits_at_right(ui: Ui, app: Shell, squads: Sequence[tuple[str, Card]], side: Side, row: Box) -> None:
    """Takes at most half of the row."""
    size = min(row.h, row.w / 2 / max(1, len(squads)) - 4)
    box = row.take_right(len(squads) * (size + 4) + 1, 8)
    draw_portraits(ui, app, squads, side, box.centred(box.w, size), size)


class CardSheet(Scene):
    overlay = True

    def __init__(self, card: Card, side: Side) -> None:
        self._card, self._side = card, side

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(520, 640)
        if ui.button("Close", area.take_bottom(theme.BUTTON_HEIGHT, 12).take_right(150), "back", lit=True):
            self.app.close(self)
        with ui.scroll("card", area) as rows:
            draw_card(ui, self._card, rows, self._side)
