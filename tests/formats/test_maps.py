import pytest
import shapely

from game.formats.errors import BadInput
from game.formats.map_report import all_flaws
from game.formats.maps import DEFAULT_MAP, find_map, is_map, load_map, player_maps, shipped_maps
from game.table.shapes import union
from tests.formats.tiled.sketch import properties, write


def is_symmetric(battlefield):
    """Whether a half turn, or a flip either way, lays its terrain on itself."""
    terrain, middle = union(piece.shape for piece in battlefield.pieces), [side / 2 for side in battlefield.size]
    flipped = (shapely.affinity.scale(terrain, x, y, origin=(*middle, 0)) for x, y in ((-1, -1), (-1, 1), (1, -1)))
    return any(terrain.symmetric_difference(each).area < 0.02 * terrain.area for each in flipped)


@pytest.mark.parametrize("name", shipped_maps())
def test_a_shipped_map_is_finished_and_has_no_warnings(name):
    loaded = load_map(name)
    assert loaded.battlefield.source == name
    assert loaded.battlefield.title != name
    assert loaded.battlefield.briefing
    assert all_flaws(loaded) == []


def test_the_shipped_maps_differ():
    loaded = {name: load_map(name) for name in shipped_maps()}
    assert (next(iter(loaded)), len(loaded), loaded[DEFAULT_MAP].battlefield.size) == (DEFAULT_MAP, 6, (48, 36))
    assert [name for name, each in loaded.items() if not is_symmetric(each.battlefield)] == ["ford", "quarry"]
    assert [name for name, each in loaded.items() if each.scenery.art] == ["quarry"]


def test_an_unknown_name_gets_a_suggestion_and_a_lost_path_does_not():
    with pytest.raises(BadInput, match="did you mean 'crossroads'"):
        find_map("crosroads")
    with pytest.raises(BadInput, match=r"^maps/lost\.tmx: there is no such file$"):
        find_map("maps/lost.tmx")


def test_a_map_from_a_relative_path_remembers_its_full_one(tmp_path, monkeypatch):
    write(tmp_path)
    monkeypatch.chdir(tmp_path)
    assert load_map("map.tmx").battlefield.source == str(tmp_path / "map.tmx")


def test_a_map_that_names_an_unknown_army_is_refused_with_the_property(tmp_path):
    with pytest.raises(BadInput, match=r"map\.tmx: .*'blue_army'.*nobody"):
        all_flaws(load_map(write(tmp_path, properties(blue_army="nobody"))))


def test_the_players_maps_are_told_from_other_files(home):
    (folder := home / "maps" / "campaign").mkdir(parents=True)
    texts = {"a.TMX": "", "b.json": '{"layers": [], "tilewidth": 8}', "save.json": "{}", "set.tsx": ""}
    for name, text in texts.items():
        (folder / name).write_text(text)
    assert [path.name for path in player_maps()] == ["a.TMX", "b.json"]
    assert not is_map(folder / "lost.json")
