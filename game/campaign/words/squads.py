"""A squad of the company in words."""

from game.campaign import terms
from game.campaign.company import Member
from game.campaign.words.passages import Passage, passage, said
from game.model.upgrades import Upgrade
from game.rules.phrases import counted, signed
from game.rules.words.upgrades import meaning_of


def member(squad: Member) -> str:
    marks = ["wounded"] * squad.wounded + ["scarred"] * bool(squad.scars)
    return " · ".join((kind_of(squad), counted(squad.points, "point"), *marks))


def kind_of(squad: Member) -> str:
    return f"{list(terms.RANKS)[squad.rank]} {squad.plain.name}" + f" ×{squad.tray}" * (squad.tray > 1)


def service(squad: Member) -> list[Passage]:
    return said(
        passage("Record", f"{record_of(squad).capitalize()}. {_prospects(squad)}"),
        passage("Wounded", wound_in_words(squad) * squad.wounded),
        passage("Drills", *map(_entry, squad.drills)),
        passage("Gear", _entry(squad.gear) if squad.gear else ""),
        passage("Scars", *map(_entry, squad.scars)),
    )


def record_of(squad: Member) -> str:
    if not squad.battles:
        return "no battles"
    return f"{counted(squad.battles, 'battle')}, {counted(squad.kills, 'kill') if squad.kills else 'no kills'}"


def upgrade_in_words(upgrade: Upgrade) -> str:
    points = f" {signed(upgrade.points)} {'point' if abs(upgrade.points) == 1 else 'points'}." * bool(upgrade.points)
    return meaning_of(upgrade) + points


def wound_in_words(squad: Member) -> str:
    harm = "a model short" if squad.plain.light_machine else f"with {counted(squad.harm, 'marker')}"
    starts = f"it starts {harm}, and " * bool(squad.harm)
    return f"The wound heals if it sits out a battle. If it fights, {starts}it is likelier to be lost if destroyed."


def _entry(upgrade: Upgrade) -> str:
    return f"{upgrade.name}. {meaning_of(upgrade)}"


def _prospects(squad: Member) -> str:
    if not squad.next_rank_at:
        return "It has the highest rank."
    return f"Experience {squad.experience}; {list(terms.RANKS)[squad.rank + 1]} at {squad.next_rank_at}."
