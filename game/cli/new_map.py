"""`base-contact new-map DIR`."""

from argparse import Namespace

from game.formats.errors import printable
from game.formats.new_map import write_project

_DRAW_A_MAP = "Draw a shape and pick its Class, drag in a template, or paint with the Terrain Brush."
_DRAW_A_MISSION = "Drag in a unit, an exit, an area or a trigger from the templates, and fill in its properties."


def run(options: Namespace) -> None:
    made = write_project(options.dir, options.mission)
    print(f"Wrote the starter {'mission' if options.mission else 'map'} {made.map}")
    if made.updated:
        print("Added the classes and drop-downs that the project lacked. If it is open in Tiled, restart Tiled.")
    if made.kept:
        print(f"Left {len(made.kept)} of the project's files as they were: nothing is ever overwritten.")
    for warning in made.warnings:
        print(f"Warning: {printable(warning)}")
    draw = _DRAW_A_MISSION if options.mission else _DRAW_A_MAP
    print(
        f"\n1. Open {made.project} in Tiled (mapeditor.org), with {made.map.name} in it."
        f"\n2. {draw}"
        "\n3. Press F5 to play the open map, F6 to check it, or F7 to find out whether it is fair."
        "\n   Their reports appear in Tiled's console: View > Views and Toolbars > Console."
    )
