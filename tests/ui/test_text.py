"""Input methods, and text that is read from right to left."""

import pygame
import pytest

from game.ui import theme
from game.ui.kit import direction, fonts
from game.ui.kit.box import Box
from game.ui.scene import Scene
from tests.ui.driver import Driver

FACE = fonts.face_of(theme.PROSE, 1)


class Naming(Scene):
    name, saved = "AB", False

    def draw(self, ui):
        ui.fill(ui.screen, theme.BACKDROP)
        self.name = ui.field("Name", Box(100, 200, 300, 40), self.name)
        self.saved |= ui.button("Save", Box(100, 300, 200, 40), "confirm")


@pytest.fixture
def driver():
    with Driver(Naming(), size=(1920, 1080)) as driver:
        driver.click("Name")
        yield driver


def compose(driver, text):
    driver.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)
    driver.settle()


def test_a_field_shows_what_is_being_composed_where_it_is_typed(driver, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    driver.press("left")
    compose(driver, "にほん")
    assert "AにほんB" in driver.text and driver.scene.name == "AB"
    scale = driver.ui.scale
    assert places[-1].topleft == pytest.approx(((110 + driver.ui.width("A", theme.PROSE)) * scale, 200 * scale), abs=2)
    driver.type("日本")
    assert driver.scene.name == "A日本B" and "にほん" not in driver.text


def test_keys_belong_to_the_input_method_until_it_has_finished(driver):
    compose(driver, "に")
    for key in "backspace", "left", "tab", "return":
        driver.press(key)
    driver.type("に")
    assert (driver.scene.name, driver.scene.saved) == ("ABに", False)
    driver.press("return")
    assert driver.scene.saved


def test_leaving_a_field_drops_what_was_half_composed(driver):
    compose(driver, "に")
    driver.click((900, 500))
    driver.press("return")
    assert (driver.scene.name, driver.scene.saved) == ("AB", True)


@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ("אאא 12 בבב, גגג", ["גגג", " ,", "בבב", " 12 ", "אאא"]),
        ("12 אבג!", ["!", "גבא", " 12"]),
        ("אב (3)", ["(3) ", "בא"]),
        ("אב T-34 גד", ["דג", " T-34 ", "בא"]),
        ("אב 2 גד shoots הו", ["דג", " 2 ", "בא", " shoots ", "וה"]),
        ("اب ١٢، جد", ["دج", " ،", "١٢", " ", "با"]),
    ],
)
def test_right_to_left_words_keep_their_order(typed, from_the_left):
    assert "".join(letter.shown for letter in direction.ordered(typed)) == "".join(from_the_left)


def test_the_first_word_of_a_right_to_left_name_is_drawn_rightmost():
    line, word = (fonts.rendered(text, FACE, theme.TEXT) for text in ("אאא 12 בבב, גגג", "אאא"))
    end = line.subsurface(word.get_rect(right=line.width))
    assert pygame.image.tobytes(end, "RGBA") == pygame.image.tobytes(word, "RGBA")


def test_the_caret_and_the_arrows_follow_right_to_left_text(driver):
    carets = fonts.carets("אב גד", FACE)
    assert carets == sorted(set(carets), reverse=True) and carets[-1] == 0
    driver.press("ctrl+a")
    driver.type("אב")
    driver.press("right")
    driver.type("ג")
    assert driver.scene.name == "אגב"
