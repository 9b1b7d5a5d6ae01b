"""A match's luck, from its recorded rolls: each side's totals, its best and worst moments, and its faces."""

import math
from dataclasses import dataclass, field
from statistics import NormalDist

from msgspec import Struct

from game.analysis.review.rolls import Kind, Rolled, Shot, weigh_charge, weigh_event
from game.model import events as ev
from game.model.commands import Concede
from game.model.components import Onset
from game.model.reducer import reduce
from game.model.sides import SIDES, BySide, Side
from game.model.world import World
from game.rules import chances
from game.rules.phrases import counted
from game.rules.questions.timeline import Timeline
from game.rules.words.clashes import harm_in_words
from game.rules.words.names import enemy_name
from game.rules.words.narration import MISHAP_WORDS

KINDS: dict[Kind, str] = {
    "hits": "Hits",
    "saves": "Armor saves",
    "charges": "Charges won",
    "tests": "Tests passed",
    "d4": "AP, HE and nanobots",
    "pushes": "Pushes with no 1",
    "mishaps": "Harmless mishaps",
    "wrecks": "Markers from wrecks",
    "scatter": "Inches of scatter",
    "initiative": "Initiatives won",
}
_SHOWN = 3
_WORTH_TELLING = 0.05
_ENDS = {"won": "won", "lost": "lost", "both_destroyed": "both fell", "stopped": "was stopped by fire"}


class Total(Struct):
    got: float = 0
    expected: float = 0
    points: float = 0


class Stroke(Struct):
    """One action or test, with everything that was rolled for it by either side."""

    moment: int
    """How many commands came before it."""
    until: int
    """How many had been given when it was over."""
    turn: int
    points: float
    text: str


class Luck(Struct):
    points: float
    """What the side's rolls gave beyond their expectation, in army points."""
    deviation: float
    """The standard deviation of that, for the rolls that it made."""
    rolls: dict[Kind, Total]
    luckiest: list[Stroke]
    unluckiest: list[Stroke]
    faces: list[int]
    """How often its d8 showed each face, from 1."""
    d4_faces: list[int]
    fair: float
    """The chance that a fair d8 gives counts at least this uneven."""


@dataclass
class _Episode:
    side: Side
    moment: int
    until: int
    turn: int
    text: str = ""
    points: float = 0
    shot: Shot | None = None
    caused: int = 0
    notes: list[str] = field(default_factory=list)

    def note(self, event: ev.Event) -> None:
        target = self.shot and self.shot.target.id
        match event:
            case ev.Harmed(id, caused) if id == target:
                self.caused += caused
            case ev.MishapRolled(mishap=mishap):
                self.notes.append(f"{MISHAP_WORDS[mishap][0]} on a push")
            case ev.Destroyed(id) if id == target:
                self.notes.append("the target fell")
            case ev.Suppressed(id) if id == target:
                self.notes.append("the target was Suppressed")

    def stroke(self) -> Stroke:
        text = self.text
        if shot := self.shot:
            if shot.began.how == "suppress":
                what = f"laid Suppressing Fire on {enemy_name(shot.target)}: {counted(shot.hits, 'hit')}"
                expected = shot.began.dice * shot.chance
            else:
                harm = harm_in_words(shot.target, self.caused)
                what, expected = f"shot {enemy_name(shot.target)}: {harm}", chances.mean(shot.markers)
            text = "; ".join((f"{shot.squad.name} {what}, {expected:.1f} expected", *dict.fromkeys(self.notes)))
        return Stroke(self.moment, self.until, self.turn, self.points, text)


class Ledger:
    """Goes through a match once. `swings[n]` is the luck of step n, in points for red."""

    def __init__(self, timeline: Timeline) -> None:
        self.rolls: list[Rolled] = []
        self.swings = [0.0] * len(timeline.steps)
        self._faces = {(side, sides): [0] * sides for side in SIDES for sides in (4, 8)}
        self._episodes: list[_Episode] = []
        self._shot: Shot | None = None
        self._attacker: Side = "red"
        world = World(timeline.scenario)
        for number, step in enumerate(timeline.steps):
            onset = None if isinstance(step.command, Concede) else world.decision.onset
            charging = onset is not None
            if onset:
                self._charge(world, number, onset, step.events)
            for index, event in enumerate(step.events):
                if isinstance(event, ev.Charged):
                    charging = True
                    # One that waits for the target's choice is weighed in the step that settles it.
                    if any(isinstance(each, ev.Moved) for each in step.events):
                        self._charge(world, number, event, step.events[index:])
                elif not charging:
                    self._weigh(world, number, event)
                self._count_faces(world, event)
                reduce(world, event)

    def _begin(self, world: World, step: int, side: Side, text: str = "", shot: Shot | None = None) -> None:
        self._episodes.append(_Episode(side, max(step - 1, 0), step, world.clock.turn, text, shot=shot))

    def _add(self, step: int, rolled: Rolled) -> None:
        self.rolls.append(rolled)
        self.swings[step] += rolled.points if rolled.side == "red" else -rolled.points
        if rolled.points and self._episodes:
            episode = self._episodes[-1]
            episode.points += rolled.points if rolled.side == episode.side else -rolled.points
            episode.until = step

    def _charge(self, world: World, step: int, began: ev.Charged | Onset, events: tuple[ev.Event, ...]) -> None:
        squad, target = world.squad(began.squad), world.squad(began.target)
        rolled, end, chance = weigh_charge(world, began, events)
        text = f"{squad.name} charged {enemy_name(target)} and {_ENDS[end]}: {_odds(chance)}"
        self._begin(world, step, squad.side, text)
        self._add(step, rolled)

    def _weigh(self, world: World, step: int, event: ev.Event) -> None:
        match event:
            case ev.Attacked():
                self._shot = Shot(world, event)
                if event.how != "spray":
                    self._begin(world, step, self._shot.squad.side, shot=self._shot)
            case ev.StaminaTested(_, id, "activation", added, stamina, passed):
                squad, outcome = world.squad(id), _tested("a stamina test", added, stamina, passed)
                self._begin(world, step, squad.side, f"{squad.name} {outcome}")
            case ev.DropTested(_, id, added, stamina, passed):
                unit, outcome = world.unit(id), _tested("the test to drop", added, stamina, passed)
                self._begin(world, step, unit.side, f"{unit.name} {outcome}")
            case ev.Mended(faces, id):
                self._begin(world, step, world.squad(id).side, f"{world.squad(id).name} rolled {faces[0]} for nanobots")
        for rolled in weigh_event(world, event, self._shot):
            self._add(step, rolled)
        if self._episodes and self._episodes[-1].until == step:
            self._episodes[-1].note(event)

    def _count_faces(self, world: World, event: ev.Event) -> None:
        match event:
            case ev.PriorityRolled(faces) | ev.InitiativeRolled(faces):
                for side, face in zip(SIDES, faces, strict=True):
                    self._faces[side, 8][face - 1] += 1
                return
            case ev.Attacked(id):
                self._attacker = world.squad(id).side
                return
            case ev.D4Rolled(why="he" | "ap"):
                side = self._attacker
            case ev.DropTested(unit=id):
                side = world.unit(id).side
            case ev.Roll():
                side = world.squad(getattr(event, "squad")).side  # noqa: B009 (every other roll has one)
            case _:
                return
        for face in event.faces:
            self._faces[side, event.sides][face - 1] += 1

    def luck(self) -> BySide[Luck]:
        return BySide(*map(self._luck_of, SIDES))

    def _luck_of(self, side: Side) -> Luck:
        own, totals = [each for each in self.rolls if each.side == side], {}
        for kind in KINDS:
            if rows := [(each.got, each.expected, each.points) for each in own if each.kind == kind]:
                totals[kind] = Total(*map(sum, zip(*rows, strict=True)))
        ranked = sorted((each for each in self._episodes if each.side == side), key=lambda each: -each.points)
        return Luck(
            points=sum(each.points for each in own),
            deviation=math.sqrt(sum(each.variance for each in own)),
            rolls=totals,
            luckiest=[each.stroke() for each in ranked[:_SHOWN] if each.points > _WORTH_TELLING],
            unluckiest=[each.stroke() for each in ranked[::-1][:_SHOWN] if each.points < -_WORTH_TELLING],
            faces=self._faces[side, 8],
            d4_faces=self._faces[side, 4],
            fair=fairness(self._faces[side, 8]),
        )


def fairness(faces: list[int]) -> float:
    """Pearson's test of a d8's counts, by the closed form for seven degrees of freedom."""
    each = sum(faces) / 8
    x = sum((count - each) ** 2 / each for count in faces) if each else 0
    return min(math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3 + x**2 / 15), 1)


def luckier_than(points: float, deviation: float) -> float:
    """The share of matches with the same rolls to make that would have gone worse, by the normal curve."""
    return NormalDist().cdf(points / deviation) if deviation else 0.5


def _odds(chance: float) -> str:
    return f"a chance of {chance:.0%}" if 0.005 <= chance < 0.995 else f"a chance of {chance:.1%}"


def _tested(test: str, added: int, stamina: int, passed: bool) -> str:
    chance = chances.passing(added, stamina)
    return f"passed {test}: {_odds(chance)}" if passed else f"failed {test}: {_odds(1 - chance)}"
