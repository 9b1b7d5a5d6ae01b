"""`base-contact play`: straight into a new match, a position or a save."""

from argparse import Namespace

from game.cli.namesakes import tell_of_namesakes
from game.cli.new_match import OPTIONS, scenario_of
from game.formats.errors import BadInput
from game.formats.given import path_of
from game.formats.saves import is_save
from game.match import Match
from game.ui.start import new_app


def run(options: Namespace) -> None:
    tell_of_namesakes(options)
    # Files are read before the window opens, so that bad input is only a message.
    path = path_of(options.map or "")
    if options.map and (path.suffix.lower() == ".toml" or is_save(path)):
        for name in (*OPTIONS, "seed"):
            if getattr(options, name) is not None:
                raise BadInput(path, f"--{name.replace('_', '-')}", "this option is only for a new match on a map")
        match = Match.load(path)
    else:
        match = Match.begin(scenario_of(options), options.seed)
    app = new_app()
    app.go.resume(match, options.red, options.blue)
    app.run()
