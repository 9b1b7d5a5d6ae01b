"""Plays events one at a time: folds each into the shown world, and gives it its movement, effects and sound."""

import math
from collections import Counter, deque
from collections.abc import Callable, Iterable
from itertools import pairwise

from game.model import events as ev
from game.model.reducer import reduce
from game.model.sides import Side
from game.model.squad import Squad
from game.model.world import World
from game.rules import control
from game.rules.attacks import Attack
from game.rules.questions.clashes import attack_of
from game.rules.words.landmarks import scene_of
from game.table.measure import Point, Route, bearing, on_bearing, route_length, towards
from game.ui import theme
from game.ui.board.effects import VisualEffect
from game.ui.board.landmarks import way_off
from game.ui.board.traces import UNSEEN_FATES
from game.ui.theme import Colour

_SHOTS_SHOWN = 5
_WALK_ON = 3
"""Inches that a squad is seen to cover as it arrives or leaves."""


class Animation:
    def __init__(self, world: World, told: Callable[[World, ev.Event], None]) -> None:
        """`told` hears of each event just after it is folded in."""
        self.world, self._told = world, told
        self.waiting: deque[ev.Event] = deque()
        self.event: ev.Event | None = None
        """The one being shown."""
        self.attack: tuple[str, str] | None = None
        """Who is attacking whom, until the next decision."""
        self.announced: Attack | None = None
        """That attack as it stood when it began."""
        self.effects: list[VisualEffect] = []
        self.facings: dict[str, float] = {}
        self.sounds: list[str] = []
        self.focus: list[Point] = []
        """Points that the camera should bring into view."""
        self._left_from: Point | None = None
        """Where the latest squad to exit stood. A passenger has no such place, as its transport went first."""
        self.clock = self._began = self._lasts = 0.0

    @property
    def busy(self) -> bool:
        return self.event is not None or bool(self.waiting)

    @property
    def progress(self) -> float:
        return min(1.0, (self.clock - self._began) / self._lasts) if self.event and self._lasts else 1.0

    def add(self, events: Iterable[ev.Event]) -> None:
        self.waiting.extend(events)

    def advance(self, seconds: float) -> None:
        self.clock += seconds
        self.effects = [each for each in self.effects if each.begins + each.lasts > self.clock]
        while self.progress >= 1 and self.busy:
            self.event = None
            if self.waiting:
                self.event, self._began = self._fold(), self.clock
                self._lasts = self._stage(self.event)

    def skip(self) -> None:
        while self.waiting:
            self._fold()
        self.event, self.attack, self.effects, self.sounds = None, None, [], []

    def _fold(self) -> ev.Event:
        event = self.waiting.popleft()
        if isinstance(event, ev.Exited):
            self._left_from = self.world.standing(self.world.squad(event.squad))
        reduce(self.world, event)
        match event:
            case ev.Moved(squad, start, route) if route:
                self._face(squad, *(start, *route)[-2:])
            case ev.Attacked(squad, target) | ev.Charged(squad, target):
                self._face(squad, self.world.squad(squad).at, self.world.squad(target).at)
                self.attack = squad, target
            case ev.Asked(decision):
                self.attack = (decision.volley.squad, decision.volley.target) if decision.volley else None
            case ev.FightEnded() | ev.MatchEnded():
                self.attack = None
        if isinstance(event, ev.Attacked | ev.Charged) or not self.attack:
            self.announced = attack_of(self.world, event) if isinstance(event, ev.Attacked) else None
        self._told(self.world, event)
        return event

    def _face(self, squad: str, start: Point, end: Point) -> None:
        if start != end:
            self.facings[squad] = bearing(start, end)

    def pose(self, squad: Squad) -> tuple[Point, float]:
        """Where the squad is drawn now, and how high above the table from 0 to 1."""
        share = self.progress
        eased = share * share * (3 - 2 * share)
        match self.event:
            case ev.Moved(squad.id, start, route) if route:
                return _along(start, route, eased), 0
            case ev.Disembarked(squad.id, transport, at):
                return _along(self.world.squad(transport).at, (at,), eased), 0
            case ev.Dropped(squad=squad.id, aim=aim, at=at) | ev.DroppedAlong(squad.id, aim, at):
                return _along(aim, (at,), eased), 1 - share * share
            case ev.Placed(squad.id, at, True):
                return _along(way_off(self.world.battlefield.size, at, _WALK_ON), (at,), eased), 0.3 * (1 - share)
            case ev.Deployed(squad.id):
                return squad.at, 0.25 * (1 - share)
            case ev.Harmed(squad.id):
                return (squad.at[0] + 0.1 * (1 - share) * math.sin(share * 25), squad.at[1]), 0
        return squad.at, 0

    def leaving(self) -> tuple[Squad, Point, float] | None:
        """A squad that is on its way off the table, where it is drawn, and how much of it is still seen."""
        if not (isinstance(self.event, ev.Exited) and self._left_from):
            return None
        squad = self.world.squad(self.event.squad)
        return (
            squad,
            _along(squad.at, (way_off(self.world.battlefield.size, squad.at, _WALK_ON),), self.progress),
            1 - self.progress,
        )

    def _show(self, name: str, squad: Squad, size: float, lasts: float, after: float = 0) -> None:
        self.effects.append(VisualEffect(name, squad.at, size * squad.radius, self.clock + after, lasts))

    def _say(self, squad: str, text: str, colour: Colour = theme.TEXT) -> None:
        who = self.world.squad(squad)
        at = self.world.squad(who.inside).at if who.inside else who.at
        self.effects.append(VisualEffect("words", at, who.radius, self.clock, 1.3, text=text, colour=colour))

    def _stage(self, event: ev.Event) -> float:
        """Start an event's effects and sound, and return the seconds until the next may begin."""
        world, play = self.world, self.sounds.append
        match event:
            case ev.Moved(squad, start, route, why) if route:
                self.focus = [start, *route]
                play("charge" if why == "charge" else "engine" if world.squad(squad).card.vehicle else "move")
                return 0.2 + 0.04 * route_length(start, route)
            case ev.Deployed(squad, at) | ev.Disembarked(squad, at=at):
                self.focus = [at]
                play("select")
                return 0.1 if isinstance(event, ev.Deployed) else 0.3
            case ev.Dropped(squad=squad, aim=aim, at=at) | ev.DroppedAlong(squad, aim, at):
                self.focus = [aim, at]
                self._show("dust", world.squad(squad), 5, 0.7, after=0.85)
                play("drop")
                return 0.9
            case ev.Placed(squad, at, True):
                self.focus = [at]
                self._say(squad, "Arrived", theme.SIDE_TEXT[world.squad(squad).side])
                play("engine" if world.squad(squad).card.vehicle else "move")
                return 0.55
            case ev.Exited(squad) if self._left_from:
                self._say(squad, f"{world.squad(squad).name} is through", theme.SIDE_TEXT[world.squad(squad).side])
                play("score")
                return 0.8
            case ev.TriggerFired(side=side) if side:
                return self._reward(event, side)
            case ev.Activated(unit) | ev.Ordered(unit=unit):
                self.focus = [each.at for each in world.squads_of(unit) if each.on_table]
                if isinstance(event, ev.Ordered):
                    self._say(event.squad, f"Order to {world.unit(unit).name}", theme.CHOICE)
                    return 0.6
                return 0.12
            case ev.Attacked(squad, target) | ev.Charged(squad, target):
                self.focus = [world.squad(squad).at, world.squad(target).at]
                return 0.15
            case ev.HitRolled():
                self._fire(event)
                return 0.3 if event.why == "again" else 0.65
            case ev.Roll():
                return self._roll(event)
            case ev.Harmed(squad, caused):
                thing = "model" if world.squad(squad).card.light_machine else "marker"
                self._say(
                    squad, f"{'−' if thing == 'model' else '+'}{caused} {thing}{'s' * (caused > 1)}", theme.MARKER
                )
                play("hit")
                return 0.35
            case ev.Destroyed(squad, by) if by not in UNSEEN_FATES:
                self._show("explosion", world.squad(squad), 4.4, 1.0)
                self._say(squad, "Destroyed", theme.PENALTY)
                play("explosion")
                return 0.7
            case ev.Suppressed(squad):
                self._say(squad, "Suppressed", theme.SUPPRESSED)
                return 0.4
            case ev.Regrouped(squad, removed):
                self._say(squad, f"Regrouped: −{removed}" if removed else "Regrouped")
                play("regroup")
                return 0.35
            case ev.Scored(holders):
                gains = Counter[tuple[Point, Side]]()
                for at, terms, side in zip(world.battlefield.objectives, world.plot.objectives, holders, strict=True):
                    if side:
                        gains[at, side] += control.worth(world, terms, side, world.clock.turn)
                for (at, side), points in (+gains).items():
                    self._award(at, side, f"+{points} {side.title()}")
                self.focus = list(world.battlefield.objectives)
                play("score")
                return 1.2 if any(holders) else 0.2
            case ev.TurnBegan():
                play("turn")
                return 0.8
            case ev.MatchEnded():
                return 0.6
        return 0

    def _award(self, at: Point, side: Side, text: str) -> None:
        self.effects.append(VisualEffect("words", at, 1.6, self.clock, 1.8, text=text, colour=theme.SIDE_TEXT[side]))

    def _reward(self, event: ev.TriggerFired, side: Side) -> float:
        gains = [f"+{event.points}"] * bool(event.points) + ["Star for"] * self.world.plot.triggers[event.trigger].star
        for gain in gains:
            self._award(scene_of(self.world, event), side, f"{gain} {side.title()}")
        self.sounds += ["score"] * bool(gains)
        return 0.6 * bool(gains)

    def _roll(self, event: ev.Roll) -> float:
        self.sounds.append("dice")
        match event:
            case ev.ArmorRolled(squad=squad, failures=0):
                self._say(squad, "Saved")
                self.sounds.append("save")
            case ev.MishapRolled(squad=squad, mishap=mishap):
                self._say(squad, mishap.replace("_", " ").title().replace("And", "and"), theme.PENALTY)
                return 1.0
            case ev.StaminaTested(squad=squad, passed=True):
                self._say(squad, "Test passed")
            case ev.Mended(squad=squad, removed=removed):
                self._say(squad, f"Nanobots: −{removed}")
        return 0.5

    def _fire(self, roll: ev.HitRolled) -> None:
        squad, target = self.world.squad(roll.squad), self.world.squad(roll.target)
        muzzle, heading = towards(squad.at, target.at, squad.radius * 0.9), bearing(squad.at, target.at)
        for number, face in enumerate(roll.faces[:_SHOTS_SHOWN]):
            begins, hit = self.clock + number * 0.06, face >= roll.needed
            aside = (0.15 + 0.06 * face if hit else 1.5) * target.radius
            end = on_bearing(target.at, heading + (70 if number % 2 else -70), aside)
            self.effects.append(VisualEffect("muzzle", muzzle, 1.3, begins, 0.14))
            self.effects.append(VisualEffect("tracer", muzzle, 1, begins, 0.2, end, colour=theme.SIDE[squad.side]))
            self.effects.append(VisualEffect("impact" if hit else "dust", end, 1.8 if hit else 1.1, begins + 0.18, 0.4))
        weapon = squad.card.weapon
        self.sounds.append("laser" if squad.card.powered else "cannon" if weapon.power > 2 else "shot")
        if not roll.hits and roll.why == "first":
            self._say(roll.target, "Missed", theme.MUTED)


def _along(start: Point, route: Route, share: float) -> Point:
    left = route_length(start, route) * share
    for near, far in pairwise((start, *route)):
        if left <= math.dist(near, far):
            return towards(near, far, left)
        left -= math.dist(near, far)
    return route[-1]
