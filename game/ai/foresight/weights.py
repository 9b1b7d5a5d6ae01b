"""How much each thing counts in the winning chance. The method of tuning them is in docs/opponents.md."""

from msgspec import Struct


class Weights(Struct, frozen=True, kw_only=True):
    """All are above 0. While they are fitted, each is an array with a value for each situation."""

    # The skirmish
    fire_now: float = 1.0
    fire_next: float = 1.0
    fire_later: float = 0.52
    """The share of its best fire that a squad delivers: this turn if it has yet to act, in the next, and after that."""
    charge_now: float = 0.9
    charge_next: float = 0.8
    charge_later: float = 0.1
    pin_now: float = 0.85
    """The same for charges, and for Suppressing Fire at squads that hold objectives."""
    pin_later: float = 0.25
    """The chance that a squad which can be Suppressed is, as a later turn ends."""
    fire_appeal: float = 0.87
    """Shooting a squad dead, against charging it."""
    holder_appeal: float = 0.12
    """What holding an objective adds to a target's appeal."""
    idle: float = 0.09
    pin_idle: float = 0.45
    """The appeal of whatever else a squad might do."""
    outwait: float = 0.6
    outwait_next: float = 0.7
    """The chance that an attacker can wait until its prey has acted."""
    last_word: float = 0.9
    """What each unit more that has yet to act adds to the odds of moving last."""
    preempt: float = 1.03
    preempt_next: float = 1.08
    """What acting next multiplies a side's attacks by."""
    soften: float = 1.7
    """How much a target's wear helps a charge."""
    lumpy: float = 2.8
    lumpy_next: float = 2.4
    lumpy_later: float = 1.7
    """How sharply expected markers turn into a squad's destruction."""
    attrition: float = 0.06
    """The share of a side that falls in each later turn to what cannot be foreseen, between equal forces."""
    rattle: float = 0.15
    """What each expected marker takes from a squad's steadiness."""
    cowed: float = 0.5
    """The share of its fire that a squad loses by failing its test."""
    stranded: float = 0.8
    """The chance that a passenger does not long outlive its transport."""
    intercept: float = 0.12
    """Fire from those who wait where a squad must go."""

    # Getting there
    comes: float = 0.25
    """The chance that a squad which could still reach a place this turn does."""
    comes_late: float = 0.35
    """What that gains when it is the last turn, or the last word."""
    stays: float = 0.95
    headway: float = 0.7
    """The share of its speed that a squad keeps up over several turns."""
    nearness: float = 0.45
    nearness_of_areas: float = 0.2
    """What is lost by the share of the time that the journey takes, to an objective and to an area or an exit."""
    yet: float = 0.34
    step: float = 0.7
    """And by not being there already. A step costs an action as a whole Move does, and so takes this share of it."""
    locality: float = 1.6
    """How much a squad prefers the nearest place."""
    thinning: float = 1.7
    """How much it avoids one where it is not needed."""
    duty: float = 0.6
    """How much the places on the table hold back a squad that could leave by an exit."""
    will: float = 0.92
    """The chance that a squad gets in the end where it wants to be."""
    crowd: float = 0.3
    """The variance that the fighting adds to a later turn's count at an objective."""

    # The verdict
    doubt: float = 0.85
    """The deviation of what a place will yield in later turns, as a share of it."""
    floor: float = 0.15
    floor_now: float = 0.05
    """The doubt that is left about a place which looks settled."""
    trust: float = 0.95
    trust_late: float = 1.1
    """In the odds of the goals, when much of the match is to come and at its end."""
    chancy: float = 1.5
    """How much less a lead means between small armies."""
    force: float = 2.1
    force_now: float = 4.1
    force_next: float = 2.3
    """The lead in squads as a share of both armies: as it is, after this turn's skirmish, and after the next."""
    ready: float = 4.0
    """The lead in squads that have yet to act, after the first turn. A chosen action does more than a guess."""
    horizon: float = 2.0
    """The turns left at which forces count half as much as with all the time in the world."""
    worn: float = 0.5
    thinned: float = 1.1
    shaky: float = 0.14
    """What is taken from a squad's worth by markers, by lost models, and by failing its stamina tests."""
    shelter: float = 0.08
    """What each level of cover adds to it, against threats that are not yet in view."""
    absence: float = 0.45
    """What missing the whole match takes from it."""
    unseen: float = 1.8
    """The turns of that which a drop makes up: the first is mostly a walk, and shows the enemy's plan."""
    company: float = 0.15
    """The share of its friends' worth that a commander or an aura adds, by being near them."""
    tempo: float = 0.2
    """Having the last word."""


FITTED = Weights()
