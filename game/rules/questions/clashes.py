"""A shot or a charge as one thing, gathered from its events: who, at whom, the odds, and what came of it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.model import events as ev
from game.model.reducer import reduce
from game.model.squad import Squad
from game.model.world import World
from game.rules import odds
from game.rules.abilities import hooks
from game.rules.attacks import Attack
from game.rules.firefight import fighting_weapon
from game.rules.referee import HALF_DONE
from game.rules.targeting import shot
from game.table.measure import Route

_PARTS = (
    ev.Attacked
    | ev.HitRolled
    | ev.MishapRolled
    | ev.ArmorRolled
    | ev.D4Rolled
    | ev.StaminaTested
    | ev.Harmed
    | ev.Suppressed
    | ev.Destroyed
    | ev.Disembarked
    | ev.Moved
    | ev.FireHeld
    | ev.RoundFought
    | ev.FightEnded
)


class Clash(Struct, frozen=True):
    """With every push, mishap and round of a firefight that followed. The squads are as they stood before it."""

    how: Literal["shoot", "suppress", "charge"]
    squad: Squad
    target: Squad
    odds: odds.ShotOdds | odds.ChargeOdds
    events: tuple[ev.Event, ...]

    def going_on_with(self, event: ev.Event) -> "Clash | None":
        """None if the event is no part of it, so that it is over."""
        if isinstance(event, _PARTS) or (isinstance(event, ev.Asked) and event.decision.waiting_for in HALF_DONE):
            return replace(self, events=(*self.events, event))
        return None

    @property
    def harm(self) -> Counter[str]:
        """The markers or damage that each squad took."""
        return harm_in(self.events)

    @property
    def fallen(self) -> list[str]:
        return [each.squad for each in self.events if isinstance(each, ev.Destroyed)]

    @property
    def suppressed(self) -> list[str]:
        return [each.squad for each in self.events if isinstance(each, ev.Suppressed)]

    @property
    def stopped(self) -> bool:
        """Whether it is a charge that fire halted (F3)."""
        return any(isinstance(each, ev.Moved) and each.why == "stopped" for each in self.events)

    @property
    def route(self) -> Route:
        """As much of a charge as was run."""
        return next((each.route for each in self.events if isinstance(each, ev.Moved)), ())


def harm_in(events: Iterable[ev.Event]) -> Counter[str]:
    return sum((Counter({each.squad: each.caused}) for each in events if isinstance(each, ev.Harmed)), Counter[str]())


def begun_by(world: World, event: ev.Event) -> Clash | None:
    """The clash that the event begins, when none is going on."""
    if not isinstance(event, ev.Attacked | ev.Charged):
        return None
    squad, target = world.squad(event.squad), world.squad(event.target)
    if isinstance(event, ev.Charged):
        return Clash("charge", squad, target, odds.charge_odds(world, squad, target), (event,))
    if event.how == "suppress":
        return Clash("suppress", squad, target, odds.suppress_odds(squad, target), (event,))
    return Clash("shoot", squad, target, odds.attack_odds(attack_of(world, event)), (event,))


def gathered(world: World, events: Iterable[ev.Event]) -> Iterator[Clash | ev.Event]:
    """Fold the events into a spare world, and give each clash in the place of its own."""
    clash = None
    for event in events:
        if clash and not (longer := clash.going_on_with(event)):
            yield clash
        reduce(world, event)
        if not (clash := (clash and longer) or begun_by(world, event)):
            yield event
    if clash:
        yield clash


def attack_of(world: World, event: ev.Attacked) -> Attack:
    """The attack that the event announces."""
    squad, target = world.squad(event.squad), world.squad(event.target)
    weapon = fighting_weapon(squad.card) if event.how == "fight" else squad.card.weapon
    ranged = shot(world, squad, target) if event.how in ("shoot", "spray") else None
    impact, sustained = (ranged.impact, ranged.sustained) if ranged else (hooks.impact(weapon, target.card), False)
    power = ranged.power if ranged else 0
    return Attack(event.how, squad, target, weapon, event.dice, event.modifiers, impact, sustained, power, event.notes)
