"""What supplies can buy: care and gear for the selected squad, and recruits."""

from game.campaign import options
from game.campaign.choices import Equip, Recruit
from game.campaign.company import Member
from game.campaign.run import Run
from game.campaign.words.passages import all_of, supplies
from game.campaign.words.squads import upgrade_in_words
from game.ui import theme
from game.ui.campaign.camp import Camp
from game.ui.campaign.passages import draw_heading, write
from game.ui.campaign.portraits import draw_portraits
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui

_BUTTON, _PORTRAIT = 104, 44
_DOUBLE_CLICK = 0.5


class Market:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._paid = -_DOUBLE_CLICK, (0.0, 0.0)
        """When, and where the pointer was. The next ware slides under it, and a double click must not buy that too."""

    def draw(self, ui: Ui, rows: Box, member: Member) -> None:
        run = self._camp.run
        if care := options.care(run, member):
            draw_heading(ui, f"Care for {member.name}", rows)
        for option in care:
            self._draw_option(ui, rows, option, "Pay")
        draw_heading(ui, f"Gear for {member.name}", rows)
        gear = options.gear(run, member)
        for option in sorted(gear, key=lambda each: _ware(each) is not None):
            self._draw_option(ui, rows, option, "Buy" if option.price else "Stow" if _ware(option) is None else "Take")
        if not (gear or run.wares):
            write(ui, "There is none to be had until after the battle.", rows, colour=theme.SPENT)
        if recruits := options.recruits(run):
            draw_heading(ui, "Recruits", rows)
        for option in recruits:
            self._draw_option(ui, rows, option, "Hire")
        if unsuited := sorted(set(range(len(run.wares))) - set(map(_ware, gear))):
            draw_heading(ui, "Gear for other squads", rows)
        for index in unsuited:
            _draw_unsuited(ui, rows, run, index)

    def _draw_option(self, ui: Ui, rows: Box, option: options.Option, verb: str) -> None:
        recruit = isinstance(option.choice, Recruit)
        height = ui.measure(option.detail, rows.w - 20 - (_PORTRAIT + 8) * recruit, theme.NOTE)[1]
        ui.rect(box := rows.take_top(height + 48, 6), theme.WELL, theme.LINE)
        box = box.inset(10, 7)
        if recruit:
            picture = box.take_left(_PORTRAIT, 8)
            draw_portraits(ui, self._camp.app, [(option.label, option.card)], "red", picture, _PORTRAIT)
        head = box.take_top(30, 4)
        if _price_button(ui, head.take_right(_BUTTON, 6), option, verb):
            self._pay(ui, option)
        ui.text(option.label + f" ×{option.tray}" * (recruit and option.tray > 1), head, theme.BUTTON)
        ui.paragraph(option.detail, box, theme.NOTE, theme.MUTED)

    def _pay(self, ui: Ui, option: options.Option) -> None:
        when, where = self._paid
        if ui.now - when < _DOUBLE_CLICK and ui.mouse == where:
            return
        self._paid = ui.now, ui.mouse
        if self._camp.choose(option.choice) and isinstance(option.choice, Recruit):
            run = self._camp.run
            waits = ", and waits in camp: the line-up has no room" * (run.members[-1].id not in run.lineup)
            self._camp.app.toast([Span(f"{run.members[-1].name} has joined{waits}.", verbatim=True)])


def _ware(option: options.Option) -> int | None:
    return option.choice.ware if isinstance(option.choice, Equip) else None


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
    takers = all_of(each.name for each in run.members if index in map(_ware, options.gear(run, each)))
    write(ui, f"{ware.gear.name}, {supplies(ware.price) if ware.price else 'in the stores'}", rows, theme.STRONG, gap=2)
    text = f"{upgrade_in_words(ware.gear)} It suits {takers or 'none of your squads'}."
    write(ui, text, rows, theme.NOTE, theme.MUTED, gap=8)
