"""What a designer plainly meant is either read, or gets a warning."""

import json

import pytest

from tests.formats.tiled.sketch import MISSION, box, objects, painted, pieces, properties, seen, tag, tileset


def thing(kind="", *inside, **values):
    return box(kind, 10, 10, 4, 4, *inside, **values)


@pytest.mark.parametrize(
    ("layer", "warning"),
    [
        (objects(thing("forest", name="Old farm")), "object 1 ('Old farm'): 'forest' is not a class"),
        (objects(thing("Pine Trees")), "did you mean 'woods'?"),
        (objects(thing("river")), "did you mean 'water'?"),
        (objects(thing("bushes")), "did you mean 'scrub'?"),
        (objects(thing(), name="Houses"), "did you mean 'building'?"),
        (objects(thing("lake"), name="woods"), "did you mean 'water'?"),
        (objects(thing(name="North wood")), "a name does nothing; did you mean the class 'woods'?"),
        (objects(thing("hill", properties(cover="light"))), "it has the property 'cover' but no class"),
        (objects(thing("", properties(side="red"))), "make it deployment"),
        (tileset(tag("tile", id=0, type="swamp")) + painted([[1]]), "did you mean 'rough'?"),
        (tag("group", objects(thing()), name="Deployment"), "left out: a deployment zone needs the property 'side'"),
    ],
)
def test_a_thing_that_was_meant_as_terrain_gets_a_warning(tmp_path, layer, warning):
    assert warning in seen(tmp_path, MISSION, layer)["warnings"]


def test_decoration_and_a_word_that_agrees_with_its_layer_get_none(tmp_path):
    layers = objects(thing("lamp", name="Sign")), objects(thing("tree"), name="woods")
    assert seen(tmp_path, MISSION, *layers)["warnings"] == ""


@pytest.mark.parametrize(
    ("layer", "inner", "outer", "kind"),
    [
        ("North", {"name": "woods"}, {}, "woods"),
        ("North", {"name": "woods", "class_": "rock"}, {}, "rock"),
        ("water", {"class_": "rock"}, {}, "water"),
        ("North", {"name": "Scrub"}, {"class_": "rock"}, "scrub"),
        ("North", {"name": "East"}, {"class_": "rock"}, "rock"),
    ],
)
def test_a_groups_class_and_then_its_name_come_after_the_layers(tmp_path, layer, inner, outer, kind):
    groups = tag("group", tag("group", objects(thing(), name=layer), **inner), **outer)
    assert pieces(tmp_path, groups) == [(kind, 16, [10, 10, 14, 14])]


def test_class_defaults_that_differ_from_the_games_get_a_warning(tmp_path):
    defaults = {
        "woods": {"cover": "heavy", "blocks_sight": True},
        "rock": {"cover": "heavy"},
        "battlefield": {"pixels_per_inch": 32, "turns": 6},
    }
    classes = [
        {"name": kind, "members": [{"name": name, "value": value} for name, value in members.items()]}
        for kind, members in defaults.items()
    ]
    (tmp_path / "my.tiled-project").write_text(json.dumps({"propertyTypes": classes}))
    older = tag("objecttype", tag("property", name="going", default="open"), name="woods")
    (tmp_path / "objecttypes.xml").write_text(tag("objecttypes", older))
    warnings = seen(tmp_path, MISSION, objects(thing("woods")), class_="battlefield")["warnings"].split("\n")
    assert [each.partition(", which is ignored")[0] for each in warnings] == [
        "my.tiled-project: its class 'woods' gives 'cover' the default 'heavy'",
        "my.tiled-project: its class 'battlefield' gives 'pixels_per_inch' the default '32'",
        "objecttypes.xml: its class 'woods' gives 'going' the default 'open'",
    ]


def test_a_damaged_project_does_not_stop_the_map(tmp_path):
    (tmp_path / "my.tiled-project").write_text('{"propertyTypes": [7')
    assert seen(tmp_path, MISSION)["warnings"] == ""
