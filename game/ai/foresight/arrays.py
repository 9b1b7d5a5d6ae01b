"""The evaluation's numbers. Most are single precision, which halves the time that a table of threats takes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[Any]

SHARP = 1.7
"""A logistic curve with this slope is close to the normal one."""


def sigmoid(odds: Numbers) -> Numbers:
    return 0.5 + 0.5 * np.tanh(odds / 2)


def tail(odds: Numbers) -> Numbers:
    """A sigmoid that stays exact when it is tiny."""
    chance: Numbers = 1 / (1 + np.exp(-odds.clip(-60, 60)))
    return chance


def fatal(markers: Numbers, endurance: Numbers, lumpy: float) -> Numbers:
    """About the chance that attacks which are expected to cause this many markers destroy a squad."""
    brink = np.sqrt(np.maximum(endurance - 0.5, 0.5))
    chance: Numbers = sigmoid(lumpy * (np.sqrt(markers) - brink)) * markers / (markers + 0.15)
    return chance
