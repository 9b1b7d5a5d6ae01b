"""The public `Match`: a battle that can be made from files and saved."""

import secrets
from pathlib import Path
from typing import Any, get_args

from game.formats.armies import DEFAULT_ARMY, load_army
from game.formats.errors import BadInput, quoted, suggestion
from game.formats.given import name_or_path, path_of, whole
from game.formats.kinds import expecting
from game.formats.map_report import check_room
from game.formats.maps import DEFAULT_MAP, load_map
from game.formats.positions import load_position
from game.formats.save_layout import About
from game.formats.saves import Writer, is_save, read_save
from game.model.battlefield import MOST_TURNS, Battlefield
from game.model.cards import Army
from game.model.commands import Command
from game.model.components import Clock, TurnOrder
from game.model.dice import Dice, ScriptError
from game.model.events import Event
from game.model.muster import muster_armies
from game.model.sides import BySide
from game.model.world import World
from game.rules.battle import Battle
from game.rules.odds import Odds, odds_of
from game.rules.state import state


class Match:
    """A match, from its set-up to its winner.

    Later releases keep `new`, `load`, `state`, `apply`, `refusal`, `odds`, `copy` and `save`, as docs/library.md says.
    The rest is for the game's own screens and players: it deals in the types of its modules, and may change with them.
    """

    def __init__(self, battle: Battle, about: About | None = None) -> None:
        about = about or About()
        self.battle = battle
        self.armies = about.armies
        """The armies' names."""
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
    ) -> "Match":
        """A match at its first deployment. The map and each army is a shipped name or a path."""
        battlefield, armies = field(map, red_army, blue_army)
        return cls.between(armies, battlefield, seed, order=order, turns=turns)

    @classmethod
    def between(
        cls,
        armies: BySide[Army],
        battlefield: Battlefield,
        seed: int | None = None,
        *,
        order: TurnOrder | None = None,
        turns: int | None = None,
    ) -> "Match":
        """As `new`, from armies and a battlefield that are already read."""
        if order is not None and not (isinstance(order, str) and order in get_args(TurnOrder)):
            raise BadInput("order", "", f"{quoted(order)} is not known; {suggestion(str(order), get_args(TurnOrder))}")
        turns = battlefield.turns if turns is None else whole("turns", turns)
        if not 1 <= turns <= MOST_TURNS:
            raise BadInput("turns", "", f"a match lasts from 1 to {MOST_TURNS} turns, not {turns}")
        opening = muster_armies(armies, Clock(1, turns, order or "alternating"))
        dice = Dice(new_seed() if seed is None else whole("seed", seed))
        return cls(Battle.begin(battlefield, opening, dice), About(armies=BySide(armies.red.name, armies.blue.name)))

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
        return About(armies=self.armies, players=self.players, names=self.names)

    def save(self, path: str | Path) -> None:
        """Write the whole match to one file, at any decision. If that fails, an earlier file there stays whole."""
        Writer().write(path_of(path), self.battle, self.about)

    @property
    def world(self) -> World:
        """Everything that a person at the table could see. Read it; only commands change it."""
        return self.battle.world

    def state(self) -> dict[str, Any]:
        return state(self.battle.world)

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
        """The exact odds of a legal `shoot`, `suppress`, `charge`, `push` or `hold`; None for other commands."""
        self.battle.check(command)
        return odds_of(self.world, self.battle.read(command))

    def copy(self, seed: int | None = None) -> "Match":
        """An independent match with the same dice to come, or with those of another seed."""
        return Match(self.battle.copy(None if seed is None else whole("seed", seed)), self.about)

    __copy__ = copy


def field(
    map: str | Path | None, red_army: str | Path | Army | None = None, blue_army: str | Path | Army | None = None
) -> tuple[Battlefield, BySide[Army]]:
    """Read a map and the armies for it: those given, else those that it names, else the standard one."""

    def army(name: str, given: str | Path | Army | None, named: str | None) -> Army:
        return given if isinstance(given, Army) else load_army(name_or_path(name, given) or named or DEFAULT_ARMY)

    loaded = load_map(name_or_path("map", map) or DEFAULT_MAP)
    armies = BySide(army("red_army", red_army, loaded.red_army), army("blue_army", blue_army, loaded.blue_army))
    check_room(loaded.battlefield, armies)
    return loaded.battlefield, armies


def a_match(given: Match) -> Match:
    """What a computer player was given to choose in, if it is a match."""
    if not isinstance(given, Match):
        raise BadInput("match", "", f"{quoted(given)} is not a Match")
    return given


def new_seed() -> int:
    return secrets.randbelow(1_000_000_000)
