"""Each side's decisions against the best that `veteran` finds in the same place, before any die fell."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from game.ai.appraisal import Appraisal, appraise
from game.analysis.review.wording import describe, subject_of
from game.match import Match
from game.model.commands import Command
from game.model.dice import Dice
from game.model.events import Roll
from game.model.reducer import reduce
from game.model.sides import SIDES, BySide, Side
from game.rules.battle import Battle
from game.rules.questions.options import still_able
from game.rules.questions.timeline import Timeline
from game.rules.refusal import IllegalCommand

_SHOWN = 3
_WORTH_TELLING = 0.01


class Mistake(Struct):
    moment: int
    """How many commands came before it."""
    turn: int
    cost: float
    who: str
    """The name that `played_text` begins with."""
    played: list[str]
    """The command, and what its squad did next as far as the first roll."""
    played_text: str
    better: list[str]
    better_text: str


class Judged(Struct):
    decisions: int
    cost: float
    """The chance of winning that they gave away between them, by the veteran's estimate."""
    mean_cost: float
    costliest: list[Mistake]
    unjudged: int
    """Commands that today's rules would refuse."""


class _Weighed(NamedTuple):
    moment: int
    side: Side
    activation: tuple[int, str | None]
    appraisal: Appraisal | None


def judge(timeline: Timeline, progress: Callable[[float], object] = lambda share: None) -> BySide[Judged]:
    weighed = list(_weigh(timeline, progress))
    return BySide(*(_judged(timeline, [each for each in weighed if each.side == side]) for side in SIDES))


def _weigh(timeline: Timeline, progress: Callable[[float], object]) -> Iterator[_Weighed]:
    # The match is stood at each moment by its recorded events, with dice that are not the ones that fell.
    match = Match(Battle(world := timeline.world_at(0), Dice()))
    for moment, (command, events) in enumerate(timeline.steps[1:]):
        side, waiting = world.decision.side, world.decision.waiting_for
        if side and command and (waiting != "action" or still_able(world)):
            activation = world.clock.turn, world.activation.unit
            try:
                if appraisal := appraise(match, command):
                    yield _Weighed(moment, side, activation, appraisal)
            except IllegalCommand:
                yield _Weighed(moment, side, activation, None)
        for event in events:
            reduce(world, event)
        if moment % 8 == 0:
            progress(moment / timeline.last)


def _judged(timeline: Timeline, weighed: list[_Weighed]) -> Judged:
    found = [(each.appraisal, each) for each in weighed if each.appraisal]
    # One slip often shows in each squad of the unit, so an activation is told of once.
    runs = groupby(found, lambda pair: pair[1].activation)
    worst = sorted((max(run, key=lambda pair: pair[0].cost) for _, run in runs), key=lambda pair: -pair[0].cost)
    costliest = [_mistake(timeline, each.moment, it) for it, each in worst[:_SHOWN] if it.cost >= _WORTH_TELLING]
    cost = sum(appraisal.cost for appraisal, _ in found)
    return Judged(len(found), round(cost, 4), round(cost / max(len(found), 1), 6), costliest, len(weighed) - len(found))


def _mistake(timeline: Timeline, moment: int, appraisal: Appraisal) -> Mistake:
    world, played = timeline.world_at(moment), list(_as_played(timeline, moment))
    return Mistake(
        moment=moment,
        turn=world.clock.turn,
        cost=round(appraisal.cost, 4),
        who=subject_of(world, played[0]),
        played=list(map(str, played)),
        played_text=describe(world, played),
        better=list(map(str, appraisal.best)),
        better_text=describe(world, appraisal.best),
    )


def _as_played(timeline: Timeline, moment: int) -> Iterator[Command]:
    first, *later = timeline.steps[moment + 1 : moment + 3]
    assert first.command
    yield first.command
    squad, rolled = getattr(first.command, "squad", None), any(isinstance(event, Roll) for event in first.events)
    for command, _ in later if squad and not rolled else ():
        if command and getattr(command, "squad", None) == squad:
            yield command
