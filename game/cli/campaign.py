"""`campaign`: check a campaign, or have the computer play whole runs of it."""

from argparse import Namespace
from functools import partial

import msgspec
from tqdm import tqdm

from game.analysis.cores import on_every_core
from game.campaign.campaigns import Campaign
from game.campaign.figures import figures
from game.campaign.reading import load_campaign
from game.campaign.simulating import play_run
from game.campaign.terms import BATTLES
from game.formats.errors import printable
from game.match import new_seed
from game.rules.phrases import counted


def run(options: Namespace) -> None:
    campaign = load_campaign(options.name)
    if options.simulate:
        _simulate(campaign, options)
    else:
        _describe(campaign, options.json)


def _simulate(campaign: Campaign, options: Namespace) -> None:
    first = new_seed() if options.seed is None else options.seed
    results = on_every_core(
        partial(play_run, campaign, options.difficulty), range(first, first + options.simulate), options.jobs
    )
    runs = list(tqdm(results, total=options.simulate, unit="run", leave=False, disable=None))
    if options.json:
        print(msgspec.json.encode({"campaign": campaign.key, "difficulty": options.difficulty, "runs": runs}).decode())
        return
    print(printable(f"{counted(len(runs), 'run')} of {campaign.name}, on {options.difficulty}, from seed {first}"))
    print("\n".join(map(printable, figures(runs))))


def _describe(campaign: Campaign, as_json: bool) -> None:
    sites = [[site.name for site in campaign.sites_in(number)] for number in range(1, BATTLES + 1)]
    if as_json:
        print(msgspec.json.encode({"campaign": campaign.key, "name": campaign.name, "sites": sites}).decode())
        return
    print(
        printable(
            f"{campaign.name} is ready to play: {counted(len(campaign.sites), 'site')}, {len(campaign.maps)} drawn."
        )
    )
    for number, names in enumerate(sites, 1):
        rival = f", against {campaign.rival.name}" * (number in campaign.rival.battles)
        print(printable(f"Battle {number}{rival}: {', '.join(names)}"))
