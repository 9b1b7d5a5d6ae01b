"""Challenges: a position on a shipped map, which Red must win against a named opponent. See docs/learning.md."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.formats.folders import ASSETS
from game.formats.positions import load_position
from game.formats.toml_files import read_toml
from game.model.dice import Dice
from game.model.sides import BySide
from game.model.world import World
from game.rules.battle import Battle

FOLDER = ASSETS / "challenges"
MOST_STARS = 3


class Brief(Struct, frozen=True, forbid_unknown_fields=True):
    map: str
    opponent: str
    briefing: str
    advice: str
    lead: int
    """Winning by this much earns a star."""
    losses: int
    """So does winning with no more squads lost than this."""


class ChallengeResult(Struct, frozen=True, order=True):
    """A better one compares greater."""

    stars: int
    wiped_out: bool
    """Whether every enemy was destroyed."""
    lead: int
    survivors: int
    score: tuple[int, int]
    feats: tuple[bool, bool, bool]


class Playthrough(Struct, frozen=True):
    """Both sides' commands, so that it replays whatever becomes of the computer players."""

    seed: int
    red: str
    commands: tuple[str, ...]


class Challenge(NamedTuple):
    name: str
    title: str
    brief: Brief

    @property
    def players(self) -> BySide[str]:
        return BySide("human", self.brief.opponent)

    @property
    def playthroughs_file(self) -> Path:
        return FOLDER / "playthroughs" / f"{self.name}.json"

    def begin(self, seed: int) -> Battle:
        return Battle.begin(load_position(FOLDER / f"{self.name}.toml").battle.scenario, Dice(seed))

    def feats(self, world: World) -> dict[str, bool]:
        """What each star is for, and whether the match has earned it."""
        brief, won, score = self.brief, world.result.winner == "red", world.tally.score
        lost = sum(not squad.alive for squad in world.squads("red"))
        careful = f"Win, losing at most {brief.losses} of your squads" if brief.losses else "Win, losing no squad"
        decisive = score.red - score.blue >= brief.lead or world.result.ending == "wiped_out"
        return {
            "Win": won,
            f"Win by {brief.lead}, or destroy them all": won and decisive,
            careful: won and lost <= brief.losses,
        }

    def outcome(self, world: World) -> ChallengeResult:
        score, survivors = world.tally.score, sum(squad.alive for squad in world.squads("red"))
        won, decisive, careful = self.feats(world).values()
        feats, wiped_out = (won, decisive, careful), won and world.result.ending == "wiped_out"
        return ChallengeResult(sum(feats), wiped_out, score.red - score.blue, survivors, (score.red, score.blue), feats)


@cache
def challenges() -> tuple[Challenge, ...]:
    files = {path.stem: read_toml(path) for path in sorted(FOLDER.glob("[0-9]*.toml"))}
    return tuple(
        Challenge(name, keys["title"], msgspec.convert(keys["challenge"], Brief)) for name, keys in files.items()
    )


def challenge_of(battle: Battle, players: BySide[str]) -> Challenge | None:
    """The challenge that this battle is an attempt at, so that one resumed from a save still counts."""
    return next(
        (each for each in challenges() if (each.name, each.players) == (battle.scenario.challenge, players)), None
    )
