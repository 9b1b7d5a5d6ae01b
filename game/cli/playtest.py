"""`playtest`: play a map from both sides and report whether it is fair."""

import json
from argparse import Namespace

from tqdm import tqdm

from game.analysis.playtest import Findings, Trial, playtest
from game.cli.check_map import prepare_picture
from game.cli.namesakes import tell_of_namesakes
from game.formats.armies import load_army
from game.formats.errors import printable
from game.formats.map_report import armies_of
from game.formats.maps import load_map
from game.formats.scenarios import ruleset_for
from game.model.ruleset import STANDARD
from game.model.sides import SIDES
from game.rules.refusal import counted


def run(options: Namespace) -> None:
    tell_of_namesakes(options)
    loaded = load_map(options.map)
    army = load_army(options.army) if options.army else armies_of(loaded).red
    ruleset = ruleset_for(loaded, options.ruleset) or STANDARD
    if options.png:
        prepare_picture(options.png, loaded)
    trial = Trial(loaded.battlefield, army, options.player, options.games, options.seed, ruleset)
    # The bar is shown even without a terminal, as in Tiled's console, except to a script that asks for JSON.
    with tqdm(total=trial.games, unit="game", leave=False, disable=options.json and None) as bar:
        findings = playtest(trial, options.jobs, lambda _: bar.update())
    if options.json:
        print(json.dumps(findings.summary()))
    else:
        _report(findings)
    if options.png:
        from game.ui.maps.sheets import write_heat_sheet

        write_heat_sheet(options.png, findings)


def _report(findings: Findings) -> None:
    trial = findings.trial
    who = f"{trial.player} with {trial.army.name} on both sides, under {trial.ruleset.name}"
    heading = f"{counted(trial.games, 'game')} on {trial.battlefield.title}, {who}, from seed {trial.seed}"
    print(f"{printable(heading)}\n")
    for zone in SIDES:
        print(f"The {zone} zone won {findings.wins[zone]}: {findings.share(zone)}")
    print(f"{counted(findings.wins['draw'], 'draw')}, counted as half\n")
    print(f"{'Objective held by':20}{'red':>5}{'blue':>7}{'nobody':>8}")
    for index, (x, y) in enumerate(trial.battlefield.objectives):
        red, blue, nobody = (findings.holding(index, zone) for zone in (*SIDES, None))
        print(f"{f'at {round(x, 1):g},{round(y, 1):g}':20}{red:5.0%}{blue:7.0%}{nobody:8.0%}")
    print(f"\n{findings.verdict}")
