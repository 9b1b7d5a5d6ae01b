"""What a batch of simulated runs says of a campaign."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.analysis.batch import share_of
from game.campaign.simulating import Pick, PlayedRun
from game.campaign.terms import BATTLES

_OFTEN = 8
"""Offers of a drill, from which its share of the picks is told."""


def figures(runs: Sequence[PlayedRun]) -> Iterator[str]:
    yield f"Runs won: {tally([run.won for run in runs])}"
    stumbled = [run.won for run in runs if not all(battle.won for battle in run.battles[:2])]
    yield f"After losing one of the first two battles: {tally(stumbled)}"
    for index in range(BATTLES):
        yield f"Battle {index + 1} won: {tally([run.battles[index].won for run in runs if len(run.battles) > index])}"
    battles = [battle for run in runs for battle in run.battles]
    lost, withdrawals = sum(battle.lost for battle in battles), sum(battle.withdrew for battle in battles)
    yield f"In a run: {lost / len(runs):.1f} squads lost for good, and {withdrawals / len(runs):.1f} withdrawals"
    if rates := pick_rates([pick for run in runs for pick in run.picks]):
        drill, (taken, offered) = max(rates.items(), key=lambda item: item[1][0] / item[1][1])
        yield f"The favourite drill, {drill}, was taken {taken} of the {offered} times that it was offered"


def tally(results: Sequence[bool]) -> str:
    return f"{sum(results)} of {len(results)}, {share_of(sum(results), len(results))}" if results else "none played"


def pick_rates(picks: Sequence[Pick]) -> dict[str, tuple[int, int]]:
    """For each drill, the times that it was taken and offered."""
    taken, offered = Counter(pick.drill for pick in picks), Counter(key for pick in picks for key in pick.among)
    return {key: (taken[key], times) for key, times in offered.items() if times >= _OFTEN}
