from game.formats.lessons import lessons
from game.formats.rulebook import rulebook
from game.model.ruleset import STANDARD
from game.ui.learning import tutor
from game.ui.scenes.menu import MainMenu
from tests.ui.front_driver import FrontDriver


def test_f1_opens_and_closes_it_and_typing_searches():
    with FrontDriver() as driver:
        driver.press("rules")
        driver.type("ammo explosion")
        assert "The mishap table" in driver.text
        assert "Initiative" not in driver.text
        driver.type(" zebra")
        assert "No rule has all of those words" in driver.text
        driver.press("rules")
        assert isinstance(driver.scene, MainMenu)


def test_a_link_turns_to_its_rule_and_the_way_back_is_kept():
    with FrontDriver() as driver:
        driver.choose("Armies")
        driver.choose("Marshal")
        driver.click("(X1)")
        driver.settle(4)
        assert "A commander may give up its actions" in driver.text
        assert {"Trilaterum", "Our ruling"} <= set(driver.ui.texts)
        driver.click("(A5)")
        driver.settle(4)
        assert "The squads of a unit must take the same actions." in driver.text
        driver.choose("Return to X1 Commanders and orders")
        assert driver.scene.current.number == "X1"


def test_every_rule_can_be_turned_to():
    with FrontDriver() as driver:
        driver.press("rules")
        for rule in (book := rulebook(STANDARD))[1::3]:
            driver.scene.current = book[book.index(rule) - 1]
            driver.press("down")
            assert rule.passages[0].text.replace("*", "") in driver.text


def test_rule_numbers_in_the_preview_the_log_and_a_refusal_are_links():
    def follow(number):
        driver.click(f"({number})")
        assert driver.scene.current.number == number
        driver.choose("Back")

    with FrontDriver() as driver:
        driver.open(tutor.problem(lessons()[0]))
        driver.tap("lone.1")
        driver.tap((14, 13))
        follow("M1")
        driver.hover(driver.scene.board.camera.place(driver.world.squad("foe.1").at))
        follow("R3")
        driver.choose("Charge")
        assert "(F1)" in driver.toast
        follow("F1")
