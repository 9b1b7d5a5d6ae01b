"""What the player can do between battles. Each choice checks itself, and gives the run that follows."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.campaign import terms
from game.campaign.battles import mustered
from game.campaign.campaigns import LONGEST_NAME
from game.campaign.company import Member
from game.campaign.roster import best_lineup, cheapest_lineup, hire_price, is_taken, joined, promoted, tidied
from game.campaign.run import Run, Ware
from game.campaign.upgrading import suits
from game.rules.phrases import counted

T = TypeVar("T")


class Refused(Exception):
    """Its text is a sentence for the player."""


class Choice(Struct, frozen=True):
    def made_in(self, run: Run) -> Run:
        raise NotImplementedError


class Read(Choice, frozen=True):
    """The opening, or the last report."""

    def made_in(self, run: Run) -> Run:
        if run.stage not in ("opening", "report"):
            raise Refused("There is nothing to read")
        return replace(run, stage="over" if run.ended else "camp")


class Rename(Choice, frozen=True):
    member: int | None
    """None for the company."""
    name: str

    def made_in(self, run: Run) -> Run:
        if not (name := tidied(self.name)):
            raise Refused("A name needs at least one letter")
        if len(name) > LONGEST_NAME:
            raise Refused(f"A name has at most {LONGEST_NAME} letters")
        if self.member is None:
            return replace(run, name=name)
        if is_taken(run, name, by_other_than=self.member):
            raise Refused(f"{name} is already on the company's roll")
        return run.with_member(replace(_member(run, self.member), name=name))


class Promote(Choice, frozen=True):
    member: int
    drill: int

    def made_in(self, run: Run) -> Run:
        member = _member(run, self.member)
        drills = (*member.drills, _one_of(member.promotion, self.drill))
        return run.with_member(promoted(run, replace(member, drills=drills, promotion=())))


class Recruit(Choice, frozen=True):
    hire: int

    def made_in(self, run: Run) -> Run:
        hire = _one_of(run.hires, self.hire)
        if len(run.members) >= terms.MOST_MEMBERS:
            raise Refused(f"A company has at most {terms.MOST_MEMBERS} squads")
        run = joined(replace(_paid(run, hire_price(run, hire)), hires=_without(run.hires, self.hire)), hire)
        fielded = replace(run, lineup=(*run.lineup, run.members[-1].id))
        return run if lineup_fault(fielded) else fielded


class Mend(Choice, frozen=True):
    member: int

    def made_in(self, run: Run) -> Run:
        if not (member := _member(run, self.member)).wounded:
            raise Refused(f"{member.name} has no wound")
        return _paid(run, terms.MENDING).with_member(replace(member, wounded=False))


class Treat(Choice, frozen=True):
    member: int
    scar: int

    def made_in(self, run: Run) -> Run:
        member = _member(run, self.member)
        return _paid(run, terms.TREATING).with_member(replace(member, scars=_without(member.scars, self.scar)))


class Equip(Choice, frozen=True):
    """What the squad carried goes into the stores."""

    member: int
    ware: int | None
    """None to carry nothing."""

    def made_in(self, run: Run) -> Run:
        member = _member(run, self.member)
        bare, stored = replace(member, gear=None), [Ware(member.gear, 0)] if member.gear else []
        if self.ware is None:
            return replace(run.with_member(bare), wares=(*stored, *run.wares))
        ware = _one_of(run.wares, self.ware)
        if not suits(ware.gear, bare.card) or ware.gear == member.gear:
            raise Refused(f"{ware.gear.name} would be of no use to {member.name}")
        run = _paid(run, ware.price).with_member(replace(member, gear=ware.gear))
        return replace(run, wares=(*stored, *_without(run.wares, self.ware)))


class Field(Choice, frozen=True):
    """The line-up may go over the limit until the company marches, so that squads can be swapped in any order."""

    member: int
    fielded: bool

    def made_in(self, run: Run) -> Run:
        others = (id for id in run.lineup if id != _member(run, self.member).id)
        return replace(run, lineup=(*others, *[_member(run, self.member).id] * self.fielded))


class FieldBest(Choice, frozen=True):
    def made_in(self, run: Run) -> Run:
        return replace(run, lineup=best_lineup(run))


class March(Choice, frozen=True):
    offer: int

    def check(self, run: Run) -> None:
        _one_of(run.offers, self.offer)
        if waiting := next((member for member in run.members if member.promotion), None):
            raise Refused(f"Choose a drill for {waiting.name} first")
        if fault := lineup_fault(run):
            raise Refused(fault)

    def made_in(self, run: Run) -> Run:
        self.check(run)
        offer = run.offers[self.offer]
        return replace(run, stage="battle", marched=offer, on_table=mustered(run, offer)[1])


def choose(run: Run, choice: Choice) -> Run:
    """Raises `Refused` with the reason."""
    _check_stage(run, choice)
    return choice.made_in(run)


def refusal(run: Run, choice: Choice) -> str | None:
    """Quick enough to ask in every frame."""
    try:
        _check_stage(run, choice)
        (choice.check if isinstance(choice, March) else choice.made_in)(run)
    except Refused as refused:
        return str(refused)
    return None


def lineup_fault(run: Run) -> str | None:
    if not terms.FEWEST_FIELDED <= len(run.lineup) <= terms.MOST_FIELDED:
        return f"A line-up has from {terms.FEWEST_FIELDED} to {terms.MOST_FIELDED} squads, not {len(run.lineup)}"
    if (over := run.fielded_points - run.limit) > 0 and set(run.lineup) != set(cheapest_lineup(run)):
        return f"The line-up is {counted(over, 'point')} over the limit of {run.limit}"
    return None


def _check_stage(run: Run, choice: Choice) -> None:
    if run.stage != "camp" and not isinstance(choice, Read | Rename):
        raise Refused("That can be done only in camp")


def _member(run: Run, id: int) -> Member:
    if not (member := next((each for each in run.members if each.id == id), None)):
        raise Refused("That squad is not with the company")
    return member


def _one_of(things: Sequence[T], index: int) -> T:
    if not 0 <= index < len(things):
        raise Refused("That is not on offer")
    return things[index]


def _without(things: tuple[T, ...], index: int) -> tuple[T, ...]:
    _one_of(things, index)
    return things[:index] + things[index + 1 :]


def _paid(run: Run, price: int) -> Run:
    if price > run.supplies:
        raise Refused(f"That costs {counted(price, 'supply', 'supplies')}, and the company has {run.supplies}")
    return replace(run, supplies=run.supplies - price)
