from game.ui import keys
from tests.ui.front_driver import FrontDriver


def test_settings_are_kept_between_runs():
    with FrontDriver() as driver:
        for label in "Settings", "90%", "Fast", "Reduced motion", "Volume":
            driver.choose(label)
        slider = driver.ui.named["Volume"].box
        driver.drag(slider.center, slider.midleft)
        volume = driver.app.settings.volume
    with FrontDriver() as driver:
        settings = driver.app.settings
        assert (settings.scale, settings.speed, settings.reduced_motion) == (0.9, "fast", True)
        assert settings.volume == volume <= 0.5


def test_a_key_that_is_taken_is_swapped_and_escape_only_cancels():
    with FrontDriver() as driver:
        settings = driver.app.settings
        driver.choose("Settings")
        driver.choose("Move, or try another spot")
        driver.press("s")
        assert (keys.bound(settings, "move"), keys.bound(settings, "shoot")) == ("s", "m")
        assert "“Shoot” had that key" in driver.toast
        driver.choose("Move, or try another spot")
        driver.press("escape")
        assert keys.bound(settings, "move") == "s"
        driver.choose("Restore the usual keys")
        assert keys.bound(settings, "move") == "m"
