"""A released computer player, in a process whose `game` is the release's. `rivals.py` starts it.

Each line that it reads is JSON: a new match's arguments, or the commands given since it last chose.
"""

import json
import sys

from game import Match, player

if __name__ == "__main__":
    for line in sys.stdin:
        asked = json.loads(line)
        if isinstance(asked, dict):
            bot = player(asked.pop("player"), asked.pop("player_seed"))
            match = Match.new(**asked)
            continue
        for command in asked:
            match.apply(command)
        print(bot.choose(match), flush=True)
