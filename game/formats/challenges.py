"""Challenges: missions drawn in Tiled, which Red must win against the opponent that they name. See docs/learning.md."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.formats.folders import ASSETS
from game.formats.maps import load_map
from game.formats.scenarios import Terms, scenario_on
from game.model.dice import Dice
from game.model.scenario import Scenario
from game.model.sides import BySide
from game.model.world import World
from game.rules.battle import Battle
from game.rules.words.goals import in_words

FOLDER = ASSETS / "challenges"
MOST_STARS = 3
_UNNAMED = BySide("", "")
"""Both sides draw on one file of cards, whose name is no army's."""


class ChallengeResult(Struct, frozen=True, order=True):
    """A better one compares greater."""

    stars: int
    wiped_out: bool
    """Whether every enemy was destroyed."""
    lead: int
    survivors: int
    score: tuple[int, int]
    feats: Annotated[tuple[bool, ...], Meta(min_length=MOST_STARS)]
    """Which of the stars."""
    goal_in_turn: int = 0
    """When a goal won it, if one did."""


class Playthrough(Struct, frozen=True):
    """Both sides' commands, so that it replays whatever becomes of the computer players."""

    seed: int
    red: str
    commands: tuple[str, ...]


@dataclass(frozen=True)
class Challenge:
    name: str

    @property
    def file(self) -> Path:
        return FOLDER / f"{self.name}.tmx"

    @property
    def playthroughs_file(self) -> Path:
        return FOLDER / "playthroughs" / f"{self.name}.json"

    @cached_property
    def scenario(self) -> Scenario:
        """Read when it is first wanted, since the main menu only counts the challenges."""
        return replace(scenario_on(load_map(self.file), Terms()), challenge=self.name, armies=_UNNAMED)

    @property
    def title(self) -> str:
        return self.scenario.battlefield.title

    @property
    def opponent(self) -> str:
        return self.scenario.mission.opponent

    @property
    def players(self) -> BySide[str]:
        return BySide("human", self.opponent)

    def begin(self, seed: int) -> Battle:
        return Battle.begin(self.scenario, Dice(seed))


def feats(world: World) -> dict[str, bool]:
    """What each star is for, and whether the match has earned it. None counts without the win."""
    won, triggers = world.result.winner == "red", enumerate(world.plot.triggers)
    stars = {in_words(world, each): bool(world.fired(index)) for index, each in triggers if each.star}
    return {"Win": won} | {text[0].upper() + text[1:]: won and fired for text, fired in stars.items()}


def result_of(world: World) -> ChallengeResult:
    score, earned = world.tally.score, tuple(feats(world).values())
    ending = world.result.ending if any(earned) else None
    return ChallengeResult(
        stars=sum(earned),
        wiped_out=ending == "wiped_out",
        lead=score.red - score.blue,
        survivors=sum(squad.alive for squad in world.squads("red")),
        score=(score.red, score.blue),
        feats=(*earned, *[False] * (MOST_STARS - len(earned))),
        goal_in_turn=world.clock.turn if ending == "goal" else 0,
    )


@cache
def challenges() -> tuple[Challenge, ...]:
    return tuple(Challenge(path.stem) for path in sorted(FOLDER.glob("*.tmx")))


def challenge_of(battle: Battle, players: BySide[str]) -> Challenge | None:
    """The challenge that this battle is an attempt at, so that one resumed from a save still counts."""
    named = (each for each in challenges() if each.name == battle.scenario.challenge)
    return next((each for each in named if each.players == players), None)
