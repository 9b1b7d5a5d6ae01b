"""The rival: who they are, how they fight, and when the company meets them."""

from game.art.miniatures import portrait
from game.campaign import words
from game.campaign.campaigns import Campaign
from game.campaign.run import Run
from game.ui import theme
from game.ui.campaign.passages import write
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui


def draw_rival(ui: Ui, run: Run, rows: Box) -> None:
    draw_face(ui, run.campaign, rows)
    for line in words.rival(run).lines:
        write(ui, line, rows, theme.BODY if ui.cramped else theme.Style(14), gap=8)


def draw_face(ui: Ui, campaign: Campaign, rows: Box) -> None:
    rival, head = campaign.rival, rows.take_top(68, 8)
    ui.rect(head, theme.mix(theme.PANEL, theme.SIDE_SHADE.blue, 0.25))
    if ui.visible(head):
        leader = campaign.factions[rival.faction].cards[rival.units[0].card]
        ui.image(portrait(leader, "blue", round(62 * ui.scale)), head.take_left(76, 4))
    head = head.inset(0, 12)
    ui.text("Your rival", head.take_top(16), theme.LABEL, theme.SIDE_TEXT.blue)
    ui.text(rival.name, head, theme.FIGURE)
