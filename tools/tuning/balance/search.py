"""The search for the best army. It goes by margins, which tell armies apart in fewer games than wins do."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.formats.standard.recipes import USUAL_MISSION
from game.model.cards import Army
from tools.tuning.balance import lists
from tools.tuning.balance.study import Study

_ONE_CARD_ARMIES = 5
"""Those that go on from the first round."""


def rounds(study: Study, batch: int) -> Iterator[list[Army]]:
    """The field after each round, down to one army. Each round has twice the games of the last, and the next batch."""
    games = max(study.games / 7, 2)
    one_card = [army for each in study.factions for army in lists.one_card_armies(each, study.points)]
    # The first round may be of one seed, and a mission with a twist would then choose its own specialists.
    plainly = replace(study, missions=(USUAL_MISSION,))
    yield (field := _promising(study, _ranked(plainly, one_card, games, batch)))
    while len(field) > 1:
        games, batch = games * 2, batch + 1
        yield (field := _ranked(study, field, games, batch)[: math.ceil(len(field) / 4)])


def _ranked(study: Study, field: list[Army], games: float, batch: int) -> list[Army]:
    return sorted(field, key=lambda army: -sum(bout.margin for bout in study.against_the_ready(army, games, batch)))


def _promising(study: Study, one_card: list[Army]) -> list[Army]:
    """The best one-card armies, the very best in units of one, and a mix of each faction's three best cards."""
    best = one_card[0]
    field = [*one_card[:_ONE_CARD_ARMIES], lists.of_cards(best.cards, [best.units[0].key], study.points, lists.singly)]
    for faction in study.factions:
        keys = [army.units[0].key for army in one_card if army.cards == faction][:3]
        field.append(lists.of_cards(faction, keys, study.points, lists.in_pairs))
    return list(dict.fromkeys(field))
