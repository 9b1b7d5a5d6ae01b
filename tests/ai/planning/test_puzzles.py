import pytest

from tests.ai.planning.puzzles import PUZZLES, solved


@pytest.mark.parametrize("title", PUZZLES)
def test_elite_finds_the_idea(title):
    assert solved(PUZZLES[title], seed=1).world.result.winner == "red"


@pytest.mark.parametrize("title", ["the long way round to an exit", "a goal that opens only after another"])
def test_recruit_too_knows_where_it_is_going(title):
    assert solved(PUZZLES[title], 1, "recruit").world.result.winner == "red"
