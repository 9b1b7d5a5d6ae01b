"""The player behind `recruit`, `veteran` and `elite`. It remembers nothing between choices."""

from collections.abc import Iterator

from game.ai.planner import arrivals, goes, moments
from game.ai.planner.endgame.count import in_range
from game.ai.planner.endgame.search import keeps_the_win, sure_win
from game.ai.planner.judgement import Judgement
from game.ai.planner.outlook import Outlook
from game.ai.planner.units import Choice, UnitPlanner
from game.match import Match, a_match
from game.model import commands as cmd
from game.model.commands import Command
from game.model.world import World
from game.rules.actions import actions_left
from game.rules.battle import Battle
from game.rules.refusal import IllegalCommand


class Planner:
    def __init__(self, judgement: Judgement, seed: int = 0) -> None:
        self.judgement, self.seed = judgement, seed

    def choose(self, match: Match) -> Command:
        return self.decide(a_match(match)).command

    def decide(self, match: Match) -> Choice:
        for choice in self._with_the_end_in_sight(match.battle):
            if match.refusal(choice.command) is None:
                return choice
        raise IllegalCommand("The match is over", "G5")

    def intentions(self, match: Match, first: Choice) -> list[Choice]:
        """This choice, and the same squad's next one if no die is rolled in between."""
        if not isinstance(first.command, cmd.Move | cmd.Regroup | cmd.Disembark):
            return [first]
        (after := match.copy(seed=0)).apply(first.command)
        second = self.decide(after)
        return [first, second] if getattr(second.command, "squad", None) == first.command.squad else [first]

    def _with_the_end_in_sight(self, battle: Battle) -> Iterator[Choice]:
        world, line = battle.world, sure_win(battle)
        if line:
            yield Choice(line[0], 0.0, line=tuple(line))
        elif line is not None:
            for squad in world.squads_of(world.activation.unit) if world.activation.unit else ():
                if squad.suppressed and in_range(world, squad):
                    yield Choice(regroup := cmd.Regroup(squad.id), 0.0, line=(regroup,))
            yield from (choice for choice in self._choices(world) if keeps_the_win(world, choice.command))
        yield from self._choices(world)

    def _choices(self, world: World) -> Iterator[Choice]:
        """From best to worst. The last is always legal."""
        decision, activation, judgement, seed = world.decision, world.activation, self.judgement, self.seed
        if (side := decision.side) is None:
            return
        match decision.waiting_for:
            case "deploy":
                yield from (Choice(each, 0.0) for each in arrivals.deployments(world, side, judgement, seed))
            case "initiative":
                yield Choice(cmd.Second(), 0.0)
            case "react" if decision.onset:
                yield moments.fire_or_wait(world, decision.onset)
            case "activate":
                yield from (Choice(each, 0.0) for each in goes.activations(world, side, judgement, seed))
            case "drop" if activation.unit:
                yield from (Choice(each, 0.0) for each in arrivals.drop(world, activation.unit, judgement, seed))
            case "push" if decision.volley:
                yield from moments.push_or_hold(outlook_for(world, judgement), decision.volley)
            case "follow" if decision.follower:
                yield from moments.follow_up(outlook_for(world, judgement), world.squad(decision.follower))
            case "landed":
                yield from moments.landing(outlook_for(world, judgement), activation, seed)
            case _ if activation.unit and any(actions_left(world, each) for each in world.squads_of(activation.unit)):
                yield from UnitPlanner(outlook_for(world, judgement), activation, seed).choices()
            case _:
                yield Choice(cmd.Done(), 0.0)


def outlook_for(world: World, judgement: Judgement) -> Outlook:
    """The outlook for a decision in the middle of an activation."""
    decision, unit = world.decision, world.activation.unit
    assert decision.side and unit
    squads = (
        [world.squad(decision.follower)]
        if decision.follower
        else [each for id in world.activation.units for each in world.squads_of(id)]
    )
    if squads and squads[0].card.transport:
        squads += world.passengers(squads[0].id)
    return Outlook(world, decision.side, judgement, squads)
