"""Joins a campaign's battle: keeps it in the run's file, offers the withdrawal, and leads on to the aftermath."""

from game.campaign import words
from game.campaign.keeping import KeptRun
from game.ui.battle.companion import Companion, Host
from game.ui.campaign.camp import unsaved
from game.ui.campaign.passages import Reading
from game.ui.dialogs import Option
from game.ui.kit.widgets import Ui
from game.ui.records.companion import draw_unsaved


class Campaigner(Companion):
    leads_on = True

    def __init__(self, kept: KeptRun) -> None:
        self._kept, self._reminded = kept, False

    def changed(self, battle: Host) -> None:
        was_saved = not self._kept.fault
        self._kept.keep(battle.match)
        if was_saved and self._kept.fault:
            battle.app.toast(unsaved(self._kept), 10)

    def draw(self, battle: Host, ui: Ui) -> None:
        self.keeps_match = not self._kept.fault
        if self._kept.fault:
            draw_unsaved(ui, battle.table, unsaved(self._kept))
        if (
            not self._reminded
            and battle.deciding
            and (reminder := words.last_chance(self._kept.run, battle.match.world))
        ):
            self._reminded = True
            battle.app.toast(reminder, 6)

    def concession(self, battle: Host) -> Option:
        terms = words.withdrawal(self._kept.run, battle.match.world)
        asking = Reading([terms], Option(terms.title, battle.conductor.concede, "w", "flag"))
        return Option(terms.title, lambda: battle.app.push(asking), "w", "flag")

    def ending(self, battle: Host) -> list[Option]:
        go, match = battle.app.go, battle.match
        return [
            Option("The aftermath", lambda: battle.app.close(battle), "confirm", "people"),
            Option("Review", lambda: go.review(match), "r", "chart"),
            Option("Replay", lambda: go.replay(match), "p", "play"),
        ]
