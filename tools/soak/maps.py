"""Load seeded mutations of our own maps. Each must give a sound battlefield or a refusal; anything else is raised.

A mission must also be surveyed as `check-map` does, and start a match that can be played, saved and opened.

usage: python -m tools.soak.maps [HOW MANY]
"""

import random
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

from game import Match
from game.formats.errors import BadInput
from game.formats.folders import MAPS
from game.formats.map_report import survey_of
from game.formats.maps import load_map
from game.formats.new_map import write_project
from tools.soak.files import play_on
from tools.soak.mutations import mutated_json, mutated_mission, mutated_xml

CASES = Path(__file__).parents[2] / "tests" / "formats" / "tiled" / "same"


def try_mission(path, loaded, seed):
    survey_of(loaded)
    play_on(match := Match.new(path, seed), random.Random(seed))
    match.save(save := path.with_suffix(".save"))
    try:
        assert Match.load(save).state() == match.state()
    except BadInput as refusal:
        raise AssertionError("its own save was refused") from refusal


def fuzz(scratch, seeds):
    shutil.copytree(CASES, scratch / "cases")
    shutil.copytree(MAPS, scratch / "maps")
    maps = sorted([*scratch.glob("cases/*/*.tm[xj]"), *scratch.glob("maps/*.tmx"), *scratch.glob("cases/json/*.tmj")])
    write_project(shutil.copytree(CASES.parent / "missions", scratch / "missions"), mission=True)
    shutil.copy(CASES.parent / "ambush.tmx", scratch / "missions")
    missions = sorted(scratch.glob("missions/*.tmx"))
    outcomes = Counter()
    for seed in seeds:
        rng = random.Random(seed)
        path = rng.choice(missions if seed % 2 else maps)
        victim = rng.choice([path, path, *sorted(path.parent.glob("*/*.t[sx]*"))[:2]])
        original = victim.read_bytes()
        text = original.decode("utf-8-sig")
        for _ in range(rng.randint(1, 3)):
            mutate = mutated_mission if victim in missions and rng.random() < 0.7 else mutated_xml
            text = (mutated_json if victim.suffix.endswith("j") else mutate)(text, rng)
        victim.write_text(text, encoding="utf-8")
        try:
            battlefield = (loaded := load_map(path)).battlefield
            shapes = [*(piece.shape for piece in battlefield.pieces), *battlefield.zones.red, *battlefield.zones.blue]
            assert loaded.drawn or (battlefield.objectives and battlefield.zones.red and battlefield.zones.blue)
            assert all(shape.polygon().is_valid and shape.polygon().area > 0 for shape in shapes)
            if loaded.drawn:
                try_mission(path, loaded, seed)
            outcomes["loaded"] += 1
        except BadInput as refusal:
            assert refusal.cause and len(refusal.cause) < 1000
            outcomes["refused"] += 1
        except Exception as error:
            error.add_note(f"seed {seed}, {victim}")
            raise
        victim.write_bytes(original)
    return outcomes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(dict(fuzz(Path(folder), range(int(sys.argv[1]) if sys.argv[1:] else 2000))))
