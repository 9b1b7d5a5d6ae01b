import pytest

from game.formats.errors import BadInput
from game.formats.folders import player_folder
from game.formats.installed import installed
from game.formats.maps import find_map
from game.formats.new_map import write_project
from game.ui.armies.picker import listed_armies
from game.ui.desktop import open_folder
from game.ui.maps import paintings
from tests.packs import samples
from tests.ui.front_driver import FrontDriver
from tests.ui.records.test_records import Plain


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.setattr(paintings, "TableArt", Plain)
    with FrontDriver() as driver:
        yield driver


def test_a_dropped_pack_is_installed_played_and_removed(driver, tmp_path):
    driver.drop(samples.packed(tmp_path))
    assert driver.toast == "Installed “Café raid”."
    assert [each.army.name for each in listed_armies()["From packs"]] == ["garrison"]
    driver.press("confirm")
    assert driver.scene.draft.map.battlefield.title == "Café raid"
    driver.click("All maps")
    assert "From packs" in driver.text and driver.scene._own == []
    for key in "back", "back", "delete", "confirm":
        driver.press(key)
    assert installed() == [] and "None yet" in driver.text


def test_a_bad_pack_gets_its_cause(driver, tmp_path):
    driver.drop(samples.zip_of(tmp_path / "bad.zip", {"../x": b""}))
    assert driver.scene.title == "Nothing was installed" and "outside" in driver.text


def test_a_faction_is_packed_in_the_window_and_opens_in_the_builder(driver):
    samples.faction(player_folder("factions"))
    driver.app.go.packs()
    for key in "right", "confirm", "confirm":
        driver.press(key)
    driver.drop(player_folder("to-share") / "salt-raiders-faction.zip")
    driver.press("confirm")
    assert "Salt Raiders (pack)" in driver.text


def test_a_shared_mission_is_found_by_its_file_s_name_and_then_by_its_pack_s(driver):
    own = write_project(player_folder("maps"), mission=True).map
    own.write_text(own.read_text(encoding="utf-8").replace("My mission", "Toll Bridge"), encoding="utf-8")
    for label in "Packs", "Yours, to share (1)", "my-mission.tmx", "Make a pack", "OK":
        driver.choose(label)
    driver.drop(player_folder("to-share") / "toll-bridge-map.zip")
    assert find_map("My-Mission") == own.resolve()
    assert find_map("toll-bridge") == installed()[0].main


def test_a_missing_file_manager_is_not_blamed_on_the_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr("sys.platform", "linux")
    with pytest.raises(BadInput, match="the folder is there, but no file manager"):
        open_folder(tmp_path)
