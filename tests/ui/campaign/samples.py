"""Runs at each stage, reached with no battle played."""

from functools import cache
from pathlib import Path

from game.campaign.aftermath import Deeds, concluded
from game.campaign.choices import Read, choose
from game.campaign.keeping import KeptRun
from game.campaign.outset import begin
from game.campaign.reading import load_campaign
from game.campaign.steward import marched

VALLEY = Path(__file__).parent / "valley"


@cache
def valley():
    return load_campaign(VALLEY)


@cache
def after(*outcomes):
    """At the report of the last battle. In each, every third squad falls, and the others destroy two."""
    if not outcomes:
        return begin(valley(), 7)
    run = marched(choose(after(*outcomes[:-1]), Read()))
    deeds = {id: Deeds(bool(number % 3), ("Wardens", "Seekers")) for number, id in enumerate(run.lineup, len(outcomes))}
    return concluded(run, outcomes[-1], deeds)


def in_camp(*outcomes):
    return choose(after(*outcomes), Read())


def play(driver, run):
    driver.app.go.run(kept := KeptRun.create(run))
    driver.frame()
    driver.frame()
    return kept
