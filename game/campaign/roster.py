"""Joining the company, rising in it, and being picked to fight."""

from itertools import chain, combinations, count

from msgspec.structs import replace

from game.campaign import terms
from game.campaign.campaigns import LONGEST_NAME, Troop
from game.campaign.company import Member
from game.campaign.run import Run
from game.campaign.upgrading import suits
from game.model.mission import key_of
from game.model.upgrades import Upgrade, UpgradeKind

_WORTH_WOUNDED = 0.7
_WORTH_OF_AN_UPGRADE = 1.5
"""Beyond its points."""


def candidate(run: Run, troop: Troop, experience: int = 0) -> Member:
    """It has no id until it joins, and perhaps no name."""
    upgrades = [run.campaign.upgrade(key) for key in troop.upgrades]
    drills = tuple(each for each in upgrades if each.kind == "drill")
    return Member(
        id=0,
        name=troop.name,
        plain=run.campaign.cards.cards[troop.card],
        tray=troop.tray,
        experience=max(experience, list(terms.RANKS.values())[len(drills)]),
        drills=drills,
        gear=next((each for each in upgrades if each.kind == "gear"), None),
        scars=tuple(each for each in upgrades if each.kind == "scar"),
    )


def joined(run: Run, member: Member) -> Run:
    id = len(run.members) + len(run.fallen) + 1
    stock = chain([member.name], run.lots("names").shuffled(run.campaign.names))
    numbered = (f"{member.plain.name[: LONGEST_NAME - 3]} {number}" for number in count(1))
    name = next(name for name in chain(stock, numbered) if name and not is_taken(run, name))
    return replace(run, members=(*run.members, promoted(run, replace(member, id=id, name=name, joined=run.number))))


def tidied(name: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in name).split())


def is_taken(run: Run, name: str, by_other_than: int = 0) -> bool:
    others = (each for each in (*run.members, *run.fallen) if each.id != by_other_than)
    return any(key_of(each.name) == key_of(name) for each in others)


def hire_price(run: Run, member: Member) -> int:
    return max(round(member.points * terms.LIMIT_IN_SUPPLIES / run.campaign.limit[0]), 1)


def suiting(run: Run, member: Member, kind: UpgradeKind, *purpose: object) -> list[Upgrade]:
    """In an order drawn by lot."""
    shuffled, card = run.lots(kind, member.id, *purpose).shuffled(run.campaign.upgrades), member.card
    return [each for each in shuffled if each.kind == kind and suits(each, card)]


def promoted(run: Run, member: Member) -> Member:
    """With drills to choose among, if its rank has outrun them."""
    if member.promotion or member.rank <= len(member.drills):
        return member
    return replace(member, promotion=tuple(suiting(run, member, "drill", len(member.drills))[: terms.DRILLS_OFFERED]))


def with_volunteers(run: Run) -> Run:
    """So that no company is too thin to recover."""
    while len(run.members) < terms.MOST_MEMBERS and _is_thin(run):
        run = joined(run, _volunteer(run))
    return run


def _volunteer(run: Run) -> Member:
    """Of the cheap kind that the company has fewest of, so that it does not become all alike."""
    first, *rest = (candidate(run, troop) for troop in run.campaign.recruits)
    dearest, cards = min(first.points * terms.DEAREST_VOLUNTEER, run.limit / 2), [each.plain for each in run.members]
    return min((first, *(each for each in rest if each.points <= dearest)), key=lambda each: cards.count(each.plain))


def _is_thin(run: Run) -> bool:
    able = [points for member in run.members if (points := member.points) <= run.limit / 2]
    strength = sum(member.points for member in run.members)
    return len(able) < terms.FEWEST_FIELDED or (strength < terms.THIN * run.limit and len(able) < terms.MOST_FIELDED)


def best_lineup(run: Run) -> tuple[int, ...]:
    """The strongest that the limit allows."""
    points, worth = {each.id: each.points for each in run.members}, {each.id: _worth(each) for each in run.members}
    sizes = range(terms.FEWEST_FIELDED, terms.MOST_FIELDED + 1)
    lineups = (
        ids for size in sizes for ids in combinations(points, size) if sum(map(points.__getitem__, ids)) <= run.limit
    )
    return max(lineups, key=lambda ids: sum(map(worth.__getitem__, ids)), default=cheapest_lineup(run))


def cheapest_lineup(run: Run) -> tuple[int, ...]:
    """It may march whatever the limit, so that a campaign's dear upgrades cannot bring a run to a halt."""
    return tuple(each.id for each in sorted(run.members, key=lambda each: each.points)[: terms.FEWEST_FIELDED])


def _worth(member: Member) -> int:
    """In whole hundredths of a point, so that every Python adds them alike."""
    gains = len(member.drills) + bool(member.gear) - len(member.scars)
    return round(100 * (member.points + _WORTH_OF_AN_UPGRADE * gains) * (_WORTH_WOUNDED if member.wounded else 1))
