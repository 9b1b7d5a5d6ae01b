"""Measure the game's balance, with `veteran` on both sides under `standard`. docs/balance.md explains the goals.

python -m tools.tuning.balance [GOAL...] [--keep FILE] [--faction FILE] [--army FILE]
"""

import argparse
import sys
from pathlib import Path

from msgspec.structs import replace

from game import BadInput
from game.formats.armies import load_army
from game.formats.maps import SMALL_MAP
from game.formats.shelves import ARMIES, FACTIONS
from game.formats.standard.recipes import recipes
from game.model.cards import ARMY_SIZES, Army
from tools.tuning.balance import lists
from tools.tuning.balance.goals import BY_NAME_ONLY, GOALS
from tools.tuning.balance.habits import RULES
from tools.tuning.balance.ledger import Ledger
from tools.tuning.balance.study import Study
from tools.tuning.fixtures import FRESH_SEEDS, MAPS


def arguments() -> argparse.Namespace:
    goals = "\n".join(f"{name:11} {goal.__doc__}" for name, goal in GOALS.items())
    parser = argparse.ArgumentParser(description=__doc__, epilog=goals, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("goals", nargs="*", metavar="GOAL", help=f"by default, all but {' and '.join(BY_NAME_ONLY)}")
    parser.add_argument("--keep", type=Path, help="a file for the games, from which an interrupted run goes on")
    parser.add_argument("--games", type=int, default=14, help="for a usual line of the report")
    parser.add_argument("--size", choices=ARMY_SIZES, default="small")
    parser.add_argument("--seed", type=int, default=FRESH_SEEDS, help="tune on lower ones than the default")
    parser.add_argument("--faction", help="a name or a file, whose cards are studied against the ready armies")
    parser.add_argument("--army", action="append", default=[], help="the same for an army; it may be repeated")
    parser.add_argument("--rule", action="append", choices=RULES, help="only this one; it may be repeated")
    parser.add_argument("--mission", action="append", choices=recipes(), default=[], help="the same")
    parser.add_argument("--jobs", type=int, help="processes; the default is one for each core")
    options = parser.parse_args()
    if unknown := [name for name in options.goals if name not in GOALS]:
        parser.error(f"there is no goal {unknown[0]!r}; choose from {', '.join(GOALS)}")
    if options.games < 2:
        parser.error("--games must be at least 2, one from each side")
    return options


def _faction(name: str, beside: Path | None = None) -> str:
    """A shipped faction's name, or else a path that holds wherever the script is run."""
    path = FACTIONS.find(name, beside).resolve()
    return path.stem if path in FACTIONS.shipped().values() else str(path)


def _own_armies(options: argparse.Namespace, points: int) -> list[Army]:
    """Those given. A faction that has no ready army gets two from the builder's Fill."""
    if options.army:
        given = {ARMIES.find(each): load_army(each) for each in options.army}
        return [replace(army, cards=_faction(army.cards, path)) for path, army in given.items()]
    if not options.faction:
        return []
    faction = _faction(options.faction)
    if not lists.one_card_armies(faction, points):
        raise BadInput(faction, "", f"it has no card with a price from 1 to {points} points")
    ready = [army for army in lists.ready_armies(points) if army.cards == faction]
    return ready or list(dict.fromkeys(lists.built_round(faction, points, seed) for seed in range(2)))


def study_of(options: argparse.Namespace) -> Study:
    points = ARMY_SIZES[options.size]
    return Study(
        ledger=Ledger(options.keep, options.jobs),
        seed=options.seed,
        games=options.games,
        points=points,
        armies=_own_armies(options, points) or lists.ready_armies(points),
        rules=options.rule or list(RULES),
        maps=MAPS + (SMALL_MAP,) * (options.size == "small"),
        missions=tuple(options.mission or recipes()),
    )


def main() -> None:
    options = arguments()
    try:
        study = study_of(options)
        for name in options.goals or [name for name in GOALS if name not in BY_NAME_ONLY]:
            for line in GOALS[name](study):
                print(line, flush=True)
    except BadInput as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
