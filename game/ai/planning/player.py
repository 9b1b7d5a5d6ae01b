"""The player itself. It remembers nothing between choices, and never touches the match's dice."""

from collections.abc import Iterator, Sequence

from game.ai.foresight.foresight import Foresight
from game.ai.planning import arrivals, goes, moments
from game.ai.planning.levels import Level
from game.ai.planning.units import Pick, UnitPlanner
from game.match import Match, a_match
from game.model import commands as cmd
from game.model.commands import Command
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, drops, turns
from game.rules.battle import Battle
from game.rules.refusal import IllegalCommand


class Planner:
    def __init__(self, level: Level, seed: int = 0) -> None:
        self.level, self.seed = level, seed

    def choose(self, match: Match) -> Command:
        return self.decide(a_match(match).battle).commands[0]

    def decide(self, battle: Battle) -> Pick:
        for choice in self.choices(battle):
            if battle.refusal(choice.commands[0]) is None:
                return choice
        raise IllegalCommand("The match is over", "G5")

    def foresight(self, world: World, about: Sequence[Squad]) -> Foresight:
        assert world.decision.side
        return Foresight(world, world.decision.side, about, self.level.weights, self.level.by_routes)

    def choices(self, battle: Battle) -> Iterator[Pick]:
        """From best to worst. The last is always legal."""
        world, level, seed = battle.world, self.level, self.seed
        decision = world.decision
        if (side := decision.side) is None:
            return
        acting = [squad for unit in world.activation.units for squad in world.squads_of(unit)]
        match decision.waiting_for:
            case "deploy":
                unit = arrivals.next_to_deploy(world, side)
                yield from arrivals.deployments(self.foresight(world, world.squads_of(unit.id)), unit, level, seed)
            case "initiative":
                yield from moments.first_or_second(self.foresight(world, ()))
            case "activate":
                ready, may_pass = turns.ready_units(world, side), battle.refusal(cmd.Pass()) is None
                if len(ready) > 1 or may_pass:
                    yield from goes.activations(
                        self.foresight(world, world.squads_of(ready[0].id)), level, seed, may_pass
                    )
                yield Pick((cmd.Activate(ready[0].id),))
            case "drop":
                yield from arrivals.drop(self.foresight(world, acting), drops.still_to_drop(world)[0], level, seed)
            case "landed":
                yield from moments.landing(self.foresight(world, acting))
            case "push" if volley := decision.volley:
                yield from moments.push_or_hold(self.foresight(world, [*acting, world.squad(volley.target)]), volley)
            case "react" if onset := decision.onset:
                yield from moments.fire_or_wait(self.foresight(world, [*acting, world.squad(onset.target)]), onset)
            case "follow" if decision.follower:
                yield from moments.follow_up(self.foresight(world, [winner := world.squad(decision.follower)]), winner)
            case _ if any(actions.actions_left(world, each) for each in acting):
                yield from UnitPlanner(self.foresight(world, acting), level, seed).choices()
            case _:
                yield Pick((cmd.Done(),))
