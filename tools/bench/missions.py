"""What a mission of 500 triggers adds to a command. It may cost at most three times the usual.

python -m tools.bench.missions
"""

import random
import statistics
import sys
import time

from msgspec.structs import replace

from game import Match
from game.analysis.batch import play_out, seated
from game.model.commands import Command
from game.model.mission import MOST_TRIGGERS, Area, Mission, Objective, Trigger
from game.model.scenario import Scenario
from game.model.sides import SIDES
from game.rules.missions.conditions import CONDITIONS
from game.table.shapes import rectangle
from tools.tables import GREEDY, usual_match

LIMIT = 3
_ROUNDS = 15


def crowded_with(usual: Scenario, kinds: list[str]) -> Scenario:
    """The usual match, so that the same commands play it. Every trigger has an area of its own, and gives a star."""
    rng, (width, height) = random.Random(1), usual.battlefield.size
    corners = [(rng.uniform(0, width - 4), rng.uniform(0, height - 4)) for _ in range(MOST_TRIGGERS)]
    areas = tuple(Area(name=f"a{n}", shapes=(rectangle(x, y, x + 4, y + 4),)) for n, (x, y) in enumerate(corners))
    objectives = tuple(Objective(name=f"o{n}") for n in range(len(usual.battlefield.objectives)))

    def trigger(number: int) -> Trigger:
        when, side = CONDITIONS[kinds[number % len(kinds)]], rng.choice(SIDES)
        where = rng.choice(objectives).name if when.where == "objective" else f"a{number}"
        count = rng.randint(1, 2 if when.where else 12)
        after = f"t{rng.randrange(number)}" if number and rng.random() < 0.2 else ""
        return Trigger(
            name=f"t{number}", when=when.key, who=side, where=where, count=count, after=after, side=side, star=True
        )

    triggers = tuple(map(trigger, range(MOST_TRIGGERS)))
    return replace(usual, mission=Mission(objectives=objectives, areas=areas, triggers=triggers))


def seconds(start: Match, commands: list[Command]) -> tuple[float, int]:
    """The CPU time of the whole match's commands, and how many firings there were."""
    match = start.copy()
    # These are remembered, and a real match would not have met them before.
    for remembered in (match.world.table.pieces_near, match.world.table.pieces_crossed, match.world.plot.areas.at):
        remembered.cache_clear()
    began = time.process_time()
    for command in commands:
        match.apply(command)
    return time.process_time() - began, len(match.world.story.firings)


def main() -> int:
    play_out(played := usual_match(), seated(GREEDY, 1))
    usual, commands = played.battle.scenario, [step.command for step in played.battle.history if step.command]
    missions = {
        "every condition": crowded_with(usual, list(CONDITIONS)),
        "all `inside`": crowded_with(usual, ["inside"]),
        "all `destroyed`": crowded_with(usual, ["destroyed"]),
        "all `holds`": crowded_with(usual, ["holds"]),
    }
    worst = 0.0
    for name, scenario in missions.items():
        mission, plain = Match.begin(scenario, 1), Match.begin(usual, 1)
        # The first match also indexes the triggers and the areas, which its copies share.
        (_, firings), _ = seconds(mission, commands), seconds(plain, commands)
        # The two take turns, because the machine's speed drifts.
        rounds = [(seconds(mission, commands)[0], seconds(plain, commands)[0]) for _ in range(_ROUNDS)]
        ratio = statistics.median(spent / bare for spent, bare in rounds)
        print(f"{name:16} {ratio:.2f} times the usual, over {len(commands)} commands and {firings} firings")
        worst = max(worst, ratio)
    return worst > LIMIT


if __name__ == "__main__":
    sys.exit(main())
