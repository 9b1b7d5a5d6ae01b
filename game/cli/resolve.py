"""`resolve`: apply a position's commands and print the state."""

import json
from argparse import Namespace

from game.formats.kinds import expecting
from game.formats.positions import load_position
from game.rules.state import state


def run(options: Namespace) -> None:
    with expecting(options.position, "position"):
        position = load_position(options.position)
    refused = position.play()
    extra = {
        "dice_left": position.battle.dice.left,
        "refused": refused and {"index": refused.number, "reason": refused.reason},
    }
    print(json.dumps(state(position.battle.world) | extra))
