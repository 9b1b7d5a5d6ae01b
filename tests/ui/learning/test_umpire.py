import json

from game.formats.challenges import ChallengeResult, challenges, result_of
from game.formats.settings import BEST_RESULTS
from game.match import Match
from game.ui.learning.lists import in_words
from game.ui.learning.progress import best_results
from game.ui.navigator import new_battle
from tests.ui.front_driver import FrontDriver

FIRST, SECOND = challenges()[:2]


def win(driver):
    game = json.loads(FIRST.playthroughs_file.read_text(encoding="utf-8"))["win"]
    match = Match(FIRST.begin(game["seed"]))
    for line in game["commands"][:-1]:
        match.apply(line)
    driver.app.push(new_battle(match, FIRST.players))
    driver.give(game["commands"][-1:])
    return match.world


def test_a_win_is_remembered_and_a_later_loss_does_not_replace_it():
    with FrontDriver() as driver:
        driver.choose("Challenges")
        assert FIRST.scenario.battlefield.briefing in driver.text
        world = win(driver)
        assert "Your best yet" in driver.text
        driver.choose("Try again")
        driver.choose("To battle")
        driver.give(["concede"])
        assert "Blue wins" in driver.text
        assert "Your best yet" not in driver.text
        assert "Next challenge" not in driver.ui.named
    with FrontDriver() as driver:
        assert best_results(driver.app.settings) == {FIRST.name: result_of(world)}
        driver.choose("Challenges")
        assert f"Best: {in_words(result_of(world))}" in driver.text


def test_a_wipe_out_before_any_scoring_is_not_called_a_win_by_0_to_0():
    feats = True, True, True
    rout, on_points = ChallengeResult(3, True, 0, 5, (0, 0), feats), ChallengeResult(3, False, 4, 5, (6, 2), feats)
    assert (in_words(rout), in_words(on_points)) == ("destroyed every enemy", "won 6 to 2")
    assert rout > on_points


def test_the_next_challenge_opens_at_its_briefing():
    with FrontDriver() as driver:
        driver.choose("Challenges")
        win(driver)
        driver.choose("Next challenge")
        assert SECOND.scenario.battlefield.briefing in driver.text
        assert len(driver.app.scenes) == 2


def test_stars_from_before_the_challenges_were_missions_stay():
    released = {
        "stars": 2,
        "wiped_out": False,
        "lead": 3,
        "survivors": 4,
        "score": [3, 0],
        "feats": [True, True, False],
    }
    with FrontDriver() as driver:
        driver.app.settings.remember(BEST_RESULTS, {"2-hold-the-station": released})
        driver.choose("Challenges")
        assert "Best: won 3 to 0" in driver.text
        assert "have 2 of 24 stars" in driver.text
