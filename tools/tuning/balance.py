"""Check the ready armies against each other with `veteran`, or large units against small, or each card's price.

With --cards it plays random armies against each other and fits the results to what each side fielded. It starts
from today's prices and moves each only as far as the games give reason to.
"""

import random
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np

from game.analysis.batch import on_every_core, play_out, seated, share_of
from game.formats.factions import load_faction
from game.model.cards import Army, ArmyUnit
from game.model.sides import BySide
from game.rules.abilities import hooks
from game.rules.referee import points_lost
from tools.tables import between, field
from tools.tuning.fixtures import FACTIONS, MAPS
from tools.tuning.ladder import arguments

CARDS = {faction: load_faction(faction, beside=Path(__file__)).cards for faction in FACTIONS}
LINE_TROOPS = ("league", "rifles"), ("halcyon", "wardens"), ("foundry", "tankettes")
NOISE = 0.65
"""The spread of a game's result, between equal armies."""
DOUBT = 0.3
"""How far from its price a card's worth is thought to be before any game, as a share of the price."""
A_POINT = 0.02
"""About what one more point of army adds to the result."""

cached_field = cache(field)


def score(game):
    """What the first army takes from a game. It is Red in those with an even number."""
    armies, first_seed, number = game
    pair, turned = divmod(number, 2)
    battlefield, fielded = cached_field(MAPS[pair % len(MAPS)], *armies[:: -1 if turned else 1])
    match = between(fielded, battlefield, first_seed + pair, order="strategy" if pair % 4 == 3 else "alternating")
    play_out(match, seated(BySide("veteran", "veteran"), first_seed + pair))
    return {"red": 1 - turned, "blue": turned, "draw": 0.5}[match.world.result.winner]


def random_army(luck):
    """From 95 to 140 points, with enough on the ground to hold objectives and someone for a transport to carry."""
    faction, target = luck.choice(FACTIONS), luck.uniform(105, 130)
    while True:
        units = []
        while sum(unit.points for unit in units) < target - 10:
            key, card = luck.choice(list(CARDS[faction].items()))
            squads = 1 if card.vehicle or hooks.order_range(card) else luck.choice((1, 1, 2, 3))
            units.append(ArmyUnit(key, card, squads, luck.choice((1, 3, 3, 5)) if card.group else 1))
        drawn = Army(faction, faction, tuple(units))
        afoot = sum(unit.squads for unit in units if not unit.card.flies)
        riders = any(unit.card.movement == "infantry" for unit in units)
        if drawn.points < target + 10 and afoot >= 3 and sum(bool(unit.card.transport) for unit in units) <= riders:
            return drawn


def bought(fielded):
    """How many of each priced thing an army has."""
    things = Counter({"unit_points": len(fielded.units)})
    for unit in fielded.units:
        things.update({unit.key: unit.squads, f"{unit.key}, extra model": unit.tray - 1})
    return things


def random_game(seed):
    """What red bought beyond blue, and a result for red that counts the margin too, which says more than a win."""
    luck = random.Random(seed)
    armies = BySide(random_army(luck), random_army(luck))
    match = between(armies, cached_field(luck.choice(MAPS))[0], seed)
    play_out(match, seated(BySide("veteran", "veteran"), seed))
    world, difference = match.world, bought(armies.red)
    difference.subtract(bought(armies.blue))
    won = {"red": 1, "blue": -1, "draw": 0}[world.result.winner]
    lead = won if world.result.ending == "wiped_out" else np.tanh((world.tally.score.red - world.tally.score.blue) / 6)
    red, blue = (points_lost(world, side) / sum(each.points for each in world.squads(side)) for side in ("red", "blue"))
    return difference, 0.35 * won + 0.5 * lead + 0.35 * (blue - red)


def prices():
    cards = {key: card for faction in CARDS.values() for key, card in faction.items()}
    extras = {f"{key}, extra model": card.extra_model_points for key, card in cards.items() if card.group}
    return {key: card.points for key, card in cards.items()} | extras | {"unit_points": cards["rifles"].unit_points}


def estimate(games):
    """A ridge regression: the result against the lead in points, and a correction for each thing."""
    names, price = list(prices()), np.array(list(prices().values()), dtype=float)
    counts = np.array([[difference[name] for name in names] for difference, _ in games])
    inputs, results = np.column_stack([counts @ price, counts]), np.array([result for _, result in games])
    doubts = np.concatenate([[1], np.maximum(price * DOUBT, 1.5) * A_POINT])
    covariance = np.linalg.inv(inputs.T @ inputs / NOISE**2 + np.diag(doubts**-2))
    fit = covariance @ inputs.T @ results / NOISE**2
    worth, use = price * fit[0] + fit[1:], np.abs(counts).sum(axis=0)
    scale = (price @ use) / (worth @ use)
    for name, paid, value, error in zip(names, price, worth, np.sqrt(np.diag(covariance))[1:], strict=True):
        print(f"{name:24} costs {paid:3.0f}, worth {value * scale:5.1f} ± {1.96 * error * scale:.1f}")


def large_and_small(faction, key, size):
    """Armies of one card, in units of three and in units of one, as near in cost as they can be."""
    card = CARDS[faction][key]
    large, small = ArmyUnit(key, card, *((1, 3) if card.group else (3, 1))), ArmyUnit(key, card, 1, 1)
    least, most = (100, 180) if size == "small" else (180, 300)
    counts = [(many, more) for many in range(15) for more in range(28) if least <= many * large.points <= most]
    many, more = min(counts, key=lambda pair: abs(pair[0] * large.points - pair[1] * small.points))
    return tuple(
        Army(f"{count} {key} at {unit.points} points", faction, (unit,) * count)
        for unit, count in ((large, many), (small, more))
    )


def main():
    parser = arguments(__doc__)
    parser.add_argument("--cards", action="store_true")
    parser.add_argument("--units", action="store_true", help="large units against small")
    parser.add_argument("--faction", choices=FACTIONS, help="only its pairings")
    options = parser.parse_args()
    if options.cards:
        estimate(list(on_every_core(random_game, range(options.seed, options.seed + options.games), options.jobs)))
        return
    if options.units:
        pairings = [large_and_small(*each, options.size) for each in LINE_TROOPS if options.faction in (None, each[0])]
    else:
        pairs = [pair for pair in combinations(FACTIONS, 2) if options.faction in (None, *pair)]
        pairings = [tuple(faction + "-small" * (options.size == "small") for faction in pair) for pair in pairs]
    for armies in pairings:
        scores = on_every_core(score, [(armies, options.seed, number) for number in range(options.games)], options.jobs)
        title = " against ".join(getattr(each, "name", each) for each in armies)
        print(f"{title}: {share_of(sum(scores), options.games)}, {options.games} games", flush=True)


if __name__ == "__main__":
    main()
