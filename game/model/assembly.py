"""The entities that a scenario starts with, and their components."""

from collections.abc import Iterator

from game.model import components as c
from game.model.scenario import Enlisted, Scenario, SquadEntry

MATCH = ""
"""The id of the entity that holds the match's own components."""


def trigger_id(index: int) -> str:
    """With a space, which no unit's id has."""
    return f"trigger {index}"


def entities_of(scenario: Scenario) -> dict[str, tuple[object, ...]]:
    entities = {MATCH: tuple(_match(scenario))}
    for unit in scenario.forces:
        entities[unit.id] = tuple(_unit(unit))
        entities |= {id: tuple(_squad(unit, squad)) for id, squad in zip(unit.squad_ids, unit.squads, strict=True)}
    return entities


def _match(scenario: Scenario) -> Iterator[object]:
    opening = scenario.opening
    goes_first = opening.priority if opening.start == "go" else None
    yield c.Clock(opening.turn, scenario.turns, scenario.order, opening.priority, goes_first)
    yield from (opening.tally, c.Go(opening.side), c.Activation(), c.Decision(None, "nothing"), c.Result(), c.Story())


def _unit(unit: Enlisted) -> Iterator[object]:
    yield c.Profile(unit.name, unit.side, unit.card, unit.squad_ids, unit.tray, unit.bought_as or unit.id)
    if unit.activated:
        yield c.HasActed()


def _squad(unit: Enlisted, squad: SquadEntry) -> Iterator[object]:
    card = unit.card
    yield c.Member(squad.name, unit.id, unit.side, card, unit.tray, card.radius(unit.tray))
    yield c.Base(squad.at)
    yield whereabouts(squad.place, squad.inside)
    yield c.Models(unit.tray - squad.lost) if card.light_machine else c.Stamina(squad.markers)
    if squad.suppressed:
        yield c.Pinned()
    if card.powered:
        yield c.Powered(card.energy)
    yield from map(c.has_ability, (*card.abilities, *card.weapon.abilities))


def whereabouts(place: c.Place, inside: str | None = None) -> c.OnTable | c.Carried | c.Absent:
    if place == "table":
        return c.OnTable()
    return c.Carried(inside or "") if place == "carried" else c.Absent(place)
