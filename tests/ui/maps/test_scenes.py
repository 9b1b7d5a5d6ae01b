import os

import pytest

from game.ui import desktop
from game.ui.maps import chooser
from game.ui.maps.chooser import MapChooser
from game.ui.maps.preview import MapPreview
from game.ui.scene import Scene
from tests.formats.tiled.sketch import MISSION, box, objects, properties, tag, write
from tests.ui.driver import Driver


class Below(Scene):
    def draw(self, ui):
        pass


@pytest.fixture(autouse=True)
def few_small_thumbnails(monkeypatch):
    monkeypatch.setattr(chooser, "_THUMBNAIL", (40, 30))
    monkeypatch.setattr(chooser, "shipped_maps", lambda: ["outpost"])


def save(path, text):
    """As Tiled would, later than the last save even on a coarse clock."""
    later = path.stat().st_mtime + 2 if path.exists() else 0
    path.write_text(text)
    os.utime(path, (later, later))


def test_the_chooser_lists_shipped_and_own_maps_and_hands_one_over(home):
    (home / "maps").mkdir(parents=True)
    mine = write(home / "maps", properties(title="Hill 9", briefing="Hold the hill."), MISSION, width=48)
    (home / "maps" / "torn.tmx").write_text("<map")
    chosen = []
    with Driver(Below(), MapChooser(chosen.append)) as driver:
        assert "A lone relay station" in driver.text
        driver.click("torn")
        assert "cut short" in driver.text
        assert driver.unavailable("Choose")
        driver.press("left")
        assert "Hold the hill." in driver.text
        driver.click("Choose")
        assert (chosen, type(driver.scene)) == ([str(mine)], Below)


def test_new_map_opens_a_starter_that_can_be_played_and_found(home, monkeypatch):
    played, opened = [], []
    monkeypatch.setattr(desktop, "open_folder", opened.append)
    monkeypatch.setattr(chooser, "shipped_maps", lambda: ["outpost"] * 6)
    with Driver(MapChooser()) as driver:
        driver.app.go.setup = played.append
        driver.click("New map")
        assert "No warnings" in driver.text
        driver.click("Open folder")
        driver.click("Play")
        driver.press("back")
        assert driver.ui.screen.contains(driver.ui.named["My map"].box)
    assert (played, opened) == ([str(home / "maps" / "my-map.tmx")], [home / "maps"])


def test_new_mission_shows_its_goals_and_follows_a_change_to_them(home):
    with Driver(MapChooser()) as driver:
        driver.click("New mission")
        assert all(words in driver.text for words in ("No warnings", "Win: Convoy", "Too late:"))
        path = home / "maps" / "my-mission.tmx"
        save(path, path.read_text().replace("Convoy", "Mail"))
        driver.until(lambda: "Win: Mail" in driver.text, 10)


def test_a_dropped_map_opens(tmp_path):
    with Driver(MapChooser()) as driver:
        driver.drop(write(tmp_path, MISSION, objects(box("wods", 20, 4, 2, 2))))
        assert isinstance(driver.scene, MapPreview)
        assert "wods" in driver.text


def test_the_preview_follows_a_template_and_outlives_a_broken_save(tmp_path):
    def template(kind):
        return tag("template", tag("object", type=kind, width=30, height=30))

    def after_saving(path, text):
        save(path, text)
        for _ in range(5):
            driver.frame(0.1)
        return driver.text

    save(piece := tmp_path / "piece.tx", template("woods"))
    path = write(tmp_path, MISSION, objects(tag("object", template="piece.tx", x=100, y=100)))
    whole = path.read_text()
    with Driver(MapPreview(path)) as driver:
        assert "Woods" in driver.text
        assert "Scrub" in after_saving(piece, template("scrub"))
        broken = after_saving(path, whole[:200])
        assert all(words in broken for words in ("cut short", "last good save", "Scrub"))
        assert driver.unavailable("Play")
        assert "'gone.tx' is missing" in after_saving(path, whole.replace("piece.tx", "gone.tx")).replace("\n", " ")
        mended = after_saving(tmp_path / "gone.tx", template("ruins"))
        assert ("Ruins" in mended, "missing" in mended, driver.unavailable("Play")) == (True, False, "")


def test_a_playtest_shows_its_findings_until_the_map_changes(tmp_path, monkeypatch):
    monkeypatch.setattr("game.analysis.playtest.FOR_A_MAP", ("greedy", 2))
    path = write(tmp_path, properties(turns=2, red_army="league-small"), width=24, height=18)
    with Driver(MapPreview(path)) as driver:
        driver.click("Painted")
        driver.click("Playtest")
        assert "Wins in 2 games" in driver.text
        save(path, path.read_text().replace('"24"', '"26"'))
        driver.until(lambda: "26 by 18" in driver.text, 10)
        assert driver.scene.findings is None
