import pytest

from game import Match, player
from game.model.commands import Concede
from game.model.events import Scored, TurnBegan
from game.model.reducer import reduce
from game.model.sides import BySide, other


@pytest.mark.parametrize(("mission", "concedes"), [("hold", True), ("raid", False)])
def test_random_gives_up_only_when_nothing_can_save_it(mission, concedes):
    match = Match.new("outpost", seed=1, mission=mission)
    world = match.world
    reduce(world, TurnBegan(world.clock.turns))
    reduce(world, Scored((), BySide(0, 0).but(other(world.decision.side), 4)))
    assert any(player("random", seed).choose(match) == Concede() for seed in range(80)) == concedes
