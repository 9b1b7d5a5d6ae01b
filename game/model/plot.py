"""What a mission's names stand for (N6). It follows from the scenario alone, so copies of a match share it."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache

from game.model.mission import Objective, key_of
from game.model.scenario import Enlisted, Scenario
from game.model.sides import SIDES, Side
from game.model.squad import strategy_rating
from game.table.regions import Regions

_key = lru_cache(maxsize=4096)(key_of)


def _by_name(names: Iterable[str]) -> dict[str, tuple[int, ...]]:
    indices = defaultdict(list)
    for index, name in enumerate(names):
        indices[key_of(name)].append(index)
    return {key: tuple(found) for key, found in indices.items() if key}


class Plot:
    """A name that nothing has stands for nothing."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self.mission = scenario, scenario.mission
        self.triggers, self.forces = self.mission.triggers, scenario.forces
        self.objectives = self.mission.objectives or (Objective(),) * len(scenario.battlefield.objectives)

    def squads(self, who: str) -> tuple[str, ...]:
        return self._cast.get(_key(who), ())

    def are_structures(self, who: str) -> bool:
        return bool(squads := self.squads(who)) and self._structures.issuperset(squads)

    def triggers_named(self, name: str) -> tuple[int, ...]:
        return self._triggers.get(_key(name), ())

    def objectives_named(self, name: str) -> tuple[int, ...]:
        return self._objectives.get(_key(name), ())

    def areas_named(self, name: str) -> tuple[int, ...]:
        return self._areas.get(_key(name), ())

    def leader(self, side: Side) -> Enlisted | None:
        """The first unit of those with the side's highest SR at the start, structures aside."""

        def sr(unit: Enlisted) -> int:
            return strategy_rating(unit.card, unit.tray, unit.tray - unit.squads[0].lost, self._scenario.ruleset)

        return max(self._troops(side), key=sr, default=None)

    @cached_property
    def is_mission(self) -> bool:
        """Whether there is more to it than holding the battlefield's objectives."""
        mission = self.mission
        return bool(mission.triggers or mission.exits or mission.objectives or self.posted)

    @cached_property
    def posted(self) -> list[Enlisted]:
        """The units that are placed and not deployed, in the order of their placing."""
        return sorted(
            (unit for unit in self._scenario.forces if unit.post), key=lambda unit: unit.post.number if unit.post else 0
        )

    @cached_property
    def awaited(self) -> list[str]:
        """The triggers' names that something waits for, or is stopped by."""
        names = [name for each in self.triggers for name in (each.after, each.unless)]
        names += [*(each.after for each in self.objectives), *(each.after for each in self.mission.exits)]
        names += [unit.post.arrives for unit in self.posted if unit.post and isinstance(unit.post.arrives, str)]
        return list(dict.fromkeys(filter(None, names)))

    @cached_property
    def areas(self) -> Regions:
        return Regions([area.shapes for area in self.mission.areas])

    @cached_property
    def exits(self) -> Regions:
        return Regions([exit.shapes for exit in self.mission.exits])

    def _troops(self, side: Side) -> list[Enlisted]:
        return [unit for unit in self._scenario.forces if unit.side == side and not unit.card.structure]

    @cached_property
    def _cast(self) -> dict[str, tuple[str, ...]]:
        forces = self._scenario.forces
        units = {
            key: [forces[index] for index in found] for key, found in _by_name(each.called for each in forces).items()
        }
        for side in SIDES:
            units[side], units[f"{side} leader"] = self._troops(side), list(filter(None, [self.leader(side)]))
        return {key: tuple(id for unit in found for id in unit.squad_ids) for key, found in units.items()}

    @cached_property
    def _structures(self) -> set[str]:
        return {id for unit in self.forces if unit.card.structure for id in unit.squad_ids}

    @cached_property
    def _triggers(self) -> dict[str, tuple[int, ...]]:
        return _by_name(trigger.name for trigger in self.triggers)

    @cached_property
    def _objectives(self) -> dict[str, tuple[int, ...]]:
        return _by_name(objective.name for objective in self.objectives)

    @cached_property
    def _areas(self) -> dict[str, tuple[int, ...]]:
        return _by_name(area.name for area in self.mission.areas)
