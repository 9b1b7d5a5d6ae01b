"""Finds each challenge's stored playthroughs again: a win, and a loss by doing nothing, against its real opponent.

Run it after changing a challenge, its map, its cards or a computer player. With --rate N it stores nothing, and
prints how often the veteran wins each challenge over N seeds.
"""

import argparse
import sys
from itertools import chain

import msgspec

from game.ai.idle import idle_command
from game.ai.players import player
from game.analysis.batch import share_of
from game.formats.challenges import Challenge, Playthrough, challenges
from game.match import Match
from game.ui.battle import thinking

IDLE = "idle"
MOST_SEEDS = 60


def play(challenge: Challenge, red: str, seed: int) -> tuple[Playthrough, str | None]:
    """Blue chooses just as it does in the window."""
    match = Match(challenge.begin(seed))
    hero = None if red == IDLE else player(red, seed)
    while side := match.world.decision.side:
        if side == "blue":
            match.apply(thinking.choose(match, challenge.brief.opponent))
        else:
            match.apply(hero.choose(match) if hero else idle_command(match.world))
    commands = tuple(str(step.command) for step in match.battle.history if step.command)
    return Playthrough(seed, red, commands), match.world.result.winner


def store(challenge: Challenge) -> str:
    """Returns what is wrong with the challenge, if anything. The seed that won last time is tried first."""
    file = challenge.playthroughs_file
    last = [msgspec.json.decode(file.read_bytes())["win"]["seed"]] if file.exists() else []
    games = (play(challenge, "veteran", seed) for seed in chain(last, range(MOST_SEEDS)))
    win = next((game for game, winner in games if winner == "red"), None)
    if win is None:
        return f"no win in {MOST_SEEDS} seeds"
    nothing, winner = play(challenge, IDLE, win.seed)
    if winner != "blue":
        return f"doing nothing does not lose with seed {win.seed}"
    file.write_bytes(msgspec.json.encode({"win": win, "nothing": nothing}) + b"\n")
    return ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int, help="which challenges (default: all)")
    parser.add_argument("--rate", type=int, metavar="N")
    parser.add_argument("--red", default="veteran", help=f"who plays Red for --rate: a computer player, or {IDLE}")
    options = parser.parse_args()
    failed = False
    for number, challenge in enumerate(challenges(), 1):
        if options.numbers and number not in options.numbers:
            continue
        if options.rate:
            wins = sum(play(challenge, options.red, seed)[1] == "red" for seed in range(options.rate))
            print(f"{challenge.name}: {share_of(wins, options.rate)}", flush=True)
        else:
            fault = store(challenge)
            failed |= bool(fault)
            print(f"{challenge.name}: {fault or 'stored'}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
