"""`base-contact install FILE`."""

from argparse import Namespace

from game.formats.errors import printable
from game.packs.installing import install
from game.packs.kinds import contents


def run(options: Namespace) -> None:
    done = install(options.file)
    for line in done.sentences():
        print(printable(line))
    print(printable(f"It holds {contents(done.pack.manifest)}. The menus list it, and its path is {done.pack.main}"))
