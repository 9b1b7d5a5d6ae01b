"""At 150% in the smallest common window, every screen is whole."""

import pygame
import pytest

from game.formats.lessons import lessons
from game.ui import theme
from game.ui.campaign import atlas, lists
from game.ui.kit import shapes
from game.ui.kit.box import Box
from game.ui.learning import tutor
from game.ui.maps import chooser, paintings
from game.ui.navigator import new_battle
from game.ui.scene import Scene
from tests.ui.battle.table_driver import HOT_SEAT, position
from tests.ui.campaign.samples import VALLEY
from tests.ui.front_driver import FrontDriver
from tests.ui.learning.test_tutor import follow_the_ring
from tests.ui.proofs import Proof
from tests.ui.records.test_records import Plain
from tests.ui.tours import TOURS


@pytest.fixture
def proof(monkeypatch):
    return Proof(monkeypatch)


@pytest.fixture
def driver(monkeypatch, home):
    home.mkdir()
    monkeypatch.setattr(paintings, "TableArt", Plain)
    monkeypatch.setattr(atlas, "paint_country", lambda *_: pygame.Surface((8, 8)))
    monkeypatch.setattr(lists, "campaign_folders", lambda: {"valley": VALLEY})
    monkeypatch.setattr(chooser, "shipped_maps", lambda: ["outpost"])
    with FrontDriver((1280, 720)) as driver:
        driver.app.settings.scale = 1.5
        driver.frame()
        assert driver.ui.scale == 1.5
        yield driver


class Drawing(Scene):
    def __init__(self, draw):
        self.draw = draw


@pytest.mark.parametrize("tour", TOURS)
def test_nothing_overlaps_or_is_cut_off(proof, driver, tour):
    for stop in tour(driver):
        driver.frame(2)
        driver.frame()
        assert proof.texts and proof.controls, stop
        assert (stop, proof.faults(), proof.shortened) == (stop, [], set())


def test_a_thick_dashed_border_leaves_the_inside_clear():
    for width in range(140, 170):
        box = shapes.rounded((width, 72), 9, None, theme.WHITE, 2, dashed=True)
        assert box.get_bounding_rect().size == (width, 72)
        assert not box.subsurface(5, 5, width - 10, 62).get_bounding_rect(100)


def test_the_proof_finds_each_kind_of_fault(proof, driver):
    def draw(ui):
        ui.text("one", Box(10, 10, 90, 20))
        ui.text("two", Box(20, 14, 90, 20))
        ui.text("much too long", Box(10, 50, 40, 20))
        ui.button("Low", Box(10, 450, 90, 36))
        ui.paragraph("spilling " * 20, ui.panel(Box(200, 10, 200, 40)))

    driver.open(Drawing(draw))
    cut, spilt, overlap = proof.faults()
    assert (cut, overlap) == ("'the control Low' is cut off", "'one' overlaps 'two'")
    assert spilt.endswith("crosses a panel's edge") and proof.shortened == {"much too long"}


def test_a_lesson_opens_the_tab_that_it_points_into(proof, driver):
    driver.open(guided := tutor.guided(lessons()[2]))
    seen = set()
    while driver.scene is guided:
        driver.frame()
        seen |= driver.ui.named.keys()
        assert proof.faults() == []
        follow_the_ring(driver)
    assert {"Stamina", "Preview"} <= seen


def test_a_prompt_folds_away_until_it_has_more_to_say(driver):
    driver.open(battle := tutor.guided(lessons()[0]))
    before = battle.table.h
    driver.choose("Fold away")
    assert battle.table.h > before + 50 and lessons()[0].guide.steps[0].say not in driver.text
    follow_the_ring(driver)
    driver.frame()
    assert battle.table.h == before


def test_one_key_turns_the_battle_s_tabs_and_an_enemy_s_row_opens_its_card(driver, home):
    units = ("a", "red", "rifles", "at = [[10, 10]]"), ("b", "blue", "gunners", "at = [[30, 30]]")
    driver.open(new_battle(position(home, units), HOT_SEAT))
    for panel in "Card", "Roster", "Battle log", "Preview":
        assert panel not in driver.ui.named
        driver.press("f2")
        assert panel in driver.ui.named
    driver.choose("Units")
    driver.choose("Unit b")
    assert "blue squad\nGunners" in driver.text
    driver.press("hint")
    driver.until(lambda: "Play it" in driver.ui.named, most=20)


def test_settings_that_already_use_the_tabs_key_keep_it_and_the_tabs_get_the_other(driver, home):
    units = ("a", "red", "rifles", "at = [[10, 10]]"), ("b", "blue", "gunners", "at = [[30, 30]]")
    driver.app.settings.keys["next_unit"] = "f2"
    driver.open(battle := new_battle(position(home, units), HOT_SEAT))
    driver.press("f2")
    assert battle.controls.selected == "a.1" and "Preview" in driver.ui.named
    driver.press("tab")
    assert "Card" in driver.ui.named and "Preview" not in driver.ui.named


def test_tab_and_the_page_keys_reach_all_of_a_scrolling_region(driver):
    def draw(ui):
        with ui.scroll("words", Box(0, 0, 200, 100)) as rows:
            ui.name("Top", rows.take_top(1000))
        with ui.scroll("buttons", Box(300, 0, 200, 100)) as rows:
            for label in "ABCDE":
                ui.button(label, rows.take_top(theme.BUTTON_HEIGHT))

    driver.open(Drawing(draw))

    def named(name):
        return driver.ui.named[name].box

    driver.press("page down")
    driver.frame()
    assert (named("Top").y, named("A").y) == (-85, 0)
    for _ in range(6):
        driver.press("tab")
    assert named("E").bottom == 100
    driver.press("page up")
    driver.frame()
    assert (named("Top").y, named("E").bottom) == (-85, 185)
