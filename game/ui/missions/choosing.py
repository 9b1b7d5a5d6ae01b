"""The mission in match set-up: what the choices so far would make, the panel that says so, and the list of all."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.formats.errors import BadInput
from game.formats.maps import LoadedMap
from game.formats.scenarios import Terms, army_for, scenario_on
from game.formats.standard.offers import Offer, offer
from game.formats.standard.recipes import USUAL_MISSION, recipe_named, recipes
from game.model.scenario import Scenario
from game.model.sides import SIDES, BySide, Side
from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene

_ATTACKERS: dict[Side, str] = {side: f"{side.title()} attacks" for side in SIDES}


class Prospect(NamedTuple):
    scenario: Scenario | None
    """None if it is refused."""
    refusal: str = ""
    offer: Offer | None = None
    """The standard mission, unless the map is a mission itself or has no room for any match."""


def prospect_of(loaded: LoadedMap, terms: Terms) -> Prospect:
    try:
        plain = scenario_on(loaded, terms._replace(mission=None))
    except BadInput as error:
        return Prospect(None, str(error))
    if loaded.drawn:
        return Prospect(plain)
    armies = BySide(*(army_for(side, loaded, terms) for side in SIDES))
    chosen = offer(recipe_named(terms.mission or USUAL_MISSION), plain, armies, terms.attacker or "red")
    return Prospect(chosen.scenario, chosen.misfit or "", chosen)


def choose_mission(ui: Ui, row: Box, name: str) -> str:
    return ui.stepper("Mission", row, {each.name: each.title for each in recipes().values()}, name, wraps=True)


def choose_attacker(ui: Ui, row: Box, name: str, attacker: Side) -> Side:
    if recipe_named(name).sides_differ:
        return ui.choice(row, _ATTACKERS, attacker)
    ui.text("Both sides have the same goals", row, theme.BODY, theme.MUTED)
    return attacker


def describe(ui: Ui, rows: Box, prospect: Prospect) -> None:
    if prospect.offer:
        ui.paragraph(_words(prospect.offer), rows)
    elif prospect.refusal:
        ui.paragraph([Span(prospect.refusal, theme.PENALTY, verbatim=True)], rows)
    else:
        ui.paragraph("This map is a mission, with goals of its own. The briefing lists them.", rows)


def _words(mission: Offer) -> list[Span]:
    note, colour = (mission.misfit, theme.PENALTY) if mission.misfit else (" ".join(mission.changes), theme.CHOICE)
    return [Span(mission.summary), *[Span(f"\n{note}", colour, verbatim=True)] * bool(note)]


class MissionPicker(Scene):
    overlay = True

    def __init__(self, offers: Sequence[Offer], current: str, pick: Callable[[str], object]) -> None:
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

    def _row(self, ui: Ui, rows: Box, mission: Offer) -> bool:
        words = _words(mission)
        height = ui.measure(words, rows.w - 164)[1]
        ui.rect(row := rows.take_top(max(56, height + 16), 4), theme.WELL if mission.misfit else theme.RAISED)
        picked = ui.row(mission.title, row, mission.name == self.current, unavailable=mission.misfit)
        row = row.inset(12, 0)
        ui.text(mission.title, row.take_left(140), theme.HEADING, theme.SPENT if mission.misfit else theme.TEXT)
        ui.paragraph(words, row.centred(row.w, height))
        return picked
