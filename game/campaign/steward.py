"""Makes a sensible player's choices in camp, for simulated runs."""

import math
from collections.abc import Iterator

from game.campaign import options, terms
from game.campaign.appraisal import worth
from game.campaign.choices import Choice, FieldBest, March, Mend, choose, refusal
from game.campaign.company import Member
from game.campaign.options import Option
from game.campaign.run import Offer, Run
from game.model.cards import ArmyUnit

_RISKS = {"light": 0, "even": 1, "hard": 2}
_PRIZE, _ADVANTAGE = 4, 9
_FEAR = (3, 4, 7)
"""In supplies. The last is of each step of danger, by the defeats so far."""
_WOUND = 0.2
"""The share of a squad's points that mending it is worth."""
_LEAST_GAIN = 0.3
"""Points for each supply."""
_FOES_WEIGHED = 3


def marched(run: Run) -> Run:
    """From camp to the next battle."""
    offer = max(run.offers, key=lambda each: _appeal(run, each))
    foes = _foes(offer)
    while member := next((each for each in run.members if each.promotion), None):
        run = choose(run, max(options.promotions(run, member), key=lambda each: _gain(member, each, foes)).choice)
    while purchase := _best_purchase(run := choose(run, FieldBest()), foes):
        run = choose(run, purchase)
    return choose(run, March(run.offers.index(offer)))


def _appeal(run: Run, offer: Offer) -> float:
    gains = offer.pay + _PRIZE * bool(offer.prize) + _ADVANTAGE * bool(offer.site.advantage)
    return gains - _FEAR[run.defeats] * _RISKS[offer.danger] + run.lots("whim", run.number, offer.site.name).about(2)


def _foes(offer: Offer) -> tuple[ArmyUnit, ...]:
    return tuple(sorted(offer.army.units, key=lambda unit: -unit.points)[:_FOES_WEIGHED])


def _gain(member: Member, option: Option, foes: tuple[ArmyUnit, ...]) -> float:
    """In points, less those that it takes up of the limit."""
    better = math.sqrt(worth(option.card, member.tray, foes) / worth(member.card, member.tray, foes))
    return member.points * (better - 1) - (option.card.points - member.card.points)


def _best_purchase(run: Run, foes: tuple[ArmyUnit, ...]) -> Choice | None:
    least = 0 if run.number == terms.BATTLES else _LEAST_GAIN
    bargains = (
        (gain / max(price, 0.5), choice) for choice, gain, price in _purchases(run, foes) if not refusal(run, choice)
    )
    rate, choice = max(bargains, key=lambda pair: pair[0], default=(0, None))
    return choice if rate > least else None


def _purchases(run: Run, foes: tuple[ArmyUnit, ...]) -> Iterator[tuple[Choice, float, int]]:
    """Each with the points that it gains, and its price."""
    room, fit = run.limit - run.fielded_points, sum(each.points for each in run.members if not each.wounded)
    for hire, option in zip(run.hires, options.recruits(run), strict=True):
        # A reserve lets the wounded rest.
        yield option.choice, min(room + _WOUND * max(run.limit - fit, 0), hire.points), option.price or 0
    for member in run.members:
        if member.id in run.lineup or fit < run.limit:
            yield Mend(member.id), _WOUND * member.points + len(member.drills), terms.MENDING
    for member in run.fielded:
        bought = [] if member.gear else options.gear(run, member)
        for option in (each for each in (*options.care(run, member), *bought) if not each.refusal):
            if not isinstance(option.choice, Mend):
                spare = min(room, max(option.card.points - member.card.points, 0))
                yield option.choice, _gain(member, option, foes) + spare, option.price or 0
