"""The match as plain data, as `Match.state()`, `Match.setting()` and `resolve` give it."""

from typing import Any

import msgspec
from msgspec.structs import asdict

from game.model.cards import Card
from game.model.sides import SIDES
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, drops
from game.rules.firings import stars
from game.rules.movement import speed_of
from game.rules.refusal import why_not


def actions_left(world: World, squad: Squad) -> int:
    """How many actions the squad can still take now. A landing shot is one."""
    activation = world.activation
    if squad.unit not in activation.units:
        return 0
    if activation.reason == "landed":
        return int(world.decision.waiting_for != "drop" and not why_not(drops.landing_shot, world, squad))
    return actions.actions_left(world, squad)


def state(world: World) -> dict[str, Any]:
    decision, tally, acting = world.decision, world.tally, world.activation.units
    return {
        "turn": world.clock.turn,
        "to_act": decision.side,
        "waiting_for": decision.waiting_for,
        "winner": world.result.winner,
        "energy": asdict(tally.energy),
        "score": asdict(tally.score),
        "fired": [world.plot.triggers[index].name for index in world.story.firings],
        "stars": {side: stars(world, side) for side in SIDES},
        "squads": {
            squad.id: {
                "side": squad.side,
                "place": squad.place,
                "at": list(squad.at) if squad.place == "table" else None,
                "markers": squad.markers,
                "suppressed": squad.suppressed,
                "activated": world.unit(squad.unit).activated,
                "actions": actions_left(world, squad) if squad.unit in acting else 0,
                "models": squad.models,
                "sr": squad.sr,
            }
            for squad in world.squads()
        },
    }


def setting(world: World) -> dict[str, Any]:
    field, scenario = world.battlefield, world.scenario
    whole = {
        "title": field.title,
        "size": field.size,
        "turns": scenario.turns,
        "order": scenario.order,
        "terrain": [
            {"class": each.kind, "going": each.going, "cover": each.cover, "blocks_sight": each.blocks_sight}
            | asdict(each.shape)
            for each in field.pieces
        ],
        "zones": {side: list(map(asdict, field.zones[side])) for side in SIDES},
        "objectives": field.objectives,
        "units": {
            unit.id: {"name": unit.name, "side": unit.side, "squads": unit.squads, "tray": unit.tray}
            | {"radius": unit.card.radius(unit.tray), "speed": speed_of(unit.card), "card": _card(unit.card)}
            for unit in world.units()
        },
        "ruleset": world.ruleset,
        "mission": _mission(world),
    }
    # By way of JSON, so that it holds only lists and dicts, and shares nothing with the match.
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(whole))
    return plain


def _mission(world: World) -> dict[str, Any]:
    """All that both players know of it: what is said is left out."""
    plot, mission = world.plot, world.plot.mission
    said = ("say", "speaker")
    return {
        "name": mission.name,
        "objectives": list(map(asdict, plot.objectives)),
        "areas": list(map(asdict, mission.areas)),
        "exits": list(map(asdict, mission.exits)),
        "triggers": [{key: value for key, value in asdict(each).items() if key not in said} for each in plot.triggers],
        "placed": {unit.id: {"called": unit.called, **asdict(unit.post)} for unit in plot.posted if unit.post},
    }


def _card(card: Card) -> dict[str, Any]:
    """With every key, though a file leaves out those that are at their default."""
    claws = card.firefight_weapon
    return asdict(card) | {"weapon": asdict(card.weapon), "firefight_weapon": claws and asdict(claws)}
