"""What sets the levels apart: how hard each looks. None of it touches a rule or a die."""

from msgspec import Struct
from msgspec.structs import replace

from game.ai.foresight.weights import FITTED, Weights


class Level(Struct, frozen=True, kw_only=True):
    weights: Weights = FITTED
    by_routes: bool = False
    """It follows the enemy's charges round the terrain, instead of going by distance."""
    sparse: bool = True
    """It looks at half of the spots."""
    shortlist: int = 5
    """The plans for a squad that it values by the exact odds."""
    units_planned: int = 0
    """Those that it plans in full before it chooses which to activate."""
    moves_to_charge: int = 2
    """The most Moves' distance from which it thinks of charging."""
    urge: float = 0.04
    """What an inch towards its goals is worth to a whole side that is losing, in the odds. Twice that with no shot."""
    patience: float = 0.55
    """The haste that another unit must have, in usual squads, for the go not to be ended early."""
    haste: float = 0.35
    fleeting: float = 0.15
    peril: float = 0.6
    """What hastens a unit: shares of its best shot, its attack on an enemy yet to act, and one it may not live for."""
    flight: float = 0.15
    """And the share of the harm that it can expect where it stands."""
    wariness: float = 0.8
    reserve: float = 0.25
    """The share of what it gives up that holds it back: its fire at a charger and its Regroup, and its move."""
    thrift: float = 0.3
    """And what each of its squads does, in usual squads, since one that has yet to act can answer the enemy."""
    promise: float = 0.3
    """The share of its plan's gain that hastens a unit which is planned in full. On the last turn, only that counts."""
    eagerness: float = 0.0
    """What that gain is raised by. The evaluation does not see that a chance may be gone later."""
    spot_error: float = 0.02
    """The size of its errors about spots, as a share of the difference between a good one and a middling one."""
    target_error: float = 0.002
    """The size of its errors about targets, in the odds, and about units. Both keep matches from being alike."""


LEVEL_HEADED = Level(spot_error=0.0, target_error=0.0)
"""`veteran` without its slips, for the hint and the review."""
VETERAN = Level(shortlist=4, spot_error=0.62, target_error=0.18)
ELITE = Level(by_routes=True, sparse=False, shortlist=12, units_planned=3, eagerness=0.45)
RECRUIT = Level(
    weights=replace(FITTED, charge_now=0.05, charge_next=0.02, fire_now=0.2, fire_next=0.1, pin_now=0.1),
    shortlist=2,
    moves_to_charge=1,
    patience=-1e9,
    spot_error=0.8,
    target_error=0.65,
)
