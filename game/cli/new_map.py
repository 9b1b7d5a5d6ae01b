"""`base-contact new-map DIR`."""

from argparse import Namespace

from game.formats.new_map import write_project


def run(options: Namespace) -> None:
    made = write_project(options.dir)
    print(f"Wrote the starter map {made.map}")
    if made.kept:
        print(f"Left {len(made.kept)} of the project's files as they were: nothing is ever overwritten.")
    print(
        f"\n1. Open {made.project} in Tiled (mapeditor.org), with {made.map.name} in it."
        "\n2. Draw a shape and pick its Class, drag in a template, or paint with the Terrain Brush."
        "\n3. Press F5 to play the open map, F6 to check it, or F7 to find out whether it is fair."
        "\n   Their reports appear in Tiled's console: View > Views and Toolbars > Console."
    )
