"""Puts the window together: the main menu at the bottom of the stack, and the hooks that join the screens."""

from functools import partial
from pathlib import Path

from game.formats.maps import is_map
from game.ui.app import App
from game.ui.maps.preview import MapPreview
from game.ui.records.entry import open_save
from game.ui.records.rescue import report_error
from game.ui.scenes.menu import MainMenu
from game.ui.scenes.rulebook import open_rule
from game.ui.scenes.setup import MatchSetup


def new_app(size: tuple[int, int] | None = None, inline: bool = False) -> App:
    """The window, showing the main menu. Push any other first scene on it, and then call `run`."""
    app = App(size, inline)
    app.report_error = report_error
    app.open_rule, app.open_file = partial(open_rule, app), partial(open_file, app)
    app.play_map = lambda map: app.push(MatchSetup(map))
    app.push(MainMenu())
    return app


def open_file(app: App, path: Path) -> None:
    """Open a dropped map, save or position. Anything else is refused as the save that it is not."""
    if is_map(path):
        app.push(MapPreview(path))
    else:
        open_save(app, path)
