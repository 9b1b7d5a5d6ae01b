"""What a finished battle does to the company."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign import terms
from game.campaign.company import Member, Outcome, fates
from game.campaign.offers import encamped
from game.campaign.roster import joined, promoted, suiting, with_volunteers
from game.campaign.run import Prize, Report, Run, Service, Ware
from game.model.events import Attacked, Destroyed
from game.model.world import World
from game.rules.battle import Battle
from game.rules.firings import stars

_FACES = range(1, 9)


class Deeds(NamedTuple):
    alive: bool
    kills: tuple[str, ...] = ()


def may_withdraw(world: World) -> bool:
    """Whether conceding now would bring the fallen home. Otherwise it could wait for the last roll of a lost battle."""
    return world.clock.turn < world.clock.turns


def settle(run: Run, battle: Battle) -> Run:
    """The run after its battle. It is unchanged if that is not over, or has been paid for."""
    world, offer = battle.world, run.marched
    if not (offer and world.result.winner):
        return run
    withdrew = world.result.ending == "conceded" and may_withdraw(world)
    outcome: Outcome = "won" if world.result.winner == offer.side else "withdrew" if withdrew else "lost"
    kills = _kills(battle)
    deeds = {id: Deeds(world.squad(squad).alive, tuple(kills[squad])) for squad, id in run.on_table.items()}
    return concluded(run, outcome, deeds, stars(world, offer.side), drawn=world.result.winner == "draw")


def concluded(run: Run, outcome: Outcome, deeds: dict[int, Deeds], stars: int = 0, drawn: bool = False) -> Run:
    """`deeds` are by member."""
    assert run.marched
    report = Report(
        offer=run.marched,
        outcome=outcome,
        drawn=drawn,
        stars=stars,
        pay=(run.marched.pay if outcome == "won" else terms.DEFEAT_PAY) + stars,
        services=tuple(_service(run, member, outcome, *deeds[member.id]) for member in run.fielded),
        healed=tuple(each.name for each in run.members if each.wounded and each.id not in run.lineup),
    )
    return _reported(run, report)


def _kills(battle: Battle) -> dict[str, list[str]]:
    """What each squad destroyed. The credit goes to whoever attacked it last."""
    world, kills, attackers = battle.world, defaultdict(list), {}
    for event in (event for step in battle.history for event in step.events):
        if isinstance(event, Attacked):
            attackers[event.target] = event.squad
        elif isinstance(event, Destroyed) and event.by in ("harm", "test", "firefight") and event.squad in attackers:
            kills[attackers[event.squad]].append(world.squad(event.squad).card.name)
    return kills


def _service(run: Run, member: Member, outcome: Outcome, alive: bool, kills: tuple[str, ...]) -> Service:
    service = Service(member=member.id, name=member.name, kills=kills)
    if alive:
        gain = terms.FOR_A_WIN if outcome == "won" else terms.FOR_SURVIVING
        return replace(service, experience=gain + min(len(kills), terms.MOST_FOR_KILLS))
    roll, odds = run.lots("fate", run.number, member.id).pick(_FACES), fates(member, outcome)
    scars = suiting(run, member, "scar", run.number) if odds[roll - 1] == "scarred" else []
    return replace(service, roll=roll, odds=odds, fate=odds[roll - 1], scar=next(iter(scars), None))


def _reported(run: Run, report: Report) -> Run:
    services = {service.member: service for service in report.services}
    members = [_after(member, services.get(member.id)) for member in run.members]
    lost = [service.member for service in report.services if service.fate == "lost"]
    run = replace(
        run,
        stage="report",
        supplies=run.supplies + report.pay,
        members=tuple(member for member in members if member.id not in lost),
        fallen=(*run.fallen, *(member for member in members if member.id in lost)),
        reports=(*run.reports, report),
        marched=None,
        on_table={},
        offers=(),
        lineup=(),
    )
    if run.ended:
        return run
    known = len(run.members)
    run = with_volunteers(_awarded(run, report.offer.prize) if report.won and report.offer.prize else run)
    report = replace(report, joined=tuple(member.name for member in run.members[known:]))
    members = [promoted(run, member) for member in run.members]
    return encamped(replace(run, members=tuple(members), reports=(*run.reports[:-1], report)))


def _after(member: Member, service: Service | None) -> Member:
    if not service:
        return replace(member, wounded=False)
    return replace(
        member,
        battles=member.battles + 1,
        kills=member.kills + len(service.kills),
        experience=member.experience + service.experience,
        wounded=member.wounded or service.fate is not None,
        scars=(*member.scars, *filter(None, [service.scar])),
    )


def _awarded(run: Run, prize: Prize) -> Run:
    if prize.gear:
        return replace(run, wares=(Ware(prize.gear, 0), *run.wares))
    if prize.recruit:
        return joined(run, prize.recruit)
    if prize.kind == "training":
        for member in sorted(run.members, key=lambda each: each.experience)[: terms.TRAINED]:
            run = run.with_member(replace(member, experience=member.experience + terms.FOR_TRAINING))
        return run
    return replace(run, members=tuple(replace(each, wounded=False) for each in run.members))
