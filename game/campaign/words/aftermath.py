"""How the last battle ended, and what became of each squad."""

from collections import Counter
from collections.abc import Iterator

from game.campaign import terms
from game.campaign.battles import for_meeting
from game.campaign.company import Member
from game.campaign.run import Report, Run, Service
from game.campaign.words.offers import advantage_in_words, prize_in_words
from game.campaign.words.passages import Passage, all_of, passage, said, supplies
from game.campaign.words.squads import kind_of
from game.rules.phrases import counted
from game.rules.words.upgrades import meaning_of


def report(run: Run) -> list[Passage]:
    """But for each squad's `fate`."""
    last = run.reports[-1]
    story = last.offer.site.won if last.won else last.offer.site.lost
    return said(
        passage(result_of(last), story, _cost(run, last)),
        passage(last.offer.enemy, _rival_line(run)),
        passage("Gained", *_gains(run, last)),
        passage("Healed by resting", f"{all_of(last.healed)}." * bool(last.healed and not run.ended)),
    )


def fate(run: Run, service: Service) -> str:
    """What lies behind it: the experience that the squad gained or its roll, its kills, and any scar."""
    if not service.fate:
        wound = " It is still wounded." * run.member(service.member).wounded
        return f"+{service.experience} experience.{kills_of(service)}{wound}"
    gear = service.fate == "lost" and run.member(service.member).gear
    gone = f" Gear lost with it: {gear.name}." if gear else ""
    scar = f" Its scar is {service.scar.name}. {meaning_of(service.scar)}" if service.scar else ""
    return f"It fell, and rolled {service.roll}.{kills_of(service)}{gone}{scar}"


def welcome(run: Run, member: Member) -> str:
    """Why it has just joined."""
    last = run.reports[-1]
    prize = last.won and last.offer.prize and last.offer.prize.recruit and member.name == last.joined[0]
    return f"{kind_of(member)}. {'The battle’s prize' if prize else 'Volunteers, as the company had grown thin'}."


def result_of(fought: Report) -> str:
    results = {"won": "Victory", "lost": "Defeat", "withdrew": "Withdrawal"}
    return f"{'A draw' if fought.drawn else results[fought.outcome]} at {fought.site}"


def kills_of(service: Service) -> str:
    kills = (name if number == 1 else f"{name} ({number})" for name, number in Counter(service.kills).items())
    return f" Destroyed {all_of(kills)}." * bool(service.kills)


def _cost(run: Run, last: Report) -> str:
    if run.ended:
        return f"The campaign is {'won' if run.won else 'lost'}."
    if last.won:
        return "" if last.offer.site.won else "The field is yours."
    fallen = f"The fallen were {'carried off' if last.outcome == 'withdrew' else 'left behind'}."
    warning = " One more ends the campaign." * (run.defeats == terms.DEFEATS - 1)
    cost = f"That is defeat {run.defeats} of {terms.DEFEATS}.{warning}"
    return f"{cost} {fallen}" if any(each.fate for each in last.services) else cost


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
    if last.won:
        yield from advantage_in_words(run, last.offer.site)
