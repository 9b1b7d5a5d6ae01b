import pygame
import pytest

from game.ui import keys, theme, window
from game.ui.kit import fonts, rich, shapes
from game.ui.kit.box import Box
from game.ui.scene import Scene
from tests.ui.driver import Driver

AWKWARD = ["", "\0", "a\0b", "\ud800", "中文 مرحبا 😀", "\u200b", "\u0301", "x" * 100_000, "word " * 20_000, "\n" * 900]


class Form(Scene):
    def __init__(self):
        self.chosen, self.name, self.on, self.level, self.size = [], "", False, 0.5, 1

    def draw(self, ui):
        area = Box(20, 20, 400, 680)
        if ui.button("Shoot", area.take_top(40), "shoot"):
            self.chosen.append("shoot")
        if ui.button("Charge", area.take_top(40), "charge", unavailable="Nobody is near (F1)"):
            self.chosen.append("charge")
        self.name = ui.field("Name", area.take_top(40), self.name, longest=8)
        self.on = ui.toggle("Sound", area.take_top(40), self.on)
        self.level = ui.slider("Level", area.take_top(40), self.level)
        self.size = ui.stepper("Size", area.take_top(40), {1: "One", 3: "Three"}, self.size)
        ui.paragraph("It needed 5+ (R1, R2).", area)
        with ui.scroll("list", area.take_top(100)) as rows:
            for number in range(20):
                if ui.row(f"Row {number}", rows.take_top(30)):
                    self.chosen.append(number)


@pytest.fixture
def driver():
    with Driver(Form(), size=(1920, 1080)) as driver:
        yield driver


def test_a_button_answers_a_click_its_key_and_the_keyboard_focus(driver):
    driver.click("Shoot")
    driver.press("s")
    driver.press("tab")
    driver.press("return")
    assert driver.scene.chosen == ["shoot"] * 3


def test_a_press_that_slides_off_a_button_does_nothing(driver):
    driver.drag("Shoot", (900, 500))
    driver.drag((900, 500), "Shoot")
    assert driver.scene.chosen == []


def test_an_unavailable_button_says_why(driver):
    driver.press("charge")
    assert driver.scene.chosen == []
    assert "Nobody is near (F1)" in driver.text


def test_rebinding_swaps_keys_that_clash(driver):
    keys.rebind(driver.app.settings, "shoot", "m")
    driver.press("s")
    assert driver.scene.chosen == []
    driver.press("m")
    assert driver.scene.chosen == ["shoot"]
    assert keys.bound(driver.app.settings, "move") == "s"


def test_a_field_takes_the_keyboard_and_keeps_its_limit(driver):
    driver.click("Name")
    driver.press("s")
    driver.type("Ana\0Zoë and more")
    driver.press("left")
    driver.press("backspace")
    assert (driver.scene.name, driver.scene.chosen) == ("Ana?Zo ", [])


def test_values_change(driver):
    driver.click("Sound")
    driver.drag("Level", (1000, 0))
    driver.click("Size: next")
    driver.click("Size: next")
    assert (driver.scene.on, driver.scene.level, driver.scene.size) == (True, 1, 3)


def test_each_rule_number_is_a_link(driver):
    opened = []
    driver.app.go.rule = opened.append
    driver.click("(R2)")
    driver.click("(R1)")
    driver.press("rules")
    assert opened == ["R2", "R1", ""]


def test_a_row_out_of_view_cannot_be_clicked_until_scrolled_to(driver):
    driver.click("Row 6")
    driver.hover("Row 1")
    driver.wheel(-3)
    driver.click("Row 6")
    assert driver.scene.chosen == [6]


def test_a_dialog_keeps_input_from_the_scene_below(driver):
    form = driver.scene
    driver.app.confirm("Sure?", "Really.", "Yes", lambda: form.chosen.append("yes"))
    driver.press("shoot")
    driver.click("Yes")
    assert (form.chosen, driver.scene) == (["yes"], form)


def test_an_idle_window_asks_for_no_frames(driver):
    driver.hover((900, 500))
    assert driver.ui.rest == float("inf")


@pytest.mark.parametrize("text", AWKWARD, ids=range(len(AWKWARD)))
def test_any_text_stays_inside_its_box(driver, text):
    ui = driver.ui
    ui.surface = pygame.Surface((900, 600), pygame.SRCALPHA)
    ui.text(text, Box(100, 100, 200, 20))
    ui.paragraph(text, Box(100, 120, 200, 80), lines=4)
    drawn = ui.surface.get_bounding_rect()
    assert not drawn or ui.pixels(Box(100, 100, 201, 100)).contains(drawn)


def test_wrapping_keeps_every_word():
    text = "The quick brown fox jumps over the lazy dog (R2), twice."
    lines = rich.wrapped(rich.frozen(text), fonts.face_of(theme.BODY, 1), theme.TEXT, 120, 50)
    assert len(lines) > 2
    assert " ".join(run.text for line in lines for run in line) == text


def test_every_icon_draws_something():
    assert all(shapes.icon(name, 24, theme.TEXT).get_bounding_rect() for name in shapes.icon_drawings())


@pytest.mark.parametrize("desktop", [(1280, 720), (1366, 768), (1920, 1080), (3440, 1440), (3840, 2160)])
@pytest.mark.parametrize("preference", [0.75, 1, 1.5])
def test_the_window_fits_the_desktop_and_the_interface_fits_the_window(desktop, preference):
    width, height = window.opening_size(desktop)
    assert width <= desktop[0] and height <= desktop[1] - 80
    scale = window.interface_scale((width, height), preference)
    assert width / scale > 853 and height / scale > 479.9
    assert scale == pytest.approx(preference * window.interface_scale((width, height), 1))


def test_a_comma_stays_with_the_coloured_name_before_it():
    face, text = (
        fonts.face_of(theme.BODY, 1),
        ["Fired on ", rich.Span("Gunners 2", theme.PENALTY, unbroken=True), ", and hit"],
    )
    lines = rich.wrapped(rich.frozen(text), face, theme.TEXT, fonts.width("Fired on Gunners 2", face) + 1, 9)
    assert ["".join(each.text for each in line) for line in lines] == ["Fired on", "Gunners 2, and hit"]
