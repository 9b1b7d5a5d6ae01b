"""The scenario of a mission that was drawn in Tiled."""

from msgspec.structs import replace

from game.formats.maps import LoadedMap
from game.formats.mission_checks import refusals
from game.formats.tiled.drawn import Drawn
from game.model.cards import Army
from game.model.muster import enlist_army, muster
from game.model.ruleset import Ruleset
from game.model.scenario import Scenario
from game.model.sides import SIDES, BySide, Side


def drawn_scenario(
    loaded: LoadedMap, drawn: Drawn, armies: BySide[Army], ruleset: Ruleset, turns: int | None = None
) -> Scenario:
    """Its units, and then the army of each side that brings one (N1). Raises `BadMap` if its parts disagree."""
    for side, named in zip(SIDES, (loaded.red_army, loaded.blue_army), strict=True):
        if named and not loaded.brings_army(side):
            raise loaded.refusal("the map's properties", f"'{side}_army' cannot be used: {brings_none(side)}")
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


def brings_none(side: Side) -> str:
    return f"{side} brings no army to this mission, which places its units and gives it no deployment zone (N1)"
