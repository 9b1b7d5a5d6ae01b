"""Quick Battle: a small match against the computer, with both sides already deployed."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.ai.players import player
from game.formats.generator.layouts import LAYOUTS
from game.formats.generator.request import SMALL_SIZE
from game.formats.maps import SMALL_MAP, load_map, random_map
from game.formats.scenarios import Terms, missions_on, scenario_on
from game.formats.settings import Settings
from game.match import Match, new_seed
from game.model.scenario import Scenario
from game.model.sides import SIDES, BySide
from game.rules.words.names import mission_title
from game.ui import theme
from game.ui.battle.companion import Companion, Host
from game.ui.battle.seats import HUMAN
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.missions.briefing import Briefing

Opponent = Literal["recruit", "veteran", "elite"]
RUN = 3
"""Wins or defeats in a row, after which another level is suggested."""
_ARMIES = [
    f"{name}-small" for name in ("league", "foundry", "halcyon", "league-column", "foundry-heavy", "halcyon-drop")
]
_SIZES = SMALL_SIZE, (42, 32)
_MEMORY = "quick battles"


class Series(Struct, frozen=True):
    """The player's Quick Battles so far."""

    level: Opponent = "recruit"
    run: int = 0
    """Wins in a row at that level. Defeats count below zero."""
    last: tuple[str, str, str] | None = None
    """The latest one's map or layout, its mission and Red army."""
    seed: int | None = None
    """Of the one whose result is still to be counted."""

    @property
    def suggested(self) -> Opponent | None:
        levels: tuple[Opponent, ...] = get_args(Opponent)
        index = levels.index(self.level) + (self.run >= RUN) - (self.run <= -RUN)
        return levels[index] if abs(self.run) >= RUN and 0 <= index < len(levels) else None


def series(settings: Settings) -> Series:
    return settings.recall(_MEMORY, Series, Series())


def choose(random: Random, last: tuple[str, str, str] | None) -> tuple[Scenario, tuple[str, str, str]]:
    """The first is always the same. Each later one is on new ground, with another layout, mission and army."""
    if last is None:
        scenario = scenario_on(load_map(SMALL_MAP), Terms())
        return scenario, (SMALL_MAP, "hold", _ARMIES[0])
    layout = random.choice([each for each in LAYOUTS if each != last[0]])
    loaded = random_map(random.randrange(1_000_000), size=random.choice(_SIZES), layout=layout)
    red = random.choice([each for each in _ARMIES if each != last[2]])
    terms = Terms(red, random.choice([each for each in _ARMIES if each != red]), attacker=random.choice(SIDES))
    fitting = {each.name: each.scenario for each in missions_on(loaded, terms) if each.scenario}
    mission = random.choice([each for each in fitting if each != last[1]])
    return fitting[mission], (layout, mission, red)


def begin(settings: Settings) -> tuple[Match, BySide[str]]:
    """The next of the series, and its players."""
    so_far, seed = series(settings), new_seed()
    scenario, chosen = choose(Random(seed), so_far.last)
    match, quartermaster = Match.begin(scenario, seed), player("recruit", seed)
    while match.world.decision.waiting_for == "deploy":
        match.apply(quartermaster.choose(match))
    settings.remember(_MEMORY, replace(so_far, last=chosen, seed=seed))
    return match, BySide(HUMAN, so_far.level)


class Welcome(Companion):
    """For a player who has come straight here: what was chosen, which side is theirs, and how to win."""

    def opened(self, battle: Host) -> None:
        world, armies = battle.match.world, battle.match.armies
        place = world.battlefield.title
        said = (
            f"{mission_title(world) if world.plot.is_mission else 'A pitched battle'} at {place}. You are Red, with "
            f"the {armies.red}, against the {battle.players.blue}’s {armies.blue}."
        )
        if world.plot.is_mission:
            battle.app.push(Briefing(world, ["red"], "To battle", said))
            return
        battle.app.toast(
            f"{said} From turn 2, each lettered objective scores 1 a turn for the side with more squads at it "
            f"(G4). Press {battle.app.ui.key_of('hint')} on your go for a hint.",
            12,
        )


class Scorer(Companion):
    """Counts the result, and offers the next battle."""

    def changed(self, battle: Host) -> None:
        if winner := battle.match.world.result.winner:
            so_far = series(battle.app.settings)
            run = {"red": max(so_far.run, 0) + 1, "blue": min(so_far.run, 0) - 1, "draw": 0}[winner]
            battle.app.settings.remember(_MEMORY, replace(so_far, run=run, seed=None))

    def ending(self, battle: Host) -> list[Option]:
        return [Option("Next Quick Battle", lambda: battle.app.go.quick_battle(battle), "n", "boost")]

    def result_rows(self, battle: Host) -> list[Callable[[Ui, Box], None]]:
        so_far = series(battle.app.settings)
        return [partial(_suggest, battle, so_far, so_far.suggested)] if so_far.suggested else []


def _suggest(battle: Host, so_far: Series, level: Opponent, ui: Ui, row: Box) -> None:
    ui.rect(row, theme.WELL, theme.CHOICE, theme.CORNER)
    if ui.button(f"Play the {level}", row.take_right(200, 8).inset(4), "v", "computer"):
        battle.app.settings.remember(_MEMORY, replace(so_far, level=level, run=0))
        battle.app.go.quick_battle(battle)
    run = f"{abs(so_far.run)} {'wins' if so_far.run > 0 else 'defeats'} in a row against the {so_far.level}."
    ui.text(f"{run} The {level} would give you a closer match.", row.inset(16, 0), theme.BODY)
