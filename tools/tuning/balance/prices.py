"""What each card is worth, fitted to games between armies of many kinds."""

from collections import Counter

import numpy as np

from game.formats.standard.recipes import recipes
from tools.tuning.balance.lists import cards_of
from tools.tuning.balance.trials import Outcome

NOISE = 0.65
"""The spread of a game's margin, between equal armies."""
DOUBT = 0.25
"""How far from its price a thing's worth is thought to be before any game, as a share of the price."""
AN_ARMY = 2.4
"""About what one more point adds to the margin, times the points of an army."""


def prices(factions: list[str]) -> dict[str, float]:
    """By the names that `trials.bought` gives. An activation is taken to cost what it most often does."""
    cards = {f"{faction} {key}": card for faction in factions for key, card in cards_of(faction).items()}
    extras = {
        f"{name}, extra model": (card.squad_points(3) - card.points) / 2 for name, card in cards.items() if card.group
    }
    [(activation, _)] = Counter(card.unit_points for card in cards.values()).most_common(1)
    return {name: card.points for name, card in cards.items()} | extras | {"unit_points": activation}


def worths(outcomes: list[Outcome], price_of: dict[str, float], points: int) -> dict[str, tuple[float, float]]:
    """Each thing's worth in points, and half its 95% interval.

    A ridge regression of the margin on the lead in points, a correction for each thing, and one for each mission.
    """
    price, missions = np.array(list(price_of.values()), dtype=float), list(recipes())
    counts = np.array(
        [
            [red.get(name, 0) - blue.get(name, 0) for name in price_of]
            for red, blue in (each.bought for each in outcomes)
        ]
    )
    roles = np.array([[each.mission == name for name in missions] for each in outcomes])
    inputs, a_point = np.column_stack([counts @ price, counts, roles]), AN_ARMY / points
    doubts = np.concatenate([[a_point / 4], np.maximum(price * DOUBT, 1.5) * a_point, [0.2] * len(missions)])
    covariance = np.linalg.inv(inputs.T @ inputs / NOISE**2 + np.diag(doubts**-2))
    surprises = np.array([each.margin for each in outcomes]) - a_point * inputs[:, 0]
    fit, things = covariance @ inputs.T @ surprises / NOISE**2, slice(1, len(price) + 1)
    worth, use = price * (a_point + fit[0]) + fit[things], np.abs(counts).sum(axis=0)
    scale = (price @ use) / (worth @ use)
    errors = 1.96 * np.sqrt(np.diag(covariance))[things]
    return dict(zip(price_of, zip(worth * scale, errors * scale, strict=True), strict=True))
