"""Match set-up: the map, the mission, each side's player and army, and the options."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.ai.players import DEFAULT_PLAYER, PLAYERS
from game.formats.armies import DEFAULT_ARMY, load_army
from game.formats.errors import BadInput
from game.formats.generator.request import is_random
from game.formats.map_report import facts, ruleset_of
from game.formats.maps import DEFAULT_MAP, LoadedMap, is_map, load_map, shipped_maps
from game.formats.rulesets import load_ruleset
from game.formats.scenarios import Terms, missions_on, scenario_on
from game.formats.standard.recipes import USUAL_MISSION, recipes
from game.match import Match
from game.model.battlefield import MOST_TURNS
from game.model.cards import Army
from game.model.components import TurnOrder
from game.model.mission import Mission
from game.model.muster import army_in, pitched_battle
from game.model.ruleset import STANDARD, Ruleset
from game.model.sides import SIDES, BySide, Side, other
from game.rules.phrases import counted
from game.ui import theme
from game.ui.armies.cards import draw_unit
from game.ui.armies.picker import ArmyPicker, listed_armies
from game.ui.battle.seats import HUMAN, POST, solo_players
from game.ui.board.pen import Pen
from game.ui.board.still import mark
from game.ui.board.view import BoardView
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.maps import rolling
from game.ui.maps.chooser import MapChooser
from game.ui.missions import choosing
from game.ui.missions.briefing import Briefing
from game.ui.rulesets.house_rules import HouseRules
from game.ui.rulesets.offers import OfferedRuleset, offers, summary
from game.ui.scene import Scene

UNEVEN = 0.1
"""Points that differ by more than this share of the larger army's get a warning."""
_LEVELS = {
    "recruit": "The computer, going easy on you. Start here.",
    "veteran": "The computer, playing to win.",
    "elite": "The computer at its strongest, and slowest.",
}
_UNNAMED = {HUMAN: "Name, if you like", POST: "Who you will send the file to"}
_ORDERS: dict[TurnOrder, str] = {"alternating": "Alternating", "strategy": "Strategy order"}
_ORDER_NOTES = {"alternating": "Up to three units a go (A1)", "strategy": "One unit a go, lowest SR first (A6)"}
_ARMY_KEYS = BySide("r", "b")
_OPTION_HEIGHT, _MISSION_HEIGHT = 88, 186
_TABS = "Players and armies", "Mission", "Map and options"


class Choices(Struct):
    map: str = DEFAULT_MAP
    mission: str = USUAL_MISSION
    attacker: Side = "red"
    """Neither is used on a map that is a mission itself."""
    players: BySide[str] = BySide(HUMAN, "recruit")
    names: BySide[str] = BySide("", "")
    armies: BySide[str] = BySide(DEFAULT_ARMY, DEFAULT_ARMY)
    ruleset: str = ""
    """A name or a path. Empty leaves it to the map."""
    order: TurnOrder = "alternating"
    turns: Annotated[int, Meta(ge=0, le=MOST_TURNS)] = 0
    """0 leaves it to the map."""
    seed: Annotated[str, Meta(pattern=r"\A[0-9]{0,18}\Z")] = ""


class MatchSetup(Scene):
    def __init__(self, map: str = "", hot_seat: bool = False, army: str = "") -> None:
        """It opens with the last choices, apart from a map or an army for Red that is given here."""
        self._given, self.hot_seat = (map, army), hot_seat
        self._memory = "hot-seat set-up" if hot_seat else "set-up"
        self._board: BoardView | None = None
        self._foreseen: tuple[LoadedMap, Terms, choosing.Prospect] | None = None
        self._offers = offers()[0]
        self._maps_ruleset: Ruleset | None = None
        self._chosen_ruleset: OfferedRuleset | None = None

    @property
    def ruleset(self) -> Ruleset:
        return self._offer.ruleset

    @property
    def _usual_offer(self) -> OfferedRuleset:
        usual = self._maps_ruleset or STANDARD
        return next((each for each in self._offers if each.ruleset == usual), OfferedRuleset("", usual))

    @property
    def _offer(self) -> OfferedRuleset:
        return self._chosen_ruleset or self._usual_offer

    @property
    def _terms(self) -> Terms:
        choices = self.choices
        red, blue = (self.armies[side] if self.map.brings_army(side) else None for side in SIDES)
        terms = Terms(red, blue, self.ruleset, choices.order, choices.turns or None)
        return terms if self.map.drawn else terms._replace(mission=choices.mission, attacker=choices.attacker)

    @property
    def _prospect(self) -> choosing.Prospect:
        if not self._foreseen or self._foreseen[:2] != (self.map, self._terms):
            self._foreseen, self._board = (self.map, self._terms, choosing.prospect_of(self.map, self._terms)), None
        return self._foreseen[2]

    def opened(self) -> None:
        usual = Choices(players=BySide(HUMAN, HUMAN)) if self.hot_seat else Choices()
        last = self.app.settings.recall(self._memory, Choices, usual)
        players = (last.players[side] for side in SIDES)
        last.players = BySide(*(each if each in (HUMAN, POST, *PLAYERS) else DEFAULT_PLAYER for each in players))
        last.mission = last.mission if last.mission in recipes() else USUAL_MISSION
        # The usual map and armies are in place first, to stand in for any file that has gone since.
        self.choices = replace(last, map=usual.map, armies=usual.armies, ruleset=usual.ruleset)
        self.map, self.armies = load_map(usual.map), BySide(load_army(usual.armies.red), load_army(usual.armies.blue))
        if last.map != usual.map:
            with self._if_still_there():
                self._set_map(last.map)
                self.choices.players = last.players
        for side in SIDES:
            with self._if_still_there():
                self._set_army(side, last.armies[side])
        with self._if_still_there():
            self._set_ruleset(last.ruleset)
        map, army = self._given
        if map:
            self._set_map(map)
        if army:
            self._set_army("red", army)
            self._find_rival()

    @contextmanager
    def _if_still_there(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.app.toast(f"One of your last choices can no longer be used. {error}", 8)

    def closed(self) -> None:
        self.app.settings.remember(self._memory, self.choices)

    def dropped(self, path: Path) -> bool:
        if is_map(path):
            self._set_map(str(path))
        return is_map(path)

    def _set_map(self, map: str) -> None:
        """A side that had the old map's army gets the new map's. One that the player chose stays."""
        old, new = self.map, load_map(map)
        ruleset = ruleset_of(new)
        named = BySide((old.red_army, new.red_army), (old.blue_army, new.blue_army))
        for side in SIDES:
            before, after = (army or DEFAULT_ARMY for army in named[side])
            if self.choices.armies[side] == before != after:
                self._set_army(side, after)
        self.map, self.choices.map, self._maps_ruleset = new, map, ruleset
        if new.drawn and not self.hot_seat:
            self._seat_for(new.drawn.mission)

    def _seat_for(self, mission: Mission) -> None:
        players = self.choices.players
        person = next((side for side in SIDES if players[side] == HUMAN), SIDES[0])
        level = next((each for each in (players.blue, players.red) if each in PLAYERS), DEFAULT_PLAYER)
        self.choices.players = solo_players(mission, person, level)

    def _set_ruleset(self, source: str) -> None:
        self._offers = offers()[0]
        source = "" if source == self._usual_offer.source else source
        self._chosen_ruleset = OfferedRuleset(source, load_ruleset(source)) if source else None
        self.choices.ruleset = source

    def _set_army(self, side: Side, source: str) -> None:
        self.armies = self.armies.but(side, load_army(source))
        self.choices.armies = self.choices.armies.but(side, source)

    def _find_rival(self) -> None:
        ready = {each.source: each.army.points for each in listed_armies() if each.army and not each.own}
        self._set_army("blue", min(ready, key=lambda source: abs(ready[source] - self.armies.red.points)))

    def draw(self, ui: Ui) -> None:
        area, back = ui.page("Hot-seat" if self.hot_seat else "Against the computer", "Your choices are remembered")
        area = area.centred(min(area.w, 1500), min(area.h, 820))
        foot = area.take_bottom(theme.BUTTON_HEIGHT if ui.cramped else 48, theme.GUTTER)
        if not ui.cramped:
            left = area.take_left(area.w * 0.4, theme.GUTTER)
            mission = left.take_bottom(_MISSION_HEIGHT, theme.GUTTER)
            self._map(ui, ui.panel(left, "Map"))
            self._mission(ui, ui.panel(mission, "Mission"))
            options = area.take_bottom(_OPTION_HEIGHT + 20, theme.GUTTER)
            rules = ui.panel(area.take_bottom(56, theme.GUTTER))
            ui.words("Ruleset", rules, theme.LABEL, theme.MUTED, 10)
            self._ruleset(ui, rules.take_left(200, 12), rules.take_right(138, 12), rules)
            self._sides(ui, area)
            row = ui.panel(options)
            self._options(ui, row.take_left(row.w * 0.38, 16), *row.columns(2, 16))
        elif (tab := ui.fold("set-up", area, _TABS)) == "Players and armies":
            self._sides(ui, area)
        elif tab == "Mission":
            self._mission(ui, ui.panel(area.take_right(400, theme.GUTTER)))
            self._table(ui, area)
        else:
            self._map(ui, ui.panel(area.take_left(area.w * 0.66, theme.GUTTER)))
            with ui.scroll("options", ui.panel(area)) as rows:
                ui.text("Ruleset", rows.take_top(16, 6), theme.LABEL, theme.MUTED)
                self._ruleset(ui, rows.take_top(36, 6), rows.take_top(36, 6), rows.take_top(50, 6))
                self._options(ui, *(rows.take_top(_OPTION_HEIGHT, 6) for _ in range(3)))
        misfit = self._prospect.offer.misfit if self._prospect.offer else None
        seated = self.choices.players.red, self.choices.players.blue
        if POST in seated and HUMAN not in seated:
            misfit = "A match by post needs a person at this screen on the other side."
        if ui.button("Start the battle", foot.take_right(260, 16), "confirm", "play", True, misfit):
            self._start()
        self._balance(ui, foot)
        if back:
            self.app.close(self)

    def _map(self, ui: Ui, area: Box) -> None:
        row, battlefield, map = area.take_top(36, 8), self.map.battlefield, self.choices.map
        if ui.button("All maps", row.take_right(124, theme.GUTTER), "m", "map", tip="Your own maps are there too"):
            self.app.push(MapChooser(self._set_map, map))
        chosen = rolling.roll(ui, row.take_right(124, theme.GUTTER), map)
        maps = dict.fromkeys(shipped_maps(), "") | {chosen: "Random map" if is_random(map) else battlefield.title}
        chosen = ui.stepper("Map", row, maps, chosen, wraps=True)
        if is_random(map) and (adjusted := rolling.adjust(ui, area.take_top(32, 8), map)) != map:
            chosen = adjusted
        shown = self._prospect.scenario.battlefield if self._prospect.scenario else battlefield
        height = min(area.w * 0.76, area.h - (150 if is_random(map) else 80 if shown.briefing else 34))
        self._table(
            ui,
            area.take_left(area.w * 0.6, 12)
            if area.w > area.h * (1.3 if is_random(map) else 1.7)
            else area.take_top(height, 8),
        )
        if is_random(map):
            rolling.keep(ui, self.app, area.take_bottom(32, 6), map)
            ui.paragraph(battlefield.title, area, theme.HEADING, gap=4)
        with ui.scroll("briefing", area) as rows:
            ui.paragraph(facts(shown), rows, colour=theme.MUTED, gap=4)
            if shown.briefing:
                ui.paragraph(shown.briefing, rows, theme.Style(14))
        if chosen != self.choices.map:
            self._set_map(chosen)

    def _table(self, ui: Ui, view: Box) -> None:
        scenario = self._prospect.scenario
        if self._board is None:
            scenario = scenario or pitched_battle(self.map.battlefield, self.armies, self.ruleset)
            self._board = BoardView(Match.begin(scenario, 0).world)
            self._board.arrow_keys = self._board.follows = False
        self._board.draw(ui, view, under=[mark(self._mark_zones)])

    def _mission(self, ui: Ui, area: Box) -> None:
        choices, prospect = self.choices, self._prospect
        if not self.map.drawn:
            row = area.take_top(36, 6)
            if ui.button("All missions", row.take_right(150, theme.GUTTER), "n"):
                pick = partial(setattr, choices, "mission")
                self.app.push(choosing.MissionPicker(missions_on(self.map, self._terms), choices.mission, pick))
            choices.mission = choosing.choose_mission(ui, row, choices.mission)
        row = area.take_top(36, 8)
        if ui.button("Briefing", row.take_right(150, theme.GUTTER), "briefing", unavailable=prospect.refusal):
            assert prospect.scenario
            people = [side for side in SIDES if choices.players[side] == HUMAN]
            self.app.push(Briefing(Match.begin(prospect.scenario, 0).world, people, "Back to the set-up"))
        if self.map.drawn:
            ui.text(self.map.battlefield.title, row, theme.HEADING)
        else:
            choices.attacker = choosing.choose_attacker(ui, row, choices.mission, choices.attacker)
        with ui.scroll("mission", area) as rows:
            choosing.describe(ui, rows, prospect)

    def _mark_zones(self, pen: Pen) -> None:
        """The board picks out only the side that deploys first, and here that is not yet known."""
        assert self._board
        if first := self._board.world.decision.side:
            zone, colour = self.map.battlefield.zones[other(first)], theme.SIDE[other(first)]
            pen.wash(zone, colour, 0.13)
            pen.outline(zone, colour, 2)

    def _sides(self, ui: Ui, area: Box) -> None:
        for side, box in zip(SIDES, area.columns(2), strict=True):
            self._side(ui, box, side)

    def _army(self, side: Side) -> Army:
        """On a map that is a mission, all that the side will have."""
        scenario = self._prospect.scenario
        return army_in(scenario, side) if self.map.drawn and scenario else self.armies[side]

    def _side(self, ui: Ui, box: Box, side: Side) -> None:
        choices, army, title, mission = self.choices, self._army(side), side.title(), self._prospect.offer
        area = ui.panel(box, border=theme.SIDE_SHADE[side])
        head = area.take_top(32, 8)
        ui.emblem(side, head.take_left(24, 10), 24)
        ui.words(title, head, theme.TITLE, theme.SIDE_TEXT[side], 10)
        head.take_right(ui.text(f"{army.points} points", head, theme.HEADING, align="right"), 8)
        ui.text(mission.roles[side] if mission else "", head, theme.STRONG, theme.CHOICE)
        players = {HUMAN: "Person", POST: "By post"} | {level: level.title() for level in _LEVELS}
        player = ui.choice(area.take_top(36, 8), players, choices.players[side])
        choices.players, row = choices.players.but(side, player), area.take_top(36)
        if player in (HUMAN, POST):
            name = ui.field(f"{title}’s name", row, choices.names[side], _UNNAMED[player])
            choices.names = choices.names.but(side, name)
        else:
            ui.text(_LEVELS.get(player, ""), row, theme.BODY, theme.MUTED, "centre")
        ui.divider(area, 10)
        row = area.take_top(36, 6)
        ui.name(f"{title}’s army", button := row.take_right(108, 8))
        fixed = None if self.map.brings_army(side) else f"This mission gives {title} its units (N1)."
        if ui.button("Change", button, _ARMY_KEYS[side], unavailable=fixed, tip="Choose another army"):
            self.app.push(ArmyPicker(f"{title}’s army", partial(self._set_army, side), choices.armies[side], side))
        ui.text(army.name, row, theme.HEADING)
        with ui.scroll(f"{side} units", area) as rows:
            for unit in army.units:
                if ui.visible(row := rows.take_top(max(28, min(40, area.h // len(army.units))))):
                    draw_unit(ui, unit, side, row)

    def _ruleset(self, ui: Ui, stepper: Box, button: Box, note: Box) -> None:
        labels = {each.source: each.label for each in (*self._offers, self._usual_offer, self._offer)}
        if (chosen := ui.stepper("Ruleset", stepper, labels, self._offer.source, wraps=True)) != self._offer.source:
            self._set_ruleset(chosen)
        if ui.button("House rules", button, "h", tip="See every switch of a ruleset, and make one of your own"):
            self.app.push(HouseRules(self._set_ruleset, self._offer))
        own = self._maps_ruleset
        text = f"This map is made for {own.name}." if own and own != self.ruleset else summary(self.ruleset)
        height = min(note.h, ui.measure(text, note.w, theme.NOTE)[1])
        ui.paragraph(text, note.centred(note.w, height), theme.NOTE, theme.MUTED, lines=int(note.h // theme.NOTE.line))

    def _options(self, ui: Ui, order: Box, length: Box, seed: Box) -> None:
        choices, own = self.choices, self.map.battlefield.turns
        for cell, label in (order, "Turn order"), (length, "Length"), (seed, "Seed"):
            ui.text(label, cell.take_top(16, 6), theme.LABEL, theme.MUTED)
        choices.order = ui.choice(order.take_top(36, 8), _ORDERS, choices.order)
        ui.paragraph(_ORDER_NOTES[choices.order], order, theme.NOTE, theme.MUTED)
        shown = choices.turns or own
        lengths = {turns: counted(turns, "turn") for turns in sorted({*range(2, 13), own, shown})}
        if (turns := ui.stepper("Length", length.take_top(36, 8), lengths, shown)) != shown:
            choices.turns = 0 if turns == own else turns
        ui.paragraph(f"This map is made for {own}", length, theme.NOTE, theme.MUTED)
        typed = ui.field("Seed", seed.take_top(36, 8), choices.seed, "Random", 18)
        choices.seed = "".join(letter for letter in typed if letter in "0123456789")
        ui.paragraph("A number fixes the dice", seed, theme.NOTE, theme.MUTED)

    def _balance(self, ui: Ui, row: Box) -> None:
        if self.map.drawn:
            return
        warning = unevenness(self.armies) or overspending(self.armies)
        colour = theme.MARKER if warning else theme.MUTED
        ui.icon("warning" if warning else "check", row.take_left(32, 6), colour, 20)
        even = f"The armies are even: {self.armies.red.points} points against {self.armies.blue.points}."
        ui.text(warning or even, row, theme.BUTTON, colour)

    def _start(self) -> None:
        choices = self.choices
        seed = int(choices.seed) if choices.seed else None
        match = Match.begin(scenario_on(self.map, self._terms), seed)
        names = BySide(
            *(choices.names[side].strip() if choices.players[side] in (HUMAN, POST) else "" for side in SIDES)
        )
        self.app.go.battle(match, choices.players, names, instead_of=self)


def overspending(armies: BySide[Army]) -> str:
    over = [f"{side.title()}’s army is {armies[side].overspent}." for side in SIDES if armies[side].overspent]
    return " ".join(over)


def unevenness(armies: BySide[Army]) -> str:
    """A warning, or nothing when the points are near enough."""
    weaker, stronger = sorted(SIDES, key=lambda side: armies[side].points)
    less, more = armies[weaker].points, armies[stronger].points
    if more - less <= UNEVEN * more:
        return ""
    return f"The armies are uneven: {stronger.title()} has {more} points against {weaker.title()}’s {less}."
