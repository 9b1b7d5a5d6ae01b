"""When a playthrough fails here after a deliberate change, run tools/tuning/play_challenges.py."""

import msgspec
import pytest

from game.ai.idle import idle_command
from game.ai.players import PLAYERS
from game.formats.challenges import Playthrough, challenge_of, challenges
from game.match import Match
from game.model.sides import BySide
from game.rules.spots import room_for

each_challenge = pytest.mark.parametrize("challenge", challenges(), ids=lambda challenge: challenge.name)


def stored(challenge, which):
    return msgspec.json.decode(challenge.playthroughs_file.read_bytes(), type=dict[str, Playthrough])[which]


@each_challenge
def test_it_opens_legally_against_a_real_opponent(challenge):
    world = challenge.begin(0).world
    assert challenge.brief.opponent in PLAYERS
    assert [squad.id for squad in world.on_table() if not room_for(world, squad).allows(squad.at)] == []


@each_challenge
def test_it_can_be_won(challenge):
    game = stored(challenge, "win")
    battle = challenge.begin(game.seed)
    for line in game.commands:
        battle.apply(line)
    assert battle.world.result.winner == "red"
    assert challenge.outcome(battle.world).stars >= 1


@each_challenge
def test_doing_nothing_loses(challenge):
    game = stored(challenge, "nothing")
    battle = challenge.begin(game.seed)
    for line in game.commands:
        assert battle.world.decision.side == "blue" or line == str(idle_command(battle.world))
        battle.apply(line)
    assert battle.world.result.winner == "blue"
    assert challenge.outcome(battle.world).stars == 0


def test_a_saved_attempt_is_still_the_challenge_unless_its_opponent_is_changed(tmp_path):
    challenge = challenges()[1]
    Match(challenge.begin(3)).save(tmp_path / "attempt.json")
    battle = Match.load(tmp_path / "attempt.json").battle
    assert challenge_of(battle, challenge.players) == challenge
    assert challenge_of(battle, BySide("human", "human")) is None
    assert challenge_of(Match.new("outpost").battle, challenge.players) is None
