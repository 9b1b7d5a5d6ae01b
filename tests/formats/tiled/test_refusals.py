import base64
import gzip

import pytest

from game.formats.errors import BadInput
from game.formats.maps import load_map
from tests.formats.tiled.sketch import box, line, objects, painted, properties, tag, tileset, write
from tools.soak.maps import fuzz

ROCKS = tileset(tag("tile", id=0, type="rock"))


def layer(text, size=2, **values):
    return tag("layer", tag("data", text, **values), name="Ground", width=size, height=size)


def chunks(*corners):
    inside = (tag("chunk", "1", x=x, y=y, width=1, height=1) for x, y in corners)
    return tag("layer", tag("data", *inside, encoding="csv"), name="Far")


def refusal(path):
    with pytest.raises(BadInput) as caught:
        load_map(path)
    return str(caught.value)


@pytest.mark.parametrize(
    ("inside", "values", "words"),
    [
        ([], {"width": 257}, "257 by 36 inches, and the limit is 256"),
        ([], {"tilewidth": 0}, "tilewidth is '0'"),
        ([], {"width": "wide"}, "width is 'wide', which is not a number"),
        ([], {"orientation": "hexagonal"}, "'hexagonal', and only orthogonal"),
        ([properties(pixels_per_inch=-3)], {}, "'pixels_per_inch' is '-3'"),
        ([properties(turns=2.5)], {}, "'turns' is '2.5'"),
        ([properties(turns="nan")], {}, "'turns' is 'nan'"),
        (
            [objects(box("woods", 0, 0, 1, 1, properties(going="swamp"), id=5))],
            {},
            "object 5: the property 'going' is 'swamp'",
        ),
        ([objects(box("woods", 0, 0, 1, 1, properties(blocks_sight="maybe")))], {}, "'maybe'"),
        ([objects(box("deployment", 0, 0, 1, 1, properties(side="green")))], {}, "'side' is 'green'"),
        ([objects(line("wall", [(0, 0), (1, 1)], properties(thickness=0)))], {}, "'thickness' is '0'"),
        ([objects(box("rock", 0, 0, 1, 1, x="inf"))], {}, "x is 'inf'"),
        ([objects(box("rock", 0, 0, 1, 1, tag("polygon", points="0,0 5")))], {}, "the point '5'"),
        ([ROCKS, objects(box("", 0, 0, 1, 1, gid=2**31 + 5))], {}, "no tileset has the tile id '5'"),
        ([ROCKS, layer("1,1,1", encoding="csv")], {}, "layer 'Ground': its data is cut short"),
        ([ROCKS, layer("1,x,1,1", encoding="csv")], {}, "tile id 'x'"),
        ([ROCKS, layer("AAAA", encoding="base64", compression="lzma")], {}, "'lzma'"),
        ([ROCKS, layer("AAAA", encoding="base64", compression="zlib")], {}, "zlib data is damaged"),
        ([ROCKS, layer("1", 1025, encoding="csv")], {}, "the limit is 1,048,576 cells"),
        ([layer("AAAA", 1024, encoding="base64", compression="zstd")] * 17, {}, "limit of 64 MiB unpacked"),
        ([ROCKS, chunks((0, 0), (10**8, 0))], {"infinite": 1}, "the limit is 256"),
        (
            [ROCKS, painted([[(x + y) % 2 for x in range(144)] for y in range(144)])],
            {"width": 144, "height": 144},
            "the limit is 10,000",
        ),
        (["<layer/>" * 10_001], {}, "limit of 10,000 layers"),
        (["<group>" * 300, "</group>" * 300], {}, "nesting is past the limit"),
        (
            [objects(line("rock", [(n * 7 % 31, n * n % 29) for n in range(3000)], shape="polygon"))],
            {},
            "crosses itself",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refused(tmp_path, inside, values, words):
    assert words in refusal(write(tmp_path, *inside, **values))


def test_a_compression_bomb_is_not_unpacked(tmp_path):
    bomb = base64.b64encode(gzip.compress(bytes(10**6))).decode()
    assert "past the limit of 4 cells" in refusal(write(tmp_path, layer(bomb, encoding="base64", compression="gzip")))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>', "XML entity"),
        ('{"type": "map",\n"layers": [', "line 2: the file is cut short"),
        ('{"name": "a recipe"}', "not a Tiled map"),
        ('{"a":' * 100_000 + "1" + "}" * 100_000, "past the limit"),
        ("<tileset/>", "not a Tiled map"),
        ("\x89PNG\0\0", "not a Tiled map"),
    ],
    ids=range(6),
)
def test_not_a_map(tmp_path, text, words):
    (tmp_path / "map.tmj").write_text(text, encoding="latin-1")
    assert words in refusal(tmp_path / "map.tmj")


def test_a_file_past_the_limit_is_not_read(tmp_path):
    with (tmp_path / "map.tmx").open("wb") as file:
        file.truncate(64 * 2**20 + 1)
    assert "the limit is 64 MiB" in refusal(tmp_path / "map.tmx")


def test_a_mesh_of_walls_is_refused_before_its_holes_are_counted(tmp_path, monkeypatch):
    monkeypatch.setattr("game.formats.tiled.merge._MOST_CROSSINGS", 200)
    walls = [box("wall", *sides) for n in range(30) for sides in ((n, 0, 0.5, 30), (0, n, 30, 0.5))]
    assert "cross each other past the limit" in refusal(write(tmp_path, objects(*walls)))


def test_templates_in_a_circle(tmp_path):
    for name, other in ("a", "b"), ("b", "a"):
        (tmp_path / f"{name}.tx").write_text(tag("template", tag("object", template=f"{other}.tx")))
    assert "'a.tx' leads back to itself" in refusal(write(tmp_path, objects(tag("object", template="a.tx"))))


def test_a_broken_tileset_is_named_with_its_line_and_watched(tmp_path):
    (tmp_path / "hills.tsx").write_text("<tileset>\n<tile")
    with pytest.raises(BadInput, match=r"map\.tmx: .*'hills\.tsx', line 2: the file is cut short") as caught:
        load_map(write(tmp_path, tag("tileset", firstgid=1, source="hills.tsx")))
    assert [path.name for path in caught.value.files] == ["map.tmx", "hills.tsx"]


def test_every_mutation_is_a_map_or_a_refusal(tmp_path):
    outcomes = fuzz(tmp_path, range(120))
    assert outcomes["loaded"] > 20
    assert outcomes["refused"] > 20
