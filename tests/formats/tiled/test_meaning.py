import json
import math

import pytest

from game.formats.maps import load_map
from tests.formats.tiled.sketch import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    MISSION,
    box,
    line,
    objects,
    painted,
    pieces,
    png,
    properties,
    seen,
    tag,
    tileset,
    write,
)

ROCK_TILE = tag("tile", id=0, type="rock")
CORNER_TILE = tag("tile", objects(box("", 0, 0, 0.5, 0.2)), id=0, type="rock")


@pytest.mark.parametrize(
    ("shape", "area", "bounds"),
    [
        (box("rock", 2, 2, 6, 2, tag("capsule")), 8 + math.pi, [2, 2, 8, 4]),
        (box("rock", 2, 2, 2, 6, tag("capsule")), 8 + math.pi, [2, 2, 4, 8]),
        (box("rock", 10, 10, 4, 2, rotation=90), 8, [8, 10, 10, 14]),
        (line("rock", [(1, 1), (5, 5), (5, 1), (1, 5)], shape="polygon"), 8, [1, 1, 5, 5]),
        (line("rock", [(1, 1), (5, 1), (5, 5)]), 4, [1, 0.75, 5.25, 5]),
        (line("rock", [(1, 3), (5, 3)], properties(Thickness=" 2 ")), 8, [1, 2, 5, 4]),
        (box("rock", -2, 34, 4, 4), 4, [0, 34, 2, 36]),
    ],
)
def test_a_shape_covers_what_it_encloses(tmp_path, shape, area, bounds):
    found = pieces(tmp_path, objects(shape))
    assert sum(each[1] for each in found) == pytest.approx(area, rel=0.005)
    assert [pick(each[2][side] for each in found) for side, pick in enumerate((min, min, max, max))] == bounds


def test_a_star_covers_its_middle_too(tmp_path):
    star = [(20 + 10 * math.sin(step * 0.8 * math.pi), 20 - 10 * math.cos(step * 0.8 * math.pi)) for step in range(5)]
    [(_, area, _)] = pieces(tmp_path, objects(line("woods", star, shape="polygon")))
    assert area == pytest.approx(112.26, abs=0.01)


def test_the_first_known_class_wins(tmp_path):
    (tmp_path / "tree.tx").write_text(tag("template", tag("object", type="scrub", width=10, height=10)))
    layer = objects(
        box("wall", 0, 0, 1, 1, template="tree.tx"),
        box("oak", 2, 0, 1, 1, template="tree.tx"),
        box("oak", 4, 1, 1, 1, gid=1),
        box("oak", 6, 0, 1, 1),
        name="water",
        class_="rough",
    )
    found = pieces(tmp_path, tileset(ROCK_TILE), layer, objects(box("", 8, 0, 1, 1), name=" WATER", class_="lake"))
    assert [kind for kind, _, _ in sorted(found, key=lambda each: each[2])] == [
        "wall",
        "scrub",
        "rock",
        "rough",
        "water",
    ]


def test_properties_come_from_the_object_then_its_tile_then_its_layer(tmp_path):
    tile = tag("tile", properties(cover="light", going="open"), id=0, type="rock")
    layer = objects(
        properties(going="water", blocks_sight="FALSE"), box("", 4, 4, 1, 1, properties(cover="heavy"), gid=1)
    )
    [piece] = seen(tmp_path, tileset(tile), layer)["terrain"]
    assert (piece["cover"], piece["going"], piece["blocks_sight"]) == ("heavy", "open", False)


def test_another_games_properties_and_labels_mean_nothing(tmp_path):
    crate = box("crate", 1, 1, 1, 1, properties(cover="medium", side="left", thickness="very"))
    got = seen(tmp_path, MISSION, objects(crate), objects(box("", 1, 1, 5, 1, tag("text", "Old wood")), name="Woods"))
    [warning] = got["loaded"].warnings
    assert got["terrain"] == [] and "it has the property 'cover' but no class" in warning


@pytest.mark.parametrize(
    ("thing", "warning"),
    [
        (
            box("wods", 1, 1, 1, 1, id=7),
            "'Things', object 7: 'wods' is not a class that the game knows; did you mean 'woods'?",
        ),
        (box("woods", 1, 1, 1, 1, properties(covr="none")), "did you mean 'cover'?"),
        (box("woods", 1, 1, 0, 0, tag("point")), "this woods has no area"),
        (box("woods", 60, 1, 1, 1), "this woods is off the table"),
        (box("objective", -5, 1, 1, 1), "this objective is off the table"),
    ],
)
def test_warnings(tmp_path, thing, warning):
    assert warning in seen(tmp_path, MISSION, objects(thing))["warnings"]


def test_only_like_things_that_share_more_than_a_corner_are_one_piece(tmp_path):
    shapes = objects(
        box("rock", 2, 0, 1, 1), box("rock", 3, 1, 1, 1), box("rock", 4, 1, 1, 1, properties(cover="light"))
    )
    assert [area for _, area, _ in pieces(tmp_path, tileset(ROCK_TILE), painted([[1, 1]]), shapes)] == [1, 1, 3]


def test_turned_shapes_join_though_tiled_rounds_their_corners(tmp_path):
    first, second = box("rock", 10, 10, 4, 2, rotation=30), box("rock", 13.4643, 12.0001, 4, 2, rotation=30)
    assert [area for _, area, _ in pieces(tmp_path, objects(first, second))] == [16]


def test_a_ring_of_tiles_keeps_its_hole(tmp_path):
    loaded = seen(tmp_path, tileset(ROCK_TILE), painted([[1, 1, 1], [1, 0, 1], [1, 1, 1]]))["loaded"]
    [piece] = loaded.battlefield.pieces
    assert [len(ring) for ring in (piece.shape.outline, *piece.shape.holes)] == [4, 4]


def test_roads_cut_difficult_going_and_water_only(tmp_path):
    terrain = [box(kind, 3 * index, 0, 2, 5) for index, kind in enumerate(("water", "woods", "rock", "scrub"))]
    got = seen(tmp_path, objects(box("bridge", 0, 2, 20, 1)), objects(*terrain))
    areas = [(piece["class"], piece["area"]) for piece in got["terrain"]]
    assert areas == [("water", 4), ("water", 4), ("woods", 4), ("woods", 4), ("rock", 10), ("scrub", 10)]
    assert [piece.shape.polygon().area for piece in got["loaded"].scenery.pieces if piece.kind == "water"] == [10]


def test_a_net_of_roads_cuts_a_wood_into_blocks(tmp_path):
    roads = [box("road", *sides) for n in range(0, 36, 4) for sides in ((n, 0, 1, 36), (0, n, 36, 1))]
    assert [area for _, area, _ in pieces(tmp_path, objects(box("woods", 0, 0, 36, 36), *roads))] == [9] * 81


def test_a_piece_under_a_road_is_gone_though_a_hair_of_it_sticks_out(tmp_path):
    assert pieces(tmp_path, objects(box("road", 0, 0, 9, 9), box("woods", 1, 1, 8.0003, 2))) == []


def test_a_tileset_saved_while_its_picture_was_lost(tmp_path):
    lost = tag("tileset", tag("image", source="lost.png", width=-1, height=-1), ROCK_TILE, tilewidth=10, tileheight=10)
    assert pieces(tmp_path, lost, painted([[1, 2]])) == [("rock", 1, [0, 0, 1, 1])]


@pytest.mark.parametrize(
    ("flips", "bounds"),
    [
        (0, [0, 0, 0.5, 0.2]),
        (FLIP_X, [0.5, 0, 1, 0.2]),
        (FLIP_Y, [0, 0.8, 0.5, 1]),
        (FLIP_DIAGONAL, [0, 0, 0.2, 0.5]),
        (FLIP_DIAGONAL | FLIP_X, [0.8, 0, 1, 0.5]),
        (FLIP_DIAGONAL | FLIP_Y, [0, 0.5, 0.2, 1]),
    ],
)
def test_collision_shapes_flip_with_their_tile(tmp_path, flips, bounds):
    assert pieces(tmp_path, tileset(CORNER_TILE), painted([[1 | flips]])) == [("rock", 0.1, bounds)]


@pytest.mark.parametrize(
    ("alignment", "rotation", "bounds"),
    [
        ("unspecified", 0, [10, 8, 14, 10]),
        ("center", 0, [8, 9, 12, 11]),
        ("topright", 0, [6, 10, 10, 12]),
        ("bottom", 90, [10, 8, 12, 12]),
    ],
)
def test_a_tile_object_hangs_from_its_alignment(tmp_path, alignment, rotation, bounds):
    placed = objects(box("", 10, 10, 4, 2, gid=1, rotation=rotation))
    assert pieces(tmp_path, tileset(ROCK_TILE, objectalignment=alignment), placed) == [("rock", 8, bounds)]


def test_a_large_tile_stands_on_its_cell_and_a_part_of_a_picture_is_its_size(tmp_path):
    tile = tag("tile", tag("image", source="tiles.png", width=40, height=10), id=7, type="rock", x=5, width=20)
    collection = tag("tileset", tag("tileoffset", x=5, y=0), tile, firstgid=1, tilewidth=40, tileheight=10)
    assert pieces(tmp_path, collection, painted([[0, 0], [0, 8]])) == [("rock", 2, [1.5, 1, 3.5, 2])]


def test_a_template_brings_its_own_tileset(tmp_path):
    (tmp_path / "Kit").mkdir()
    (tmp_path / "Kit" / "set.tsx").write_text(tileset(ROCK_TILE))
    template = {"type": "template", "tileset": {"firstgid": 1, "source": "set.tsx"}, "object": {"gid": 1, "width": 20}}
    (tmp_path / "Kit" / "rock.tj").write_text(json.dumps(template))
    placed = objects(tag("object", template="kit\\ROCK.tj", x=10, y=50))
    got = seen(tmp_path, tileset(tag("tile", id=0, type="water")), placed)
    assert [(piece["class"], piece["bounds"]) for piece in got["terrain"]] == [("rock", [1, 4, 3, 5])]
    assert {"rock.tj", "set.tsx", "tiles.png"} < {path.name for path in got["loaded"].files}


def test_an_infinite_map_without_tiles_is_the_box_round_its_objects(tmp_path):
    got = seen(tmp_path, objects(box("rock", -30, -10, 2, 2), box("lamp", 8, 8, 2, 2)), infinite=1)
    assert (got["size"], got["terrain"][0]["bounds"]) == ([40, 20], [0, 0, 2, 2])


def test_a_tile_is_an_inch_even_if_it_is_not_square(tmp_path):
    got = seen(tmp_path, objects(box("rock", 2, 2, 2, 2)), tileheight=20)
    assert (got["size"], got["terrain"][0]["bounds"]) == ([48, 36], [2, 1, 4, 2])


@pytest.mark.parametrize(
    ("width", "height", "red", "blue"),
    [(48, 36, [0, 0, 8, 36], [40, 0, 48, 36]), (10, 20, [0, 0, 10, 5], [0, 15, 10, 20])],
)
def test_a_bare_map_gets_zones_and_an_objective(tmp_path, width, height, red, blue):
    got = seen(tmp_path, width=width, height=height)
    assert [got["zones"][side]["bounds"] for side in ("red", "blue")] == [red, blue]
    assert got["objectives"] == [[width / 2, height / 2]]
    assert len(got["loaded"].warnings) == 2


def test_a_side_without_a_zone_gets_the_far_edge(tmp_path):
    got = seen(tmp_path, objects(box("deployment", 40, 0, 8, 36, properties(side="Red"))))
    assert got["zones"]["blue"]["bounds"] == [0, 0, 8, 36]


def test_zones_and_objectives_can_be_painted(tmp_path):
    tiles = tileset(tag("tile", properties(side="red"), id=0, type="deployment"), tag("tile", id=1, type="objective"))
    got = seen(tmp_path, tiles, painted([[1, 1, 0, 2, 2, 0, 1]]))
    assert (got["zones"]["red"], got["objectives"]) == ({"area": 3, "bounds": [0, 0, 7, 1]}, [[4, 0.5]])


def test_the_game_paints_only_bare_visible_shapes_and_tiles_that_lost_their_picture(tmp_path):
    shapes = objects(
        box("woods", 5, 5, 1, 1),
        box("wall", 7, 5, 1, 1, visible=0),
        box("scrub", 9, 5, 1, 1, properties(paint="false")),
    )
    inside = tileset(ROCK_TILE), painted([[1]]), shapes, tag("group", objects(box("ruins", 1, 5, 1, 1)), visible=0)
    loaded = seen(tmp_path, *inside)["loaded"]
    assert (len(loaded.battlefield.pieces), [piece.kind for piece in loaded.scenery.pieces]) == (5, ["woods"])
    got = seen(tmp_path, *(each.replace("tiles.png", "lost.png") for each in inside))
    assert [piece.kind for piece in got["loaded"].scenery.pieces] == ["rock", "woods"]
    assert "the picture 'lost.png' is missing" in got["warnings"]


def test_a_picture_too_large_to_unpack_is_a_warning(tmp_path):
    (tmp_path / "vast.png").write_bytes(png(1, 1, claimed=(60_000, 60_000)))
    got = seen(tmp_path, tag("imagelayer", tag("image", source="vast.png"), name="Sky"))
    assert "too large to draw" in got["warnings"]
    assert got["loaded"].scenery.art is None


def test_map_properties(tmp_path):
    given = properties(Title="Hill 9", TURNS="4", red_army=" League ", blue_army="lists\\mine.toml", pixels_per_inch=20)
    loaded = seen(tmp_path, given)["loaded"]
    assert (loaded.battlefield.title, loaded.battlefield.turns, loaded.battlefield.size) == ("Hill 9", 4, (24, 18))
    assert (loaded.red_army, loaded.blue_army) == ("league", str(tmp_path / "lists" / "mine.toml"))


def test_json_from_before_tiled_1_2(tmp_path):
    tiles = {"firstgid": 1, "tilewidth": 10, "tileheight": 10, "image": "tiles.png", "tiles": {"0": {"type": "rock"}}}
    layer = {"type": "tilelayer", "width": 2, "height": 1, "data": [0, 1], "properties": {"cover": "light"}}
    sizes = {"width": 2, "height": 1, "tilewidth": 10, "tileheight": 10}
    path = write(tmp_path)
    path.write_text(json.dumps(sizes | {"tilesets": [tiles], "layers": [layer]}), encoding="utf-16")
    [piece] = load_map(path).battlefield.pieces
    assert (piece.kind, piece.cover, piece.shape.polygon().bounds) == ("rock", "light", (1, 0, 2, 1))


def test_a_lattice_of_tiles_is_one_piece_with_every_hole(tmp_path):
    cells = [[0 if x % 2 and y % 2 else 1 for x in range(71)] for y in range(71)]
    [rock] = seen(tmp_path, tileset(ROCK_TILE), painted(cells), width=71, height=71)["loaded"].battlefield.pieces
    assert (len(rock.shape.holes), rock.shape.polygon().area) == (35**2, 71**2 - 35**2)


def test_a_tile_whose_collision_shape_has_no_area_is_warned_of(tmp_path):
    dot = tag("tile", objects(box("", 0.5, 0.5, 0, 0)), id=0, type="rock")
    found = seen(tmp_path, tileset(dot), painted([[1]]), MISSION)
    assert found["terrain"] == []
    assert found["warnings"] == "layer 'Paint': a rock tile has collision shapes with no area, so it does nothing"
