"""The choices that are open in camp, each with its words, its price and the card that it would make."""

from typing import NamedTuple

from msgspec.structs import replace

from game.campaign import terms
from game.campaign.choices import Choice, Equip, Mend, Promote, Recruit, Treat, refusal
from game.campaign.company import Member
from game.campaign.roster import hire_price
from game.campaign.run import Run
from game.campaign.upgrading import suits
from game.campaign.words.squads import upgrade_in_words, wound_in_words
from game.model.cards import Card, Tray


class Option(NamedTuple):
    choice: Choice
    label: str
    detail: str
    price: int | None
    """In supplies. None if it is free."""
    refusal: str | None
    card: Card
    tray: Tray


def promotions(run: Run, member: Member) -> list[Option]:
    return [
        _option(
            run,
            Promote(member.id, index),
            drill.name,
            upgrade_in_words(drill),
            replace(member, drills=(*member.drills, drill)),
        )
        for index, drill in enumerate(member.promotion)
    ]


def care(run: Run, member: Member) -> list[Option]:
    found = [_option(run, Mend(member.id), "Mend", wound_in_words(member), member, terms.MENDING)] * member.wounded
    for index, scar in enumerate(member.scars):
        cured = replace(member, scars=tuple(each for each in member.scars if each != scar))
        detail = f"Removes this scar. {upgrade_in_words(scar)}"
        found.append(_option(run, Treat(member.id, index), f"Treat {scar.name}", detail, cured, terms.TREATING))
    return found


def gear(run: Run, member: Member) -> list[Option]:
    """What suits it, of the stores and the market."""
    bare = replace(member, gear=None)
    found = [
        _option(
            run,
            Equip(member.id, index),
            ware.gear.name,
            upgrade_in_words(ware.gear),
            replace(member, gear=ware.gear),
            ware.price,
        )
        for index, ware in enumerate(run.wares)
        if suits(ware.gear, bare.card) and ware.gear != member.gear
    ]
    if member.gear:
        detail = "It goes into the stores, for any squad to take."
        found.append(_option(run, Equip(member.id, None), f"Stow {member.gear.name}", detail, bare))
    return found


def recruits(run: Run) -> list[Option]:
    return [
        _option(
            run,
            Recruit(index),
            hire.plain.name,
            f"{hire.plain.text} {hire.points} points.".strip(),
            hire,
            hire_price(run, hire),
        )
        for index, hire in enumerate(run.hires)
    ]


def _option(run: Run, choice: Choice, label: str, detail: str, after: Member, price: int = 0) -> Option:
    return Option(choice, label, detail, price or None, refusal(run, choice), after.card, after.tray)
