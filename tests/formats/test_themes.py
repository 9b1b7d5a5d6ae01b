import json
import shutil
from typing import get_args

import pytest
from msgspec.structs import replace

from game import Match
from game.formats.errors import BadInput
from game.formats.folders import ASSETS, MAPS, player_folder
from game.formats.maps import load_map
from game.formats.shelves import THEMES
from game.formats.themes import read_theme, shipped_theme, theme_names, theme_of
from game.model import theme as model

MARSH = 'Like = "Night"\n[Water]\nForm = "Sludge"\n'


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def map_in(folder, theme):
    text = (MAPS / "outpost.tmx").read_text(encoding="utf-8")
    return write(folder / "mine.tmx", text.replace('value="desert"', f'value="{theme}"'))


def test_the_drop_down_has_every_theme_of_ours():
    types = json.loads((MAPS / "base-contact.tiled-project").read_bytes())["propertyTypes"]
    assert sorted(next(each["values"] for each in types if each["name"] == "Theme")) == ["", *THEMES.shipped()]


def test_the_manual_names_every_form_and_key():
    manual = (ASSETS.parent / "docs" / "themes.md").read_text(encoding="utf-8")
    forms = [form for name, kind in vars(model).items() if name.endswith("Form") for form in get_args(kind)]
    keys = [key for table in model.Theme.__annotations__.values() for key in table.__struct_fields__]
    assert [word for word in (*forms, *keys) if f"`{word}`" not in manual] == []


def test_a_theme_takes_what_it_leaves_out_from_the_one_it_is_like(tmp_path):
    night = shipped_theme("night")
    assert read_theme(write(tmp_path / "marsh.toml", MARSH)) == replace(
        night, water=replace(night.water, form="sludge")
    )


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ('like = "snw"', "like", "did you mean 'snow'?"),
        ('[woods]\nform = "palm"', "woods, form", "did you mean 'palms'?"),
        ('[woods]\nflor = "#112233"', "woods", "did you mean 'floor'?"),
        ('[woods]\nfloor = "#112233"', "woods, floor", "a list of 2 colours"),
        ('[ground]\ntufts = ["#112233", "green"]', "ground, tufts 2", 'a colour in quotes, such as "#8a603b"'),
        ("[ground]\ntufts = []", "ground, tufts", "1 to 12 items"),
        ("[light]\nlamps = nan", "light, lamps", "a number from 0 to the limit of 1"),
        ("[light]\nsky = #112233", "line 2, column 7", 'write `sky = "#112233"`'),
        ("light = 3", "light", "a table of keys"),
    ],
)
def test_a_faulty_theme_gets_its_file_place_and_cause(tmp_path, text, place, cause):
    with pytest.raises(BadInput) as refusal:
        read_theme(path := write(tmp_path / "marsh.toml", text))
    assert (refusal.value.file, refusal.value.place) == (str(path), place)
    assert cause in refusal.value.cause


def test_a_theme_beside_the_map_comes_before_the_players_and_is_watched(tmp_path):
    own = write(player_folder("themes") / "Salt Marsh.toml", 'like = "snow"')
    loaded = load_map(path := map_in(tmp_path / "maps", "salt marsh"))
    assert (theme_of(loaded.battlefield), loaded.files[-1]) == (shipped_theme("snow"), own)
    assert (theme_names()[0], theme_names()[-1]) == ("temperate", "salt_marsh")
    near = write(path.with_name("salt-marsh.toml"), MARSH)
    loaded = load_map(path)
    assert (theme_of(loaded.battlefield).water.form, loaded.files[-1], loaded.warnings) == ("sludge", near, ())


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        ("dessert", "there is no theme 'dessert', so the map is temperate; did you mean 'desert'?"),
        ("../marsh", "there is no theme '../marsh'"),
        ("faulty.toml", "faulty.toml: rock, form: 'cheese' is not known"),
    ],
)
def test_an_unknown_or_faulty_theme_is_only_a_warning(tmp_path, name, warning):
    write(tmp_path / "marsh.toml", MARSH)
    write(tmp_path / "maps" / "faulty.toml", '[rock]\nform = "cheese"')
    loaded = load_map(map_in(tmp_path / "maps", name))
    assert theme_of(loaded.battlefield) == shipped_theme()
    assert len(loaded.warnings) == 1
    assert warning in loaded.warnings[0]


def test_a_save_keeps_its_theme_and_opens_without_it(tmp_path):
    write(tmp_path / "maps" / "marsh.toml", MARSH)
    Match.new(map=map_in(tmp_path / "maps", "marsh"), seed=1).save(save := tmp_path / "save.json")
    assert theme_of(Match.load(save).world.battlefield).water.form == "sludge"
    shutil.rmtree(tmp_path / "maps")
    battlefield = Match.load(save).world.battlefield
    assert (battlefield.theme, theme_of(battlefield)) == ("marsh", shipped_theme())


def test_a_save_from_before_themes_is_temperate_though_its_map_no_longer_is():
    battlefield = Match.load(ASSETS.parent / "tests/formats/saves/version-2.json").world.battlefield
    assert (battlefield.title, battlefield.theme) == ("Outpost", "temperate")


def test_the_game_paints_the_terrain_of_our_own_tiles_and_draws_only_their_decoration():
    quarry = load_map("quarry")
    assert set(quarry.scenery.pieces) == set(quarry.battlefield.pieces)
    assert len(quarry.scenery.art.layers) == 1
