"""`base-contact new-map DIR`."""

from argparse import Namespace

from game.formats.errors import BadInput, printable
from game.formats.generator.request import Request, request_for, size_in
from game.formats.new_map import write_project

_DRAW_A_MAP = "Draw a shape and pick its Class, drag in a template, or paint with the Terrain Brush."
_DRAW_A_MISSION = "Drag in a unit, an exit, an area or a trigger from the templates, and fill in its properties."


def _request(options: Namespace) -> Request | None:
    if options.random is not None:
        size = None if options.size is None else size_in(options.size)
        return request_for(options.random, options.theme, size, options.layout)
    if given := next((name for name in ("theme", "size", "layout") if getattr(options, name) is not None), None):
        raise BadInput(f"--{given}", "", "this option is only for a random battlefield: add --random SEED")
    return None


def run(options: Namespace) -> None:
    made = write_project(options.dir, options.mission, random := _request(options))
    print(f"Wrote the {'random' if random else 'starter'} {'mission' if options.mission else 'map'} {made.map}")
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
