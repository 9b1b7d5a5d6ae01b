"""Last turns that can be won without luck. Red is a point short unless it finds the way, and Blue has acted."""

import pytest

from game import player
from tests.ai.planning.planted import planted
from tests.positions import box, scene, unit

FAR = unit("b", "rifles", [46, 34], activated=True)
SHAKEN = {"markers": [9], "suppressed": [True]}


def holder(*at):
    return unit("d", "tank", *at, activated=True)


PUZZLES = {
    "two whole moves": ([unit("a", "rifles", [8.5, 18])], {}),
    "regroup a holder": ([unit("a", "rifles", [23, 18], **SHAKEN)], {}),
    "move and regroup": ([unit("a", "rifles", [15, 18], **SHAKEN)], {}),
    "contest": ([unit("a", "rifles", [12, 18]), holder([24, 18])], {"score": {"red": 4, "blue": 3}}),
    "outnumber with two units": ([unit("a", "rifles", [12, 18]), unit("c", "rifles", [24, 6]), holder([24, 18])], {}),
    "order a move": ([unit("a", "rifles", [15, 18], activated=True), unit("c", "captain", [8.2, 18])], {}),
    "order a regroup": (
        [unit("a", "rifles", [21, 18], activated=True, **SHAKEN), unit("c", "captain", [15, 18])],
        {"terrain": [box("water", 17, 0, 19, 36)]},
    ),
    "an order and two moves": ([unit("a", "rifles", [3, 18]), unit("c", "captain", [1, 14])], {}),
    "disembark": ([unit("t", "dropship", [13, 18], activated=True), unit("a", "rifles", inside="t.1")], {}),
    "ride, then disembark": (
        [unit("t", "dropship", [2, 2]), unit("a", "rifles", inside="t.1")],
        {"objectives": [[30, 22]]},
    ),
    "round a rock": ([unit("a", "rifles", [14, 18])], {"terrain": [box("rock", 16, 14, 19, 23)]}),
    "through a narrow gap": (
        [unit("a", "rifles", [14, 14])],
        {"terrain": [box("rock", 17, 0, 18, 19.3), box("rock", 17, 20.4, 18, 36)]},
    ),
    "split a unit": (
        [unit("a", "rifles", [20, 10], [22, 10])],
        {"objectives": [[24, 18], [12, 4]], "score": {"red": 2, "blue": 3}},
    ),
    "one spot by two objectives": (
        [unit("a", "rifles", [27, 8])],
        {"objectives": [[24, 18], [30.5, 18]], "score": {"red": 2, "blue": 3}},
    ),
    "leave the cubes": (
        [unit("w", "walker", [40, 30]), unit("a", "walker", [3, 18])],
        {"energy": {"red": 2}, "terrain": [box("water", 30, 0, 32, 36)]},
    ),
    "in strategy order": (
        [unit("a", "skimmers", [2, 2]), unit("c", "rifles", [2, 34]), unit("t", "tank", [9, 18])],
        {"order": "strategy"},
    ),
}


def last_turn(units, keys, seed=0):
    usual = {"turn": 6, "objectives": [[24, 18]], "score": {"red": 3, "blue": 3}, "seed": seed}
    return scene(*units, FAR, **usual | keys)


def winner(match, name="veteran"):
    while match.state()["winner"] is None:
        match.apply(player(name).choose(match))
    return match.state()["winner"]


@pytest.mark.parametrize("title", PUZZLES)
def test_it_finds_a_sure_win(title):
    for seed, name in enumerate(("veteran", "elite")):
        assert winner(last_turn(*PUZZLES[title], seed), name) == "red"


def test_it_wins_random_positions_with_a_planted_win():
    found = [each for seed in range(24) if (each := planted(seed))]
    assert len(found) >= 5
    for units, keys, line in found:
        assert winner(scene(*units, **keys)) == "red", line
