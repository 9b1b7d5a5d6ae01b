"""A scenario for each seed, which between them have every ruleset, mission, theme and upgrade."""

import random
from functools import cache

from msgspec.structs import replace

from game.campaign.reading import campaign_folders, load_campaign
from game.campaign.upgrading import suits, upgraded
from game.formats.errors import BadInput
from game.formats.folders import ASSETS
from game.formats.generator.request import SMALL_SIZE, USUAL_SIZE
from game.formats.maps import LoadedMap, load_map, random_map, shipped_maps
from game.formats.scenarios import Terms, scenario_on
from game.formats.shelves import ARMIES, THEMES
from game.formats.standard.recipes import USUAL_MISSION, recipes
from game.model.ruleset import RULESETS
from game.model.scenario import Enlisted, Scenario
from game.model.sides import SIDES
from game.model.upgrades import Upgrade
from tools.soak.random_missions import any_mission, any_ruleset

DRAWN = sorted([*ASSETS.glob("challenges/*.tmx"), *ASSETS.glob("campaigns/*/*.tmx")])
_SMALL, _GENERATED, _UPGRADED = 0.8, 0.25, 0.5
"""Shares of the scenarios."""

_map = cache(load_map)


def any_scenario(seed: int) -> Scenario:
    """Of every ten seeds, seven play the standard missions, two a random one, and one a challenge or a campaign's."""
    rng = random.Random(seed)
    small = rng.random() < _SMALL
    red, blue = rng.choices([name for name in ARMIES.shipped() if name.endswith("small") == small], k=2)
    terms = Terms(
        red, blue, rng.choice([*RULESETS.values(), any_ruleset(rng)]), rng.choice(["alternating", "strategy"])
    )
    if seed % 10 < len(recipes()):
        scenario = _standard(rng, small, terms._replace(mission=list(recipes())[seed % 10], attacker=rng.choice(SIDES)))
    elif seed % 10 < 9:
        scenario = any_mission(rng, scenario_on(_any_table(rng, small), terms))
    else:
        loaded = _map(DRAWN[seed // 10 % len(DRAWN)])
        own = {f"{side}_army": None for side in SIDES if not loaded.brings_army(side)}
        scenario = scenario_on(loaded, terms._replace(**own))
    if rng.random() < _UPGRADED:
        return replace(scenario, forces=tuple(_with_upgrades(rng, unit) for unit in scenario.forces))
    return scenario


def ingredients(scenario: Scenario) -> set[str]:
    upgrades = (upgrade.key for unit in scenario.forces for upgrade in unit.card.upgrades)
    field = scenario.battlefield
    return {scenario.ruleset.name, scenario.mission.name or USUAL_MISSION, field.title, field.theme, *upgrades}


def all_ingredients() -> set[str]:
    titles = (_map(each).battlefield.title for each in (*shipped_maps(), *DRAWN))
    return {*RULESETS, *recipes(), *titles, *THEMES.shipped(), *(upgrade.key for upgrade in _upgrades())}


def _any_table(rng: random.Random, small: bool) -> LoadedMap:
    if rng.random() < _GENERATED:
        return random_map(rng.randrange(10**6), size=SMALL_SIZE if small else USUAL_SIZE)
    return _map(rng.choice(shipped_maps()))


def _standard(rng: random.Random, small: bool, terms: Terms) -> Scenario:
    """On a table that it fits."""
    for _ in range(5):
        try:
            return scenario_on(_any_table(rng, small), terms)
        except BadInput as refusal:
            assert "does not fit" in refusal.cause, refusal
    raise AssertionError(f"{terms.mission} fits none of five tables")


@cache
def _upgrades() -> list[Upgrade]:
    """The game's, and each campaign's own."""
    return list(dict.fromkeys(each for name in campaign_folders() for each in load_campaign(name).upgrades))


def _with_upgrades(rng: random.Random, unit: Enlisted) -> Enlisted:
    card = unit.card
    for upgrade in rng.sample(_upgrades(), rng.choice([0, 2, 4, 10])):
        card = upgraded(card, [upgrade]) if suits(upgrade, card) else card
    return replace(unit, card=card)
