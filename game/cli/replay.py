"""`replay`: open the replay viewer, or print the saved state."""

import json
from argparse import Namespace

from game.match import Match


def run(options: Namespace) -> None:
    match = Match.load(options.save)
    if options.json:
        print(json.dumps(match.state()))
