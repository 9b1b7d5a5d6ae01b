"""The runs that are kept and the campaigns that can be begun, with the map and the story of the one that is chosen."""

import time
from pathlib import Path

from game.campaign import words
from game.campaign.campaigns import Campaign
from game.campaign.keeping import KeptRun, Listing, delete_run, kept_runs
from game.campaign.outset import begin
from game.campaign.reading import campaign_folders, load_campaign
from game.campaign.terms import DIFFICULTIES, USUAL_DIFFICULTY, DifficultyName
from game.formats.errors import BadInput
from game.match import new_seed
from game.model.cards import Card
from game.ui import theme
from game.ui.campaign.atlas import Atlas
from game.ui.campaign.passages import draw_heading, write
from game.ui.campaign.portraits import draw_portraits_at_right
from game.ui.campaign.topbar import draw_progress
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene
from game.ui.worker import Job

_ROW = 62
_ADVICE = " New to the game? Choose Easy."
_NOTE = "Eight battles with a company of your own, in about three hours. It is saved as you play"


class CampaignList(Scene):
    def __init__(self) -> None:
        self._folders, self._runs = list(campaign_folders().values()), kept_runs()
        self._chosen = next(iter(self._entries), None)
        self._difficulty: DifficultyName = USUAL_DIFFICULTY
        self._jobs: dict[Path, Job[Campaign]] = {}
        self._read: dict[Path, Campaign | BadInput] = {}

    def opened(self) -> None:
        self._worker = self.app.new_worker()
        self._atlas = Atlas(self._worker)
        self._jobs = {folder: self._worker.submit(load_campaign, folder) for folder in self._folders}

    def closed(self) -> None:
        self._worker.stop()

    @property
    def _sections(self) -> dict[str, list[Listing] | list[Path]]:
        going = [each for each in self._runs if not (each.run and each.run.stage == "over")]
        ended = [each for each in self._runs if each.run and each.run.stage == "over"]
        return {"Your runs": going, "Begin a run": self._folders, "Ended": ended}

    @property
    def _entries(self) -> list[Listing | Path]:
        return [entry for entries in self._sections.values() for entry in entries]

    def _campaign(self, folder: Path) -> Campaign | BadInput | None:
        """None while it is being read."""
        if folder not in self._read and self._jobs[folder].done:
            try:
                self._read[folder] = self._jobs[folder].result()
            except BadInput as fault:
                self._read[folder] = fault
        return self._read.get(folder)

    def draw(self, ui: Ui) -> None:
        area, back = ui.page("Campaigns", _NOTE)
        self._draw_list(ui, area.take_left(320 if ui.cramped else 380, theme.GUTTER))
        if isinstance(self._chosen, Listing):
            self._draw_run(ui, area, self._chosen)
        elif self._chosen:
            self._draw_campaign(ui, area, self._chosen)
        if back:
            self.app.close(self)

    def _draw_list(self, ui: Ui, column: Box) -> None:
        if self._chosen and (step := ui.pressed("down") - ui.pressed("up")):
            index = (self._entries.index(self._chosen) + step) % len(self._entries)
            self._chosen = self._entries[index]
            ui.scroll_to("entries", (index + 1) * (_ROW + 6) - column.h / 2)
        with ui.scroll("entries", column) as rows:
            for title, entries in self._sections.items():
                if entries:
                    draw_heading(ui, title, rows)
                for entry in entries:
                    self._draw_row(ui, rows.take_top(_ROW, 6), entry)

    def _draw_row(self, ui: Ui, row: Box, entry: Listing | Path) -> None:
        name, note, faulty = self._in_words(entry)
        ui.rect(row, theme.PANEL, theme.LINE)
        if ui.row(name, row, entry is self._chosen):
            self._chosen = entry
        head, foot = row.inset(14, 9).rows(2, 0)
        if faulty:
            ui.icon("warning", foot.take_left(15, 6), theme.PENALTY)
        elif isinstance(entry, Listing) and entry.run:
            draw_progress(ui, foot.take_right(152, 4), entry.run)
        ui.text(name, head, theme.HEADING)
        ui.text(note, foot, colour=theme.PENALTY if faulty else theme.MUTED)

    def _in_words(self, entry: Listing | Path) -> tuple[str, str, bool]:
        if isinstance(entry, Listing):
            run, when = entry.run, time.strftime("%d %b, %H:%M", time.localtime(entry.saved))
            return (run.name, when, False) if run else (entry.path.name, "It cannot be opened", True)
        if isinstance(campaign := self._campaign(entry), Campaign):
            return campaign.name, f"{campaign.cards.name}, against {campaign.rival.name}", False
        return entry.name, "It has a fault" if campaign else "Reading…", bool(campaign)

    def _draw_campaign(self, ui: Ui, area: Box, folder: Path) -> None:
        if (campaign := self._campaign(folder)) is None:
            ui.text("Reading the campaign…", ui.panel(area), theme.PROSE, theme.MUTED, "centre")
        elif isinstance(campaign, BadInput):
            row = _draw_fault(ui, area, "This campaign cannot be played", campaign)
            if ui.button("Read it again", row.take_right(200), "confirm", "again", lit=True):
                del self._read[folder]
                self._jobs[folder] = self._worker.submit(load_campaign, folder)
        else:
            cards = [(each.name or each.card.title(), campaign.cards.cards[each.card]) for each in campaign.squads]
            row = self._draw_about(ui, area, campaign.name, campaign.text, cards)
            self._atlas.draw(ui, area, campaign)
            start, titles = row.take_right(150, 12), {name: each.title for name, each in DIFFICULTIES.items()}
            names = list(titles)
            step = ui.pressed("right") - ui.pressed("left")
            self._difficulty = names[max(0, min(len(names) - 1, names.index(self._difficulty) + step))]
            self._difficulty = ui.choice(row.take_left(192, 10), titles, self._difficulty)
            text = DIFFICULTIES[self._difficulty].text + _ADVICE * (not self._runs and self._difficulty != names[0])
            ui.paragraph(text, row.centred(row.w, ui.measure(text, row.w, theme.NOTE)[1]), theme.NOTE, theme.MUTED)
            if ui.button("Begin", start, "confirm", "play", lit=True):
                self.app.go.run(KeptRun.create(begin(campaign, new_seed(), self._difficulty)), self)

    def _draw_run(self, ui: Ui, area: Box, listing: Listing) -> None:
        if run := listing.run:
            text = f"{run.campaign.name}, {run.difficulty}. {words.standing(run)}."
            row = self._draw_about(ui, area, run.name, text, [(each.name, each.card) for each in run.members])
            self._atlas.draw(ui, area, run.campaign, run.reports)
            if ui.button(
                "Its history" if run.stage == "over" else "Continue", row.take_right(190), "confirm", "play", True
            ):
                self.app.go.run(KeptRun.open(listing.path), self)
        else:
            row = _draw_fault(ui, area, "This run cannot be opened", listing.fault)
        if ui.button("Delete", row.take_left(140), "delete", "trash"):
            text = f"{run.name if run else listing.path.name} will be gone for good."
            self.app.confirm("Delete this run?", text, "Delete", lambda: self._delete(listing))

    def _delete(self, listing: Listing) -> None:
        delete_run(listing.path)
        self._runs = kept_runs()
        self._chosen = next(iter(self._entries), None)

    def _draw_about(self, ui: Ui, area: Box, title: str, text: str, squads: list[tuple[str, Card]]) -> Box:
        """Takes a panel from the foot of the area. Returns its row for buttons."""
        inside = ui.panel(area.take_bottom(160 if ui.cramped else 176, theme.GUTTER)).inset(4)
        row, head = inside.take_bottom(theme.BUTTON_HEIGHT, 6), inside.take_top(30 if ui.cramped else 42, 4)
        draw_portraits_at_right(ui, self.app, squads, "red", head)
        ui.text(title, head, theme.TITLE)
        with ui.scroll(f"about {title}", inside) as rows:
            write(ui, text, rows, theme.BODY if ui.cramped else theme.PROSE)
        return row


def _draw_fault(ui: Ui, area: Box, title: str, fault: BadInput | None) -> Box:
    """Returns its row for buttons."""
    inside = ui.panel(area).inset(8)
    row, head = inside.take_bottom(theme.BUTTON_HEIGHT, 8), inside.take_top(32, 8)
    ui.icon("warning", head.take_left(22, 10), theme.PENALTY)
    ui.text(title, head, theme.TITLE)
    with ui.scroll("fault", inside) as rows:
        write(ui, str(fault), rows, theme.PROSE)
    return row
