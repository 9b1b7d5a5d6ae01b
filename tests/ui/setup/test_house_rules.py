from msgspec.structs import replace

from game.formats.folders import player_folder
from game.formats.rulesets import load_ruleset
from game.model.ruleset import FIRST, SOURCE, STANDARD, SWITCHES
from game.ui.setup.screen import MatchSetup
from tests.formats.tiled.sketch import properties, write
from tests.ui.front_driver import FrontDriver


def own_file(name, text):
    player_folder("rulesets").mkdir(parents=True, exist_ok=True)
    (path := player_folder("rulesets") / name).write_text(text)
    return path


def test_new_matches_are_standard_until_another_ruleset_is_chosen_and_remembered():
    with FrontDriver() as driver:
        driver.choose("Hot-seat")
        assert driver.scene.ruleset == STANDARD
        driver.choose("Ruleset: next")
        driver.choose("Start the battle")
        assert driver.world.ruleset == SOURCE
    with FrontDriver() as driver:
        driver.choose("Hot-seat")
        assert driver.scene.ruleset == SOURCE


def test_a_maps_ruleset_is_the_default_and_gives_way_to_the_players(tmp_path):
    (tmp_path / "near.toml").write_text("holding_range = 1")
    path = write(tmp_path, properties(ruleset="near.toml"))
    with FrontDriver() as driver:
        driver.open(setup := MatchSetup(str(path)))
        assert setup.ruleset.holding_range == 1 and "near (the map’s)" in driver.text
        driver.choose("Ruleset: previous")
        assert setup.ruleset == FIRST and "This map is made for near." in driver.text
        driver.choose("Ruleset: next")
        driver.choose("Map: next")
        assert setup.ruleset == STANDARD


def test_house_rules_are_made_saved_and_played():
    with FrontDriver(size=(1600, 900)) as driver:
        driver.choose("Hot-seat")
        driver.choose("House rules")
        assert all(STANDARD.sentence(key) in driver.text for key in SWITCHES)
        driver.choose("Drops: Unit")
        driver.choose("Regroup: next")
        assert "name first" in driver.unavailable("Save and use")
        driver.click("Name")
        driver.type("Source")
        assert "one of ours" in driver.unavailable("Save and use")
        driver.type(" of Joy")
        driver.choose("Save and use")
        driver.choose("Start the battle")
        wanted = replace(STANDARD, name="Source of Joy", drop="unit", regroup=3)
        assert driver.world.ruleset == load_ruleset("source-of-joy") == wanted


def test_neither_a_saved_file_nor_unsaved_changes_are_lost_without_asking():
    path = own_file("club.toml", "# Tuesdays\nregroup = 4")
    with FrontDriver() as driver:
        driver.choose("Hot-seat")
        for label in "House rules", "club (yours)", "Initiative: Choice", "Save and use", "Cancel", "Back":
            driver.choose(label)
        assert "Discard your changes?" in driver.text
        driver.choose("Discard")
        assert path.read_text().startswith("# Tuesdays") and driver.scene.ruleset == STANDARD


def test_a_faulty_file_is_listed_with_its_fault_and_one_that_has_gone_gets_a_notice():
    own_file("torn.toml", 'scatter = "neerest"')
    club = own_file("club.toml", "regroup = 4")
    with FrontDriver() as driver:
        driver.choose("Hot-seat")
        driver.choose("House rules")
        assert "torn.toml" in driver.text and "nearest" in driver.text
        for label in "club (yours)", "Use this ruleset", "Back":
            driver.choose(label)
        club.unlink()
        driver.choose("Hot-seat")
        assert "can no longer be used" in driver.toast and driver.scene.ruleset == STANDARD


def test_the_rulebook_speaks_of_the_ruleset_in_play_and_can_show_another():
    own_file("club.toml", "holding_range = 5")
    with FrontDriver() as driver:
        driver.choose("Hot-seat")
        driver.choose("Ruleset: previous")
        driver.app.go.rule("G4")
        driver.settle(4)
        assert "club (in play)" in driver.text and "within 5″ of it" in driver.text
        driver.choose("Ruleset: next")
        driver.settle(4)
        assert "within 3″ of it" in driver.text and "the side that has the initiative (G3) holds it" in driver.text
