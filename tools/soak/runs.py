"""Kills a campaign at random moments, and checks that it goes on exactly as if it had not been.

    python -m tools.soak.runs [--kills 50] [--campaign league]

Each battle is conceded after a few commands, by one side or the other, so that many kills land near its rewards.
After each, the file must hold the last step that was reported done, or a later one, of a run that nobody killed.
"""

import argparse
import os
import random
import tempfile
from collections import Counter
from pathlib import Path

from game.campaign import options
from game.campaign.choices import FieldBest, March, Read, lineup_fault
from game.campaign.keeping import KeptRun, kept_runs
from game.campaign.outset import begin
from game.campaign.reading import load_campaign
from game.formats.saves import checksum
from tools.soak.kills import last_words

COMMANDS = 5


def step(kept):
    """One choice or one command, which depends on nothing but the run as it stands."""
    run, match = kept.run, kept.match
    if match:
        loses = run.lots("soak", run.number).chance(0.3)
        ends = len(match.battle.history) > COMMANDS and (match.world.decision.side == run.marched.side) == loses
        match.apply("concede" if ends else match.candidates()[0])
        kept.keep(match)
    else:
        kept.choose(next_choice(run))


def next_choice(run):
    """The first that is open."""
    if run.stage != "camp":
        return Read()
    open_ = [each for member in run.members for each in (*options.promotions(run, member), *options.care(run, member))]
    choices = [each.choice for each in (*open_, *options.recruits(run)) if not each.refusal]
    return choices[0] if choices else FieldBest() if lineup_fault(run) else March(0)


def state_of(kept):
    battle = kept.match and ([each.events for each in kept.match.battle.history], kept.match.battle.dice)
    return checksum({"run": kept.run, "battle": battle})


def states(kept):
    yield state_of(kept)
    while kept.run.stage != "over":
        step(kept)
        yield state_of(kept)
    kept.close()


def soak(campaign, seed, moments, tally):
    """One run, to its end."""
    unkilled = list(states(KeptRun.create(begin(campaign, seed))))
    (kept := KeptRun.create(begin(campaign, seed))).close()
    while kept.run.stage != "over":
        said = last_words(moments.uniform(0, 0.25), __spec__.name, "--play", kept.path)
        (kept := KeptRun.open(kept.path)).close()
        if said not in unkilled or state_of(kept) not in unkilled[unkilled.index(said) :]:
            raise SystemExit(
                f"Seed {seed}, battle {kept.run.number}: the run lost a step, or is not what it would have been"
            )
        tally[kept.run.stage] += 1
    if faults := [str(each.fault) for each in kept_runs() if each.fault]:
        raise SystemExit("\n".join(faults))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=50, help="at least: the last run is finished")
    parser.add_argument("--campaign", default="league")
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.play:
        for state in states(KeptRun.open(given.play)):
            print(state, flush=True)
        return
    campaign, moments, tally, runs = load_campaign(given.campaign), random.Random(0), Counter(), 0
    with tempfile.TemporaryDirectory() as home:
        os.environ["BASE_CONTACT_HOME"] = home
        while tally.total() < given.kills:
            soak(campaign, runs := runs + 1, moments, tally)
        writes = len(list(Path(home).glob("runs/.*.tmp")))
    print(f"{tally.total()} kills in {runs} runs, {writes} in the middle of a write. None lost a step or paid twice.")
    print("They left the run at:", ", ".join(f"{stage} {number}" for stage, number in tally.most_common()))


if __name__ == "__main__":
    main()
