"""The mission in match set-up: the panel that says what the choices so far would make, and the list of all."""

from collections.abc import Callable, Sequence
from functools import partial

from game.formats.scenarios import missions_on
from game.formats.standard.offers import MissionOffer
from game.formats.standard.recipes import recipe_named, recipes
from game.match import Match
from game.model.sides import SIDES, Side
from game.ui import theme
from game.ui.battle.seats import HUMAN
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui
from game.ui.missions.briefing import Briefing
from game.ui.scene import Scene, Shell
from game.ui.setup.draft import MatchDraft, Prospect

_ATTACKERS: dict[Side, str] = {side: f"{side.title()} attacks" for side in SIDES}


def draw_mission_panel(ui: Ui, area: Box, app: Shell, draft: MatchDraft) -> None:
    choices, prospect = draft.choices, draft.prospect
    if not draft.map.drawn:
        row = area.take_top(36, 6)
        if ui.button("All missions", row.take_right(150, theme.GUTTER), "n"):
            pick = partial(setattr, choices, "mission")
            app.push(MissionPicker(missions_on(draft.map, draft.terms), choices.mission, pick))
        titles = {each.name: each.title for each in recipes().values()}
        choices.mission = ui.stepper("Mission", row, titles, choices.mission, wraps=True)
    row = area.take_top(36, 8)
    if ui.button("Briefing", row.take_right(150, theme.GUTTER), "briefing", unavailable=prospect.refusal):
        assert prospect.scenario
        people = [side for side in SIDES if choices.players[side] == HUMAN]
        app.push(Briefing(Match.begin(prospect.scenario, 0).world, people, "Back to the set-up"))
    if draft.map.drawn:
        ui.text(draft.map.battlefield.title, row, theme.HEADING)
    elif recipe_named(choices.mission).sides_differ:
        choices.attacker = ui.choice(row, _ATTACKERS, choices.attacker)
    else:
        ui.text("Both sides have the same goals", row, theme.BODY, theme.MUTED)
    with ui.scroll("mission", area) as rows:
        ui.paragraph(_summary(prospect), rows)


def _summary(prospect: Prospect) -> list[Span]:
    if prospect.offer:
        return _words(prospect.offer)
    if prospect.refusal:
        return [Span(prospect.refusal, theme.PENALTY, verbatim=True)]
    return [Span("This map is a mission, with goals of its own. The briefing lists them.")]


def _words(mission: MissionOffer) -> list[Span]:
    note, colour = (mission.misfit, theme.PENALTY) if mission.misfit else (" ".join(mission.changes), theme.CHOICE)
    return [Span(mission.summary), *[Span(f"\n{note}", colour, verbatim=True)] * bool(note)]


class MissionPicker(Scene):
    overlay = True

    def __init__(self, offers: Sequence[MissionOffer], current: str, pick: Callable[[str], object]) -> None:
        self.offers, self.current, self.pick = offers, current, pick

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(800, 580, "Missions")
        cancelled = ui.button("Cancel", area.take_bottom(theme.BUTTON_HEIGHT, 8).take_right(140), "back")
        with ui.scroll("missions", area) as rows:
            for each in self.offers:
                if self._row(ui, rows, each):
                    self.app.close(self)
                    self.pick(each.name)
        if cancelled:
            self.app.close(self)

    def _row(self, ui: Ui, rows: Box, mission: MissionOffer) -> bool:
        words = _words(mission)
        height = ui.measure(words, rows.w - 164)[1]
        ui.rect(row := rows.take_top(max(56, height + 16), 4), theme.WELL if mission.misfit else theme.RAISED)
        picked = ui.row(mission.title, row, mission.name == self.current, unavailable=mission.misfit)
        row = row.inset(12, 0)
        ui.text(mission.title, row.take_left(140), theme.HEADING, theme.SPENT if mission.misfit else theme.TEXT)
        ui.paragraph(words, row.centred(row.w, height))
        return picked
