"""The numbers that every campaign shares. tools/tuning/campaign.py measures what they come to."""

from typing import Literal, NamedTuple

BATTLES = 8
DEFEATS = 3
"""That end a run."""
FEWEST_OFFERS, MOST_OFFERS = 2, 3
FEWEST_FIELDED, MOST_FIELDED = 2, 8
MOST_MEMBERS = 12
TABLE = (40, 30)
"""A generated battlefield, in inches."""

RANKS = {"Raw": 0, "Blooded": 3, "Hardened": 7, "Renowned": 12}
"""With the experience that each needs. Each after the first brings a drill."""
DRILLS_OFFERED = 3
MOST_SCARS = 2
FOR_A_WIN, FOR_SURVIVING, MOST_FOR_KILLS, FOR_TRAINING = 2, 1, 2, 3
"""Experience."""
TRAINED = 3
"""The squads that training is for: the least experienced."""

WOUND_MARKERS = 3
SCARRED_FACES, LOST_CARRIED, LOST_LEFT, LOST_IF_WOUNDED = 2, 1, 4, 2
"""The faces of a destroyed squad's d8."""

FIRST_SUPPLIES, DEFEAT_PAY = 5, 3
MENDING, TREATING = 2, 3
LIMIT_IN_SUPPLIES = 36
"""What it would cost to recruit a whole first line-up."""
WARES, HIRES = 3, 2
THIN = 0.85
"""Volunteers join a company that has less than this share of the deployment limit."""
DEAREST_VOLUNTEER = 1.6
"""Its points, against those of the first kind of recruit."""

Danger = Literal["light", "even", "hard"]
STRENGTHS: dict[Danger, int] = {"light": 90, "even": 100, "hard": 110}
MOST_ENEMY_SQUADS: dict[Danger, int] = {"light": 7, "even": 11, "hard": 11}
"""Bodies hold objectives, so a crowd of cheap ones would not be light."""
PAY: dict[Danger, int] = {"light": 4, "even": 5, "hard": 8}
ENEMY_SHARES = (78, 79, 80, 81, 82, 83, 84, 96)
"""The enemy's points in each battle, in percent of the deployment limit."""


class Difficulty(NamedTuple):
    title: str
    text: str
    level: str
    strength: int
    """The enemy's points, in percent."""


DifficultyName = Literal["easy", "normal", "hard"]
DIFFICULTIES: dict[DifficultyName, Difficulty] = {
    "easy": Difficulty("Easy", "The enemy is a recruit, with a tenth fewer points.", "recruit", 90),
    "normal": Difficulty("Normal", "The enemy is a veteran.", "veteran", 100),
    "hard": Difficulty("Hard", "The enemy is elite, with a tenth more points.", "elite", 110),
}
USUAL_DIFFICULTY: DifficultyName = "normal"
