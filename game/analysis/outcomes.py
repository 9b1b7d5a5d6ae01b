"""What a playtest adds for a mission: how each game was decided, and which triggers fired."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

from game.model.components import Ending, Winner
from game.model.scenario import Scenario
from game.model.world import World
from game.rules.words.goals import in_words

_WAYS: dict[Ending, str] = {
    "wiped_out": "a wipe-out",
    "conceded": "the other side conceding",
    "score": "the higher score",
    "losses": "losing less, with the scores level",
    "level": "level scores and losses",
}


class Way(NamedTuple):
    """One way in which games ended."""

    winner: Winner
    ending: Ending
    goal: int | None


class Ended(NamedTuple):
    way: Way
    by: str
    turns: dict[int, int]
    """How many games ended so in each turn."""

    @property
    def games(self) -> int:
        return sum(self.turns.values())

    def __str__(self) -> str:
        turns = [f"{games} " * (len(self.turns) > 1) + f"in turn {turn}" for turn, games in self.turns.items()]
        return f"{self.games} by {self.by} ({', '.join(turns)})"


class Outcomes:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.turns: dict[Way, Counter[int]] = defaultdict(Counter)
        self.fired = Counter[int]()
        """For each trigger, in how many games."""

    def note(self, world: World) -> None:
        result = world.result
        assert result.winner and result.ending
        self.turns[Way(result.winner, result.ending, result.goal)][world.clock.turn] += 1
        self.fired.update(set(world.story.firings))

    def add(self, more: "Outcomes") -> None:
        self.fired.update(more.fired)
        for way, turns in more.turns.items():
            self.turns[way].update(turns)

    def endings(self) -> list[Ended]:
        """Red's, then blue's, then draws, the commonest first."""
        world = World(self.scenario)
        found = [
            Ended(way, _WAYS[way.ending] if way.goal is None else _called(world, way.goal), dict(sorted(turns.items())))
            for way, turns in self.turns.items()
        ]
        return sorted(found, key=lambda each: (("red", "blue", "draw").index(each.way.winner), -each.games, each.by))

    def never_fired(self) -> list[str]:
        """In words."""
        world = World(self.scenario)
        return [_called(world, index) for index in range(len(world.plot.triggers)) if not self.fired[index]]

    def summary(self) -> dict[str, Any]:
        triggers = self.scenario.mission.triggers
        return {
            "endings": [
                {
                    "winner": each.way.winner,
                    "by": each.way.ending,
                    "goal": None if each.way.goal is None else triggers[each.way.goal].name,
                    "text": each.by,
                    "games": each.games,
                    "turns": each.turns,
                }
                for each in self.endings()
            ],
            "triggers": [
                {"id": each.number, "name": each.name, "side": each.side, "games": self.fired[index]}
                for index, each in enumerate(triggers)
            ],
            "never_fired": [
                each.name or f"object {each.number}" for n, each in enumerate(triggers) if not self.fired[n]
            ],
        }


def _called(world: World, index: int) -> str:
    trigger = world.plot.triggers[index]
    return f"{f'“{trigger.name}”' if trigger.name else f'object {trigger.number}'}: {in_words(world, trigger)}"
