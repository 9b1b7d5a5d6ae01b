"""The public `Match`: a battle that can be made from files and saved."""

import secrets
from pathlib import Path
from typing import Any

from game.formats.errors import BadInput, quoted
from game.formats.given import name_or_path, path_of, whole
from game.formats.kinds import expecting
from game.formats.maps import DEFAULT_MAP, load_map
from game.formats.positions import load_position
from game.formats.save_layout import About
from game.formats.saves import Writer, is_save, read_save
from game.formats.scenarios import Terms, scenario_on
from game.model.cards import Army
from game.model.commands import Command
from game.model.components import TurnOrder
from game.model.dice import Dice, ScriptError
from game.model.events import Event
from game.model.ruleset import FIRST, Ruleset
from game.model.scenario import Scenario
from game.model.sides import BySide, Side
from game.model.world import World
from game.rules.battle import Battle
from game.rules.odds import Odds, odds_of
from game.rules.questions.candidates import candidates
from game.rules.state import setting, state


class Match:
    """A match, from its set-up to its winner.

    Later releases keep the methods that docs/library.md lists.
    The rest is for the game's own screens and players: it deals in the types of its modules, and may change with them.
    """

    def __init__(self, battle: Battle, about: About | None = None) -> None:
        about = about or About()
        self.battle = battle
        self.players = about.players
        """Who plays each side, for a save to remember: `human`, a computer player's name, or empty if not known."""
        self.names = about.names
        """What the people who play call themselves."""

    @classmethod
    def new(
        cls,
        map: str | Path | None = None,
        seed: int | None = None,
        *,
        red_army: str | Path | Army | None = None,
        blue_army: str | Path | Army | None = None,
        order: TurnOrder | None = None,
        turns: int | None = None,
        ruleset: str | Path | Ruleset | None = None,
        mission: str | None = None,
        attacker: Side | None = None,
    ) -> "Match":
        """A match at its first deployment. The map, each army and the ruleset is a shipped name or a path."""
        loaded, terms = (
            load_map(name_or_path("map", map) or DEFAULT_MAP),
            Terms(red_army, blue_army, ruleset, order, turns, mission, attacker),
        )
        # Bots that were written before there were rulesets know only the decisions of `first`.
        return cls.begin(scenario_on(loaded, terms, usual=FIRST), seed)

    @classmethod
    def begin(cls, scenario: Scenario, seed: int | None = None) -> "Match":
        """At the scenario's first decision."""
        return cls(Battle.begin(scenario, Dice(new_seed() if seed is None else whole("seed", seed))))

    @classmethod
    def load(cls, path: str | Path) -> "Match":
        """A save, or a position with its commands applied as far as the first illegal one."""
        with expecting(path := path_of(path), "save", "position"):
            if is_save(path):
                return cls(*read_save(path))
            position = load_position(path)
        position.play()
        return cls(position.battle, About(players=position.players))

    @property
    def about(self) -> About:
        return About(players=self.players, names=self.names)

    @property
    def armies(self) -> BySide[str]:
        """Their names."""
        return self.battle.scenario.armies

    def save(self, path: str | Path) -> None:
        """Write the whole match to one file, at any decision. If that fails, an earlier file there stays whole."""
        Writer().write(path_of(path), self.battle, self.about)

    @property
    def world(self) -> World:
        """Everything that a person at the table could see. Read it; only commands change it."""
        return self.battle.world

    def state(self) -> dict[str, Any]:
        return state(self.battle.world)

    def setting(self) -> dict[str, Any]:
        """What does not change, as plain data: the table, terrain, zones, objectives, cards, ruleset, mission."""
        return setting(self.battle.world)

    def candidates(self) -> list[Command]:
        """Sensible legal commands for the decision that is waiting. It is empty only when the match is over."""
        return candidates(self.battle)

    def apply(self, command: Command | str) -> list[Event]:
        """Apply a command, or its text, and return its events. `IllegalCommand` changes nothing."""
        try:
            return list(self.battle.apply(command))
        except ScriptError as error:
            raise BadInput(self.world.battlefield.title, "dice", str(error)) from None

    def refusal(self, command: Command | str) -> str | None:
        """Why the command would be refused, or None if it is legal."""
        return self.battle.refusal(command)

    def odds(self, command: Command | str) -> Odds | None:
        """The exact odds of a legal `shoot`, `suppress`, `charge`, `push`, `hold` or `fire`; else None."""
        self.battle.check(command)
        return odds_of(self.world, self.battle.read(command))

    def copy(self, seed: int | None = None) -> "Match":
        """An independent match with the same dice to come, or with those of another seed."""
        return Match(self.battle.copy(None if seed is None else whole("seed", seed)), self.about)

    __copy__ = copy


def a_match(given: Match) -> Match:
    """What a computer player was given to choose in, if it is a match."""
    if not isinstance(given, Match):
        raise BadInput("match", "", f"{quoted(given)} is not a Match")
    return given


def new_seed() -> int:
    return secrets.randbelow(1_000_000_000)
