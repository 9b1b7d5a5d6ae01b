"""What each upgrade would have been worth in battles that were fought without it, by the exact odds.

    python -m tools.tuning.upgrades league halcyon foundry --games 4 --keep DIR

Every shot and charge is worked out again with the upgrade on the attacker, and then on the target. That misses what
speed, nerve, range and most abilities do, and what a squad would gain by playing to its upgrade.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from msgspec.structs import replace

from game import Match
from game.campaign.reading import catalogue, load_campaign
from game.campaign.simulating import fought
from game.campaign.steward import marched
from game.campaign.upgrading import suits, upgraded
from game.model.events import Attacked, Charged
from game.model.reducer import reduce
from game.model.world import World
from game.rules import odds, targeting
from tools.tuning.campaign import come_as_far_as


def first_battle(name, seed, folder):
    if not (path := folder / f"{name}-{seed}.json").exists():
        fought(marched(come_as_far_as(load_campaign(name), 1, seed))).save(path)
    return Match.load(path).battle


def gain(world, event, squad, target):
    """The points that the attacker can expect to come out ahead by."""
    if isinstance(event, Charged):
        fight = odds.charge_odds(world, squad, target)
        return fight.won * target.points - fight.lost * squad.points
    spread = odds.attack_odds(targeting.shot(world, squad, target)).markers
    harm = sum(chance * min(markers, target.endurance) for markers, chance in enumerate(spread))
    return harm * target.points / (target.tray if target.card.light_machine else target.card.stamina)


def worths(battle, upgrades):
    """In points, by squad and then by each upgrade that suits it."""
    world = World(battle.scenario)
    cards = {
        squad.id: {
            each.key: replace(upgraded(squad.card, [each]), points=squad.card.points)
            for each in upgrades
            if suits(each, squad.card)
        }
        for squad in world.squads()
    }
    found = {id: Counter(dict.fromkeys(keys, 0.0)) for id, keys in cards.items()}
    for event in (event for step in battle.history for event in step.events):
        if isinstance(event, Charged) or (isinstance(event, Attacked) and event.how == "shoot"):
            squad, target = world.squad(event.squad), world.squad(event.target)
            plain = gain(world, event, squad, target)
            for key, card in cards[squad.id].items():
                found[squad.id][key] += gain(world, event, replace(squad, card=card), target) - plain
            for key, card in cards[target.id].items():
                found[target.id][key] += plain - gain(world, event, squad, replace(target, card=card))
        reduce(world, event)
    return [each for each in found.values() if any(each.values())]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="+")
    parser.add_argument("--games", type=int, default=4, help="of each campaign")
    parser.add_argument(
        "--keep", type=Path, required=True, help="a folder for the battles, so that none is played twice"
    )
    options = parser.parse_args()
    battles = [first_battle(name, seed, options.keep) for name in options.names for seed in range(options.games)]
    for kind in ("drill", "gear", "scar"):
        upgrades = [each for each in catalogue() if each.kind == kind]
        squads, gains = [each for battle in battles for each in worths(battle, upgrades)], defaultdict(list)
        for squad in squads:
            for key, points in squad.items():
                gains[key].append((points, points == max(squad.values())))
        for each in (each for each in upgrades if any(points for points, _ in gains[each.key])):
            points, best = (sum(column) / len(column) for column in zip(*gains[each.key], strict=True))
            share = f"best for {best:3.0%} of {len(gains[each.key])} squads"
            print(f"{kind} {each.key:16} costs {each.points:2}, worth {points:4.1f}; {share}")


if __name__ == "__main__":
    main()
