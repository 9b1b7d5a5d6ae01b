"""Joins a campaign's battle: keeps it in the run's file, offers the withdrawal, and leads on to the aftermath."""

from game.campaign import words
from game.campaign.keeping import KeptRun
from game.ui.battle.companion import Companion, Host
from game.ui.campaign.camp import unsaved
from game.ui.campaign.withdrawal import Withdrawal
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.records.companion import draw_unsaved


class Campaigner(Companion):
    leads_on = True

    def __init__(self, kept: KeptRun) -> None:
        self._kept = kept

    def changed(self, battle: Host) -> None:
        was_saved = not self._kept.fault
        self._kept.keep(battle.match)
        if was_saved and self._kept.fault:
            battle.app.toast(unsaved(self._kept), 10)

    def draw(self, battle: Host, ui: Ui) -> None:
        self.keeps_match = not self._kept.fault
        if self._kept.fault:
            draw_unsaved(ui, battle.table, unsaved(self._kept))
        elif battle.deciding and (reminder := words.last_chance(self._kept.run, battle.match.world)):
            button = Box(battle.table.right - 212, battle.table.y + 26, 200, 28)
            ui.cover(button)
            if ui.button("Last turn to withdraw", button, icon="flag", tip=reminder):
                self.concession(battle).act()

    def concession(self, battle: Host) -> Option:
        run, world = self._kept.run, battle.match.world
        terms = words.withdrawal(run, world)
        asking = Withdrawal(terms, words.risks(run, world), Option(terms.title, battle.conductor.concede, "w", "flag"))
        return Option(terms.title, lambda: battle.app.push(asking), "w", "flag")

    def ending(self, battle: Host) -> list[Option]:
        go, match = battle.app.go, battle.match
        return [
            Option("The aftermath", lambda: battle.app.close(battle), "confirm", "people"),
            Option("Review", lambda: go.review(match), "r", "chart"),
            Option("Replay", lambda: go.replay(match), "p", "play"),
        ]
