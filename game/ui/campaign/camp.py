"""A run as its screens share it: which offer is being looked at, and the way to make a choice."""

from game.campaign.choices import Choice, Refused
from game.campaign.keeping import KeptRun
from game.campaign.run import Offer, Run
from game.ui.scene import Shell


class Camp:
    def __init__(self, app: Shell, kept: KeptRun) -> None:
        self.app, self.kept = app, kept
        self.picked = first_pick(kept.run)
        """Which offer is being looked at. Nothing binds until the company marches."""

    @property
    def run(self) -> Run:
        return self.kept.run

    @property
    def offer(self) -> Offer:
        return self.run.offers[self.picked]

    def choose(self, choice: Choice) -> bool:
        """Whether it was made. If not, the player is told why."""
        try:
            self.kept.choose(choice)
        except Refused as refused:
            self.app.refuse(str(refused))
            return False
        if self.kept.fault:
            self.app.toast(unsaved(self.kept), 10)
        return True


def first_pick(run: Run) -> int:
    """Someone who only presses Enter begins with the lightest battle."""
    return 0 if run.reports else min(range(len(run.offers)), key=lambda index: run.offers[index].pay, default=0)


def unsaved(kept: KeptRun) -> str:
    return f"The run could not be saved: {kept.fault}. Play goes on, and the last save is whole."
