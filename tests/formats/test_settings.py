"""Two copies of the game, and one settings file."""

import pytest

from game.formats import settings as module
from game.formats.challenges import ChallengeResult
from game.formats.errors import BadInput
from game.formats.settings import BEST_RESULTS, LESSONS_DONE, load_settings, save_settings, settings_file


def copy():
    return load_settings()[0]


def outcome(stars, lead):
    return ChallengeResult(stars, False, lead, 1, (lead, 0), (True, stars > 1, stars > 2))


def test_each_copy_saves_only_what_it_changed():
    one, other = copy(), copy()
    one.remember(LESSONS_DONE, ["1-moving"])
    one.speed, one.keys["move"] = "fast", "g"
    save_settings(one)
    for other.volume in 0.2, 0.3:
        other.keys["shoot"] = "h"
        save_settings(other)
    kept = copy()
    assert (kept.speed, kept.volume, kept.keys) == ("fast", 0.3, {"move": "g", "shoot": "h"})
    assert kept.remembered == other.remembered == {LESSONS_DONE: ["1-moving"]}


def test_progress_adds_up():
    one, other = copy(), copy()
    one.remember(LESSONS_DONE, ["a"])
    one.remember(BEST_RESULTS, {"ford": outcome(3, 4), "town": outcome(1, 1)})
    other.remember(LESSONS_DONE, ["b"])
    other.remember(BEST_RESULTS, {"ford": outcome(1, 9), "town": outcome(2, 3)})
    save_settings(one)
    save_settings(other)
    assert copy().remembered[LESSONS_DONE] == ["a", "b"]
    assert copy().recall(BEST_RESULTS, dict[str, ChallengeResult], {}) == {"ford": outcome(3, 4), "town": outcome(2, 3)}


def test_a_change_back_to_the_usual_is_a_change():
    one = copy()
    for one.volume, one.keys in (0.1, {"move": "g"}), (0.7, {}):
        save_settings(one)
    assert (copy().volume, copy().keys) == (0.7, {})


def test_a_change_that_could_not_be_saved_goes_with_the_next(monkeypatch):
    def full(path, data):
        raise BadInput(path, "", "the disk is full")

    save_settings(one := copy())
    one.speed = "slow"
    with monkeypatch.context() as patch, pytest.raises(BadInput):
        patch.setattr(module, "write_atomically", full)
        save_settings(one)
    save_settings(one)
    assert copy().speed == "slow"


def test_a_file_that_was_damaged_meanwhile_is_set_aside_and_written_whole(home):
    one = copy()
    one.speed = "slow"
    save_settings(one)
    settings_file().write_text("{")
    save_settings(one)
    assert (copy().speed, (home / "settings-damaged-1.json").read_text()) == ("slow", "{")
