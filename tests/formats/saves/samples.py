"""Matches for the tests of saves, replays and reviews."""

import json
from functools import cache
from pathlib import Path

from game import Match, player
from game.formats import saves

FOLDER = Path(__file__).parent
SAMPLE = FOLDER / f"version-{saves.VERSION}.json"
ARMY = FOLDER.parent / "released" / "army.toml"
"""With its own cards, so that no test here follows a price."""


def played(match, commands=None, red="random", blue="random", seed=0):
    """The same match, some commands later or at its end."""
    bots = {"red": player(red, seed), "blue": player(blue, seed + 1)}
    while (side := match.world.decision.side) and commands != 0:
        match.apply(bots[side].choose(match))
        commands = commands and commands - 1
    return match


@cache
def _small(seed):
    return Match.new("outpost", seed=seed, red_army=ARMY, blue_army=ARMY)


def small(seed=1):
    return _small(seed).copy()


@cache
def _finished():
    return played(small(), red="greedy")


def finished():
    return _finished().copy()


def forged(path, change, source=SAMPLE):
    """A save as another release might have written it: changed, and with a checksum to match."""
    content = json.loads(source.read_text(encoding="utf-8"))
    change(content)
    content["checksum"] = saves.checksum(content)
    path.write_text(json.dumps(content), encoding="utf-8")
    return path
