"""`simulate`: play computer against computer."""

from argparse import Namespace
from collections import Counter
from functools import partial

import msgspec
from tqdm import tqdm

from game.ai.players import DEFAULT_PLAYER
from game.analysis.batch import share_of, terms_in_words, terms_of
from game.analysis.cores import on_every_core
from game.analysis.simulate import Fixture, Game, play_game
from game.cli.namesakes import tell_of_namesakes
from game.cli.new_match import scenario_of
from game.formats.errors import printable
from game.formats.files import make_folder
from game.match import new_seed
from game.model.sides import SIDES, BySide
from game.rules.phrases import counted


def run(options: Namespace) -> None:
    tell_of_namesakes(options)
    players = BySide(options.red or DEFAULT_PLAYER, options.blue or DEFAULT_PLAYER)
    fixture = Fixture(scenario_of(options), players, options.save)
    if options.save:
        # Before any game is played, so that none is played in vain.
        make_folder(options.save)
    first = new_seed() if options.seed is None else options.seed
    results = on_every_core(partial(play_game, fixture), range(first, first + options.games), options.jobs)
    games = list(tqdm(results, total=options.games, unit="game", leave=False, disable=None))
    tally = Counter(game.winner for game in games)
    if options.json:
        wins = {winner: tally[winner] for winner in (*SIDES, "draw")}
        print(msgspec.json.encode({"wins": wins, **terms_of(fixture.scenario), "games": games}).decode())
    else:
        _report(fixture, games)


def _report(fixture: Fixture, games: list[Game]) -> None:
    tally, scenario = Counter(game.winner for game in games), fixture.scenario
    print(f"{counted(len(games), 'game')} {printable(terms_in_words(scenario))}, from seed {games[0].seed}")
    for side in SIDES:
        who = f"{side.title()} ({fixture.players[side]}, {printable(scenario.armies[side])})"
        print(f"{who} won {tally[side]}: {share_of(tally[side] + tally['draw'] / 2, len(games))}")
    red, blue = (sum(game.score[side] for game in games) / len(games) for side in SIDES)
    print(f"{counted(tally['draw'], 'draw')}, counted as half. Mean score: Red {red:.1f}, Blue {blue:.1f}")
