"""What the company and each of its squads have done."""

from collections.abc import Iterator

from game.campaign.company import Member
from game.campaign.run import Report, Run, Service
from game.campaign.words.aftermath import kills_of, result_of
from game.campaign.words.offers import mission_title
from game.campaign.words.passages import Passage, all_of, passage, said
from game.campaign.words.squads import kind_of
from game.rules.phrases import counted


def history(run: Run) -> list[Passage]:
    campaign, ending = run.campaign, "Victory" if run.won else "The end of the road"
    return said(
        passage(ending, (campaign.victory if run.won else campaign.defeat) * run.ended),
        passage(f"The battles of {run.name}", *(_battle(number, each) for number, each in enumerate(run.reports, 1))),
    )


def deeds(run: Run, member: Member) -> list[Passage]:
    """What it did in each of its battles."""
    lines = (
        f"{result_of(each)}.{kills_of(own)}{f' It fell, and was {own.fate}.' * bool(own.fate)}"
        for each, own in _services(run, member)
    )
    return said(passage(_record(member), *lines))


def epitaph(run: Run, member: Member) -> str:
    upgrades = all_of(each.name for each in member.card.upgrades)
    end = "".join(f" Lost at {each.site}." for each, own in _services(run, member) if own.fate == "lost")
    return f"{kind_of(member)}: {_record(member)}.{f' {upgrades}.' * bool(upgrades)}{end}"


def _services(run: Run, member: Member) -> Iterator[tuple[Report, Service]]:
    return ((each, own) for each in run.reports for own in each.services if own.member == member.id)


def _record(member: Member) -> str:
    if not member.battles:
        return "no battles"
    return f"{counted(member.battles, 'battle')}, {counted(member.kills, 'kill') if member.kills else 'no kills'}"


def _battle(number: int, fought: Report) -> str:
    best = max(fought.services, key=lambda each: len(each.kills), default=None)
    deed = f" {best.name} destroyed {len(best.kills)} squads." if best and len(best.kills) > 1 else ""
    lost = all_of(each.name for each in fought.services if each.fate == "lost")
    mission = "" if fought.offer.site.map else f" ({mission_title(fought.offer)})"
    told = f"{number}. {result_of(fought)}{mission}, against {fought.offer.enemy}.{deed}"
    return f"{told} Lost for good: {lost}." if lost else told
