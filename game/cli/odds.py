"""`odds`: print the exact odds of a position's last command."""

import json
from argparse import Namespace

import msgspec

from game.formats.errors import BadInput, quoted
from game.formats.kinds import expecting
from game.formats.positions import Refused, load_position
from game.rules.odds import odds_of


def run(options: Namespace) -> None:
    with expecting(options.position, "position"):
        path, battle, commands, _ = position = load_position(options.position)
    if not commands:
        raise BadInput(path, "commands", "there are none, and the odds are those of the last")
    last = len(commands) - 1
    refused = position.play(last)
    if not refused and (reason := battle.refusal(commands[last])):
        refused = Refused(last, reason)
    if refused:
        line = quoted(commands[refused.number])
        raise BadInput(path, f"commands {refused.number + 1}", f"{line} is refused: {refused.reason}")
    if (odds := odds_of(battle.world, battle.read(commands[last]))) is None:
        attacks = "shoot, suppress, charge, fire, push or hold"
        cause = f"{quoted(commands[last])} has no odds; the last command must be {attacks}"
        raise BadInput(path, f"commands {last + 1}", cause)
    print(json.dumps(msgspec.to_builtins(odds)))
