"""A squad of the company as it is shown anywhere: its picture and rank, its marks, its figures and its experience."""

from collections.abc import Iterator
from typing import NamedTuple

from game.art.miniatures import portrait
from game.campaign import terms
from game.campaign.company import Member
from game.model.cards import Army, Card
from game.model.sides import Side
from game.ui import theme
from game.ui.armies.cards import draw_card
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene, Shell
from game.ui.theme import Colour


class Mark(NamedTuple):
    icon: str
    colour: Colour
    meaning: str


def marks(member: Member) -> Iterator[Mark]:
    if member.promotion:
        yield Mark("star", theme.CHOICE, "Promoted: it has a drill to choose")
    if member.wounded:
        yield Mark("wound", theme.MARKER, "Wounded")
    if member.scars:
        yield Mark("scar", theme.PENALTY, f"Scarred: {', '.join(scar.name for scar in member.scars)}")
    if member.gear:
        yield Mark("gear", theme.MUTED, f"Gear: {member.gear.name}")


def draw_badge(ui: Ui, member: Member, box: Box, lost: bool = False) -> None:
    """Its picture, with a chevron for each rank."""
    box = box.centred(side := min(box.size), side)
    ui.rect(box, theme.mix(theme.WELL, theme.SIDE_SHADE.red, 0.2))
    if ui.visible(box):
        ui.image(portrait(member.plain, "red", round((side - 4) * ui.scale)), box)
    if lost:
        ui.rect(box, theme.faded(theme.WELL, 0.7))
        ui.icon("skull", box, theme.MUTED, side * 0.4)
    size = max(13, side * 0.26)
    for number in range(member.rank):
        chevron = Box(box.x + 1, box.bottom - size * (1 + 0.36 * number), size, size)
        ui.icon("chevron", chevron.move(0.5, 1), theme.INK)
        ui.icon("chevron", chevron, theme.CHOICE)


def draw_experience(ui: Ui, member: Member, row: Box, gained: int = 0) -> None:
    """A cell for each point, parted at each rank. What has just been `gained` is brighter and taller."""
    ranks = list(terms.RANKS.values())
    width = (row.w - 6 * (len(ranks) - 2)) / ranks[-1]
    for point in range(1, ranks[-1] + 1):
        cell, new = row.take_left(width, 6 * (point in ranks)), member.experience - gained < point <= member.experience
        colour = theme.CHOICE if new else theme.RULE if point <= member.experience else theme.LINE
        ui.rect(cell.centred(width - 2, 9 if new else 5), colour, None, 2)


def draw_army(ui: Ui, app: Shell, army: Army, side: Side, rows: Box, size: float = 42) -> None:
    """A picture of each squad, which opens its card."""
    squads, row = [unit for unit in army.units for _ in range(unit.squads)], Box()
    for unit in squads:
        if row.w < size:
            row = rows.take_top(size, 4)
        box, name = row.take_left(size, 4), unit.key or unit.card.name
        ui.rect(box, theme.HOVERED if ui.hovered(box) else theme.mix(theme.WELL, theme.SIDE_SHADE[side], 0.2))
        if ui.visible(box):
            ui.image(portrait(unit.card, side, round((size - 4) * ui.scale)), box)
        if ui.chosen(f"Card of {name}", box, tip=f"{name}: click for its card"):
            app.push(CardSheet(unit.card, side))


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
