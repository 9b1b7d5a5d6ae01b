import weakref

from game import Match
from game.art.miniatures import squad_sprite
from game.model.sides import BySide
from game.ui.navigator import new_battle
from tests.ui.front_driver import FrontDriver


def test_a_battles_pictures_outlast_its_menus_and_go_when_it_closes():
    with FrontDriver() as driver:
        driver.open(new_battle(Match.new("outpost", 1), BySide("human", "human")))
        battle = weakref.ref(driver.scene)
        sprite = weakref.ref(squad_sprite(driver.world.units("red")[0].card, "red", 77))
        driver.press("rules")
        driver.press("back")
        assert sprite() is not None
        driver.app.close(driver.scene)
        driver.frame()
        assert (battle(), sprite()) == (None, None)
