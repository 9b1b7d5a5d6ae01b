"""A run's file."""

import json
import shutil
from pathlib import Path

import pytest

from game import BadInput, Match
from game.campaign import keeping
from game.campaign.choices import March, Read, Rename
from game.campaign.keeping import KeptRun, delete_run, kept_runs
from game.campaign.outset import begin
from game.campaign.reading import load_campaign
from tests.campaign.samples import in_camp, plain, written

SAMPLES = Path(__file__).parent


def reopened(kept):
    kept.close()
    return KeptRun.open(kept.path)


def at_its_end(kept):
    while kept.match.world.decision.side != "red":
        kept.match.apply(kept.match.candidates()[0])
        kept.keep(kept.match)
    kept.match.apply("concede")
    return kept.match


def test_every_choice_and_command_is_on_the_disk():
    kept = KeptRun.create(in_camp())
    kept.choose(Rename(1, "Yew"))
    kept = reopened(kept)
    assert kept.run.member(1).name == "Yew" and kept.run.offers == in_camp().offers
    kept.choose(March(1))
    kept.match.apply(kept.match.candidates()[0])
    kept.keep(kept.match)
    again = reopened(kept)
    assert (again.run, again.match.battle.history) == (kept.run, kept.match.battle.history)
    assert again.match.battle.dice == kept.match.battle.dice and again.match.players.red == "human"


def test_a_battle_is_paid_for_once_wherever_the_game_is_killed():
    kept = KeptRun.create(in_camp())
    kept.choose(March(0))
    over = at_its_end(kept)
    kept = reopened(kept)
    assert (kept.run.stage, kept.run.reports) == ("battle", ())
    kept.keep(at_its_end(kept))
    paid = kept.run
    kept.keep(over)
    kept = reopened(kept)
    assert kept.run == paid and len(paid.reports) == 1 and kept.match is None
    kept.choose(Read())
    kept.choose(March(0))
    kept.keep(over)
    assert reopened(kept).run.reports == paid.reports


def test_a_run_outlives_its_campaigns_files(tmp_path, home):
    (home / "themes").mkdir(parents=True)
    (theme := home / "themes" / "salt.toml").write_text('like = "snow"', encoding="utf-8")
    folder = written(tmp_path / "mine", plain() | {"theme": "salt"})
    kept = KeptRun.create(begin(load_campaign(folder), 1))
    theme.unlink()
    shutil.rmtree(folder)
    kept = reopened(kept)
    kept.choose(Read())
    kept.choose(March(0))
    assert kept.match.world.decision.waiting_for == "deploy"


def test_several_are_kept_and_one_window_has_each():
    one, two = KeptRun.create(in_camp(1)), KeptRun.create(in_camp(2))
    assert sorted(each.run.seed for each in kept_runs()) == [1, 2]
    for attempt in (KeptRun.open, delete_run):
        with pytest.raises(BadInput, match="open in another window"):
            attempt(one.path)
    one.close()
    delete_run(one.path)
    assert [each.path for each in kept_runs()] == [two.path]


def test_a_failed_write_is_told_and_made_good_on_closing(monkeypatch):
    def full(path, data):
        raise BadInput(path, "", "the disk is full")

    kept = KeptRun.create(in_camp())
    with monkeypatch.context() as patch:
        patch.setattr(keeping, "write_atomically", full)
        kept.choose(Rename(None, "Stayers"))
    assert "disk is full" in str(kept.fault) and kept_runs()[0].run.name != "Stayers"
    assert reopened(kept).run.name == "Stayers"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "", "cut short"),
        (lambda text: "{}", "not a campaign's run"),
        (lambda text: text.replace('"version":1', '"version":9'), "too new"),
        (lambda text: text.replace('"supplies":5', '"supplies":500'), "edited or damaged"),
    ],
)
def test_a_spoilt_file_is_refused_and_left_alone(spoil, cause):
    (kept := KeptRun.create(in_camp())).close()
    kept.path.write_text(text := spoil(kept.path.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(BadInput, match=cause):
        KeptRun.open(kept.path)
    assert cause in str(kept_runs()[0].fault) and kept.path.read_text(encoding="utf-8") == text


def test_a_file_that_a_tool_has_laid_out_afresh_opens():
    (kept := KeptRun.create(in_camp())).choose(March(0))
    content = json.loads(kept.path.read_bytes(), parse_int=float)
    kept.path.write_text(json.dumps(content, indent=2, sort_keys=True), encoding="utf-16")
    assert reopened(kept).run == kept.run


def test_a_run_given_as_a_save_is_named_for_what_it_is():
    with pytest.raises(BadInput, match="this is a campaign's run"):
        Match.load(KeptRun.create(in_camp()).path)


@pytest.mark.parametrize("version", range(1, keeping.VERSION + 1))
def test_a_sample_of_every_version_opens_and_plays_on(version, tmp_path):
    kept = KeptRun.open(Path(shutil.copy(SAMPLES / f"version-{version}.json", tmp_path)))
    assert (kept.run.number, kept.run.defeats, kept.run.member(1).name) == (3, 1, "Ash")
    kept.keep(at_its_end(kept))
    assert (kept.run.number, kept.run.defeats, len(kept.run.offers)) == (4, 2, 3)
