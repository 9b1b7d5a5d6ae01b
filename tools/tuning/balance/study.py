"""Which games are played: the armies, maps, missions and seeds. Every game is played from both sides."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, cycle, islice
from typing import NamedTuple

from game.formats.maps import SMALL_MAP
from game.formats.standard.recipes import USUAL_MISSION
from game.model.cards import Army
from game.model.ruleset import STANDARD, Ruleset
from tools.tuning.balance import lists
from tools.tuning.balance.ledger import Ledger
from tools.tuning.balance.trials import Outcome, Trial

Pairing = tuple[Army, Army]


class Bout(NamedTuple):
    """One seed's two games, as the first army of the pairing sees them."""

    pairing: Pairing
    as_red: Outcome
    as_blue: Outcome

    @property
    def scores(self) -> list[float]:
        return [self.as_red.score, 1 - self.as_blue.score]

    @property
    def margin(self) -> float:
        return self.as_red.margin - self.as_blue.margin


def scores(bouts: list[Bout]) -> list[float]:
    return [score for bout in bouts for score in bout.scores]


def outcomes(bouts: list[Bout]) -> list[Outcome]:
    return [each for bout in bouts for each in (bout.as_red, bout.as_blue)]


@dataclass(frozen=True)
class Study:
    ledger: Ledger
    seed: int
    games: int
    """For a usual line of the report."""
    points: int
    armies: list[Army]
    """Those under study, which are the ready ones unless a player's own are."""
    rules: list[str]
    maps: tuple[str, ...]
    missions: tuple[str, ...]
    ruleset: Ruleset = STANDARD
    where: str = ""
    """What its lines of the report add to their titles."""

    @property
    def ready(self) -> list[Army]:
        return lists.ready_armies(self.points)

    @property
    def factions(self) -> list[str]:
        return sorted({army.cards for army in self.armies})

    @property
    def settings(self) -> list["Study"]:
        """Itself and, for armies that fit Outpost, a newcomer's first match."""
        first_match = replace(self, maps=(SMALL_MAP,), missions=(USUAL_MISSION,), where=" on Outpost")
        return [self, first_match] if SMALL_MAP in self.maps else [self]

    def trials(
        self, pairings: Sequence[Pairing], count: int, batch: int, habits: tuple[str, str] = ("", "")
    ) -> Iterator[Trial]:
        """The pairings and missions in turn, on maps by lot. A larger count begins with the same trials.

        Each batch has a thousand seeds of its own.
        """
        for number, armies in enumerate(islice(cycle(pairings), count)):
            seed = self.seed + 1000 * batch + number
            # Each round starts one mission on, where the pairings would otherwise keep to the same ones.
            turn = seed + number // len(pairings) * (len(pairings) % len(self.missions) == 0)
            mission = self.missions[turn % len(self.missions)]
            yield Trial(seed, random.Random(seed).choice(self.maps), mission, armies, habits, self.ruleset)

    def contest(
        self, pairings: Sequence[Pairing], games: float, batch: int, habits: tuple[str, str] = ("", "")
    ) -> list[Bout]:
        trials = list(self.trials(pairings, max(round(games / 2), 1), batch, habits))
        played = self.ledger.played([each for trial in trials for each in (trial, trial.swapped)])
        return list(map(Bout, (trial.armies for trial in trials), played[::2], played[1::2]))

    def round_robin(self) -> list[Bout]:
        """A usual line's games for each mission, and never under two lines', of the armies under study against all."""
        everyone = dict.fromkeys(self.armies + self.ready)
        pairings = [pair for pair in combinations(everyone, 2) if pair[0] in self.armies]
        random.Random(0).shuffle(pairings)
        return self.contest(pairings, self.games * max(len(self.missions), 2), batch=0)

    def against_the_ready(self, army: Army, games: float, batch: int) -> list[Bout]:
        rivals = random.Random(batch).sample(self.ready, len(self.ready))
        return self.contest([(army, rival) for rival in rivals], games, batch)
