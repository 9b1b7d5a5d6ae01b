"""Finds each challenge's stored playthroughs again: a win, and a loss by doing nothing, against its real opponent.

Run it after changing a challenge or its cards. With --rate N it stores nothing, and prints how often the veteran wins
each challenge over N seeds, and earns each star.
"""

import argparse
import sys

import msgspec

from game.ai.idle import idle_command
from game.ai.players import player
from game.analysis.batch import share_of
from game.formats.challenges import Challenge, Playthrough, challenges, result_of
from game.match import Match
from game.ui.battle import thinking

IDLE = "idle"
MOST_SEEDS = 60


def play(challenge: Challenge, red: str, seed: int) -> Match:
    """Blue chooses just as it does in the window."""
    match = Match(challenge.begin(seed))
    hero = None if red == IDLE else player(red, seed)
    while side := match.world.decision.side:
        if side == "blue":
            match.apply(thinking.choose(match, challenge.opponent))
        else:
            match.apply(hero.choose(match) if hero else idle_command(match.world))
    return match


def recorded(match: Match, red: str) -> Playthrough:
    commands = tuple(str(step.command) for step in match.battle.history if step.command)
    return Playthrough(match.battle.dice.seed, red, commands)


def store(challenge: Challenge, red: str) -> str:
    """Returns what is wrong with the challenge, if anything."""
    games = (play(challenge, red, seed) for seed in range(MOST_SEEDS))
    win = next((game for game in games if game.world.result.winner == "red"), None)
    if win is None:
        return f"no win in {MOST_SEEDS} seeds"
    nothing = play(challenge, IDLE, win.battle.dice.seed)
    if nothing.world.result.winner != "blue":
        return f"doing nothing does not lose with seed {win.battle.dice.seed}"
    stored = {"win": recorded(win, red), "nothing": recorded(nothing, IDLE)}
    challenge.playthroughs_file.write_bytes(msgspec.json.encode(stored) + b"\n")
    return ""


def rate(challenge: Challenge, red: str, games: int) -> str:
    results = [result_of(play(challenge, red, seed).world) for seed in range(games)]
    wins, *stars = map(sum, zip(*(each.feats for each in results), strict=True))
    return f"won {share_of(wins, games)}; the other stars in {stars[0]} and {stars[1]} games"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int, help="which challenges (default: all)")
    parser.add_argument("--rate", type=int, metavar="N")
    parser.add_argument("--red", default="veteran", help=f"who plays Red: a computer player, or {IDLE}")
    options = parser.parse_args()
    failed = False
    for number, challenge in enumerate(challenges(), 1):
        if options.numbers and number not in options.numbers:
            continue
        if options.rate:
            print(f"{challenge.name}: {rate(challenge, options.red, options.rate)}", flush=True)
        else:
            fault = store(challenge, options.red)
            failed |= bool(fault)
            print(f"{challenge.name}: {fault or 'stored'}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
