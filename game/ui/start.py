"""Puts the window together: the main menu at the bottom of the stack, and the rescue of a match after an error."""

from game.ui.app import App
from game.ui.records.rescue import report_error
from game.ui.scenes.menu import MainMenu


def new_app(size: tuple[int, int] | None = None, inline: bool = False) -> App:
    """The window, showing the main menu. Push any other first scene on it, and then call `run`."""
    app = App(size, inline)
    app.report_error = report_error
    app.push(MainMenu())
    return app
