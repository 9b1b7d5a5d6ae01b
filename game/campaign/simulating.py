"""Whole runs with `veteran` in the player's place."""

from msgspec import Struct

from game.ai.players import DEFAULT_PLAYER
from game.analysis.batch import seated
from game.analysis.review.chances import forecast_of
from game.campaign import terms
from game.campaign.aftermath import may_withdraw, settle
from game.campaign.battles import match_of, players_of
from game.campaign.campaigns import Campaign
from game.campaign.choices import Read, choose
from game.campaign.outset import begin
from game.campaign.run import Run
from game.campaign.steward import marched
from game.match import Match
from game.model.commands import Concede
from game.model.world import World
from game.rules.battle import Battle

_HOPELESS = 0.08


class PlayedBattle(Struct):
    mission: str
    won: bool
    site: str
    role: str
    enemy: str
    danger: str
    withdrew: bool
    points: int
    enemy_points: int
    squads: int
    destroyed: int
    lost: int
    """Squads of the company's, and for good."""
    supplies: int
    """Left unspent."""
    commands: int
    """Of both sides."""


class Pick(Struct):
    drill: str
    among: list[str]


class PlayedRun(Struct):
    seed: int
    won: bool
    battles: list[PlayedBattle]
    picks: list[Pick]
    advantages: tuple[str, ...]


def play_run(campaign: Campaign, difficulty: terms.DifficultyName, seed: int) -> PlayedRun:
    run, battles, picks = choose(begin(campaign, seed, difficulty), Read()), [], []
    while not run.ended:
        camp, fighting = run, marched(run)
        battle = fought(fighting).battle
        run = choose(settle(fighting, battle), Read())
        battles.append(_played(fighting, battle, run))
        picks += picks_in(camp, fighting)
    return PlayedRun(seed, run.won, battles, picks, run.advantages)


def picks_in(camp: Run, fighting: Run) -> list[Pick]:
    """The drills that were chosen between the two."""
    return [
        Pick(fighting.member(each.id).drills[len(each.drills)].key, [drill.key for drill in each.promotion])
        for each in camp.members
        if each.promotion
    ]


def fought(run: Run) -> Match:
    """The battle to its end. The company withdraws from one that is hopeless, if it can afford a defeat."""
    assert run.marched
    match, own = match_of(run), run.marched.side
    players = seated(players_of(run).but(own, DEFAULT_PLAYER), match.battle.dice.seed)
    while side := match.world.decision.side:
        match.apply(Concede() if side == own and _gives_up(run, match.world) else players[side].choose(match))
    return match


def _gives_up(run: Run, world: World) -> bool:
    affords = run.number < terms.BATTLES and run.defeats < terms.DEFEATS - 1
    last_chance = world.clock.turn == world.clock.turns - 1 and world.decision.waiting_for == "activate"
    if not (affords and last_chance and may_withdraw(world)):
        return False
    red = forecast_of(world).red
    return (red if world.decision.side == "red" else 1 - red) < _HOPELESS


def _played(before: Run, battle: Battle, after: Run) -> PlayedBattle:
    report = after.reports[-1]
    offer, fates = report.offer, [service.fate for service in report.services]
    return PlayedBattle(
        mission=report.mission,
        won=report.won,
        site=report.site,
        role="attacker" if offer.attacker == offer.side else "defender",
        enemy=offer.enemy,
        danger=offer.danger,
        withdrew=report.outcome == "withdrew",
        points=before.fielded_points,
        enemy_points=offer.army.points,
        squads=len(fates),
        destroyed=sum(map(bool, fates)),
        lost=fates.count("lost"),
        supplies=before.supplies,
        commands=sum(step.command is not None for step in battle.history),
    )
