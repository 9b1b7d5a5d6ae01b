"""A match that is being set up: the player's choices, the files that they name, and what they would make."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.ai.players import DEFAULT_PLAYER, PLAYERS
from game.formats.armies import DEFAULT_ARMY, load_army
from game.formats.errors import BadInput
from game.formats.maps import DEFAULT_MAP, LoadedMap, load_map
from game.formats.rulesets import load_ruleset
from game.formats.scenarios import Terms, army_for, ruleset_of, scenario_on
from game.formats.standard.offers import MissionOffer, offer
from game.formats.standard.recipes import USUAL_MISSION, recipe_named, recipes
from game.match import Match
from game.model.battlefield import MOST_TURNS
from game.model.cards import Army
from game.model.components import TurnOrder
from game.model.mission import Mission
from game.model.muster import army_in
from game.model.ruleset import STANDARD, Ruleset
from game.model.scenario import Scenario
from game.model.sides import SIDES, BySide, Side
from game.ui.armies.picker import ready_armies
from game.ui.battle.seats import HUMAN, POST, solo_players
from game.ui.setup.rulesets import OfferedRuleset, offers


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


class Prospect(NamedTuple):
    """What a map and some terms would make."""

    map: LoadedMap
    terms: Terms
    scenario: Scenario | None
    """None if it is refused."""
    refusal: str = ""
    offer: MissionOffer | None = None
    """The standard mission, unless the map is a mission itself or has no room for any match."""


def prospect_of(map: LoadedMap, terms: Terms) -> Prospect:
    try:
        plain = scenario_on(map, terms._replace(mission=None))
    except BadInput as error:
        return Prospect(map, terms, None, str(error))
    if map.drawn:
        return Prospect(map, terms, plain)
    armies = BySide(*(army_for(side, map, terms) for side in SIDES))
    chosen = offer(recipe_named(terms.mission or USUAL_MISSION), plain, armies, terms.attacker or "red")
    return Prospect(map, terms, chosen.scenario, chosen.misfit or "", chosen)


def foresee(choices: Choices, map: str) -> Prospect:
    """For a worker: what the choices would make on another map."""
    draft = MatchDraft(hot_seat=True)
    draft.restore(choices)
    draft.set_map(map)
    return draft.prospect


class MatchDraft:
    def __init__(self, hot_seat: bool) -> None:
        self.hot_seat = hot_seat
        self.choices = Choices(players=BySide(HUMAN, HUMAN)) if hot_seat else Choices()
        self.map, self.armies = load_map(DEFAULT_MAP), BySide(load_army(DEFAULT_ARMY), load_army(DEFAULT_ARMY))
        self.maps_ruleset: Ruleset | None = None
        self._offered = offers()[0]
        self._chosen_ruleset: OfferedRuleset | None = None
        self._prospect: Prospect | None = None

    def restore(self, last: Choices) -> list[BadInput]:
        """Take up earlier choices. The usual ones stand in for files that have gone, whose faults are returned."""
        faults: list[BadInput] = []

        @contextmanager
        def if_still_there() -> Iterator[None]:
            try:
                yield
            except BadInput as fault:
                faults.append(fault)

        usual, seated = self.choices, (last.players[side] for side in SIDES)
        players = BySide(*(each if each in (HUMAN, POST, *PLAYERS) else DEFAULT_PLAYER for each in seated))
        mission = last.mission if last.mission in recipes() else USUAL_MISSION
        self.choices = replace(last, map=usual.map, armies=usual.armies, ruleset=usual.ruleset, mission=mission)
        if last.map != usual.map:
            with if_still_there():
                self.set_map(last.map)
        self.choices.players = players
        for side in SIDES:
            with if_still_there():
                self.set_army(side, last.armies[side])
        with if_still_there():
            self.set_ruleset(last.ruleset)
        return faults

    def set_map(self, source: str, foreseen: Prospect | None = None) -> None:
        """A side that had the old map's army gets the new map's. One that the player chose stays."""
        old, new = self.map, foreseen.map if foreseen else load_map(source)
        ruleset = ruleset_of(new)
        named = BySide((old.red_army, new.red_army), (old.blue_army, new.blue_army))
        for side in SIDES:
            before, after = (army or DEFAULT_ARMY for army in named[side])
            if self.choices.armies[side] == before != after:
                self.set_army(side, after)
        self.map, self.choices.map, self.maps_ruleset, self._prospect = new, source, ruleset, foreseen
        if new.drawn and not self.hot_seat:
            self._seat_for(new.drawn.mission)

    def _seat_for(self, mission: Mission) -> None:
        players = self.choices.players
        person = next((side for side in SIDES if players[side] == HUMAN), SIDES[0])
        level = next((each for each in (players.blue, players.red) if each in PLAYERS), DEFAULT_PLAYER)
        self.choices.players = solo_players(mission, person, level)

    def set_army(self, side: Side, source: str) -> None:
        self.armies = self.armies.but(side, load_army(source))
        self.choices.armies = self.choices.armies.but(side, source)

    def match_red_army(self) -> None:
        """Give Blue the ready army that is nearest to it in points."""
        ready = {each.source: each.army.points for each in ready_armies() if each.army}
        self.set_army("blue", min(ready, key=lambda source: abs(ready[source] - self.armies.red.points)))

    def fielded(self, side: Side) -> Army:
        """Its army, or on a map that is a mission, all that it will have."""
        scenario = self.prospect.scenario
        return army_in(scenario, side) if self.map.drawn and scenario else self.armies[side]

    def set_ruleset(self, source: str) -> None:
        self._offered = offers()[0]
        source = "" if source == self._usual_ruleset.source else source
        self._chosen_ruleset = OfferedRuleset(source, load_ruleset(source)) if source else None
        self.choices.ruleset = source

    @property
    def _usual_ruleset(self) -> OfferedRuleset:
        usual = self.maps_ruleset or STANDARD
        return next((each for each in self._offered if each.ruleset == usual), OfferedRuleset("", usual))

    @property
    def rules(self) -> OfferedRuleset:
        return self._chosen_ruleset or self._usual_ruleset

    @property
    def rules_on_offer(self) -> list[OfferedRuleset]:
        return [*self._offered, self._usual_ruleset, self.rules]

    @property
    def terms(self) -> Terms:
        choices = self.choices
        red, blue = (self.armies[side] if self.map.brings_army(side) else None for side in SIDES)
        terms = Terms(red, blue, self.rules.ruleset, choices.order, choices.turns or None)
        return terms if self.map.drawn else terms._replace(mission=choices.mission, attacker=choices.attacker)

    @property
    def prospect(self) -> Prospect:
        if not self._prospect or self._prospect.terms != self.terms:
            self._prospect = prospect_of(self.map, self.terms)
        return self._prospect

    @property
    def why_not_start(self) -> str | None:
        seated = self.choices.players.red, self.choices.players.blue
        if POST in seated and HUMAN not in seated:
            return "A match by post needs a person at this screen on the other side."
        return self.prospect.offer.misfit if self.prospect.offer else None

    @property
    def names(self) -> BySide[str]:
        names, players = self.choices.names, self.choices.players
        return BySide(*(names[side].strip() if players[side] in (HUMAN, POST) else "" for side in SIDES))

    def begin(self) -> Match:
        return Match.begin(scenario_on(self.map, self.terms), int(self.choices.seed) if self.choices.seed else None)
