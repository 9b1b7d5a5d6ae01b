import os
import subprocess
import sys

import pytest

from game import Match
from game.formats import autosave, records
from game.formats.autosave import Autosave, in_play
from game.formats.crashes import write_report
from game.formats.records import latest_unfinished, saves_on
from game.formats.saves import Saved
from game.rules import movement
from tests.formats.saves.samples import finished, played, small
from tools.soak import kills


def kept(match, commands=3, close=True):
    saver = Autosave(match.battle)
    for _ in range(commands):
        saver.keep(played(match, 1).battle, match.about)
    saver.close() if close else saver.wait()
    return saver


def lengths(shelf="unfinished"):
    return sorted(len(Match.load(path).battle.history) - 1 for path in saves_on(shelf))


def test_continuing_a_match_goes_on_in_its_own_file():
    first = kept(small())
    second = kept(Match(*latest_unfinished().saved))
    assert (first.path, lengths()) == (second.path, [6])
    assert list(first.path.parent.iterdir()) == [first.path]


def test_a_new_match_with_the_same_seed_replaces_nothing():
    kept(small(), 5)
    kept(small(), 2)
    assert lengths() == [2, 5]


def test_an_earlier_save_of_the_match_replaces_nothing():
    earlier = played(small(), 4)
    kept(earlier.copy(), 5)
    kept(earlier, 1)
    assert lengths() == [5, 9]


def test_a_save_that_comes_back_by_post_takes_the_place_of_the_one_sent():
    kept(match := small())
    kept(played(match, 10), 1)
    assert lengths() == [14]


def test_a_second_running_game_leaves_the_first_one_s_file_alone():
    first = kept(small(), close=False)
    second = kept(Match.load(first.path), 2)
    assert (in_play(first.path), in_play(second.path), lengths()) == (True, False, [3, 5])
    first.close()
    assert not in_play(first.path)


def test_continue_is_the_newest_match_that_opens():
    assert latest_unfinished() is None
    paths = [kept(small(seed)).path for seed in (1, 2, 3)]
    paths[2].write_text("{", encoding="utf-8")
    for age, path in enumerate(paths):
        os.utime(path, (1000 + age, 1000 + age))
    assert latest_unfinished().path == paths[1]
    assert latest_unfinished().heading.endswith(", set-up")


def test_finished_matches_move_aside_and_only_the_last_few_are_kept(monkeypatch):
    monkeypatch.setattr(autosave, "FINISHED_KEPT", 2)
    unfinished = kept(small(9)).path
    for seed in range(4):
        saver = kept(match := small(seed), close=False)
        match.apply("concede")
        saver.keep(match.battle, match.about)
        saver.close()
        os.utime(saver.path, (1000 + seed, 1000 + seed))
    assert saves_on("unfinished") == [unfinished]
    assert [Match.load(path).battle.dice.seed for path in saves_on("finished")] == [3, 2]


def test_a_full_disk_is_reported_and_the_earlier_autosave_stays_whole(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    saver = kept(match := small(), close=False)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        saver.keep(played(match).battle, match.about)
        saver.wait()
    assert "No space left" in str(saver.fault)
    assert (lengths(), lengths("finished")) == ([3], [])
    saver.keep(match.battle, match.about)
    saver.close()
    assert (saver.fault, lengths(), len(lengths("finished"))) == (None, [], 1)


def test_a_folder_that_cannot_be_made_is_reported(home):
    home.write_text("a file in the way", encoding="utf-8")
    assert "cannot be written" in str(kept(small()).fault)


def test_a_killed_game_loses_at_most_its_last_command():
    assert all(kills.kill_once(delay).lost <= 1 for delay in (0.003, 0.04))
    assert len(saves_on("unfinished")) == 1


@pytest.mark.parametrize("title", ["../../up", "con", "a/b\\c:d", "  ", "長" * 60])
def test_any_title_is_a_file_in_the_saves_folder(title):
    finished().save(path := records.path_for(title))
    assert saves_on("named") == [path]


def test_a_report_reproduces_its_error(monkeypatch):
    match = played(small(), 20)
    while not str(command := played(match.copy(), 1).battle.history[-1].command).startswith("move"):
        match.apply(command)
    with monkeypatch.context() as patch, pytest.raises(TypeError) as caught:
        patch.setattr(movement, "check_route", None)
        match.copy().apply(command)
    report = write_report(caught.value, Saved(match.battle, match.about))
    text = report.text.read_text(encoding="utf-8")
    script = [line.strip() for line in text.split("in Python:\n")[1].split("\n\n")[0].splitlines()]
    fault = "from game.rules import movement; movement.check_route = None"
    run = subprocess.run(
        [sys.executable, "-c", "\n".join([fault, *script])], cwd=report.text.parent, capture_output=True, text=True
    )
    assert run.stderr.splitlines()[-1] == text.splitlines()[-1] == "TypeError: 'NoneType' object is not callable"
