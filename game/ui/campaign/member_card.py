"""One squad of the company in full: its card as its upgrades have made it, and its record."""

from game.art.miniatures import squad_sprite
from game.campaign import words
from game.campaign.company import Member
from game.ui import theme
from game.ui.armies.cards import draw_abilities, draw_figures, draw_weapon
from game.ui.campaign.camp import Camp
from game.ui.campaign.passages import draw_passages, write
from game.ui.campaign.promotions import Promotions
from game.ui.campaign.renaming import Renaming
from game.ui.campaign.squads import draw_experience
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui

_UPGRADES = {"drill": ("chevron", theme.CHOICE), "gear": ("gear", theme.TEXT), "scar": ("scar", theme.PENALTY)}


def draw_member_card(ui: Ui, rows: Box, camp: Camp, member: Member) -> None:
    _draw_head(ui, rows.take_top(104, 10), camp, member)
    if member.promotion and ui.button("Choose its drill", rows.take_top(36, 10), "p", "star"):
        camp.app.push(Promotions(camp, member.id))
    write(ui, member.card.text, rows, colour=theme.MUTED, gap=10)
    draw_figures(ui, member.card, rows.take_top(52, 10))
    draw_weapon(ui, member.card.weapon, rows)
    for upgrade, meaning in words.upgrades(member):
        icon, colour = _UPGRADES[upgrade.kind]
        text = [Span(f"{upgrade.name}. ", colour, "SemiBold", verbatim=True), Span(meaning, verbatim=True)]
        ui.rect(box := rows.take_top(ui.measure(text, rows.w - 38)[1] + 12, 6), theme.WELL, theme.LINE)
        box = box.inset(8, 6)
        ui.icon(icon, box.take_left(14, 7).take_top(theme.BODY.line), colour, 14)
        ui.paragraph(text, box)
    draw_abilities(ui, member.plain, rows)
    draw_passages(ui, words.deeds(camp.run, member), rows)


def _draw_head(ui: Ui, head: Box, camp: Camp, member: Member) -> None:
    ui.rect(head, theme.mix(theme.PANEL, theme.SIDE_SHADE.red, 0.22))
    with ui.clipped(head):
        sprite = squad_sprite(member.card, "red", 88 * ui.scale, tray=member.tray, models=member.tray, facing=60)
        ui.image(sprite, head.take_left(106, 2))
    head = head.inset(0, 8)
    head.take_right(10)
    title = head.take_top(32)
    if ui.button("Rename", title.take_right(60, 4), "r", "edit", quiet=True):
        camp.app.push(Renaming(camp, member))
    ui.text(member.name, title, theme.TITLE if ui.width(member.name, theme.TITLE) <= title.w else theme.HEADING)
    ui.text(f"{words.kind_of(member)}, {member.points} points", head.take_top(20, 2), colour=theme.MUTED)
    draw_experience(ui, member, head.take_top(14, 2))
    ui.text(words.experience(member), head, theme.NOTE, theme.MUTED)
