"""The goals of balance. Each plays its games, and yields the lines of its report.

`armies`, `missions` and `openness` read the same games. Every other goal has batches of seeds to itself.
"""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from game.formats.standard.recipes import USUAL_MISSION, recipes
from game.model.cards import ARMY_SIZES
from game.model.ruleset import FIRST
from tools.tuning.balance import lists
from tools.tuning.balance.habits import GOING_FIRST, RULES
from tools.tuning.balance.prices import prices, worths
from tools.tuning.balance.report import line, share_line
from tools.tuning.balance.search import rounds
from tools.tuning.balance.study import Study, outcomes, scores
from tools.tuning.balance.trials import EARLY, Outcome
from tools.tuning.fixtures import FACTIONS, released_army

Lines = Iterator[str]


def armies(study: Study) -> Lines:
    """The ready armies should be level."""
    for each in study.settings:
        bouts = each.round_robin()
        for army in study.armies:
            pooled = scores([bout for bout in bouts if bout.pairing[0] == army])
            pooled += [1 - score for score in scores([bout for bout in bouts if bout.pairing[1] == army])]
            if pooled:
                yield line(army.name + each.where, pooled, 0.45, 0.55)


def missions(study: Study) -> Lines:
    """Either side should be able to win each."""
    for each in study.settings:
        games = outcomes(each.round_robin())
        for name, recipe in recipes().items():
            if scored := [game.score for game in games if game.mission == name]:
                side = "the attacker" if recipe.sides_differ else "Red"
                yield line(f"{side} in {name}{each.where}", scored, 0.35, 0.65)


def openness(study: Study) -> Lines:
    """An early lead should not settle a match, activations should matter, and cubes should run out."""
    for each in study.settings:
        yield from _openness(outcomes(each.round_robin()), each.where)


def before(study: Study) -> Lines:
    """The same for the first release's game: its armies and cards, in `hold` under `first`, with today's players."""
    small = "-small" * (study.points == ARMY_SIZES["small"])
    pairings = list(combinations((released_army(name + small) for name in FACTIONS), 2))
    then = replace(study, missions=(USUAL_MISSION,), ruleset=FIRST)
    yield from _openness(outcomes(then.contest(pairings, 2 * study.games, batch=12)), ", at the release")


def _openness(games: list[Outcome], where: str) -> Lines:
    if led := [each.score if each.early_lead > 0 else 1 - each.score for each in games if each.early_lead]:
        yield line(f"the leader after turn {EARLY}{where}", led)
    yield share_line(f"activations that change nothing{where}", [each.idle for each in games])
    if powered := [each.drained for each in games if each.drained[1]]:
        yield share_line(f"turns that use up every cube{where}", powered)


def pays(study: Study) -> Lines:
    """A side denied a rule should lose."""
    return _with_habit(study, "never", study.games, most=0.45)


def decisions(study: Study) -> Lines:
    """So should one that uses it whenever it may."""
    return _with_habit(study, "always", study.games / 2, most=0.5)


def _with_habit(study: Study, how: str, games: float, most: float) -> Lines:
    for batch, (name, rule) in enumerate(RULES.items(), 1):
        if name in study.rules and (mirrors := [(army, army) for army in study.armies if rule.open_to(army)]):
            bouts = study.contest(mirrors, games, batch, (f"{how} {name}", ""))
            uses = sum(bout.as_red.uses[1].get(name, 0) + bout.as_blue.uses[0].get(name, 0) for bout in bouts)
            figure = line(f"{how} {name}", scores(bouts), most=most)
            yield f"{figure}; the other side did {uses / (2 * len(bouts)):.1f} times a game"


def initiative(study: Study) -> Lines:
    """Always going first should be level with always going second."""
    mirrors, habits = [(army, army) for army in study.armies], (f"always {GOING_FIRST}", f"never {GOING_FIRST}")
    for each in study.settings:
        yield line(habits[0] + each.where, scores(each.contest(mirrors, study.games, 10, habits)), 0.4, 0.6)


def cards(study: Study) -> Lines:
    """Every card should be in an army that holds its own. One that no ready army has gets an army built round it."""
    fielded = {(army.cards, unit.key) for army in study.armies for unit in army.units}
    for faction in study.factions:
        for key in (key for key in lists.cards_of(faction) if (faction, key) not in fielded):
            army = lists.built_round(faction, study.points, study.seed, key)
            yield line(f"{key}, in {army.name}", scores(study.against_the_ready(army, study.games / 2, 11)), 0.45)


def search(study: Study) -> Lines:
    """No army should rule. One-card armies and mixes of the best are thinned out, and the last one plays anew."""
    for field in rounds(study, batch=30):
        yield "still in the search: " + "; ".join(army.name for army in field)
    for each in study.settings:
        yield line(field[0].name + each.where, scores(each.against_the_ready(field[0], study.games, 29)), most=0.65)


def worth(study: Study) -> Lines:
    """What each card, extra model and activation should cost, by these games and all others in the file."""
    luck, everyone = random.Random(study.seed), sorted({*study.factions, *FACTIONS})
    pairings = []
    for _ in range(8 * study.games):
        pair = tuple(lists.lopsided(luck.choice(among), study.points, luck) for among in (study.factions, everyone))
        pairings.append(pair[:: luck.choice((1, -1))])
    study.ledger.played(list(study.trials(pairings, len(pairings), batch=20)))
    price_of = prices(everyone)
    plain = [each for each in study.ledger.outcomes.values() if each.plain]
    usable = [each for each in plain if all(things.keys() <= price_of.keys() for things in each.bought)]
    for name, (points, error) in worths(usable, price_of, study.points).items():
        if name == "unit_points" or name.startswith(tuple(study.factions)):
            yield f"{name:34} costs {price_of[name]:3g}, worth {points:5.1f} ± {error:.1f}"


GOALS = {
    goal.__name__: goal
    for goal in (armies, missions, openness, pays, decisions, initiative, cards, search, before, worth)
}
BY_NAME_ONLY = "before", "worth"
