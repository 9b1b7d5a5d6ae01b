"""What supplies can buy: care and gear for the selected squad, and recruits."""

from game.campaign import options
from game.campaign.choices import Equip
from game.campaign.company import Member
from game.campaign.run import Run
from game.campaign.words.passages import listed, supplies
from game.ui import theme
from game.ui.armies.cards import draw_portrait
from game.ui.campaign.camp import Camp
from game.ui.campaign.passages import draw_heading, write
from game.ui.campaign.squads import CardSheet
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_BUTTON, _PORTRAIT = 104, 44


def draw_market(ui: Ui, rows: Box, camp: Camp, member: Member) -> None:
    run = camp.run
    care = options.care(run, member)
    if care:
        draw_heading(ui, f"Care for {member.name}", rows)
    for option in care:
        _draw_option(ui, rows, camp, option, "Pay")
    draw_heading(ui, f"Gear for {member.name}", rows)
    gear = options.gear(run, member)
    for option in gear:
        _draw_option(ui, rows, camp, option, "Buy" if option.price else "Stow" if _ware(option) is None else "Take")
    for index in sorted(set(range(len(run.wares))) - set(map(_ware, gear))):
        _draw_unsuited(ui, rows, run, index)
    if not (gear or run.wares):
        write(ui, "There is none to be had until after the battle.", rows, colour=theme.SPENT)
    if recruits := options.recruits(run):
        draw_heading(ui, "Recruits", rows)
    for option in recruits:
        _draw_option(ui, rows, camp, option, "Hire", pictured=True)


def _ware(option: options.Option) -> int | None:
    return option.choice.ware if isinstance(option.choice, Equip) else None


def _draw_option(ui: Ui, rows: Box, camp: Camp, option: options.Option, verb: str, pictured: bool = False) -> None:
    indent = (_PORTRAIT + 8) * pictured
    height = ui.measure(option.detail, rows.w - 20 - indent, theme.NOTE)[1]
    ui.rect(box := rows.take_top(height + 48, 6), theme.WELL, theme.LINE)
    box = box.inset(10, 7)
    if pictured:
        picture = box.take_left(_PORTRAIT, 8).take_top(_PORTRAIT)
        draw_portrait(ui, option.card, "red", picture)
        if ui.chosen(f"Card of {option.label}", picture, tip="Click for its card"):
            camp.app.push(CardSheet(option.card, "red"))
    head = box.take_top(30, 4)
    if _price_button(ui, head.take_right(_BUTTON, 6), option, verb):
        camp.choose(option.choice)
    ui.text(option.label + f" ×{option.tray}" * (pictured and option.tray > 1), head, theme.BUTTON)
    ui.paragraph(option.detail, box, theme.NOTE, theme.MUTED)


def _price_button(ui: Ui, box: Box, option: options.Option, verb: str) -> bool:
    hovered, dim = ui.hovered(box) and not option.refusal, theme.SPENT if option.refusal else None
    ui.rect(box, theme.WELL if dim else theme.HOVERED if hovered else theme.RAISED, theme.LINE if dim else theme.EDGE)
    row = box.inset(10, 0)
    if option.price:
        row.take_right(ui.text(str(option.price), row, theme.BUTTON, dim or theme.CHOICE, "right"), 4)
        ui.icon("crate", row.take_right(15), dim or theme.CHOICE)
    ui.text(verb, row, theme.BUTTON, dim or theme.TEXT, "left" if option.price else "centre")
    return ui.chosen(f"{verb}: {option.label}", box, unavailable=option.refusal)


def _draw_unsuited(ui: Ui, rows: Box, run: Run, index: int) -> None:
    """So that all the wares are seen without looking at every squad."""
    ware = run.wares[index]
    takers = [each.name for each in run.members if index in map(_ware, options.gear(run, each))]
    price = supplies(ware.price) if ware.price else "in the stores"
    write(
        ui,
        f"{ware.gear.name}, {price}: suits {listed(takers) or 'none of your squads'}.",
        rows,
        theme.NOTE,
        theme.SPENT,
        gap=4,
    )
