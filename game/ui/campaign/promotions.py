"""The drill that a promotion brings."""

from game.campaign import options, words
from game.campaign.words.passages import all_of
from game.rules.phrases import counted
from game.ui import theme
from game.ui.armies.cards import draw_figures
from game.ui.campaign.camp import Camp
from game.ui.campaign.passages import write
from game.ui.campaign.squads import draw_badge
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene

_WIDTH = 860


class Promotions(Scene):
    """Each promoted squad in turn, beginning with `first`."""

    overlay = True

    def __init__(self, camp: Camp, first: int | None = None) -> None:
        self._camp, self._first = camp, first

    def draw(self, ui: Ui) -> None:
        run = self._camp.run
        waiting = sorted((each for each in run.members if each.promotion), key=lambda each: each.id != self._first)
        if not waiting:
            self.app.close(self)
            return
        offered = options.promotions(run, member := waiting[0])
        room = (min(_WIDTH, ui.screen.w - 16) - 48) / len(offered) - 36
        area = ui.dialog(_WIDTH, 252 + max(ui.measure(each.detail, room, theme.PROSE)[1] for each in offered))
        head, foot = area.take_top(80, 14), area.take_bottom(theme.BUTTON_HEIGHT, 12)
        figures = head.take_right(300, 12)
        draw_figures(ui, member.card, figures.take_top(52, 6))
        weapon = member.card.weapon
        ui.text(
            f"{weapon.name}: {weapon.range:g}″, {counted(weapon.dice, 'die', 'dice')}, {weapon.power} power",
            figures,
            align="centre",
        )
        draw_badge(ui, member, head.take_left(80, 14))
        ui.text("Promoted", head.take_top(16), theme.LABEL, theme.CHOICE)
        ui.text(member.name, head.take_top(34), theme.TITLE)
        ui.text(words.member(member), head, colour=theme.MUTED)
        for number, (option, box) in enumerate(zip(offered, area.columns(len(offered)), strict=True), 1):
            if _drill(ui, box, option, str(number)):
                self._camp.choose(option.choice)
        if ui.button("Decide later", foot.take_right(170, 12), "back"):
            self.app.close(self)
        has = all_of(each.name for each in member.card.upgrades)
        more = f" {len(waiting) - 1} more to promote." * (len(waiting) > 1)
        write(
            ui,
            f"Choose a drill, which it keeps for good.{f' It has {has}.' * bool(has)}{more}",
            foot,
            colour=theme.MUTED,
            lines=2,
        )


def _drill(ui: Ui, box: Box, option: options.Option, key: str) -> bool:
    ui.rect(
        box,
        theme.HOVERED if ui.hovered(box) else theme.RAISED,
        theme.CHOICE if ui.hovered(box) else theme.LINE,
        theme.CORNER,
    )
    inside = box.inset(14)
    ui.keycap(key, head := inside.take_top(26, 8))
    ui.text(option.label, head, theme.FIGURE, theme.CHOICE)
    ui.paragraph(option.detail, inside, theme.PROSE, lines=int(inside.h // theme.PROSE.line))
    return ui.chosen(option.label, box, key)
