"""Installs seeded mutations of a pack. Each must install and play, or be refused and leave nothing behind.

Every file that is opened meanwhile is watched: none may be one of the author's, which lie just outside the pack.

    python -m tools.soak.packs [HOW MANY]
"""

import os
import random
import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from unittest import mock

from game import BadInput, Match
from game.art.miniatures import squad_sprite
from game.formats.folders import player_folder
from game.packs.installing import install, remove
from tests.packs import samples
from tools.soak.files import SLOWEST, play_on
from tools.soak.mutations import mutated, mutated_xml, scrambled

ODD_NAMES = [
    "",
    ".",
    "..",
    "../x",
    "/",
    "a/",
    "a//b",
    "./pack.toml",
    "x/pack.toml",
    "aux",
    "a\0b",
    "é" * 200,
    "tiles",
    "~",
]
_PATH = re.compile(r'(?<=")[^"\n]*\.(?:tmx|tsx|tx|toml|png|jpg)(?=")')


def renaming(text: str, source: Path, rng: random.Random) -> str:
    """One path in the text now leads to a like file of the author's, or tries to."""
    if not (paths := list(_PATH.finditer(text))):
        return text
    old = rng.choice(paths)
    real = rng.choice(sorted(source.rglob(f"*{Path(old[0]).suffix}")))
    climb = "../" * rng.randint(3, 4) + real.relative_to(source.parent).as_posix()
    ways = [
        real.as_posix(),
        real.as_uri(),
        climb,
        climb.replace("/", "\\"),
        f"tiles/../{climb}",
        f" {climb}",
        f"C:/{climb}",
    ]
    return text[: old.start()] + rng.choice([*ways, real.stem, old[0].upper(), *ODD_NAMES]) + text[old.end() :]


def mutate(files: dict[str, bytes], source: Path, file: Path, rng: random.Random) -> None:
    name, roll = rng.choice(list(files)), rng.random()
    if roll < 0.2:
        data = samples.zip_of(file, files).read_bytes()
        file.write_bytes(scrambled(data, rng, rng.choice([0, data.index(b"PK\x01\x02")])))
        return
    if roll < 0.3:
        files[rng.choice([*ODD_NAMES[1:], name.upper(), f"{name}/x", f"x/{name}"])] = rng.choice(
            [files.pop, files.get]
        )(name)
    elif name.endswith((".png", ".jpg")):
        files[name] = scrambled(files[name], rng, end=200)
    elif roll < 0.65:
        files[name] = renaming(files[name].decode(), source, rng).encode()
    else:
        files[name] = (mutated if name.endswith(".toml") else mutated_xml)(files[name].decode(), rng).encode()
    samples.zip_of(file, files)


def try_pack(file: Path, rng: random.Random) -> str:
    try:
        pack = install(file).pack
    except BadInput as refusal:
        assert refusal.cause and len(refusal.cause) < 1000
        assert not list(player_folder().rglob("*")), "a refused pack left something behind"
        return "refused"
    match = Match.new(pack.main, 1)
    play_on(match, rng, 5)
    for squad in match.world.squads():
        squad_sprite(squad.card, squad.side, 20)
    assert remove(pack.folder) is None
    return "installed"


def soak(scratch: Path, seeds: range) -> Counter[str]:
    with mock.patch.dict(os.environ, BASE_CONTACT_HOME=str(scratch / "source/home")):
        files = samples.files_in(samples.packed(scratch))
    outcomes, opened, source = Counter[str](), [], (scratch / "source").resolve()
    real_open = Path.open

    def watched(path: Path, *arguments: object, **named: object) -> object:
        opened.append(os.path.realpath(path))
        return real_open(path, *arguments, **named)

    for seed in seeds:
        rng, began = random.Random(seed), time.process_time()
        mutate(dict(files), source, file := scratch / "mutated.zip", rng)
        with (
            mock.patch.dict(os.environ, BASE_CONTACT_HOME=str(scratch / f"{seed}")),
            mock.patch.object(Path, "open", watched),
        ):
            try:
                outcomes[try_pack(file, rng)] += 1
                assert not any(Path(each).is_relative_to(source) for each in opened), "it reached outside"
                assert time.process_time() - began < SLOWEST
            except Exception as error:
                error.add_note(f"seed {seed}")
                raise
        opened.clear()
    return outcomes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(dict(soak(Path(folder), range(int(sys.argv[1]) if sys.argv[1:] else 1000))))
