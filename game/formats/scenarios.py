"""The scenario that a map makes, with the armies and the options that the players chose."""

from pathlib import Path
from typing import NamedTuple, get_args

from msgspec.structs import replace

from game.formats.armies import DEFAULT_ARMY, load_army
from game.formats.drawn import brings_none, drawn_scenario
from game.formats.errors import BadInput, quoted, suggestion
from game.formats.given import name_or_path, whole
from game.formats.map_report import check_room, check_start, ruleset_of
from game.formats.maps import LoadedMap
from game.formats.rulesets import load_ruleset
from game.formats.standard.fitting import Misfit, fitted
from game.formats.standard.offers import Offer, offers
from game.formats.standard.recipes import USUAL_MISSION, recipe_named
from game.model.battlefield import MOST_TURNS
from game.model.cards import Army
from game.model.components import TurnOrder
from game.model.muster import pitched_battle
from game.model.ruleset import STANDARD, Ruleset
from game.model.scenario import Scenario
from game.model.sides import SIDES, BySide, Side


class Terms(NamedTuple):
    """What the players chose. None leaves it to the map."""

    red_army: str | Path | Army | None = None
    blue_army: str | Path | Army | None = None
    ruleset: str | Path | Ruleset | None = None
    order: TurnOrder | None = None
    turns: int | None = None
    mission: str | None = None
    """A standard mission's name."""
    attacker: Side | None = None


def scenario_on(loaded: LoadedMap, terms: Terms, usual: Ruleset = STANDARD) -> Scenario:
    """`usual` is the ruleset when neither the players nor the map name one."""
    armies = BySide(*(army_for(side, loaded, terms) for side in SIDES))
    ruleset = ruleset_for(loaded, terms.ruleset) or usual
    turns = None if terms.turns is None else _turns(terms.turns)
    if loaded.drawn:
        if chosen := next((name for name in ("mission", "attacker") if getattr(terms, name) is not None), None):
            raise BadInput(loaded.files[0], chosen, "this map is a mission itself, so no standard one can be chosen")
        check_start(scenario := drawn_scenario(loaded, loaded.drawn, armies, ruleset, turns))
        return replace(scenario, order=_order(terms.order))
    check_room(loaded.battlefield, armies)
    pitched = pitched_battle(loaded.battlefield, armies, ruleset, _order(terms.order), turns)
    recipe = recipe_named(USUAL_MISSION if terms.mission is None else terms.mission)
    try:
        return fitted(recipe, pitched, armies, _attacker(terms.attacker))
    except Misfit as misfit:
        field = loaded.battlefield
        raise BadInput(field.source or field.title, "", f"the mission '{recipe.name}' does not fit: {misfit}") from None


def missions_on(loaded: LoadedMap, terms: Terms) -> list[Offer]:
    """Every standard mission, as it would be with the players' other choices. A drawn mission takes none."""
    if loaded.drawn:
        return []
    pitched = scenario_on(loaded, terms._replace(mission=None))
    return offers(pitched, BySide(*(army_for(side, loaded, terms) for side in SIDES)), _attacker(terms.attacker))


def army_for(side: Side, loaded: LoadedMap, terms: Terms) -> Army:
    """The one given, else the one that the map names, else the standard one."""
    given, named = BySide(terms.red_army, terms.blue_army)[side], BySide(loaded.red_army, loaded.blue_army)[side]
    if given and not loaded.brings_army(side):
        raise BadInput(loaded.files[0], f"{side}_army", brings_none(side))
    return given if isinstance(given, Army) else load_army(name_or_path(f"{side}_army", given) or named or DEFAULT_ARMY)


def ruleset_for(loaded: LoadedMap, given: str | Path | Ruleset | None = None) -> Ruleset | None:
    if isinstance(given, Ruleset):
        return given
    return load_ruleset(chosen) if (chosen := name_or_path("ruleset", given)) else ruleset_of(loaded)


def _turns(given: int) -> int:
    if not 1 <= (turns := whole("turns", given)) <= MOST_TURNS:
        raise BadInput("turns", "", f"a match lasts from 1 to {MOST_TURNS} turns, not {turns}")
    return turns


def _attacker(given: Side | None) -> Side:
    if given is not None and not (isinstance(given, str) and given in SIDES):
        raise BadInput("attacker", "", f"{quoted(given)} is not a side; {suggestion(str(given), SIDES)}")
    return given or "red"


def _order(given: TurnOrder | None) -> TurnOrder:
    if given is not None and not (isinstance(given, str) and given in get_args(TurnOrder)):
        raise BadInput("order", "", f"{quoted(given)} is not known; {suggestion(str(given), get_args(TurnOrder))}")
    return given or "alternating"
