"""The match as plain data, as `Match.state()` and `resolve` give it."""

from typing import Any

from msgspec.structs import asdict

from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, drops
from game.rules.refusal import why_not


def actions_left(world: World, squad: Squad) -> int:
    """How many actions the squad can still take now. A landing shot is one."""
    activation = world.activation
    if squad.unit != activation.unit:
        return 0
    if activation.reason == "landed":
        return int(world.decision.waiting_for != "drop" and not why_not(drops.landing_shot, world, squad))
    return actions.actions_left(world, squad)


def state(world: World) -> dict[str, Any]:
    decision, tally, acting = world.decision, world.tally, world.activation.unit
    return {
        "turn": world.clock.turn,
        "to_act": decision.side,
        "waiting_for": decision.waiting_for,
        "winner": world.result.winner,
        "energy": asdict(tally.energy),
        "score": asdict(tally.score),
        "squads": {
            squad.id: {
                "side": squad.side,
                "place": squad.place,
                "at": list(squad.at) if squad.place == "table" else None,
                "markers": squad.markers,
                "suppressed": squad.suppressed,
                "activated": world.unit(squad.unit).activated,
                "actions": actions_left(world, squad) if squad.unit == acting else 0,
                "models": squad.models,
                "sr": squad.sr,
            }
            for squad in world.squads()
        },
    }
