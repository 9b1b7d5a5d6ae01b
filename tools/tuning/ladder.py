"""Play the computer's levels against each other, and `veteran` against simple exploits.

Both sides field the same army. Each seed is played twice with the players swapped, and the seeds go round the
maps, the factions and both turn orders. A draw is half a win.
"""

import argparse
from functools import cache

from game.ai.players import PLAYERS
from game.analysis.batch import on_every_core, play_out, share_of
from game.model.sides import BySide
from tools.tables import between, field
from tools.tuning.exploits import EXPLOITS

MAPS = ("crossroads", "ford", "town", "wildwood", "quarry")
FACTIONS = ("league", "halcyon", "foundry")
RUNGS = (
    *("recruit:random", "veteran:greedy", "veteran:recruit", "elite:veteran"),
    *(f"veteran:{name}" for name in EXPLOITS),
)
FRESH_SEEDS = 900_000
"""Seeds from here on are kept out of tuning."""

cached_field = cache(field)


def score(game):
    """What the first player, with the first army, takes from a game. It is red in those with an even number."""
    players, armies, first_seed, number = game
    pair, turned = divmod(number, 2)
    seed, step = first_seed + pair, -1 if turned else 1
    battlefield, fielded = cached_field(MAPS[pair % len(MAPS)], *armies[::step])
    match = between(fielded, battlefield, seed, order="strategy" if pair % 4 == 3 else "alternating")
    play_out(match, BySide(*[(PLAYERS | EXPLOITS)[name](2 * seed + seat) for seat, name in enumerate(players[::step])]))
    return {"red": 1 - turned, "blue": turned, "draw": 0.5}[match.world.result.winner]


def arguments(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=120, help="for each line of the report")
    parser.add_argument("--size", choices=("small", "standard"), default="standard")
    parser.add_argument("--seed", type=int, default=FRESH_SEEDS, help="tune on others than the default")
    parser.add_argument("--jobs", type=int)
    return parser


def army(faction, options):
    return faction + "-small" * (options.size == "small")


def report(title, games, options):
    share = share_of(sum(on_every_core(score, games, options.jobs)), len(games))
    print(f"{title}: {share}, {len(games)} games", flush=True)


def main():
    parser = arguments(__doc__)
    parser.add_argument("rungs", nargs="*", default=RUNGS, metavar="PLAYER:OPPONENT")
    options = parser.parse_args()
    for rung in options.rungs:
        if len(players := tuple(rung.split(":"))) != 2 or not set(players) <= set(PLAYERS | EXPLOITS):
            parser.error(f"{rung} is not two of {', '.join(PLAYERS | EXPLOITS)}, with a colon between")
        armies = [army(FACTIONS[number // 2 % len(FACTIONS)], options) for number in range(options.games)]
        games = [(players, (each, each), options.seed, number) for number, each in enumerate(armies)]
        report(" against ".join(players), games, options)


if __name__ == "__main__":
    main()
