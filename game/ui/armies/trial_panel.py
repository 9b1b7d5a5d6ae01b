"""The army builder's panel for testing the army in the background."""

from game.model.cards import Army
from game.ui import theme
from game.ui.armies import trial
from game.ui.armies.picker import listed_armies
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Shell
from game.ui.worker import Job


class TrialPanel:
    def __init__(self, app: Shell) -> None:
        self.app = app
        self.rival = ""
        """Until the player picks one, the army nearest to the points limit."""
        self.job: Job[trial.TrialResult] | None = None
        self.tested: tuple[Army, Army] | None = None
        self.result: trial.TrialResult | None = None
        self.list_rivals()

    def list_rivals(self) -> None:
        self.rivals = {each.source: each.army for listed in listed_armies().values() for each in listed if each.army}
        if self.rival not in self.rivals:
            self.rival = ""

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None

    def draw(self, ui: Ui, box: Box, army: Army, limit: int) -> None:
        if self.job and self.job.done:
            # Let go of first, so that a failure is reported once and not in every frame.
            job, self.job = self.job, None
            self.result = job.result()
        area = ui.panel(box, "Test it against another army")
        row = area.take_top(36, 6)
        button = row.take_right(116, theme.GUTTER)
        names = {source: f"{each.name}, {each.points} points" for source, each in self.rivals.items()}
        shown = self.rival or min(self.rivals, key=lambda source: abs(self.rivals[source].points - limit))
        if (rival := ui.stepper("Rival", row, names, shown, wraps=True)) != shown:
            self.rival = rival
        if self.job:
            if ui.button("Stop", button, "t", "close"):
                self.cancel()
        elif ui.button("Test", button, "t", "chart", unavailable=None if army.units else "Add a unit first"):
            self.tested, self.result = (army, self.rivals[rival]), None
            self.job = self.app.background(trial.try_army, *self.tested, trial.GAMES)
        self._report(ui, area, army)

    def _report(self, ui: Ui, area: Box, army: Army) -> None:
        if self.job:
            played = f"{round(self.job.progress * trial.GAMES)} of {trial.GAMES} matches"
            ui.text(played, area.take_right(110, 8), theme.NOTE, theme.MUTED, "right")
            ui.progress(area.centred(area.w, 6), self.job.progress)
        elif self.result and self.tested:
            result, (tested, rival) = self.result, self.tested
            stale = tested.units != army.units
            verdict = "Before your last change" if stale else result.verdict
            tally = f"{verdict}: won {result.won}, drew {result.drawn}, lost {result.lost}"
            ui.text(tally, area.take_top(17), theme.STRONG, theme.MUTED if stale else theme.CHOICE)
            ui.text(f"{result.share} against {rival.name}, on {result.map}", area, theme.NOTE, theme.MUTED)
        else:
            words = f"The {trial.PLAYER} plays both armies for {trial.GAMES} matches, while you go on building."
            ui.paragraph(words, area, theme.NOTE, theme.MUTED, lines=2)
