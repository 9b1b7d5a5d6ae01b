"""A card in full, with what each figure and ability means, and a unit as one row of a list."""

from collections.abc import Iterator

from game.art import photos
from game.art.miniatures import portrait, squad_sprite
from game.model.cards import ArmyUnit, Card, Weapon
from game.model.sides import Side
from game.rules.movement import speed_of
from game.rules.phrases import counted
from game.rules.words.glossary import kind_of, traits
from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui

_WEAPON = "Each of its dice may hit, and its power is taken from the target's armor rolls (R3)"


def _size_of(unit: ArmyUnit) -> str:
    if unit.card.vehicle:
        return f"tray of {unit.tray}" if unit.tray > 1 else ""
    return counted(unit.squads, "squad")


def draw_portrait(ui: Ui, card: Card, side: Side, box: Box) -> None:
    if ui.visible(box):
        ui.image(portrait(card, side, round(min(box.size) * ui.scale)), box)


def draw_unit(ui: Ui, unit: ArmyUnit, side: Side, row: Box) -> None:
    ui.tooltip(row, unit.card.text)
    draw_portrait(ui, unit.card, side, row.take_left(row.h, 8).inset(1))
    ui.text(str(unit.points), row.take_right(40), theme.STRONG, theme.MUTED, "right")
    ui.text(_size_of(unit), row.take_right(64), theme.NOTE, theme.MUTED, "right")
    ui.text(unit.card.name, row, theme.STRONG)


def draw_card(ui: Ui, card: Card, area: Box, side: Side = "red") -> None:
    """Takes the height that it needs from the top of `area`."""
    head = area.take_top(140, 10)
    ui.rect(head, theme.mix(theme.PANEL, theme.SIDE_SHADE[side], 0.22))
    with ui.clipped(head):
        if photo := photos.photo(card.picture):
            picture = photos.framed(photo, ui.pixels(Box(0, 0, min(172, head.w * 0.45), 128)).size, 5 * ui.scale)
            ui.image(picture, head.take_left(picture.width / ui.scale + 12, 8))
        else:
            ui.image(squad_sprite(card, side, 118 * ui.scale, facing=60), head.take_left(142, 4))
    head = head.inset(0, 32)
    ui.text(card.name, head.take_top(34), theme.TITLE)
    ui.text(kind_of(card), head.take_top(20), colour=theme.MUTED)
    ui.text(f"{ArmyUnit('', card).points} points{_price_of_more(card)}", head, colour=theme.MUTED)
    if card.text:
        ui.paragraph(card.text, area, gap=10)
    draw_figures(ui, card, area.take_top(52, 10))
    draw_weapon(ui, card.weapon, area)
    draw_abilities(ui, card, area)
    ui.divider(area)
    for _, label, meaning in (*_figures(card), ("", "Weapon", _WEAPON)):
        ui.paragraph([Span(f"{label}. ", weight="SemiBold"), meaning], area, theme.NOTE, theme.MUTED, gap=3)


def draw_figures(ui: Ui, card: Card, row: Box) -> None:
    for cell, (figure, label, meaning) in zip(row.columns(5, 4), _figures(card), strict=True):
        ui.rect(cell, theme.RAISED)
        ui.tooltip(cell, meaning)
        cell = cell.inset(0, 5)
        ui.text(figure, cell.take_top(26), theme.FIGURE, align="centre")
        ui.text(label, cell, theme.SMALL, theme.MUTED, "centre")


def draw_abilities(ui: Ui, card: Card, area: Box) -> None:
    for name, meaning in traits(card):
        ui.paragraph([Span(f"{name}. ", theme.CHOICE, "SemiBold"), meaning], area, gap=6)


def _price_of_more(card: Card) -> str:
    if card.light_machine:
        return f", +{(card.squad_points(3) - card.points) // 2} a model"
    return "" if card.vehicle else f", +{card.points} a squad"


def _figures(card: Card) -> Iterator[tuple[str, str, str]]:
    yield f"{speed_of(card):g}″", "Move", "How far one Move goes (M1)"
    yield f"{card.aim}+", "Aim", "What each eight-sided die must roll to hit. Lower is better (R1)"
    yield f"{card.armor}+", "Armor", "What it must roll, less the weapon's power, to save a hit. Lower is better (R3)"
    if card.light_machine:
        yield "1", "Damage", "Each point of damage destroys a model (P4)"
    else:
        yield str(card.stamina), "Stamina", "This many markers destroy it (S1)"
    yield str(card.sr), "SR", "Strategy Rating. The army's highest is added to its roll to go first (G3)"


def draw_weapon(ui: Ui, weapon: Weapon, area: Box) -> None:
    ui.text(weapon.name, area.take_top(20), theme.BUTTON)
    spans: list[str | Span] = []
    for figure, name in (f"{weapon.range:g}″", " range  ·  "), (weapon.dice, " dice  ·  "), (weapon.power, " power"):
        spans += Span(str(figure), theme.TEXT, "Bold"), name
    ui.paragraph(spans, area, colour=theme.MUTED, gap=10)
