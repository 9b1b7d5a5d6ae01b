"""`base-contact` alone: the main menu."""

from argparse import Namespace

from game.ui.start import new_app


def run(options: Namespace) -> None:
    new_app().run()
