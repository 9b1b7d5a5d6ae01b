"""Whether a save makes sense inside, so that nothing fails later over it.

These checks know no rule, as a rule may have been corrected since. They ask only that everything named exists, that
numbers are of a size the game can handle, and that the recorded events lead to a state that play can go on from.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from shapely.errors import GEOSException

from game.formats.errors import quoted
from game.model import events as ev
from game.model.battlefield import LONGEST_SIDE, MOST_PIECES, MOST_TURNS, Battlefield
from game.model.cards import MOST_SQUADS
from game.model.mission import Mission
from game.model.reducer import reduce
from game.model.scenario import Scenario
from game.model.world import World
from game.rules.abilities.hooks import ABILITIES
from game.rules.battle import Step
from game.rules.missions.conditions import CONDITIONS

_FARTHEST = 10_000
_LARGEST = 1_000_000
_MOST_DICE = 1000
_SQUAD_FIELDS = frozenset(("squad", "target", "transport", "follower", "inside", "source"))
_UNIT_FIELDS = frozenset(("unit", "units", "along", "bought_as"))
_PAIRS = (ev.PriorityRolled, ev.InitiativeRolled, ev.StaminaTested, ev.DropTested, ev.Dropped)


class Inconsistent(Exception):
    def __init__(self, place: str, cause: str) -> None:
        self.place, self.cause = place, cause


def folded_world(scenario: Scenario, history: Sequence[Step]) -> World:
    """The world that the history leads to. Raises `Inconsistent` at the first fault."""
    _refuse("battlefield", _battlefield_faults(scenario.battlefield, scenario.mission))
    _refuse("mission", _mission_faults(scenario))
    _refuse("forces", _force_faults(scenario))
    try:
        world = World(scenario)
    except (GEOSException, ValueError) as error:
        raise Inconsistent("battlefield", f"its shapes cannot be used ({error})") from None
    _refuse("forces", _squad_faults(world))
    _refuse("scenario", _value_faults(world, (scenario.forces, scenario.opening)))
    if not history:
        raise Inconsistent("history", "it is empty")
    for number, step in enumerate(history):
        place = f"history, step {number}"
        if (step.command is None) != (number == 0) or (number and world.decision.side is None):
            raise Inconsistent(place, "each step but the first needs a command, and a side to give it")
        _refuse(place, _value_faults(world, step.command))
        for event in step.events:
            _refuse(place, _event_faults(world, event))
            reduce(world, event)
        _refuse(place, _decision_faults(world))
    _refuse("history", _squad_faults(world))
    return world


def _refuse(place: str, faults: Iterator[str]) -> None:
    if cause := next(faults, None):
        raise Inconsistent(place, cause)


def _force_faults(scenario: Scenario) -> Iterator[str]:
    ids = [id for unit in scenario.forces for id in (unit.id, *unit.squad_ids)]
    if len(set(ids)) < len(ids) or any(id.split() != [id] for id in ids):
        yield "an id is used twice, or is not one word"
    if len(ids) - len(scenario.forces) > 2 * MOST_SQUADS:
        yield "there are too many squads"
    for card in (unit.card for unit in scenario.forces):
        for key in (key for part in (card, card.weapon, card.firefight_weapon) if part for key in part.abilities):
            if key not in ABILITIES:
                yield f"this release has no ability {quoted(key)}"


def _mission_faults(scenario: Scenario) -> Iterator[str]:
    mission, zones = scenario.mission, scenario.battlefield.zones
    if any(each.place == "undeployed" and not zones[unit.side] for unit in scenario.forces for each in unit.squads):
        yield "a side that must deploy has no deployment zone"
    if mission.objectives and len(mission.objectives) != len(scenario.battlefield.objectives):
        yield "it does not give terms for each objective"
    for trigger in mission.triggers:
        if trigger.when not in CONDITIONS:
            yield f"this release has no condition {quoted(trigger.when)}"


def _battlefield_faults(field: Battlefield, mission: Mission) -> Iterator[str]:
    if not all(0 < side <= LONGEST_SIDE for side in field.size):
        yield f"each side of the table must be over 0 and at most {LONGEST_SIDE} inches"
    if not 1 <= field.turns <= MOST_TURNS:
        yield f"a match lasts from 1 to {MOST_TURNS} turns"
    if len(field.pieces) > MOST_PIECES:
        yield f"there are more than {MOST_PIECES:,} terrain pieces"
    regions = [shape for area in mission.areas for shape in area.shapes]
    regions += [shape for exit in mission.exits for shape in exit.shapes]
    shapes = (*field.zones.red, *field.zones.blue, *(each.shape for each in field.pieces), *regions)
    rings = [
        ring for shape in (*shapes, *(each.shape for each in field.roads)) for ring in (shape.outline, *shape.holes)
    ]
    if any(len(set(ring)) < 3 for ring in rings):
        yield "a shape has fewer than three corners"
    if any(abs(x) > _FARTHEST or abs(y) > _FARTHEST for ring in (*rings, field.objectives) for x, y in ring):
        yield "a point is far off the table"


def _value_faults(world: World, value: Any, name: str = "") -> Iterator[str]:
    """Names of nothing and outlandish numbers, anywhere in a struct."""
    if isinstance(value, str):
        if name in _SQUAD_FIELDS and not world.has_squad(value):
            yield f"there is no squad {quoted(value)}"
        if name in _UNIT_FIELDS and not world.has_unit(value) and (value or name != "bought_as"):
            yield f"there is no unit {quoted(value)}"
        if name == "ability" and value not in ABILITIES:
            yield f"this release has no ability {quoted(value)}"
    elif isinstance(value, int | float):
        if abs(value) > _LARGEST:
            yield f"'{name}' is far too large"
    elif isinstance(value, Struct):
        for field in value.__struct_fields__:
            yield from _value_faults(world, getattr(value, field), field)
    elif isinstance(value, tuple):
        for item in value:
            yield from _value_faults(world, item, name)


def _event_faults(world: World, event: ev.Event) -> Iterator[str]:
    yield from _value_faults(world, event)
    if isinstance(event, ev.Roll):
        if not event.faces or not all(1 <= face <= event.sides for face in event.faces):
            yield f"a roll needs faces from 1 to {event.sides}"
        if isinstance(event, _PAIRS) and len(event.faces) != 2:
            yield "this roll needs two dice"
    match event:
        case ev.FightEnded() if event.winner not in (None, event.squad, event.target):
            yield "the winner of a firefight was not in it"
        case ev.Scored() if len(event.holders) != len(world.battlefield.objectives):
            yield "the score does not name a holder for each objective"
        case ev.TriggerFired(index) | ev.MatchEnded(goal=int(index)) if not 0 <= index < len(world.plot.triggers):
            yield f"there is no trigger {index}"
        case ev.Exited(_, index) if not 0 <= index < len(world.plot.mission.exits):
            yield f"there is no exit {index}"
        case ev.TurnBegan() if not 1 <= event.turn <= world.clock.turns:
            yield f"the match has no turn {event.turn}"
        case ev.Attacked() if not 0 < event.dice <= _MOST_DICE:
            yield "an attack has too few dice, or too many"
        case ev.Harmed() if min(event.caused, event.markers, event.models) < 0:
            yield "harm cannot be less than none"


def _decision_faults(world: World) -> Iterator[str]:
    decision, acting = world.decision, world.activation.unit
    waiting, volley = decision.waiting_for, decision.volley
    if len({decision.side is None, waiting == "nothing", world.result.winner is not None}) > 1:
        yield "the match is neither over nor waiting for a side"
    if waiting in ("action", "push", "react", "follow", "drop", "landed") and acting is None:
        yield f"it waits for '{waiting}' while no unit is acting"
    if waiting == "follow" and not (decision.follower and world.squad(decision.follower).on_table):
        yield "it waits for a follow-up move by nobody"
    if waiting in ("drop", "landed") and world.clock.initiative is None:
        yield "a unit lands before anyone has the initiative"
    if waiting == "react" and not (decision.onset and decision.onset.route):
        yield "it waits for fire at a charge that nobody made"
    if waiting == "push" and not (volley and 0 < volley.dice <= volley.hits <= _MOST_DICE and 1 <= volley.needed <= 9):
        yield "it waits for a push with no dice to push"


def _squad_faults(world: World) -> Iterator[str]:
    clock, (width, height) = world.clock, world.battlefield.size
    if not 1 <= clock.turn <= clock.turns <= MOST_TURNS:
        yield f"a match has no turn {clock.turn} of {clock.turns}"
    for squad in world.squads():
        who = quoted(squad.id)
        if squad.markers < 0 or not 0 <= squad.models <= squad.tray or (squad.alive and squad.endurance <= 0):
            yield f"{who} has markers or models that it cannot have"
        if squad.on_table and not (0 <= squad.at[0] <= width and 0 <= squad.at[1] <= height):
            yield f"{who} stands off the table"
        carrier = world.squad(squad.inside) if squad.inside and world.has_squad(squad.inside) else None
        if (squad.place == "carried") != bool(carrier and carrier.card.transport and carrier.id != squad.id):
            yield f"{who} is carried by no transport"
