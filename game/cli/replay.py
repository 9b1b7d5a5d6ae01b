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
    from game.ui.records.entry import open_replay
    from game.ui.start import new_app

    app = new_app()
    open_replay(app, match)
    app.run()
