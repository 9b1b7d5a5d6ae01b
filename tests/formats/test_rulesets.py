import json
import shutil

import pytest
from msgspec.structs import replace

from game import BadInput, Match
from game.cli.main import main
from game.formats.folders import MAPS
from game.formats.rulesets import house_rules, load_ruleset, write_ruleset
from game.model.ruleset import FIRST, SOURCE, STANDARD
from tests.positions import scene, unit


def written(folder, text, name="club.toml"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def test_a_file_changes_only_what_it_names(tmp_path):
    path = written(tmp_path, 'Like = "Standard"\n"Holding range" = 4.5\nscatter = "BACK"')
    assert load_ruleset(path) == replace(STANDARD, name="club", holding_range=4.5, scatter="back")
    assert load_ruleset(written(tmp_path, 'name = "Ours"')) == replace(FIRST, name="Ours")
    assert load_ruleset(written(tmp_path, 'name = " "')).name == "club"


def test_house_rules_do_not_pass_for_one_of_ours(tmp_path):
    assert load_ruleset(written(tmp_path, 'like = "standard"', "standard.toml")) == STANDARD
    assert load_ruleset(written(tmp_path, "regroup = 9", "standard.toml")).name == "standard, changed"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('shortgo = "any"', "'shortgo' is not a known key; did you mean 'short_go'?"),
        ('scatter = "neerest"', "scatter: 'neerest' is not known; did you mean 'nearest'?"),
        ('like = "standrad"', "like: 'standrad' is not known; did you mean 'standard'?"),
        ("regroup = 11", "regroup: '11' is not allowed here: it must be a whole number from 1 to the limit of 10"),
        ("units = true", "units: 'true' is not allowed here: it must be one of fixed, free"),
    ],
)
def test_a_bad_ruleset_is_refused_with_the_file_the_place_and_the_nearest_word(tmp_path, text, told):
    with pytest.raises(BadInput) as refusal:
        Match.new(ruleset=(path := written(tmp_path, text)))
    assert str(refusal.value) == f"{path}: {told}"


def test_an_unknown_name_is_told_the_nearest():
    with pytest.raises(BadInput, match="did you mean 'source'"):
        Match.new(ruleset="sauce")
    with pytest.raises(BadInput, match=r"ruleset, drop: 'units' is not known; did you mean 'unit'"):
        scene(unit("a", "rifles", (5, 5)), ruleset={"drop": "units"})


def test_a_position_under_free_units_must_give_units_of_one_squad():
    with pytest.raises(BadInput, match=r"units 1: under units = .free. every squad is a unit of its own"):
        scene(unit("a", "rifles", (5, 5), (5, 9)), ruleset="source")


def test_house_rules_are_written_and_found_again_beside_a_faulty_file(home):
    write_ruleset(path := home / "rulesets" / "mine.toml", mine := replace(SOURCE, name="Zoë’s", regroup=3))
    bad = written(home / "rulesets", "regroup = 0")
    found = house_rules()
    assert (found[path], load_ruleset("mine"), found[bad].place) == (mine, mine, "regroup")


def test_the_call_beats_the_map_and_the_map_beats_each_default(tmp_path, capsys):
    def simulated(*options):
        assert main(["simulate", *options, "--red", "random", "--blue", "random", "--jobs", "1", "--json"]) == 0
        return json.loads(capsys.readouterr().out)["ruleset"]

    shutil.copytree(MAPS, tmp_path / "maps")
    text = (MAPS / "outpost.tmx").read_text(encoding="utf-8")
    path = written(
        tmp_path / "maps",
        text.replace("<properties>", '<properties><property name="ruleset" value="club.toml"/>', 1),
        "a.tmx",
    )
    written(tmp_path / "maps", "regroup = 3")
    assert [Match.new(*each).world.ruleset.name for each in (["outpost"], [path])] == ["first", "club"]
    assert Match.new(path, ruleset="source").world.ruleset == SOURCE
    assert [simulated("outpost"), simulated(str(path), "--ruleset", "first")] == ["standard", "first"]
