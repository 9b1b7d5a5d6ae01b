"""The scenario that a map makes, with the armies and the options that the players chose."""

from pathlib import Path
from typing import NamedTuple, get_args

from msgspec.structs import replace

from game.formats.armies import DEFAULT_ARMY, load_army
from game.formats.errors import BadInput, quoted, suggestion
from game.formats.given import name_or_path, whole
from game.formats.maps import BadMap, LoadedMap
from game.formats.mission_checks import refusals
from game.formats.rulesets import load_ruleset
from game.formats.standard.fitting import Misfit, fitted
from game.formats.standard.offers import MissionOffer, offers
from game.formats.standard.recipes import USUAL_MISSION, recipe_named
from game.formats.tiled.drawn import Drawn
from game.model.battlefield import MOST_TURNS
from game.model.cards import Army
from game.model.components import TurnOrder
from game.model.muster import enlist_army, muster, pitched_battle
from game.model.ruleset import STANDARD, Ruleset
from game.model.scenario import Scenario
from game.model.sides import SIDES, BySide, Side
from game.rules.questions.map_faults import no_room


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
        _check_start(scenario := _drawn_scenario(loaded, loaded.drawn, armies, ruleset, turns))
        return replace(scenario, order=_order(terms.order))
    _check_start(pitched_battle(loaded.battlefield, armies))
    pitched = pitched_battle(loaded.battlefield, armies, ruleset, _order(terms.order), turns)
    recipe = recipe_named(USUAL_MISSION if terms.mission is None else terms.mission)
    try:
        return fitted(recipe, pitched, armies, _attacker(terms.attacker))
    except Misfit as misfit:
        field = loaded.battlefield
        raise BadInput(field.source or field.title, "", f"the mission '{recipe.name}' does not fit: {misfit}") from None


def usual_scenario(loaded: LoadedMap) -> Scenario:
    """The map with its own armies and ruleset."""
    armies, ruleset = armies_of(loaded), ruleset_of(loaded) or STANDARD
    if loaded.drawn:
        return _drawn_scenario(loaded, loaded.drawn, armies, ruleset)
    return pitched_battle(loaded.battlefield, armies, ruleset)


def missions_on(loaded: LoadedMap, terms: Terms) -> list[MissionOffer]:
    """Every standard mission, as it would be with the players' other choices. A drawn mission takes none."""
    if loaded.drawn:
        return []
    pitched = scenario_on(loaded, terms._replace(mission=None))
    return offers(pitched, BySide(*(army_for(side, loaded, terms) for side in SIDES)), _attacker(terms.attacker))


def army_for(side: Side, loaded: LoadedMap, terms: Terms) -> Army:
    """The one given, else the one that the map names, else the standard one."""
    given, named = BySide(terms.red_army, terms.blue_army)[side], BySide(loaded.red_army, loaded.blue_army)[side]
    if given and not loaded.brings_army(side):
        raise BadInput(loaded.files[0], f"{side}_army", _brings_none(side))
    return given if isinstance(given, Army) else load_army(name_or_path(f"{side}_army", given) or named or DEFAULT_ARMY)


def ruleset_for(loaded: LoadedMap, given: str | Path | Ruleset | None = None) -> Ruleset | None:
    if isinstance(given, Ruleset):
        return given
    return load_ruleset(chosen) if (chosen := name_or_path("ruleset", given)) else ruleset_of(loaded)


def armies_of(loaded: LoadedMap) -> BySide[Army]:
    """The armies that the map names, or else the standard one."""

    def army(side: Side, named: str | None) -> Army:
        try:
            return load_army(named or DEFAULT_ARMY)
        except BadInput as error:
            raise _unusable(loaded, f"{side}_army", error) from None

    return BySide(army("red", loaded.red_army), army("blue", loaded.blue_army))


def ruleset_of(loaded: LoadedMap) -> Ruleset | None:
    """The one that the map names, if it names any."""
    try:
        return load_ruleset(loaded.ruleset, beside=loaded.files[0]) if loaded.ruleset else None
    except BadInput as error:
        raise _unusable(loaded, "ruleset", error) from None


def _drawn_scenario(
    loaded: LoadedMap, drawn: Drawn, armies: BySide[Army], ruleset: Ruleset, turns: int | None = None
) -> Scenario:
    """Its units, and then the army of each side that brings one (N1). Raises `BadMap` if its parts disagree."""
    for side, named in zip(SIDES, (loaded.red_army, loaded.blue_army), strict=True):
        if named and not loaded.brings_army(side):
            raise loaded.refusal("the map's properties", f"'{side}_army' cannot be used: {_brings_none(side)}")
    bringing = [side for side in SIDES if loaded.brings_army(side)]
    brought = [unit for side in bringing for unit in enlist_army(side, armies[side])]
    scenario = Scenario(
        battlefield=loaded.battlefield,
        forces=muster([*drawn.units, *brought], ruleset),
        armies=BySide(*(armies[side].name if side in bringing else drawn.factions[side] for side in SIDES)),
        ruleset=ruleset,
        mission=replace(drawn.mission, title=loaded.battlefield.title[:200]),
        turns=turns or loaded.battlefield.turns,
    )
    if remark := next(refusals(scenario), None):
        raise loaded.refusal(drawn.places.get(remark.number, ""), remark.text)
    return scenario


def _brings_none(side: Side) -> str:
    return f"{side} brings no army to this mission, which places its units and gives it no deployment zone (N1)"


def _unusable(loaded: LoadedMap, key: str, error: BadInput) -> BadMap:
    cause = error.cause if error.file == str(loaded.files[0]) else error
    return loaded.refusal("the map's properties", f"'{key}' cannot be used: {cause}")


def _check_start(scenario: Scenario) -> None:
    """Refuse a new match that would be over before anyone had played."""
    if cause := no_room(scenario):
        battlefield = scenario.battlefield
        raise BadInput(battlefield.source or battlefield.title, "", f"the match cannot start, as {cause}")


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
