"""Finds out whether a map is fair, or how a mission goes, by having one computer player play both sides."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from game.analysis.batch import Share, play_out, seated, share_of, terms_of
from game.analysis.cores import on_every_core
from game.analysis.outcomes import Outcomes
from game.formats.armies import DEFAULT_ARMY
from game.formats.maps import LoadedMap
from game.formats.scenarios import Terms, armies_of, scenario_on
from game.match import Match
from game.model.battlefield import Battlefield
from game.model.events import Deployed, Destroyed, Disembarked, Dropped, DroppedAlong, Moved, Placed, Scored
from game.model.mission import Mission
from game.model.scenario import Scenario
from game.model.sides import SIDES, BySide, Side, other
from game.table.measure import Point, Route, towards

FOR_A_MAP, FOR_A_MISSION = ("greedy", 100), ("veteran", 20)
FAIR = 0.45, 0.55
"""A map is called unfair when a zone's whole interval lies outside these shares."""
_SURE = 0.11
"""An interval that reaches further than this from its share says little."""

Square = tuple[int, int]
"""A square inch of the table."""


class Trial(NamedTuple):
    scenario: Scenario
    player: str
    games: int
    seed: int = 0

    @property
    def battlefield(self) -> Battlefield:
        return self.scenario.battlefield

    @property
    def is_mission(self) -> bool:
        return self.scenario.mission != Mission()

    def called(self, side: Side) -> str:
        """A mission's sides keep their colours. On a map the colours change zones, and it is the zones that count."""
        return side.title() if self.is_mission else f"the {side} zone"


def usual_batch(is_mission: bool) -> tuple[str, int]:
    """Who plays, and how many games. `greedy` is quick, but knows only objectives."""
    return FOR_A_MISSION if is_mission else FOR_A_MAP


def trial_on(loaded: LoadedMap, terms: Terms, army: str | None = None) -> Trial:
    """With the usual player and number of games. Only a drawn mission's sides may have different armies."""
    army = army or (None if loaded.drawn else loaded.red_army or DEFAULT_ARMY)
    armies_of(loaded)  # A fault in the map's own armies is told as the map's.
    bringing = [side for side in SIDES if loaded.brings_army(side)] or SIDES
    red, blue = (army if side in bringing else None for side in SIDES)
    scenario = scenario_on(loaded, terms._replace(red_army=red, blue_army=blue))
    return Trial(scenario, *usual_batch(scenario.mission != Mission()))


class Findings:
    """Totals over games. On a map a side means a zone, whichever colour deployed in it."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.wins = Counter[Side | Literal["draw"]]()
        self.held = [Counter[Side | None]() for _ in trial.battlefield.objectives]
        """For each objective, at how many scorings each zone's army held it, or nobody did."""
        self.traffic = BySide(Counter[Square](), Counter[Square]())
        self.deaths = BySide(Counter[Square](), Counter[Square]())
        self.outcomes = Outcomes(trial.scenario)

    def add(self, more: "Findings") -> None:
        self.outcomes.add(more.outcomes)
        self.wins.update(more.wins)
        for held, also in zip(self.held, more.held, strict=True):
            held.update(also)
        for side in SIDES:
            self.traffic[side].update(more.traffic[side])
            self.deaths[side].update(more.deaths[side])

    def share(self, zone: Side) -> Share:
        return share_of(self.wins[zone] + self.wins["draw"] / 2, self.wins.total())

    def holding(self, objective: int, zone: Side | None) -> float:
        """The share of scorings at which this zone's army held the objective; for None, nobody did."""
        held = self.held[objective]
        return held[zone] / held.total() if held.total() else float(zone is None)

    @property
    def favoured(self) -> Side | None:
        return next((zone for zone in SIDES if self.share(zone).low > FAIR[1]), None)

    @property
    def verdict(self) -> str:
        if self.trial.is_mission:
            return self._verdict_on_a_mission()
        if zone := self.favoured:
            return f"Unfair: the {zone} zone has the better of it."
        if (share := self.share("red")).high - share.low > 2 * _SURE:
            return "Too few games to tell. Play 100 or more."
        if leading := next((zone for zone in SIDES if self.share(zone).low > 0.5), None):
            return f"It leans to the {leading} zone. More games would show how far."
        return "Fair, as far as these games can show."

    def _verdict_on_a_mission(self) -> str:
        """Its sides need not be even, so long as each can win."""
        if losers := [side.title() for side in SIDES if not self.wins[side]]:
            return f"{losers[0]} never won." if len(losers) == 1 else "Neither side ever won."
        if side := self.favoured:
            return f"Each side can win, and {side.title()} has the better of it."
        return "Each side can win."

    def summary(self) -> dict[str, Any]:
        """As `playtest --json` prints it."""
        trial, scenario = self.trial, self.trial.scenario
        return {
            "title": trial.battlefield.title,
            "games": self.wins.total(),
            "seed": trial.seed,
            "player": trial.player,
            "army": scenario.armies.red,
            "wins": {winner: self.wins[winner] for winner in ("red", "blue", "draw")},
            "zones": {
                zone: {
                    "share": round(self.share(zone).share, 4),
                    "interval": [round(end, 4) for end in self.share(zone)[1:]],
                    "squads_lost": self.deaths[zone].total(),
                }
                for zone in SIDES
            },
            "objectives": [
                {
                    "at": list(at),
                    "held": {zone or "nobody": round(self.holding(index, zone), 4) for zone in (*SIDES, None)},
                }
                for index, at in enumerate(trial.battlefield.objectives)
            ],
            **terms_of(scenario),
            "fair": self.favoured is None,
            "verdict": self.verdict,
            **(self.outcomes.summary() if trial.is_mission else {}),
        }


def playtest(
    trial: Trial, jobs: int | None = None, progress: Callable[[float], object] = lambda share: None
) -> Findings:
    """Play the trial's games on every core. The findings depend on the seed, and not on `jobs`."""
    findings = Findings(trial)
    for done, game in enumerate(on_every_core(partial(play_one, trial), range(trial.games), jobs), 1):
        findings.add(game)
        progress(done / trial.games)
    return findings


def play_one(trial: Trial, number: int) -> Findings:
    """In every second game on a map the colours change zones, so that nothing but the ground can favour a zone."""
    battlefield, seed = trial.battlefield, trial.seed + number
    swapped = number % 2 == 1 and not trial.is_mission
    if swapped:
        battlefield = replace(battlefield, zones=BySide(battlefield.zones.blue, battlefield.zones.red))
    match = Match.begin(replace(trial.scenario, battlefield=battlefield), seed)
    play_out(match, seated(BySide(trial.player, trial.player), seed))
    return _observed(trial, match, other if swapped else lambda side: side)


def _observed(trial: Trial, match: Match, zone_of: Callable[[Side], Side]) -> Findings:
    findings, world = Findings(trial), match.world
    winner = world.result.winner
    findings.wins["draw" if winner is None or winner == "draw" else zone_of(winner)] += 1
    findings.outcomes.note(world)
    last_seen: dict[str, Point] = {}
    for event in (event for step in match.battle.history for event in step.events):
        if isinstance(event, Scored):
            for held, holder in zip(findings.held, event.holders, strict=True):
                held[holder and zone_of(holder)] += 1
        elif isinstance(event, Deployed | Placed | Disembarked | Dropped | DroppedAlong):
            last_seen[event.squad] = event.at
        elif isinstance(event, Moved) and event.route:
            findings.traffic[zone_of(world.squad(event.squad).side)].update(_crossed(event.start, event.route))
            last_seen[event.squad] = event.route[-1]
        elif isinstance(event, Destroyed) and (at := last_seen.get(event.squad)):
            findings.deaths[zone_of(world.squad(event.squad).side)][int(at[0]), int(at[1])] += 1
    return findings


def _crossed(start: Point, route: Route) -> Iterator[Square]:
    """The square under each inch of a route."""
    for near, far in pairwise((start, *route)):
        for inches in range(math.ceil(math.dist(near, far))):
            x, y = towards(far, near, inches)
            yield int(x), int(y)
