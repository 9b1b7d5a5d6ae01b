"""How a finished match turned: its winning chances, the deciding moment, and each side's best squad."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from msgspec import Struct

from game.analysis.review.chances import forecast
from game.analysis.review.rolls import worth
from game.match import Match
from game.model import commands as cmd
from game.model import events as ev
from game.model.sides import SIDES, BySide, Side
from game.model.world import World
from game.rules import control
from game.rules.phrases import counted, listed
from game.rules.questions.clashes import Clash, gathered
from game.rules.questions.timeline import Timeline
from game.rules.words.clashes import tell_clash
from game.rules.words.names import the_objective
from game.rules.words.narration import Sentence, tell

A_POINT_OF_SCORE = 8
"""What it is worth in army points, when squads are compared."""
_NOTABLE = 0.05
_GOING_ON = cmd.Push | cmd.Hold | cmd.Fire | cmd.Wait
_CLOSING = cmd.Done | cmd.Pass | cmd.First | cmd.Second | cmd.Deploy | cmd.Reserve | cmd.Load
_ROUTINE = ev.TurnBegan | ev.PoweredUp | ev.Suppressed | ev.Rallied | ev.Mended | ev.EffectBegan
_DEEDS_TOLD = 3

Span = tuple[int, int]
"""The moments before and after something."""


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
    """The unit's activation, or the scoring, that gave the winner most, from the last time that they were behind.

    The result itself makes any lead certain, so the last step counts only when nothing earlier mattered.
    """
    sign = {"red": 1, "blue": -1}.get(winner or "", 0)
    behind = max((moment for moment, chance in enumerate(chances) if sign * (chance - 0.5) < 0), default=0)

    def swing(span: Span) -> float:
        return chances[span[1]] - chances[span[0]]

    def gain(span: Span) -> float:
        return sign * swing(span) if sign else abs(swing(span))

    spans = [span for span in _phases(timeline) if span[1] > behind and gain(span) > 0]
    earlier = [span for span in spans if span[1] < timeline.last and gain(span) >= _NOTABLE]
    if not spans:
        return None
    moment, until = whole = max(earlier or spans, key=gain)
    starts = [each for each in range(moment, until) if not isinstance(timeline.steps[each + 1].command, _GOING_ON)]
    deeds = {deed: text for deed in pairwise((*starts, until)) if (text := _told(timeline, deed))}
    weightiest = sorted(deeds, key=lambda deed: -swing(deed) / swing(whole))[:_DEEDS_TOLD]
    told = [
        deed for deed in deeds if deed in weightiest[:1] or (deed in weightiest and swing(deed) / swing(whole) > 0.1)
    ]
    text = (
        " ".join(deeds[deed] for deed in told)
        or f"{timeline.moments[moment].side} did nothing with a unit.".capitalize()
    )
    return Turning(moment, until, timeline.moments[moment].turn, text, "red" if swing(whole) > 0 else "blue")


def _phases(timeline: Timeline) -> Iterator[Span]:
    """Each activation or drop, and by itself each command that ended a turn. Conceding is none."""
    cuts = {0, timeline.last}
    for moment, (command, events) in enumerate(timeline.steps[1:]):
        if isinstance(command, cmd.Activate | cmd.Concede) or any(
            isinstance(each, ev.Scored | ev.TurnBegan) for each in events
        ):
            cuts.add(moment)
        if isinstance(command, _CLOSING):
            cuts.add(moment + 1)
    for moment, until in pairwise(sorted(cuts)):
        if timeline.moments[moment].turn and not isinstance(timeline.steps[until].command, cmd.Concede):
            yield moment, until


def _told(timeline: Timeline, deed: Span) -> str:
    """One command, with its pushes. It is empty for one that only begins or ends something."""
    world, steps = timeline.world_at(deed[0]), timeline.steps[deed[0] + 1 : deed[1] + 1]
    said, failed = [], []
    for part in gathered(world, (event for step in steps for event in step.events)):
        if isinstance(part, ev.StaminaTested):
            failed += [world.squad(part.squad)] * (not part.passed)
        elif isinstance(part, Clash):
            said.append(_in_full(tell_clash(world, part)))
        elif not isinstance(part, _ROUTINE) and (told := tell(world, part)):
            said.append(_in_full(told._replace(rest=told.rest + _whither(world, part))))
    if failed:
        return f"{failed[0].side.title()}’s {listed([each.name for each in failed])} failed the stamina test."
    return " ".join(said)


def _in_full(told: Sentence) -> str:
    """With a squad's side, which the log shows by an emblem, and without the rule."""
    whose = f"{told.side.title()}’s " if told.side and told.subject != told.side.title() else ""
    return f"{whose}{told.subject} {told.rest}.".strip()


def _whither(world: World, event: ev.Event) -> str:
    for index, at in enumerate(world.battlefield.objectives):
        if isinstance(event, ev.Moved) and control.in_holding_range(world, world.squad(event.squad), at):
            return f" to {the_objective(world, index)}"
    return ""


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
