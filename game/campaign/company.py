"""A squad of the company, and what may become of it."""

from typing import Literal

from msgspec import Struct

from game.campaign import terms
from game.campaign.upgrading import upgraded
from game.model.cards import ArmyUnit, Card, Tray
from game.model.upgrades import Upgrade

Outcome = Literal["won", "lost", "withdrew"]
Fate = Literal["lost", "scarred", "wounded"]


class Member(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: int
    name: str
    plain: Card
    """Its card without its upgrades."""
    tray: Tray = 1
    experience: int = 0
    drills: tuple[Upgrade, ...] = ()
    gear: Upgrade | None = None
    scars: tuple[Upgrade, ...] = ()
    promotion: tuple[Upgrade, ...] = ()
    """The drills that it is to choose among."""
    wounded: bool = False
    joined: int = 1
    """Before which battle."""
    battles: int = 0
    kills: int = 0

    @property
    def card(self) -> Card:
        return upgraded(self.plain, (*self.drills, *filter(None, [self.gear]), *self.scars))

    @property
    def points(self) -> int:
        return ArmyUnit("", self.card, 1, self.tray).points

    @property
    def rank(self) -> int:
        return sum(self.experience >= needed for needed in terms.RANKS.values()) - 1

    @property
    def next_rank_at(self) -> int | None:
        return next((needed for needed in terms.RANKS.values() if needed > self.experience), None)

    @property
    def harm(self) -> int:
        """The markers that it would start a battle with, or the models that it would lack."""
        if not self.wounded:
            return 0
        return min(self.tray - 1, 1) if self.plain.light_machine else min(terms.WOUND_MARKERS, self.card.stamina - 1)


def fates(member: Member, outcome: Outcome) -> tuple[Fate, ...]:
    """For each face of the d8 that it rolls if it is destroyed."""
    lost = (terms.LOST_LEFT if outcome == "lost" else terms.LOST_CARRIED) + terms.LOST_IF_WOUNDED * member.wounded
    scarred = terms.SCARRED_FACES * (len(member.scars) < terms.MOST_SCARS)
    return tuple("lost" if face < lost else "scarred" if face < lost + scarred else "wounded" for face in range(8))
