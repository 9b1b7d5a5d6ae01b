"""`check-map`: report a map as the rules see it."""

import json
import os
from argparse import Namespace
from pathlib import Path

from msgspec.structs import replace

from game.cli.namesakes import tell_of_namesakes
from game.formats.errors import BadInput, printable
from game.formats.map_report import Survey, facts, measurements, rules_in_words, survey_of
from game.formats.maps import LoadedMap, load_map
from game.formats.scenarios import Terms, scenario_on
from game.model.sides import SIDES
from game.rules.phrases import counted
from game.rules.words.synopsis import Synopsis, synopsis_of

_MOST_LISTED = 60


def run(options: Namespace) -> None:
    tell_of_namesakes(options)
    survey = survey_of(load_map(options.map))
    if options.mission is not None:
        survey = _with_a_standard_mission(survey, Terms(mission=options.mission, attacker=options.attacker))
    loaded, flaws = survey.loaded, survey.flaws
    if options.png:
        prepare_picture(options.png, loaded)
        from game.ui.maps.sheets import write_rules_sheet

        write_rules_sheet(options.png, survey)
    if options.json:
        goals = {"goals": survey.synopsis.goals} if survey.synopsis else {}
        print(json.dumps(measurements(loaded.battlefield) | goals | {"warnings": [flaw.text for flaw in flaws]}))
        return
    _describe(loaded)
    if survey.synopsis:
        _describe_mission(survey.synopsis, drawn=options.mission is None)
    print(f"\n{counted(len(flaws), 'warning')}:" if flaws else "\nNo warnings.")
    for number, flaw in enumerate(flaws, 1):
        print(f"{number:3}. {printable(flaw.text)}")


def _with_a_standard_mission(survey: Survey, terms: Terms) -> Survey:
    """As it would be laid out. The warnings are still the map's."""
    loaded = survey.loaded
    scenario = scenario_on(loaded, terms)
    if (field := scenario.battlefield).objectives != loaded.battlefield.objectives:
        places = replace(loaded.places, objectives=("the mission's",) * len(field.objectives))
        loaded = replace(loaded, battlefield=field, places=places)
    return Survey(loaded, survey.flaws, synopsis_of(scenario))


def prepare_picture(path: Path, loaded: LoadedMap) -> None:
    """Refuse a picture's path that would cost the designer a file, before any work is done for it."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if (full := Path(os.path.realpath(path))) in loaded.files:
        raise BadInput(path, "--png", "the map uses this file, and the picture would replace it")
    if os.path.isdir(full):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        raise BadInput(path, "--png", "this is a folder; give the picture a file's name")


def _describe(loaded: LoadedMap) -> None:
    battlefield, places = loaded.battlefield, loaded.places
    measured = measurements(battlefield)

    def extent(area: float, bounds: list[float]) -> str:
        left, top, right, bottom = (round(edge, 1) for edge in bounds)
        return f"{round(area, 1):g} square inches, from {left:g},{top:g} to {right:g},{bottom:g}"

    def say(text: str, place: str) -> None:
        print(printable(f"  {text} ({place or 'by default'})"))

    print(printable(f"{battlefield.title}: {facts(battlefield)}"))
    print("\nZones")
    for side in SIDES:
        if loaded.brings_army(side):
            say(f"{side}: {extent(**measured['zones'][side])}", places.zones[side])
        else:
            print(f"  {side}: none, so it brings no army")
    print("\nObjectives" if battlefield.objectives else "\nNo objectives")
    for (x, y), place in zip(battlefield.objectives[:_MOST_LISTED], places.objectives, strict=False):
        say(f"at {round(x, 1):g},{round(y, 1):g}", place)
    print(f"\nTerrain: {counted(len(battlefield.pieces), 'piece')}")
    heading = ""
    for piece, each, place in zip(battlefield.pieces[:_MOST_LISTED], measured["terrain"], places.pieces, strict=False):
        if heading != (heading := f"  {piece.kind}: {rules_in_words(piece)}"):
            print(heading)
        say(f"  {extent(each['area'], each['bounds'])}", place)
    if max(len(battlefield.pieces), len(battlefield.objectives)) > _MOST_LISTED:
        print(f"  Only the first {_MOST_LISTED} are listed here; --json has them all.")


def _describe_mission(synopsis: Synopsis, drawn: bool) -> None:
    """Only a `drawn` one's numbers are those of objects in Tiled."""
    things = {
        "Units": [(each.number, each.about) for each in synopsis.stands],
        "Exits": [(each.number, label) for each, label in synopsis.exits],
        "Areas": [(each.number, each.name) for each in synopsis.areas],
        "Triggers, in order": synopsis.triggers,
    }
    sections = {
        heading: [f"{text} (object {number})" if drawn else text for number, text in each]
        for heading, each in things.items()
    }
    sections |= {f"{side.title()}'s goals": synopsis.goals[side] or ["None but a wipe-out"] for side in SIDES}
    for heading in filter(sections.get, sections):
        print(f"\n{heading}", *(f"  {printable(line)}" for line in sections[heading]), sep="\n")
    print(f"\n{synopsis.otherwise}")
