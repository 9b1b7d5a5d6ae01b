"""Kills a game at random moments, and checks that its autosave has lost at most the last command.

    python -m tools.soak.kills [--kills 50]

The game plays as fast as it can, so that most kills land in the middle of a write. Each run continues the last.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

from game import Match, player
from game.formats.autosave import Autosave
from game.formats.records import folder_of, latest_unfinished, read_record, saves_on


class Kill(NamedTuple):
    lost: int
    in_a_write: bool


def play():
    """Says how long the history is once each command has been handed to the autosave."""
    record = latest_unfinished()
    match = Match(*record.saved) if record else Match.new("outpost", seed=len(saves_on("finished")))
    autosave, bot = Autosave(match.battle), player("random")
    while match.world.decision.side:
        match.apply(bot.choose(match))
        autosave.keep(match.battle, match.about)
        print(match.battle.dice.seed, len(match.battle.history), flush=True)


def last_words(delay, *command):
    """The last line that a module printed, killed this long after its second."""
    with subprocess.Popen([sys.executable, "-m", *command], stdout=subprocess.PIPE, text=True) as game:
        said = game.stdout.readline() + game.stdout.readline()
        time.sleep(delay)
        game.kill()
        # The kill may cut the last line short.
        return (said + game.stdout.read()).split("\n")[-2]


def kill_once(delay):
    drafts = set(folder_of("unfinished").glob(".*.tmp"))
    seed, length = map(int, last_words(delay, __spec__.name, "--play").split())
    records = [read_record(path) for shelf in ("unfinished", "finished") for path in saves_on(shelf)]
    if faults := [f"{each.path}: {each.fault}" for each in records if each.fault]:
        raise SystemExit("\n".join(faults))
    kept = max((len(each.saved.battle.history) for each in records if each.saved.battle.dice.seed == seed), default=1)
    return Kill(max(length - kept, 0), bool(set(folder_of("unfinished").glob(".*.tmp")) - drafts))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--play", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        return play()
    moments = random.Random(0)
    with tempfile.TemporaryDirectory() as home:
        os.environ["BASE_CONTACT_HOME"] = home
        kills = [kill_once(moments.uniform(0, 0.1)) for _ in range(options.kills)]
    worst = max(kill.lost for kill in kills)
    print(f"{len(kills)} kills, {sum(kill.in_a_write for kill in kills)} in the middle of a write. Every save opened.")
    print(f"{sum(kill.lost > 0 for kill in kills)} lost a command, and the most lost was {worst}.")
    sys.exit(worst > 1)


if __name__ == "__main__":
    main()
