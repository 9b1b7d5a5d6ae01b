"""How a finished match turned: its winning chances, the deciding moment, and each side's best squad."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from msgspec import Struct

from game.analysis.review.chances import forecast
from game.analysis.review.rolls import worth
from game.analysis.review.wording import describe
from game.match import Match
from game.model import commands as cmd
from game.model import events as ev
from game.model.sides import SIDES, BySide, Side
from game.model.world import World
from game.rules import control
from game.rules.questions.clashes import Clash, gathered
from game.rules.questions.timeline import Timeline
from game.rules.refusal import counted
from game.rules.words.clashes import tell_clash
from game.rules.words.goals import listed
from game.rules.words.narration import tell

A_POINT_OF_SCORE = 8
"""What it is worth in army points, when squads are compared."""
_NOTABLE = 0.05
_GOING_ON = cmd.Push | cmd.Hold | cmd.Fire | cmd.Wait
_NO_DEED = cmd.Done | cmd.Pass | cmd.Activate | cmd.Stay | cmd.Deploy | cmd.Reserve | cmd.Load


class Turning(Struct, frozen=True):
    moment: int
    """How many commands came before it."""
    until: int
    turn: int
    text: str
    gainer: Side


class Best(Struct, frozen=True):
    squad: str
    feats: str


class Highlights(Struct, frozen=True):
    chances: list[float]
    turns: dict[int, int]
    """Both as in the review."""
    deciding: Turning | None
    best: BySide[Best | None]


def highlights(match: Match, progress: Callable[[float], object] = lambda share: None) -> Highlights:
    timeline = Timeline(match.battle)
    chances = [each.red for each in forecast(timeline, progress)]
    deciding = deciding_moment(timeline, chances, match.world.result.winner)
    return Highlights(chances, timeline.turn_starts(), deciding, best_squads(timeline))


def deciding_moment(timeline: Timeline, chances: list[float], winner: str | None) -> Turning | None:
    """The action or scoring that gave the winner most, from the last time that they were behind.

    The result itself makes any lead certain, so the last step counts only when nothing earlier mattered.
    """
    sign = {"red": 1, "blue": -1}.get(winner or "", 0)
    behind = max((moment for moment, chance in enumerate(chances) if sign * (chance - 0.5) < 0), default=0)

    def gain(span: tuple[int, int]) -> float:
        swing = chances[span[1]] - chances[span[0]]
        return sign * swing if sign else abs(swing)

    spans = [span for span in _deeds(timeline) if span[1] > behind and gain(span) > 0]
    earlier = [span for span in spans if span[1] < timeline.last and gain(span) >= _NOTABLE]
    if not spans:
        return None
    moment, until = max(earlier or spans, key=gain)
    gainer: Side = "red" if chances[until] > chances[moment] else "blue"
    return Turning(moment, until, timeline.moments[moment].turn, _told(timeline, moment, until), gainer)


def _deeds(timeline: Timeline) -> Iterator[tuple[int, int]]:
    """The moments before and after each action, with its pushes, and each command that led to scoring."""
    starts = [number for number, step in enumerate(timeline.steps[1:]) if not isinstance(step.command, _GOING_ON)]
    for moment, until in pairwise((*starts, timeline.last)):
        command, events = timeline.steps[moment + 1]
        if not isinstance(command, _NO_DEED | cmd.Concede) or any(map(_scores, events)):
            yield moment, until


def _scores(event: ev.Event) -> bool:
    return isinstance(event, ev.Scored) or (isinstance(event, ev.TriggerFired) and event.side is not None)


def _told(timeline: Timeline, moment: int, until: int) -> str:
    world, steps, side = (
        timeline.world_at(moment),
        timeline.steps[moment + 1 : until + 1],
        timeline.moments[moment].side,
    )
    command, whose = steps[0].command, f"{side.title()}’s " if side else ""
    assert command
    deed = describe(world, [command])
    said = [] if isinstance(command, _NO_DEED) else [f"{'' if deed.startswith(whose[:-3]) else whose}{deed}."]
    for part in gathered(world, (event for step in steps for event in step.events)):
        if isinstance(part, Clash):
            told = tell_clash(world, part)
            said = [f"{whose}{told.subject} {told.rest}."]
        elif _scores(part) and (scoring := tell(world, part)):
            said.append(f"{scoring.subject} {scoring.rest}.".strip())
    return " ".join(said) or f"{deed}."


@dataclass
class _Service:
    merit: float = 0
    destroyed: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)

    def in_words(self) -> str:
        harm, suppressed, held, scored = (self.counts[each] for each in ("harm", "suppressed", "held", "scored"))
        feats = {
            f"destroyed {listed(self.destroyed or [''])}": self.destroyed,
            f"dealt {counted(harm, 'marker')}": harm,
            f"suppressed {counted(suppressed, 'squad')}": suppressed,
            f"held an objective for {counted(held, 'turn')}": held,
            f"scored {scored}": scored,
        }
        text = ", ".join(feat for feat, done in feats.items() if done)
        return f"{text[:1].upper()}{text[1:]}."


def best_squads(timeline: Timeline) -> BySide[Best | None]:
    """By the army points that each took from the enemy, and its share of the score. None if no squad did either."""
    world, served = World(timeline.scenario), defaultdict[str, _Service](_Service)
    for part in gathered(world, (event for step in timeline.steps for event in step.events)):
        if isinstance(part, Clash):
            _credit_clash(part, served)
        elif isinstance(part, ev.Scored):
            _credit_holders(world, part, served)
        elif isinstance(part, ev.TriggerFired) and part.squad and world.squad(part.squad).side == part.side:
            served[part.squad].merit += A_POINT_OF_SCORE * part.points
            served[part.squad].counts["scored"] += part.points

    def best(side: Side) -> Best | None:
        ids = [id for id, service in served.items() if service.merit > 0 and world.squad(id).side == side]
        id = max(ids, key=lambda id: served[id].merit, default=None)
        return Best(id, served[id].in_words()) if id else None

    return BySide(*map(best, SIDES))


def _credit_clash(clash: Clash, served: dict[str, _Service]) -> None:
    both_ways = [(clash.target, clash.squad)] if clash.how == "charge" else []
    for squad, victim in (clash.squad, clash.target), *both_ways:
        service, fell = served[squad.id], victim.id in clash.fallen
        service.merit += worth(victim, None if fell else clash.harm[victim.id])
        service.destroyed += [victim.name] * fell
        service.counts["harm"] += clash.harm[victim.id]
        service.counts["suppressed"] += victim.id in clash.suppressed and not victim.suppressed


def _credit_holders(world: World, scored: ev.Scored, served: dict[str, _Service]) -> None:
    for at, terms, side in zip(world.battlefield.objectives, world.plot.objectives, scored.holders, strict=True):
        if side and (points := control.worth(world, terms, side, world.clock.turn)):
            holding = [squad for squad in world.on_table(side) if control.contests(world, squad, at)]
            for squad in holding:
                served[squad.id].merit += A_POINT_OF_SCORE * points / len(holding)
                served[squad.id].counts["held"] += 1
