"""Gives seeded mutations of our own cards, armies, positions, saves and command lines to the product.

Each must give a result or a clear refusal, quickly. Maps have `tools/soak/maps.py`.

    python -m tools.soak.files [ROUNDS]
"""

import contextlib
import io
import json
import random
import re
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from game import BadInput, IllegalCommand, Match, player
from game.cli.main import main as command
from game.formats.folders import ASSETS
from game.formats.positions import load_position
from game.formats.saves import checksum
from game.formats.shelves import ARMIES

CASES = sorted((ASSETS.parent / "tests/rules/cases").glob("*-*.toml"))
ODD_VALUES = [
    *("0", "-1", "1", "2", "3", "5", "40", "100", "0.1", "0.0001", "19.9"),
    *("1e308", "9" * 30, "nan", "-inf", "true", "null"),
    *('""', '"\\u0000"', '"北"', '"a.1"', '"t.1"', '"red"', '"flyer"', '"setup"', '"turn"', '"strategy"', '"../.."'),
    *("[]", "{}", "[[]]", "[1, 2]", "[[1, 1]]", "1979-05-27", "1,1", "b.1", "done", "concede", "--json", "\0"),
]
_TOKEN = re.compile(r'"[^"\n]*"|-?\d+(?:\.\d+)?|[\w.,-]+')
SLOWEST = 10


def mutated(text: str, rng: random.Random) -> str:
    for _ in range(rng.choice([1, 1, 2, 4])):
        lines, tokens, roll = text.split("\n"), list(_TOKEN.finditer(text)), rng.random()
        if roll < 0.7 and tokens:
            numbers = [token for token in tokens if token[0][0].isdigit()]
            token = rng.choice(numbers if numbers and roll < 0.35 else tokens)
            other = rng.choice(ODD_VALUES) if rng.random() < 0.6 else rng.choice(tokens)[0]
            if roll < 0.3:
                other = rng.choice(["0", "1", "1", "2", "3", "5", "8", "12", "20", "40", "0.5"])
            text = text[: token.start()] + other + text[token.end() :]
        elif roll < 0.95:
            line = lines.pop(rng.randrange(len(lines)))
            if rng.random() < 0.5:
                lines.insert(rng.randrange(len(lines) + 1), line)
            text = "\n".join(lines)
        else:
            text = text[: rng.randrange(len(text) + 1)]
    return text


def play_on(match: Match, rng: random.Random, commands: int = 25) -> None:
    """Whatever loads must be playable."""
    bot = player(rng.choice(["random", "greedy"]))
    for _ in range(commands):
        if match.state()["winner"] is None:
            try:
                match.apply(bot.choose(match))
            except IllegalCommand as refusal:
                raise AssertionError(f"a computer's command was refused: {refusal}") from None


def write(path: Path, text: str) -> Path:
    path.write_text(text, encoding="utf-8")
    return path


def cards(folder: Path, rng: random.Random) -> None:
    army = rng.choice(list(ARMIES.shipped().values()))
    faction = ASSETS / "factions" / f"{army.stem.partition('-')[0]}.toml"
    write(folder / "mine.toml", mutated(faction.read_text(encoding="utf-8"), rng))
    mine = write(folder / "army.toml", army.read_text(encoding="utf-8").replace(f'"{faction.stem}"', '"mine.toml"'))
    play_on(Match.new("outpost", 1, red_army=mine, blue_army=mine), rng, 40)


def armies(folder: Path, rng: random.Random) -> None:
    army = rng.choice(list(ARMIES.shipped().values())).read_text(encoding="utf-8")
    play_on(Match.new("outpost", 1, red_army=write(folder / "army.toml", mutated(army, rng))), rng, 10)


def positions(folder: Path, rng: random.Random) -> None:
    text = rng.choice(CASES).read_text(encoding="utf-8").partition("[expect")[0]
    path = write(folder / "position.toml", mutated(text, rng))
    run(rng.choice(["resolve", "odds"]), str(path))
    (match := Match.load(path).copy(seed=1)).save(folder / "position.json")
    play_on(match, rng)
    assert Match.load(folder / "position.json")


def saves(folder: Path, rng: random.Random) -> None:
    text = mutated((folder / "match.json").read_text(encoding="utf-8"), rng)
    # Most get a fresh checksum, or that check would hide all those behind it.
    with contextlib.suppress(ValueError, TypeError, AttributeError):
        if rng.random() < 0.9:
            text = json.dumps((content := json.loads(text)) | {"checksum": checksum(content)})
    play_on(Match.load(write(folder / "save.json", text)), rng, 10)


def commands(folder: Path, rng: random.Random) -> None:
    match = load_position(rng.choice(CASES)).battle.copy(seed=1)
    play_on(Match(match), rng, rng.randrange(3))
    match.apply(mutated(str(player("random", rng.randrange(99)).choose(Match(match))), rng))


def arguments(folder: Path, rng: random.Random) -> None:
    lines = [
        "simulate --red random --blue random | outpost --red-army league-small --order strategy --seed 3 --jobs 1",
        "check-army | halcyon --json",
        "check-map | outpost --json",
        "resolve | position.toml",
        "replay --json | match.json",
    ]
    # The parts that are kept keep the window shut and the players quick.
    kept, rest = rng.choice(lines).split(" | ")
    run(*kept.split(), *mutated(rest, rng).split())


def run(*words: str) -> None:
    said = io.StringIO()
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(said):
        try:
            status: object = command(words)
        except SystemExit as exit:
            status = exit.code
    assert status == 0 or (status == 2 and said.getvalue().strip())
    if status and words[0] != "odds":
        raise BadInput("", "", said.getvalue())


KINDS: list[Callable[[Path, random.Random], None]] = [cards, armies, positions, saves, commands, arguments]


def soak(rounds: int) -> tuple[Counter[str], list[str]]:
    """How many of each kind gave a result or a refusal, and each fault."""
    tally, faults = Counter[str](), []
    with tempfile.TemporaryDirectory() as name, contextlib.chdir(folder := Path(name)):
        shutil.copy(CASES[0].with_name("cards.toml"), folder)
        play_on(match := Match.new("outpost", 1, red_army="halcyon-small"), random.Random(0), 60)
        match.save(folder / "match.json")
        for seed in range(rounds):
            for kind in KINDS:
                began, outcome = time.process_time(), "result"
                try:
                    kind(folder, random.Random(seed))
                except (BadInput, IllegalCommand):
                    outcome = "refusal"
                except Exception:
                    faults.append(f"{kind.__name__}, seed {seed}\n{traceback.format_exc(limit=-4)}")
                    continue
                if time.process_time() - began > SLOWEST:
                    faults.append(f"{kind.__name__}, seed {seed}: over {SLOWEST} s")
                tally[f"{kind.__name__} {outcome}"] += 1
    return tally, faults


if __name__ == "__main__":
    tally, faults = soak(int(sys.argv[1]) if sys.argv[1:] else 2000)
    print(dict(sorted(tally.items())), *faults[:12], f"{tally.total()} passed, {len(faults)} failed", sep="\n")
    sys.exit(bool(faults))
