"""The goals of balance. Each plays its games, and yields the lines of its report."""

import math
import random
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import combinations, cycle, islice

from game.analysis.batch import share_of
from game.formats.maps import SMALL_MAP
from game.formats.standard.recipes import USUAL_MISSION, recipes
from game.model.cards import ARMY_SIZES, Army
from tools.tuning.balance import lists
from tools.tuning.balance.habits import FIRST, RULES
from tools.tuning.balance.prices import prices, worths
from tools.tuning.balance.trials import EARLY, Ledger, Trial
from tools.tuning.fixtures import MAPS

_ONE_CARD_ARMIES = 5
"""Those that go on from the first round of the search."""


@dataclass(frozen=True)
class Study:
    ledger: Ledger
    seed: int
    games: int
    """For a usual line of the report."""
    points: int
    ready: list[Army]
    armies: list[Army]
    """Those under study, which are the ready ones unless a player's own are."""
    factions: list[str]
    rules: list[str]
    maps: tuple[str, ...] = ()
    missions: tuple[str, ...] = ()

    @property
    def for_newcomers(self):
        return replace(self, maps=(SMALL_MAP,), missions=(USUAL_MISSION,))

    def trials(self, pairings, count, habits=("", ""), batch=0):
        """The pairings and missions in turn, on maps by lot. A larger count begins with the same trials."""
        maps = self.maps or MAPS + (SMALL_MAP,) * (self.points <= ARMY_SIZES["small"])
        missions = self.missions or tuple(recipes())
        for number, armies in enumerate(islice(cycle(pairings), max(round(count), 1))):
            seed = self.seed + 1000 * batch + number
            # Each round starts one mission on, where the pairings would otherwise keep to the same ones.
            turn = seed + number // len(pairings) * (len(pairings) % len(missions) == 0)
            yield Trial(seed, random.Random(seed).choice(maps), missions[turn % len(missions)], armies, habits)

    def contest(self, pairings, games, habits=("", ""), batch=0):
        """For each seed, the outcome with the first of the pairing as Red, and as Blue."""
        return self.ledger.both_ways(list(self.trials(pairings, games / 2, habits, batch)))

    def against_the_ready(self, army, games, batch):
        rivals = random.Random(batch).sample(self.ready, len(self.ready))
        return self.contest([(army, rival) for rival in rivals], games, batch=batch)


def scores(pairs):
    return [score for as_red, as_blue in pairs for score in (as_red.score, 1 - as_blue.score)]


def misses(scored, least, most):
    """Only when the interval lies wholly outside the mark."""
    share = share_of(sum(scored), len(scored))
    return share.high < least or share.low > most


def line(title, scored, least=0.0, most=1.0):
    mark = f", mark {least:.0%} to {most:.0%}" if (least, most) != (0, 1) else ""
    verdict = ": MISSED" if misses(scored, least, most) else ""
    return f"{title}: {share_of(sum(scored), len(scored))} of {len(scored)}{mark}{verdict}"


def _with_habit(study, how, games, most):
    for batch, name in enumerate(RULES, 1):
        if name in study.rules and (mirrors := [(army, army) for army in study.armies if RULES[name].open_to(army)]):
            pairs = study.contest(mirrors, games, (f"{how} {name}", ""), batch)
            uses = sum(red.uses[1].get(name, 0) + blue.uses[0].get(name, 0) for red, blue in pairs) / (2 * len(pairs))
            yield f"{line(f'{how} {name}', scores(pairs), most=most)}; the other side did {uses:.1f} times a game"


def pays(study):
    """A side denied a rule should lose."""
    return _with_habit(study, "never", study.games, 0.45)


def decisions(study):
    """So should one that uses it whenever it may."""
    return _with_habit(study, "always", study.games / 2, 0.5)


def initiative(study):
    """Always going first should be level with always going second."""
    mirrors, habits = [(army, army) for army in study.armies], (f"always {FIRST}", f"never {FIRST}")
    for where, each in _settings(study):
        yield line(f"always {FIRST}{where}", scores(each.contest(mirrors, study.games, habits, 10)), 0.4, 0.6)


def _settings(study):
    return [("", study), (" on Outpost", study.for_newcomers)][: 1 + (study.points <= ARMY_SIZES["small"])]


def _round_robin(study, games):
    everyone = dict.fromkeys(study.armies + study.ready)
    pairings = [pair for pair in combinations(everyone, 2) if pair[0] in study.armies]
    random.Random(0).shuffle(pairings)
    return list(zip(cycle(pairings), study.contest(pairings, games)))


def _pooled(games):
    scored = defaultdict(list)
    for (first, second), pair in games:
        scored[first] += scores([pair])
        scored[second] += [1 - each for each in scores([pair])]
    return scored


def armies(study):
    """The ready armies should be level, missions fair and matches open. The same games tell all three."""
    for (where, each), share in zip(_settings(study), (7, 2), strict=False):
        games = _round_robin(each, share * study.games)
        pooled, outcomes = _pooled(games), [outcome for _, pair in games for outcome in pair]
        yield from (line(army.name + where, pooled[army], 0.45, 0.55) for army in study.armies if army in pooled)
        for name, recipe in recipes().items():
            if scored := [outcome.score for outcome in outcomes if outcome.mission == name]:
                yield line(f"{'the attacker' if recipe.sides_differ else 'Red'} in {name}{where}", scored, 0.35, 0.65)
        if led := [each.score if each.early_lead > 0 else 1 - each.score for each in outcomes if each.early_lead]:
            yield line(f"the leader after turn {EARLY}{where}", led)
        idle, every = sum(each.idle for each in outcomes), sum(each.activations for each in outcomes)
        yield f"activations that change nothing{where}: {idle / every:.0%} of {every}"


def cards(study):
    """Every card should be in an army that holds its own. One that no ready army has gets an army built round it."""
    fielded = {(army.cards, unit.key) for army in study.armies for unit in army.units}
    for faction in study.factions:
        for key in (key for key in lists.cards_of(faction) if (faction, key) not in fielded):
            army = lists.built_round(faction, study.points, study.seed, key)
            yield line(f"{key}, in {army.name}", scores(study.against_the_ready(army, study.games / 2, 11)), 0.45)


def worth(study):
    """What each card, extra model and activation should cost, by these games and all others in the file."""
    luck, everyone = random.Random(study.seed), sorted({*study.factions, *(army.cards for army in study.ready)})
    pairings = []
    for _ in range(8 * study.games):
        pair = tuple(lists.lopsided(luck.choice(among), study.points, luck) for among in (study.factions, everyone))
        pairings.append(pair[:: luck.choice((1, -1))])
    study.ledger.played(list(study.trials(pairings, len(pairings), batch=20)))
    price_of = prices(everyone)
    plain = [each for each in study.ledger.outcomes.values() if not any(each.habits)]
    usable = [each for each in plain if all(things.keys() <= price_of.keys() for things in each.bought)]
    for name, (points, error) in worths(usable, price_of, study.points).items():
        if name == "unit_points" or name.startswith(tuple(study.factions)):
            yield f"{name:34} costs {price_of[name]:3g}, worth {points:5.1f} ± {error:.1f}"


def _ranked(study, field, games, batch):
    def margin(army):
        return sum(red.margin - blue.margin for red, blue in study.against_the_ready(army, games, batch))

    return sorted(field, key=margin, reverse=True)


def _promising(study, one_card):
    """The best one-card armies, the very best in units of one, and a mix of each faction's three best cards."""
    best = one_card[0]
    field = [*one_card[:_ONE_CARD_ARMIES], lists.of_cards(best.cards, [best.units[0].key], study.points, lists.singly)]
    for faction in study.factions:
        keys = [army.units[0].key for army in one_card if army.cards == faction][:3]
        field.append(lists.of_cards(faction, keys, study.points, lists.in_pairs))
    return list(dict.fromkeys(field))


def search(study):
    """No army should rule. One-card armies and mixes of the best are thinned out, and the last one plays anew."""
    games, batch = max(study.games / 7, 2), 30
    one_card = [army for each in study.factions for army in lists.one_card_armies(each, study.points)]
    field = _promising(study, _ranked(study, one_card, games, batch))
    while len(field) > 1:
        yield "still in the search: " + "; ".join(army.name for army in field)
        games, batch = games * 2, batch + 1
        field = _ranked(study, field, games, batch)[: math.ceil(len(field) / 4)]
    for where, each in _settings(study):
        yield line(field[0].name + where, scores(each.against_the_ready(field[0], study.games, batch + 1)), most=0.65)


GOALS = {goal.__name__: goal for goal in (armies, pays, decisions, initiative, cards, search, worth)}
