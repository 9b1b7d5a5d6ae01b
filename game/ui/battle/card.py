"""A squad's card: its picture, figures, weapon and abilities."""

from functools import lru_cache

import pygame

from game.art.miniatures import squad_sprite
from game.model.cards import Card
from game.model.sides import Side
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions
from game.rules.movement import speed
from game.rules.words.glossary import effects_on, kind_of, traits
from game.ui import theme
from game.ui.kit import shapes
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

HEIGHT = 250


def picture(ui: Ui, squad: Squad, box: Box) -> None:
    ui.image(_medallion(squad.card, squad.side, squad.tray, squad.models, round(min(box.size) * ui.scale)), box)


@lru_cache(16)
def _medallion(card: Card, side: Side, tray: int, models: int, size: int) -> pygame.Surface:
    """The squad cut to a circle, which leaves out a flyer's distant shadow."""
    sprite = squad_sprite(card, side, size * (0.88 if card.flies else 0.96), tray=tray, models=models, facing=45)
    medallion = shapes.icon("dot", size + 4, theme.WHITE).copy()
    medallion.blit(sprite, sprite.get_rect(center=medallion.get_rect().center), special_flags=pygame.BLEND_RGBA_MULT)
    return medallion


@lru_cache(8)
def _glow(colour: theme.Colour, size: tuple[int, int], corner: int) -> pygame.Surface:
    ends = pygame.Surface((2, 1), pygame.SRCALPHA)
    ends.set_at((0, 0), theme.mix(theme.PANEL, colour, 0.5))
    ends.set_at((1, 0), theme.mix(theme.PANEL, colour, 0.08))
    glow, mask = pygame.transform.smoothscale(ends, size), pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(mask, theme.WHITE, mask.get_rect(), border_top_left_radius=corner, border_top_right_radius=corner)
    glow.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return glow


def draw_card(ui: Ui, box: Box, world: World, squad: Squad, heading: str) -> str | None:
    """Draws in the top `HEIGHT` of the box. Returns the squad whose tab was chosen, if any."""
    card, unit = squad.card, world.unit(squad.unit)
    ui.panel(box, name="Card")
    area = box.inset(1)
    head = area.take_top(96, 8)
    ui.image(_glow(theme.SIDE_SHADE[squad.side], ui.pixels(head).size, round(7 * ui.scale)), head)
    head, area = head.inset(11, 8), area.inset(11, 0)
    picture(ui, squad, portrait := head.take_left(80, 10))
    ui.tooltip(portrait, card.text)
    if len(unit.squads) == 1:
        head.take_top(10)
    ui.words(heading, row := head.take_top(14), theme.LABEL, theme.SIDE_TEXT[squad.side], 8)
    if effects := effects_on(world, squad):
        ui.text(", ".join(each.name for each in effects), row, theme.SMALL, theme.CHOICE, "right")
        ui.tooltip(row, "\n".join(each.meaning for each in effects))
    ui.text(unit.name, head.take_top(27), theme.TITLE if ui.width(unit.name, theme.TITLE) <= head.w else theme.HEADING)
    kind = kind_of(card) if unit.name.startswith(card.name) else card.name  # It may have a name of its own.
    ui.text(f"{kind}, {squad.points} points", head.take_top(16, 3), theme.NOTE, theme.MUTED)
    chosen = _tabs(ui, head, world, squad) if len(unit.squads) > 1 else None
    figures = (
        (f"{speed(squad):g}″", "Move", "How far one Move goes (M1)"),
        (f"{card.aim}+", "Aim", "What each die needs to hit, before modifiers (R1)"),
        (f"{card.armor}+", "Armor", "What it needs to save a hit, plus the weapon's power (R3)"),
        (str(squad.sr), "SR", "Strategy Rating: the best on the table adds to initiative (G3)"),
    )
    for (figure, label, tip), cell in zip(figures, area.take_top(44, 6).columns(4, 5), strict=True):
        ui.rect(cell, theme.RAISED)
        ui.name(f"Stat {label}", cell)
        ui.tooltip(cell, tip)
        ui.text("–" if card.structure and label != "Armor" else figure, cell.take_top(29), theme.FIGURE, align="centre")
        ui.text(label, cell.move(0, -4), theme.Style(11), theme.MUTED, "centre")
    _stamina(ui, area.take_top(28, 5), squad)
    if not card.structure:
        _weapon(ui, area.take_top(58), card, squad)
    return chosen


def draw_full_card(ui: Ui, box: Box, world: World, squad: Squad) -> None:
    """The card of a squad that is only looked at, with its description in the room below."""
    draw_card(ui, box, world, squad, f"{squad.side} squad")
    text = box.take_bottom(box.h - HEIGHT - 4).inset(12, 0)
    if text.h > 24:
        ui.paragraph(squad.card.text, text, theme.NOTE, theme.MUTED, lines=int((text.h - 8) // theme.NOTE.line))


def draw_blank(ui: Ui, box: Box, side: Side, army: str, text: str) -> None:
    ui.panel(box, name="Card")
    area = box.take_top(HEIGHT).inset(24, 0).take_bottom(170)
    ui.emblem(side, area.take_top(64, 12))
    ui.paragraph(army, area, theme.FIGURE, theme.SIDE_TEXT[side], "centre", 2, 8)
    ui.paragraph(text, area, theme.Style(14), theme.MUTED, "centre")


def _tabs(ui: Ui, row: Box, world: World, squad: Squad) -> str | None:
    chosen = None
    for number, (id, cell) in enumerate(zip(world.unit(squad.unit).squads, row.columns(3, 4), strict=False), 1):
        mate, current = world.squad(id), id == squad.id
        ui.rect(cell, theme.TEXT if current else theme.HOVERED if ui.hovered(cell) else theme.WELL, theme.LINE)
        acted = world.activation.taken_by(id) and not actions.actions_left(world, mate)
        colour, words = theme.INK if current else theme.MUTED, Box(cell)
        if icon := "close" if not mate.alive else "check" if acted else "":
            ui.icon(icon, words.take_right(cell.w * 0.45).move(-3, 0), colour, 10)
        ui.text(str(number), words, theme.TAG, colour, "centre")
        gone, tip = None if mate.alive else f"{mate.name} is destroyed", f"{mate.name} [{ui.key_of('next_squad')}]"
        if ui.chosen(f"Squad {number}", cell, unavailable=gone, tip=tip):
            chosen = id
    return chosen


def _stamina(ui: Ui, box: Box, squad: Squad) -> None:
    machine = squad.card.light_machine
    have, most = (squad.models, squad.tray) if machine else (squad.markers, squad.card.stamina)
    ui.name("Stamina", box)
    ui.tooltip(
        box,
        "It loses a model for each point of damage (P4)"
        if machine
        else "It is destroyed when its markers reach its stamina (S1)",
    )
    row = box.take_top(19, 1)
    row.take_right(ui.text(f"of {most}", row, theme.BODY, theme.MUTED, "right"), 4)
    ui.text(str(have), row, theme.STRONG, theme.TEXT if machine else theme.MARKER, "right")
    ui.words(
        "Models" if machine else "Markers" if squad.suppressed else "Stamina markers", row, theme.BODY, theme.MUTED, 8
    )
    if squad.suppressed:
        ui.icon("suppress", row.take_left(12, 3), theme.SUPPRESSED)
        ui.text("Suppressed", row, theme.STRONG, theme.SUPPRESSED)
    if most > 24:
        ui.progress(box, have / most, theme.MARKER)
        return
    for number, cell in enumerate(box.columns(most, 2)):
        ui.rect(cell, theme.LINE if number >= have else theme.MUTED if machine else theme.MARKER, radius=2)


def _weapon(ui: Ui, box: Box, card: Card, squad: Squad) -> None:
    weapon = card.weapon
    ui.name("Weapon", box)
    ui.text(weapon.name, box.take_top(19), theme.BUTTON)
    row = box.take_top(19, 2)
    dice = str(weapon.dice), "die" if weapon.dice == 1 else "dice"
    for figure, label in (f"{weapon.range:g}″", "range"), dice, (str(weapon.power), "power"):
        ui.words(figure, row, theme.STRONG, gap=4)
        ui.words(label, row, theme.BODY, theme.MUTED, 14)
    chips = list(traits(card, squad.tray))
    for index, (label, tip) in enumerate(chips):
        if ui.width(label, theme.SMALL) + 10 > box.w - 26 * (index < len(chips) - 1):
            label, tip = f"+{len(chips) - index}", "\n".join(f"{name}: {text}" for name, text in chips[index:])
            box.w = min(box.w, 26)
        chip = box.take_left(min(box.w, ui.width(label, theme.SMALL) + 10), 3)
        ui.rect(chip, theme.RAISED, radius=4)
        ui.text(label, chip, theme.SMALL, theme.MUTED, "centre")
        ui.tooltip(chip, tip)
        if not box.w:
            break
