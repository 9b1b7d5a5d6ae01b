"""How a battle could end, how it did, and the company's history."""

from collections import Counter
from collections.abc import Iterator

from game.campaign import terms
from game.campaign.aftermath import may_withdraw
from game.campaign.battles import for_meeting
from game.campaign.company import Member, fates
from game.campaign.run import Report, Run, Service
from game.campaign.words.camp import mission_title, prize_in_words
from game.campaign.words.passages import Passage, listed, passage, said, supplies
from game.campaign.words.squads import kind_of, record_of
from game.model.sides import other
from game.model.world import World
from game.rules.phrases import counted
from game.rules.words.upgrades import meaning_of


def withdrawal(run: Run, world: World) -> Passage:
    """What conceding now would do."""
    if _is_all_at_stake(run):
        return passage("Give up", "There is nowhere to fall back to. Conceding this battle loses the campaign.")
    squads = [(run.member(id), world.squad(squad).alive) for squad, id in run.on_table.items()]
    standing, down = ([member for member, alive in squads if alive == wanted] for wanted in (True, False))
    cost = f"It counts as defeat {run.defeats + 1} of {terms.DEFEATS}."
    safe = f"Safe: {listed(member.name for member in standing)}." * bool(standing)
    if not may_withdraw(world):
        risks = (f"{each.name}: lost for good {fates(each, 'lost').count('lost')} times in 8." for each in down)
        return passage(
            "Concede", f"{cost} The last turn has begun, so it is too late to carry off the fallen.", safe, *risks
        )
    rule = f"Withdraw before turn {world.clock.turns}, and the fallen are carried off. Lose later, and they are left."
    return passage("Withdraw", f"{cost} {rule}", safe, *map(_risk, down))


def report(run: Run) -> list[Passage]:
    """Of the last battle, but for each squad's `fate`."""
    last = run.reports[-1]
    promoted = listed(member.name for member in run.members if member.promotion)
    return said(
        passage(
            f"{_result(last)} at {last.site}",
            last.offer.site.won if last.won else last.offer.site.lost,
            _cost(run, last),
        ),
        passage(last.offer.enemy, _rival_line(run)),
        passage("Gained", *_gains(run, last)),
        passage(
            "In camp",
            f"Promoted: {promoted}." * bool(promoted),
            f"Healed by resting: {listed(last.healed)}." * bool(last.healed and not run.ended),
            f"Joined: {listed(last.joined)}." * bool(last.joined),
        ),
    )


def fate(service: Service) -> str:
    """What lies behind a squad's fate: the experience that it gained or its roll, its kills, and any scar."""
    if not service.fate:
        return f"+{service.experience} experience.{_kills(service)}"
    scar = f" {service.scar.name}. {meaning_of(service.scar)}" if service.scar else ""
    return f"It fell, and rolled {service.roll}.{_kills(service)}{scar}"


def deeds(run: Run, member: Member) -> list[Passage]:
    """What it did in each of its battles."""
    fought = ((each, own) for each in run.reports for own in each.services if own.member == member.id)
    lines = (
        f"{_result(each)} at {each.site}.{_kills(own)}{f' Fell, {own.fate}.' * bool(own.fate)}" for each, own in fought
    )
    return said(passage("Battles", *lines))


def history(run: Run) -> list[Passage]:
    campaign, ending = run.campaign, "Victory" if run.won else "The end of the road"
    return said(
        passage(ending, (campaign.victory if run.won else campaign.defeat) * run.ended),
        passage(f"The battles of {run.name}", *(_battle(number, each) for number, each in enumerate(run.reports, 1))),
    )


def last_chance(run: Run, world: World) -> str:
    """A reminder, in the last turn in which a withdrawal would carry off the fallen, unless the company leads."""
    if not run.marched or world.tally.score[run.marched.side] > world.tally.score[other(run.marched.side)]:
        return ""
    fallen = any(not world.squad(squad).alive for squad in run.on_table)
    if fallen and world.clock.turn == world.clock.turns - 1 and not _is_all_at_stake(run):
        return "This is the last turn in which you can withdraw and carry off the fallen."
    return ""


def _is_all_at_stake(run: Run) -> bool:
    return run.number == terms.BATTLES or run.defeats == terms.DEFEATS - 1


def _risk(member: Member) -> str:
    carried, left = fates(member, "withdrew").count("lost"), fates(member, "lost").count("lost")
    return f"{member.name}: lost for good {counted(carried, 'time')} in 8 if carried off, and {left} in 8 if left."


def _result(fought: Report) -> str:
    return "A draw" if fought.drawn else {"won": "Victory", "lost": "Defeat", "withdrew": "Withdrawal"}[fought.outcome]


def _cost(run: Run, last: Report) -> str:
    if last.won:
        return "" if last.offer.site.won else "The field is yours."
    if run.ended:
        return "The campaign is lost."
    fallen = f"The fallen were {'carried off' if last.outcome == 'withdrew' else 'left behind'}."
    return f"That is defeat {run.defeats} of {terms.DEFEATS}. {fallen * any(each.fate for each in last.services)}"


def _rival_line(run: Run) -> str:
    last, rival = run.reports[-1], run.campaign.rival
    lines = rival.beaten if last.won else rival.gloats
    return for_meeting(lines, run.meetings - 1, len(run.reports)) if last.offer.rival and lines else ""


def _gains(run: Run, last: Report) -> Iterator[str]:
    if run.ended:
        return
    yield supplies(last.pay) + f", counting {counted(last.stars, 'star')}" * bool(last.stars) + "."
    if last.won and last.offer.prize:
        yield prize_in_words(last.offer.prize)
    if last.won and last.offer.site.advantage:
        yield f"An advantage: {last.offer.site.advantage}."


def _kills(service: Service) -> str:
    kills = listed(name if number == 1 else f"{number} {name}" for name, number in Counter(service.kills).items())
    return f" Destroyed {kills}." * bool(kills)


def _battle(number: int, fought: Report) -> str:
    best = max(fought.services, key=lambda each: len(each.kills), default=None)
    deed = f" {best.name} destroyed {len(best.kills)} squads." if best and len(best.kills) > 1 else ""
    mission = "" if fought.offer.site.map else f" ({mission_title(fought.offer)})"
    return f"{number}. {_result(fought)} at {fought.site}{mission}, against {fought.offer.enemy}.{deed}"


def epitaph(run: Run, member: Member) -> str:
    end = [each.site for each in run.reports for own in each.services if own.member == member.id and own.fate == "lost"]
    marks = listed(each.name for each in member.card.upgrades)
    return " ".join(
        (
            f"{kind_of(member)}: {record_of(member)}.",
            *[f"{marks}."] * bool(marks),
            *(f"Lost at {site}." for site in end),
        )
    )
