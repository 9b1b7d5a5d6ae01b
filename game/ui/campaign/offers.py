"""Where to fight next: the map, a card for each offer, and the briefing of the one that is picked."""

from game.campaign import terms, words
from game.campaign.run import Offer
from game.campaign.words import Passage
from game.model.sides import other
from game.rules.phrases import counted
from game.ui import theme
from game.ui.campaign.atlas import Atlas
from game.ui.campaign.camp import Camp, first_pick
from game.ui.campaign.company import CompanyScreen
from game.ui.campaign.finale import draw_finale
from game.ui.campaign.grounds import Grounds
from game.ui.campaign.passages import draw_passages, draw_story, write
from game.ui.campaign.portraits import draw_portraits, squads_of
from game.ui.campaign.rival import draw_face, draw_rival
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.worker import Worker

_TABS = "Briefing", "Ground", "Rival", "Finale"


class Offers:
    def __init__(self, camp: Camp, atlas: Atlas, worker: Worker) -> None:
        self._camp, self._atlas, self._worker = camp, atlas, worker
        self._tab = _TABS[0]
        self._latest: Grounds | None = None

    def begin(self, ui: Ui) -> None:
        """For a new set of offers."""
        self._camp.picked, ui.memory.focus = first_pick(self._camp.run), None
        ui.unfold("offer", _TABS[0])

    def draw(self, ui: Ui, area: Box) -> None:
        camp, run, picked = self._camp, self._camp.run, self._camp.picked
        cards = area.take_bottom(84 if ui.cramped else max(124, area.h * 0.19), theme.GUTTER)
        column = area.take_right(max(350, round(area.w * 0.32)), theme.GUTTER)
        camp.picked = self._atlas.draw(ui, area, run.campaign, run.reports, run.offers, picked)
        for index, (offer, box) in enumerate(zip(run.offers, cards.columns(len(run.offers)), strict=True)):
            if self._draw_card(ui, box, index, offer) or ui.pressed(str(index + 1)):
                camp.picked = index
        camp.picked = (camp.picked + ui.pressed("right") - ui.pressed("left")) % len(run.offers)
        if camp.picked != picked and self._tab != "Ground":
            ui.unfold("offer", _TABS[0])
        muster = column.take_bottom(theme.BUTTON_HEIGHT, theme.GUTTER)
        self._draw_column(ui, column)
        if ui.button("Muster the company", muster, "confirm", "people", lit=True):
            camp.app.push(CompanyScreen(camp))

    def _draw_card(self, ui: Ui, box: Box, index: int, offer: Offer) -> bool:
        picked, low = index == self._camp.picked, ui.cramped
        ui.rect(box, theme.PANEL, theme.LINE)
        chosen = ui.row(offer.site.name, box, picked)
        box = box.inset(6 if low else 10)
        table = box.take_left(min(box.h * 4 / 3, box.w * (0.27 if low else 0.4)), 6 if low else 12)
        self._grounds.draw(ui, table, offer)
        head, mission, enemy, reward = box.rows(4, 0)
        ui.keycap(str(index + 1), head, picked)
        ui.text(offer.site.name, head, theme.STRONG if low else theme.HEADING, theme.CHOICE if picked else theme.TEXT)
        if offer.pay:
            _draw_danger(ui, mission, offer)
        prize = "star" if offer.site.advantage else "crate" if offer.pay else "trophy"
        ui.tooltip(reward, " ".join(words.reward_in_full(self._camp.run, offer)))
        for row, icon, text, colour in (
            (mission, "objective", words.mission_title(offer), theme.TEXT),
            (enemy, "crown" if offer.rival else "swords", offer.enemy, theme.SIDE_TEXT[other(offer.side)]),
            (reward, prize, words.reward(offer), theme.CHOICE),
        ):
            ui.icon(icon, row.take_left(14, 6), colour, 14)
            ui.text(text, row, theme.NOTE if low else theme.BODY, colour)
        return chosen

    def prepare(self) -> None:
        """A battlefield takes a while to generate and to paint, so that begins while the page before is read."""
        for offer in self._camp.run.offers:
            self._grounds.prepare(offer)

    @property
    def _grounds(self) -> Grounds:
        """An earlier battle's are let go, and a site that was passed over may be offered again on other ground."""
        if not (self._latest and self._latest.battle == self._camp.run.number):
            self._latest = Grounds(self._worker, self._camp.run)
        return self._latest

    def _draw_column(self, ui: Ui, column: Box) -> None:
        run, offer = self._camp.run, self._camp.offer
        self._tab = tab = ui.fold("offer", column, _TABS)
        with ui.scroll(f"{tab} {run.number} {offer.site.name}", ui.panel(column, name="About the offer")) as rows:
            if tab == "Briefing":
                self._draw_briefing(ui, rows, offer)
            elif tab == "Ground":
                self._draw_ground(ui, rows, offer)
            elif tab == "Rival":
                draw_rival(ui, run, rows)
            else:
                draw_finale(ui, run, rows)

    def _draw_briefing(self, ui: Ui, rows: Box, offer: Offer) -> None:
        passages = words.offer(self._camp.run, offer)
        draw_story(ui, passages.pop(0) if offer.site.text.strip() else Passage(offer.site.name, ()), rows)
        if offer.rival:
            draw_face(ui, self._camp.run.campaign, rows)
        for passage in passages:
            draw_passages(ui, [passage], rows)
            if passage.title == "Enemy":
                draw_portraits(ui, self._camp.app, squads_of(offer.army), other(offer.side), rows)

    def _draw_ground(self, ui: Ui, rows: Box, offer: Offer) -> None:
        draw_story(ui, Passage(offer.site.name, ()), rows)
        self._grounds.draw(ui, rows.take_top(rows.w * 0.75, 10), offer)
        if world := self._grounds.world_of(offer):
            (width, height), turns = world.battlefield.size, counted(world.scenario.turns, "turn")
            write(ui, f"{width:g}″ by {height:g}″, for {turns}.", rows, colour=theme.MUTED)


def _draw_danger(ui: Ui, row: Box, offer: Offer) -> None:
    """From the right of the row."""
    skulls = list(terms.STRENGTHS).index(offer.danger) + 1
    ui.tooltip(Box(row).take_right(80), words.danger(offer))
    if not ui.cramped:
        row.take_right(ui.text(offer.danger.title(), row, theme.TAG, theme.MUTED, "right"), 5)
    for _ in range(skulls):
        ui.icon("skull", row.take_right(12, 1), theme.PENALTY if skulls == len(terms.STRENGTHS) else theme.MUTED, 12)
