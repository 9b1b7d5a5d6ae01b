"""Fills the disk under a campaign's run, and under everything else that the game writes. Not for Windows.

    python -m tools.soak.disk

The system's limit on a file's size stands in for the disk: a write really fails, part of the way through.
"""

import contextlib
import os
import random
import resource
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from game import BadInput, Match
from game.campaign.keeping import KeptRun
from game.campaign.outset import begin
from game.campaign.reading import load_campaign
from game.formats.armies import load_army
from game.formats.army_writing import army_path, save_army
from game.formats.autosave import Autosave
from game.formats.folders import player_folder
from game.formats.new_map import write_project
from game.formats.rulesets import write_ruleset
from game.formats.settings import load_settings, save_settings
from game.formats.shelves import FACTIONS
from game.model.ruleset import STANDARD
from game.packs.installing import install, make_pack
from tools.soak.runs import state_of, states, step


@contextlib.contextmanager
def full_disk(room):
    """No file can grow past so many bytes."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def on_disk(kept):
    """A copy is opened, since the run's own file is locked."""
    (copy := KeptRun.open(Path(shutil.copy(kept.path, player_folder("copy.json"))))).close()
    return state_of(copy)


def a_run(campaign, rng):
    """How many of its steps met a full disk. The file stays at the last step before each, and then catches up."""
    *_, undisturbed = states(KeptRun.create(begin(campaign, 1)))
    kept, failed = KeptRun.create(begin(campaign, 1)), 0
    while kept.run.stage != "over":
        if rng.random() < 0.5:
            before = kept.path.read_bytes()
            with full_disk(rng.choice([0, rng.randrange(len(before) // 4)])):
                step(kept)
            assert kept.fault and kept.path.read_bytes() == before
            failed += 1
        else:
            step(kept)
            assert not kept.fault and on_disk(kept) == state_of(kept)
    kept.close()
    assert on_disk(kept) == undisturbed
    return failed


def writers(home):
    """Each raises `BadInput` if it cannot write."""
    match, army = Match.new("outpost", 1), load_army("league")
    autosave = Autosave(match.battle)

    def keep():
        autosave.keep(match.battle, match.about)
        autosave.wait()
        if autosave.fault:
            raise autosave.fault

    make_pack("outpost", pack := home / "outpost.zip")
    return {
        "autosave": keep,
        "save": lambda: match.save(home / "save.json"),
        "settings": lambda: save_settings(load_settings()[0]),
        "army": lambda: save_army(army_path("Mine"), "Mine", FACTIONS.find("league"), army.units),
        "ruleset": lambda: write_ruleset(home / "house.toml", STANDARD),
        "pack": lambda: make_pack("outpost", pack),
        "install": lambda: install(pack),
        "new-map": lambda: write_project(home / "project"),
    }


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and path.suffix != ".lock"}


def refused(write, home, room):
    """Whether it failed. Then it must have left every file as it was, and made none that is not whole."""
    before = contents(home)
    try:
        with full_disk(room):
            write()
    except BadInput as refusal:
        assert "cannot be written" in refusal.cause, refusal
        left = contents(home)
        assert before.items() <= left.items()
        assert not any(len(left[path]) == room for path in left.keys() - before.keys()), "a file was left cut short"
        return True
    return False


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BASE_CONTACT_HOME"], home, rng = folder, Path(folder), random.Random(0)
        # Each writer meets a full disk both before and after its file exists.
        rooms = [0, 100, 3000, 10**9, 0, 100, 3000]
        failed = Counter(name for name, write in writers(home).items() for room in rooms if refused(write, home, room))
        print(f"{failed.total()} writes failed, and none harmed a file: {dict(failed)}")
        steps = a_run(load_campaign("league"), rng)
        print(f"{steps} steps of a run met a full disk, and it ended as if none had.")


if __name__ == "__main__":
    main()
