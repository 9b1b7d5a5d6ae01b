"""When a playthrough fails here after a deliberate change, run tools/tuning/play_challenges.py."""

from pathlib import Path

import msgspec
import pytest

from game.ai.idle import idle_command
from game.ai.players import PLAYERS
from game.formats.challenges import MOST_STARS, Playthrough, challenge_of, challenges, feats, result_of
from game.formats.map_report import all_flaws
from game.formats.maps import load_map
from game.match import Match
from game.model.sides import BySide

each_challenge = pytest.mark.parametrize("challenge", challenges(), ids=lambda challenge: challenge.name)


def stored(challenge, which):
    return msgspec.json.decode(challenge.playthroughs_file.read_bytes(), type=dict[str, Playthrough])[which]


@each_challenge
def test_it_is_a_sound_mission_with_its_words_and_three_stars(challenge):
    mission = challenge.scenario.mission
    assert all_flaws(load_map(challenge.file)) == []
    assert challenge.opponent in PLAYERS
    assert mission.briefings.red and mission.endings.red and mission.endings.blue
    assert list(feats(challenge.begin(0).world).values()) == [False] * MOST_STARS


@each_challenge
def test_it_can_be_won(challenge):
    game = stored(challenge, "win")
    battle = challenge.begin(game.seed)
    for line in game.commands:
        battle.apply(line)
    assert battle.world.result.winner == "red"
    assert result_of(battle.world).stars >= 1


@each_challenge
def test_doing_nothing_loses(challenge):
    game = stored(challenge, "nothing")
    battle = challenge.begin(game.seed)
    for line in game.commands:
        assert battle.world.decision.side == "blue" or line == str(idle_command(battle.world))
        battle.apply(line)
    assert battle.world.result.winner == "blue"
    assert result_of(battle.world).stars == 0


def test_a_saved_attempt_is_still_the_challenge_unless_its_opponent_is_changed(tmp_path):
    challenge = challenges()[1]
    Match(challenge.begin(3)).save(tmp_path / "attempt.json")
    battle = Match.load(tmp_path / "attempt.json").battle
    assert challenge_of(battle, challenge.players) == challenge
    assert challenge_of(battle, BySide("human", "human")) is None
    assert challenge_of(Match.new("outpost").battle, challenge.players) is None


def test_an_attempt_from_before_they_were_missions_still_counts_for_the_win():
    match = Match.load(Path(__file__).parent / "saves" / "version-1.challenge.json")
    assert challenge_of(match.battle, match.players) == challenges()[0]
    while match.world.decision.side == "red":
        match.apply(idle_command(match.world))
    match.apply("concede")
    assert result_of(match.world).feats == (True, False, False)
