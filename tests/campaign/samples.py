"""A small campaign on the fixed cards of the rule cases, so that no test depends on a price or a story."""

import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import tomli_w
from msgspec.structs import replace

from game.campaign.aftermath import Deeds, concluded
from game.campaign.choices import FieldBest, Promote, Read, choose
from game.campaign.outset import begin
from game.campaign.reading import load_campaign
from tests.positions import CARDS

LAST = {"name": "Keep", "at": [90, 50], "battles": [8], "missions": ["hold"]}


def plain():
    sites = [
        {"name": f"Site {n}", "at": [9 * n, 50], "battles": [*range(1, 8)], "missions": ["hold"]} for n in range(9)
    ]
    return {
        "name": "Trial",
        "faction": "cards.toml",
        "limit": [45, 59],
        "squads": [{"card": "rifles", "name": name} for name in ("Ash", "Birch", "Cedar", "Elm")] + [{"card": "tank"}],
        "recruits": [{"card": "rifles"}, {"card": "gunners"}],
        "names": ["Oak", "Pine"],
        "rival": {
            "name": "Crow",
            "faction": "cards.toml",
            "doctrine": ["shock troops"],
            "units": [{"card": "gunners", "name": "Crow"}, {"card": "rifles", "squads": 2}, {"card": "tank"}],
            "greetings": ["First.", "Again.", "Last."],
        },
        "enemies": [{"name": "Raiders", "faction": "cards.toml", "units": [{"card": "rifles"}, {"card": "gunners"}]}],
        "sites": [*sites, dict(LAST)],
    }


def written(folder, data):
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(CARDS, folder)
    (folder / "campaign.toml").write_text(tomli_w.dumps(data), encoding="utf-8")
    return folder


@cache
def campaign():
    with TemporaryDirectory() as folder:
        return load_campaign(written(Path(folder) / "trial", plain()))


def in_camp(seed=1, **changes):
    return replace(choose(begin(campaign(), seed), Read()), **changes)


def after(run, outcome="won", fallen=(), offer=0):
    """In camp again, with the battle unplayed."""
    while member := next((each for each in run.members if each.promotion), None):
        run = choose(run, Promote(member.id, 0))
    run = run if run.fielded_points <= run.limit else choose(run, FieldBest())
    deeds = {id: Deeds(id not in fallen) for id in run.lineup}
    return choose(concluded(replace(run, marched=run.offers[offer]), outcome, deeds), Read())
