"""`base-contact pack THING FILE`."""

from argparse import Namespace

from game.cli.namesakes import tell_of_namesakes
from game.formats.errors import printable
from game.packs.installing import make_pack
from game.packs.kinds import contents


def run(options: Namespace) -> None:
    tell_of_namesakes(options)
    manifest = make_pack(options.map, options.file)
    print(printable(f"Packed “{manifest.title}” into {options.file}: {contents(manifest)}."))
    print("Whoever gets it can drop it on the game's window, or give it to `base-contact install`.")
