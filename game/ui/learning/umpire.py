"""The companion of a challenge: it keeps the best result, and awards the stars."""

from collections.abc import Callable
from functools import partial

from game.formats.challenges import Challenge, challenges
from game.ui import theme
from game.ui.battle.companion import Companion, Host
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.learning.progress import record_result


def draw_feat(ui: Ui, row: Box, feat: str, earned: bool) -> None:
    ui.icon("star", row.take_left(18, 8), theme.CHOICE if earned else theme.EDGE, 18)
    ui.text(feat, row, theme.BODY, theme.TEXT if earned else theme.MUTED)


class Umpire(Companion):
    def __init__(self, challenge: Challenge) -> None:
        self.challenge, self.best = challenge, False

    def changed(self, battle: Host) -> None:
        if (world := battle.match.world).result.winner:
            self.best = record_result(battle.app.settings, self.challenge, self.challenge.outcome(world))

    def menu(self, battle: Host) -> list[Option]:
        brief, feats = self.challenge.brief, self.challenge.feats(battle.match.world)
        text = f"{brief.briefing}\n\n{brief.advice}\n\nA star for each: {'; '.join(feats).lower()}."
        return [
            Option("Briefing", lambda: battle.app.tell(self.challenge.title, text), "b", "flag"),
            self._again(battle),
        ]

    def ending(self, battle: Host) -> list[Option]:
        later = challenges()[challenges().index(self.challenge) + 1 :]
        if not later or battle.match.world.result.winner != "red":
            return [self._again(battle)]
        following = Option("Next challenge", lambda: battle.app.go.challenges(later[0], battle), "n", "right")
        return [following, self._again(battle)]

    def result_rows(self, battle: Host) -> list[Callable[[Ui, Box], None]]:
        return [partial(self._draw_stars, battle)]

    def _draw_stars(self, battle: Host, ui: Ui, row: Box) -> None:
        feats = self.challenge.feats(battle.match.world)
        ui.rect(row, theme.WELL, theme.LINE, theme.CORNER)
        row = row.inset(16, 0)
        if self.best and feats["Win"]:
            ui.text("Your best yet", row, theme.STRONG, theme.CHOICE, "right")
        for feat, earned in feats.items():
            draw_feat(ui, row.take_left(ui.width(feat) + 28, 24), feat, earned)

    def _again(self, battle: Host) -> Option:
        return Option("Try again", lambda: battle.app.go.challenge(self.challenge, battle), "t", "again")
