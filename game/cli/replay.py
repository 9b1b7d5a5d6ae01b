"""`replay`: open the replay viewer, or print the saved state."""

import json
from argparse import Namespace

from game.match import Match


def run(options: Namespace) -> None:
    match = Match.load(options.save)
    if options.json:
        print(json.dumps(match.state()))
        return
    # Imported here, so that printing the state needs no display.
    from game.ui.start import new_app

    app = new_app()
    app.go.replay(match)
    app.run()
