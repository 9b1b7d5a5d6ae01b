"""A new name for a squad, or for the company."""

from game.campaign.campaigns import LONGEST_NAME
from game.campaign.choices import Rename, refusal
from game.campaign.company import Member
from game.ui import theme
from game.ui.campaign.camp import Camp
from game.ui.campaign.passages import write
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene


class Renaming(Scene):
    overlay = True

    def __init__(self, camp: Camp, member: Member | None) -> None:
        """With no member, it is the company that is renamed."""
        self._camp, self._id = camp, member.id if member else None
        self._old = self._name = member.name if member else camp.run.name

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(500, 222, f"Rename {self._old}")
        self._name = ui.field("Name", area.take_top(42, 8), self._name, "A name", LONGEST_NAME, focus=True)
        choice, row = Rename(self._id, self._name), area.take_bottom(theme.BUTTON_HEIGHT)
        why_not = refusal(self._camp.run, choice)
        write(ui, why_not or "", area, colour=theme.PENALTY, lines=2)
        renamed = ui.button("Rename", row.take_right(160, theme.GUTTER), "confirm", "edit", True, why_not)
        if (renamed and self._camp.choose(choice)) or ui.button("Cancel", row.take_right(130), "back"):
            self.app.close(self)
