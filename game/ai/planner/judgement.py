"""What sets the levels apart: how much each consideration weighs. None of it touches a rule or a die."""

from msgspec import Struct
from msgspec.structs import replace


class Judgement(Struct, frozen=True, kw_only=True):
    material: float = 2.2
    """What a whole army is worth, for each objective and each turn still to come."""
    compounding: float = 1.0
    """The power of the turns left in that worth: an early loss costs the fights that follow too."""
    self_regard: float = 1.0
    """Its own squads, against the enemy's."""
    finishing: float = 0.0
    """The share of a squad's worth that only destroying it takes away."""
    pull: float = 0.6
    """Being placed to hold an objective in later turns."""
    discount: float = 0.75
    """Each of those turns, against the one before."""
    crowd: float = 1.6
    """The lead in squads at an objective at which one more matters half as much."""
    breadth: float = 0.0
    """Being near other objectives besides the best one."""
    nearness: float = 0.55
    """Being at an objective already, against being on the way."""
    ousting: float = 1.0
    """Driving the enemy off an objective this turn."""
    hunting: float = 0.005
    """Closing with the enemy, when there are objectives to think of too."""
    shelter: float = 0.0
    """Standing in cover, which serves against threats that are not yet in view."""
    headway: float = 0.85
    """The share of a Move that a squad is expected to gain, with terrain about."""
    offence: float = 0.35
    """The attack that a squad could make next turn."""
    caution_now: float = 0.7
    """The attacks of enemies that have yet to act this turn."""
    caution_later: float = 0.3
    """The attacks of every enemy next turn."""
    charge_fear: float = 0.8
    """The chance that an enemy who could charge will."""
    later_charge: float = 0.4
    """The chance that a squad has acted before its neighbour next turn, and so cannot fire at the charge."""
    distraction: float = 0.8
    """How far an enemy's other targets draw its fire."""
    mending: float = 0.85
    """The markers that Regroup removes."""
    reliance: float = 0.35
    """The chance that a friend who could still reach an objective this turn will."""
    denial: float = 0.7
    """Harming an enemy before it has acted."""
    patience: float = 0.4
    """A go ends early unless a unit's haste is above this, in squads' worth."""
    fleeting: float = 0.4
    """Haste for an attack on an enemy that has yet to act, which may fire first or get away."""
    peril: float = 1.0
    """Haste for an attack by a squad that may not live to make it later."""
    holder_waits: float = 0.18
    """Reluctance to let the enemy suppress a holder after its last chance to Regroup."""
    prey_waits: float = 0.6
    """Reluctance to give up firing at a charger."""
    swing_waits: float = 0.0
    """Reluctance to commit a squad that could still tip an objective once the enemy has moved."""
    crowd_waits: float = 0.0
    """Reluctance to commit many squads at once."""
    strong_waits: float = 0.05
    """Reluctance to commit a valuable squad while a cheaper one could go."""
    eagerness: float = 0.0
    """Haste for what a unit's best plan would gain. Above 0, the likeliest units are planned before one is chosen."""
    wariness: float = 0.0
    """Reluctance to commit a unit whose plan takes it into danger."""
    drop_beyond: float = 1.15
    """A unit drops when its walk to an objective would take more than this many turns."""
    push_fear: float = 1.0
    """How much of the mishap table's danger it sees."""
    whim: float = 0.004
    """The size of its random errors about spots and units, which keep one match from being like the last."""
    misjudging: float = 0.0
    """The size of its random errors about targets, as a share of the shot's worth."""
    reads_replies: bool = False
    """It works out where each enemy can get to, instead of going by distance."""


VETERAN = Judgement()
ELITE = replace(
    VETERAN,
    reads_replies=True,
    material=2.6,
    compounding=1.26,
    self_regard=0.83,
    finishing=0.22,
    pull=0.5,
    discount=0.81,
    crowd=1.93,
    breadth=0.11,
    nearness=0.74,
    ousting=1.34,
    hunting=0.017,
    shelter=0.03,
    headway=0.96,
    offence=0.23,
    caution_now=0.56,
    charge_fear=1.18,
    distraction=1.55,
    reliance=0.42,
    denial=0.86,
    patience=0.67,
    fleeting=0.27,
    peril=2.25,
    holder_waits=0.21,
    prey_waits=0.88,
    swing_waits=0.21,
    crowd_waits=0.04,
    strong_waits=0.02,
    eagerness=0.4,
    wariness=0.7,
    drop_beyond=1.6,
)
RECRUIT = replace(
    VETERAN,
    material=1.2,
    caution_now=0.0,
    caution_later=0.0,
    denial=0.0,
    patience=-1e9,
    holder_waits=0.0,
    prey_waits=0.0,
    push_fear=0.3,
    mending=0.3,
    reliance=0.0,
    whim=0.04,
    misjudging=1.6,
)
