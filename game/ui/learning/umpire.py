"""The companion of a challenge: it keeps the best result, and awards the stars."""

from collections.abc import Callable
from functools import partial

from game.formats.challenges import MOST_STARS, Challenge, challenges, result_of
from game.ui import theme
from game.ui.battle.companion import Companion, Host
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.learning.progress import record_result


class Umpire(Companion):
    def __init__(self, challenge: Challenge) -> None:
        self.challenge, self.best = challenge, False

    def changed(self, battle: Host) -> None:
        if (world := battle.match.world).result.winner:
            self.best = record_result(battle.app.settings, self.challenge, result_of(world))

    def menu(self, battle: Host) -> list[Option]:
        return [self._again(battle)]

    def ending(self, battle: Host) -> list[Option]:
        later = challenges()[challenges().index(self.challenge) + 1 :]
        if not later or battle.match.world.result.winner != "red":
            return [self._again(battle)]
        following = Option("Next challenge", lambda: battle.app.go.challenges(later[0], battle), "n", "right")
        return [following, self._again(battle)]

    def result_rows(self, battle: Host) -> list[Callable[[Ui, Box], None]]:
        return [partial(self._draw_stars, battle)]

    def _draw_stars(self, battle: Host, ui: Ui, row: Box) -> None:
        stars = result_of(battle.match.world).stars
        ui.rect(row, theme.WELL, theme.LINE, theme.CORNER)
        row = row.inset(16, 0)
        if self.best and stars:
            ui.text("Your best yet", row, theme.STRONG, theme.CHOICE, "right")
        for number in range(MOST_STARS):
            ui.icon("star", row.take_left(22, 4), theme.CHOICE if number < stars else theme.EDGE, 22)
        text = f"{stars} of {MOST_STARS} stars, counting one for the win" if stars else "Stars count only with a win"
        ui.text(text, row.inset(8, 0), theme.BODY, theme.TEXT if stars else theme.MUTED)

    def _again(self, battle: Host) -> Option:
        return Option("Try again", lambda: battle.app.go.challenge(self.challenge, battle), "t", "again")
