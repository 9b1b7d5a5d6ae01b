"""Measures campaigns, for the numbers in game/campaign/terms.py and each site's `strength`.

    python -m tools.tuning.campaign runs league halcyon foundry --runs 20 --seed 1000 --log runs.jsonl
    python -m tools.tuning.campaign site league "Mill Ford" --games 6 [--battle 3]
    python -m tools.tuning.campaign drills league halcyon foundry --runs 5

`runs` plays what `base-contact campaign --simulate` does. It adds each run to the log, and plays none that is already
there. `site` plays one site with a company that has come as far by lot, with the losses and defeats that are usual.
`drills` counts the steward's picks in runs that go wholly by lot.
"""

import argparse
from collections import defaultdict
from functools import partial
from math import comb
from pathlib import Path
from statistics import mean

import msgspec
from msgspec.structs import replace

from game.analysis.cores import on_every_core
from game.campaign import terms
from game.campaign.aftermath import Deeds, concluded
from game.campaign.choices import Read, choose
from game.campaign.figures import figures, pick_rates, tally
from game.campaign.offers import offer_at
from game.campaign.outset import begin
from game.campaign.reading import load_campaign
from game.campaign.simulating import PlayedRun, fought, picks_in, play_run
from game.campaign.steward import marched

DEFEATED, DESTROYED, KILLS = 0.2, 0.4, (0, 0, 1, 1, 2)


class Logged(msgspec.Struct):
    campaign: str
    difficulty: str
    run: PlayedRun


def logged_run(difficulty, task):
    campaign, seed = task
    return Logged(campaign.key, difficulty, play_run(campaign, difficulty, seed))


def runs(options):
    log, campaigns = options.log, [load_campaign(name) for name in options.names]
    played = msgspec.json.Decoder(Logged).decode_lines(log.read_bytes()) if log.exists() else []
    played = [each for each in played if each.difficulty == options.difficulty]
    done, seeds = {(each.campaign, each.run.seed) for each in played}, range(options.seed, options.seed + options.runs)
    tasks = [(campaign, seed) for seed in seeds for campaign in campaigns if (campaign.key, seed) not in done]
    for each in on_every_core(partial(logged_run, options.difficulty), tasks, options.jobs):
        played.append(each)
        with log.open("ab") as file:
            file.write(msgspec.json.encode(each) + b"\n")
    for keys in dict.fromkeys([*((each.key,) for each in campaigns), tuple(each.key for each in campaigns)]):
        if chosen := [each.run for each in played if each.campaign in keys]:
            print(f"\n{', '.join(keys)}", *figures(chosen), implied(chosen), sep="\n  ")
    if options.detail:
        print_detail([each.run for each in played])


def implied(played):
    """A few runs hold many battles, so their rates say more than the runs' own results do."""
    road = [battle.won for run in played for battle in run.battles[: terms.BATTLES - 1]]
    last = [battle.won for run in played for battle in run.battles[terms.BATTLES - 1 :]]
    each, battles = mean(road), terms.BATTLES - 1
    arrives = sum(comb(battles, lost) * (1 - each) ** lost * each ** (battles - lost) for lost in range(terms.DEFEATS))
    wins = f", and {arrives * mean(last):.0%} are won" if last else ""
    return f"Before the last battle: {tally(road)}. At that rate {arrives:.0%} of runs reach it{wins}"


def print_detail(played):
    won = defaultdict(list)
    for battle in (battle for run in played for battle in run.battles):
        for what in (f"danger {battle.danger}", f"enemy {battle.enemy}", f"mission {battle.mission}, {battle.role}"):
            won[what].append(battle.won)
    print(*(f"{what}: {tally(results)}" for what, results in sorted(won.items())), sep="\n")
    print_picks([pick for run in played for pick in run.picks])


def print_picks(picks):
    rates = sorted(pick_rates(picks).items(), key=lambda item: -item[1][0] / item[1][1])
    print(*(f"{drill}: taken {taken} of {offered}" for drill, (taken, offered) in rates), sep="\n")


def camps_by_lot(campaign, seed, difficulty="normal"):
    """Before each battle of a run in which none is played."""
    run = choose(begin(campaign, seed, difficulty), Read())
    while not run.ended:
        yield run
        run, lots = marched(run), run.lots("by lot", run.number)
        deeds = {id: Deeds(not lots.chance(DESTROYED), ("",) * lots.pick(KILLS)) for id in run.lineup}
        beaten = run.defeats < terms.DEFEATS - 1 and lots.chance(DEFEATED)
        run = choose(concluded(run, "withdrew" if beaten else "won", deeds), Read())


def come_as_far_as(campaign, battle, seed, difficulty="normal"):
    return next(run for run in camps_by_lot(campaign, seed, difficulty) if run.number == battle)


def drills(options):
    seeds = range(options.seed, options.seed + options.runs)
    runs = (camps_by_lot(load_campaign(name), seed, options.difficulty) for name in options.names for seed in seeds)
    print_picks([pick for camps in runs for camp in camps for pick in picks_in(camp, marched(camp))])


def site(options):
    campaign = load_campaign(options.name)
    place = next(each for each in campaign.sites if each.name.casefold() == options.site.casefold())
    place, won = replace(place, strength=options.strength or place.strength), []
    for seed in range(options.seed, options.seed + options.games):
        run = come_as_far_as(campaign, options.battle or place.battles[0], seed, options.difficulty)
        run = marched(replace(run, offers=(offer := offer_at(run, place, place.danger or "even"),)))
        world = fought(run).world
        won.append(world.result.winner == offer.side)
        left = sum(world.squad(id).alive for id in run.on_table)
        print(
            f"seed {seed}: {'won' if won[-1] else 'lost'} by {world.result.ending} in turn {world.clock.turn}, at"
            f" {offer.mission}, score {world.tally.score.red} to {world.tally.score.blue}; {run.fielded_points} points"
            f" against {offer.army.points}; {left} of {len(run.on_table)} squads left;"
            f" {len(run.advantages)} advantages",
            flush=True,
        )
    print(tally(won))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(required=True)
    whole, one, unplayed = map(commands.add_parser, ("runs", "site", "drills"))
    for command in (whole, unplayed):
        command.add_argument("names", nargs="+")
        command.add_argument("--runs", type=int, default=20, help="of each campaign")
    whole.add_argument("--log", type=Path, required=True)
    whole.add_argument("--jobs", type=int)
    whole.add_argument("--detail", action="store_true", help="by danger, enemy, mission and drill")
    one.add_argument("name")
    one.add_argument("site")
    one.add_argument("--games", type=int, default=6)
    one.add_argument("--battle", type=int, help="default: the site's first")
    one.add_argument("--strength", type=int, help="in place of the site's")
    for command, does in ((whole, runs), (one, site), (unplayed, drills)):
        command.add_argument("--seed", type=int, default=0)
        command.add_argument("--difficulty", choices=terms.DIFFICULTIES, default=terms.USUAL_DIFFICULTY)
        command.set_defaults(does=does)
    options = parser.parse_args()
    options.does(options)


if __name__ == "__main__":
    main()
