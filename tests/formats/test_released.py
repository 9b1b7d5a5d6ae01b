"""Every file in `released` was made by the first release, 0b09eff, and must never be changed."""

import json
import shutil
from pathlib import Path

import pytest

from game import Match
from game.formats.armies import load_army
from game.formats.challenges import challenges
from game.formats.lessons import lessons
from game.formats.settings import load_settings
from game.model.events import EVENTS
from game.model.sides import BySide
from game.ui.armies.draft import Outline
from game.ui.learning.progress import best_results, lessons_done
from game.ui.setup.draft import Choices

FOLDER = Path(__file__).parent / "released"
DECISIONS = ["deploy", "activate", "action", "push", "follow", "drop", "landed", "nothing"]


def read(name):
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("decision", DECISIONS)
def test_a_save_at_each_decision_plays_on_as_it_did(decision):
    match, sequel = Match.load(FOLDER / "saves" / f"{decision}.json"), read("sequels.json")[decision]
    assert match.state()["waiting_for"] == decision
    faces = [face for line in sequel["commands"] for event in match.apply(line) for face in getattr(event, "faces", ())]
    assert faces == sequel["faces"]
    assert {key: match.state()[key] for key in sequel["state"]} == sequel["state"]


def test_every_event_keeps_its_name_and_its_fields():
    today = {kind.__name__: kind.__struct_fields__ for kind in EVENTS}
    assert [
        (name, field) for name, had in read("events.json").items() for field in had if field not in today[name]
    ] == []


def test_the_manuals_bot_plays_its_match(capsys):
    exec((FOLDER / "bot.txt").read_text(encoding="utf-8"), {})
    assert capsys.readouterr().out.startswith("red {'red': ")


def test_an_army_and_its_own_faction_cost_what_they_did():
    army = load_army(FOLDER / "army.toml")
    assert (army.name, army.squads, army.points) == ("League Patrol", 7, 120)


def test_the_settings_keep_the_choices_and_the_progress(home):
    home.mkdir()
    shutil.copy(FOLDER / "settings.json", home)
    settings, notice = load_settings()
    assert (notice, settings.scale, settings.speed, settings.keys["move"]) == ("", 1.25, "fast", "g")
    assert len({lesson.name for lesson in lessons()}.intersection(lessons_done(settings))) == 8
    assert [best_results(settings)[each.name].stars for each in challenges()[:2]] == [3, 2]
    last = settings.recall("set-up", Choices, None)
    assert (last.map, last.armies, last.seed) == ("ford", BySide("halcyon-small", "foundry-small"), "12")
    assert settings.recall("unsaved army", Outline, None).units == [("rifles", 2)]
