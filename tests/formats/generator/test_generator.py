import hashlib
import math

import numpy as np
import pytest
import shapely
from msgspec.structs import replace

from game import BadInput, Match, player
from game.cli.main import main
from game.formats.generator.drawing import generate, layout_name
from game.formats.generator.forms import Patch, Vec
from game.formats.generator.layouts import LAYOUTS
from game.formats.generator.lots import Lots
from game.formats.generator.plan import Plan
from game.formats.generator.request import SMALL_SIZE, Request, request_for, request_named
from game.formats.maps import load_map, random_map
from game.table.shapes import rectangle
from game.table.terrain import piece
from tests.formats.generator import promises

SIZES = (48, 36), SMALL_SIZE, (30, 24), (32, 44), (60, 44)
FINGERPRINT = "d7a8c8554187e130"
"""It changes with any layout. If it differs with none changed, this machine makes other maps than the rest do."""


@pytest.mark.parametrize(("number", "layout"), list(enumerate(LAYOUTS)))
def test_every_layout_keeps_the_promises(number, layout):
    loaded = random_map(number, size=(size := SIZES[number % len(SIZES)]), layout=layout)
    assert loaded.battlefield.size == size
    assert list(promises.faults(loaded)) == []


def test_a_patch_that_lies_past_a_corner_of_the_table_does_not_fit():
    plan = Plan(48, 36, Lots(0))
    assert not plan.add("scrub", Patch([Vec(23, 21), Vec(27, 17), Vec(28, 22)]))
    assert plan.add("scrub", Patch([Vec(22, 16), Vec(27, 17), Vec(23, 21)]))


def test_every_standard_mission_fits():
    assert list(promises.misfits(random_map(3, size=SMALL_SIZE, layout="river"))) == []


def test_the_promises_are_broken_by_an_empty_table_and_by_a_divided_one():
    empty = replace(random_map(0).battlefield, pieces=())
    assert len(list(promises.bare_objectives(empty))) == 3 and list(promises.firing_lanes(empty))
    assert list(promises.ground_cut_off(replace(empty, pieces=(piece("rock", rectangle(10, 0, 12, 36)),))))


def fingerprint():
    return hashlib.sha256(b"".join(generate(Request(seed, size=SMALL_SIZE)).tmx for seed in range(10))).hexdigest()[:16]


def test_a_seed_gives_the_same_map_everywhere_though_measurements_differ_in_their_last_bits(monkeypatch):
    assert fingerprint() == FINGERPRINT
    distance, atan2, lots = shapely.distance, math.atan2, np.random.default_rng(0)
    monkeypatch.setattr(shapely, "distance", lambda *shapes: distance(*shapes) * (1 + lots.uniform(-1e-13, 1e-13)))
    monkeypatch.setattr(math, "atan2", lambda y, x: atan2(y, x) + lots.uniform(-1e-13, 1e-13))
    assert fingerprint() == FINGERPRINT


def test_ten_seeds_in_a_run_have_one_of_each_layout():
    assert sorted(layout_name(Request(seed)) for seed in range(70, 80)) == sorted(LAYOUTS)


def test_a_theme_changes_nothing_else():
    usual, barren = random_map(0, layout="farm").battlefield, random_map(0, "Barren", layout="farm").battlefield
    assert usual.theme in LAYOUTS["farm"].themes
    assert barren == replace(usual, theme="barren", source="random:0:farm:barren")


def test_a_name_holds_the_request_in_any_order_and_letter_case():
    request = request_for(-7, "snow", (36, 28), "river")
    assert request_named(request.name) == request_named("Random:-7: Snow:RIVER:36 X 28") == request


@pytest.mark.parametrize("name", ["random:", "random:seven", "random:7:snow:night", "random:7:rivr", "random:7:9x9"])
def test_a_bad_name_is_refused(name):
    with pytest.raises(BadInput):
        load_map(name)


def test_a_match_on_one_is_saved_whole(tmp_path):
    match, bot = Match.new("random:3:36x28:river:snow", 1, mission="raid"), player("random", 1)
    for _ in range(12):
        match.apply(bot.choose(match))
    match.save(tmp_path / "save.json")
    loaded = Match.load(tmp_path / "save.json")
    assert (loaded.state(), loaded.world.battlefield) == (match.state(), match.world.battlefield)


def test_new_map_writes_the_same_battlefield_and_overwrites_nothing(tmp_path):
    arguments = ["new-map", str(tmp_path), "--random", "0", "--theme", "desert", "--size", "28x36"]
    assert main(arguments) == 0
    (path,) = tmp_path.glob("*.tmx")
    written = load_map(path)
    assert replace(written.battlefield, source="") == replace(random_map(0, "desert", (28, 36)).battlefield, source="")
    assert written.warnings == () and (tmp_path / "base-contact.tiled-project").exists()
    path.write_text("mine", encoding="utf-8")
    assert main(arguments) == 0
    assert path.read_text(encoding="utf-8") == "mine" and path.with_stem(f"{path.stem}-2").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--random 1 --size 20x20", "20 by 20 cannot be made: a random battlefield is from 30 by 24"),
        ("--random 1 --size 100x60", "to 96 by 72"),
        ("--random 1 --size 90x30", "twice as long"),
        ("--random 1 --size big", "such as 48x36"),
        ("--random 1 --theme snwo", "'snow'"),
        ("--random 1 --layout vilage", "'village'"),
        (f"--random {10**20}", "at most 20 digits"),
        ("--size 48x36", "add --random"),
    ],
)
def test_what_cannot_be_made_gets_the_cause_and_writes_nothing(tmp_path, capsys, options, cause):
    assert main(["new-map", str(tmp_path / "maps"), *options.split()]) == 2
    assert cause in capsys.readouterr().err and not (tmp_path / "maps").exists()
