"""The new match that a command's options describe."""

from argparse import Namespace

from game.formats.maps import DEFAULT_MAP, load_map
from game.formats.scenarios import Terms, scenario_on
from game.model.scenario import Scenario

OPTIONS = ("red_army", "blue_army", "ruleset", "order", "mission", "attacker")


def scenario_of(options: Namespace) -> Scenario:
    return scenario_on(
        load_map(options.map or DEFAULT_MAP), Terms(**{name: getattr(options, name) for name in OPTIONS})
    )
