"""`playtest`: play a map from both sides and report whether it is fair, or how a mission's games went."""

import json
from argparse import Namespace

from tqdm import tqdm

from game.analysis.batch import terms_in_words
from game.analysis.playtest import Findings, Trial, playtest, trial_on
from game.cli.check_map import prepare_picture
from game.cli.namesakes import tell_of_namesakes
from game.formats.errors import printable
from game.formats.maps import load_map
from game.formats.scenarios import Terms
from game.model.components import Winner
from game.model.sides import SIDES
from game.rules.phrases import counted


def run(options: Namespace) -> None:
    tell_of_namesakes(options)
    loaded = load_map(options.map)
    terms = Terms(ruleset=options.ruleset, mission=options.mission, attacker=options.attacker)
    usual = trial_on(loaded, terms, options.army)
    trial = Trial(usual.scenario, options.player or usual.player, options.games or usual.games, options.seed)
    if options.png:
        prepare_picture(options.png, loaded)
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
    trial, armies = findings.trial, findings.trial.scenario.armies
    fielding = f"{armies.red} on both sides" if armies.red == armies.blue else f"{armies.red} against {armies.blue}"
    heading = f"{counted(trial.games, 'game')} {terms_in_words(trial.scenario)}, {trial.player} with {fielding}"
    print(f"{printable(heading)}, from seed {trial.seed}\n")
    for side in SIDES:
        print(f"{trial.called(side).capitalize()} won {findings.wins[side]}: {findings.share(side)}")
        _ways(findings, side)
    print(f"{counted(findings.wins['draw'], 'draw')}, counted as half")
    _ways(findings, "draw")
    if trial.battlefield.objectives:
        print(f"\n{'Objective held by':20}{'red':>5}{'blue':>7}{'nobody':>8}")
    for index, (x, y) in enumerate(trial.battlefield.objectives):
        red, blue, nobody = (findings.holding(index, zone) for zone in (*SIDES, None))
        print(f"{f'at {round(x, 1):g},{round(y, 1):g}':20}{red:5.0%}{blue:7.0%}{nobody:8.0%}")
    if trial.scenario.mission.triggers:
        _never_fired(findings)
    print(f"\n{findings.verdict}")


def _ways(findings: Findings, winner: Winner) -> None:
    for ended in findings.outcomes.endings() if findings.trial.is_mission else ():
        if ended.way.winner == winner:
            print(printable(f"  {ended}"))


def _never_fired(findings: Findings) -> None:
    silent = findings.outcomes.never_fired()
    print(f"\n{counted(len(silent), 'trigger')} never fired:" if silent else "\nEvery trigger fired in some game.")
    for trigger in silent:
        print(printable(f"  {trigger}"))
