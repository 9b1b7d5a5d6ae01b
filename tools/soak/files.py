"""Gives the product seeded mutations of our own files and command lines. Maps and packs have scripts of their own.

Each must give a clear refusal or something that can be played, quickly.

    python -m tools.soak.files [ROUNDS] [KIND ...]
"""

import contextlib
import io
import json
import random
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from game import BadInput, IllegalCommand, Match, player
from game.art.table import TableArt
from game.campaign.aftermath import Deeds, concluded
from game.campaign.battles import match_of
from game.campaign.choices import choose
from game.campaign.outset import begin
from game.campaign.reading import load_campaign
from game.campaign.run import Run
from game.cli.main import main as command
from game.formats.folders import ASSETS, MAPS
from game.formats.maps import load_map
from game.formats.positions import load_position
from game.formats.rulesets import write_ruleset
from game.formats.saves import checksum
from game.formats.shelves import ARMIES, THEMES
from game.formats.themes import read_theme
from tools.soak.mutations import mutated
from tools.soak.random_missions import any_ruleset
from tools.soak.runs import next_choice

CASES = sorted((ASSETS.parent / "tests/rules/cases").glob("*-*.toml"))
SLOWEST = 10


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


def rulesets(folder: Path, rng: random.Random) -> None:
    write_ruleset(path := folder / "house.toml", any_ruleset(rng))
    write(path, mutated(f'like = "standard"\n{path.read_text(encoding="utf-8")}', rng))
    play_on(Match.new("outpost", 1, blue_army="halcyon-small", ruleset=path), rng, 60)


def themes(folder: Path, rng: random.Random) -> None:
    text = rng.choice(list(THEMES.shipped().values())).read_text(encoding="utf-8")
    theme = read_theme(write(folder / "theme.toml", mutated(text, rng)))
    TableArt(load_map("ford").battlefield, theme=theme).picture((96, 72))


def campaigns(folder: Path, rng: random.Random) -> None:
    path = rng.choice(sorted(folder.glob("assets/campaigns/*/campaign.toml")))
    text = mutated(path.read_text(encoding="utf-8"), rng)
    campaign = load_campaign(write(path.with_name("mutated.toml"), text))
    try:
        _march_on(begin(campaign, rng.randrange(1000)), rng)
    except BadInput as refusal:
        raise AssertionError(f"a campaign that was accepted came to a dead end: {refusal}") from None


def _march_on(run: Run, rng: random.Random) -> None:
    """To the run's end. Each battle is only begun, and then won or lost by lot."""
    while run.stage != "over":
        if run.marched:
            play_on(match_of(run), rng, 1)
            deeds = {id: Deeds(rng.random() < 0.7) for id in run.lineup}
            run = concluded(run, rng.choice(["won", "won", "won", "lost", "withdrew"]), deeds)
        else:
            run = choose(run, next_choice(run))


def positions(folder: Path, rng: random.Random) -> None:
    text = rng.choice(CASES).read_text(encoding="utf-8").partition("[expect")[0]
    path = write(folder / "position.toml", mutated(text, rng))
    command_line(rng.choice(["resolve", "odds"]), str(path))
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
    command_line(*kept.split(), *mutated(rest, rng).split())


def command_line(*words: str) -> None:
    said = io.StringIO()
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(said):
        try:
            status: object = command(words)
        except SystemExit as exit:
            status = exit.code
    assert status == 0 or (status == 2 and said.getvalue().strip())
    if status and words[0] != "odds":
        raise BadInput("", "", said.getvalue())


Kind = Callable[[Path, random.Random], None]
KINDS: list[Kind] = [cards, armies, rulesets, themes, campaigns, positions, saves, commands, arguments]


def soak(rounds: int, kinds: Sequence[Kind] = KINDS) -> tuple[Counter[str], list[str]]:
    """How many of each kind gave a result or a refusal, and each fault."""
    tally, faults = Counter[str](), []
    with tempfile.TemporaryDirectory() as name, contextlib.chdir(folder := Path(name)):
        shutil.copytree(ASSETS / "campaigns", folder / "assets/campaigns")
        shutil.copytree(MAPS, folder / "maps")
        shutil.copy(CASES[0].with_name("cards.toml"), folder)
        play_on(match := Match.new("outpost", 1, red_army="halcyon-small"), random.Random(0), 60)
        match.save(folder / "match.json")
        for seed in range(rounds):
            for kind in kinds:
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
    rounds, *names = sys.argv[1:] or ["500"]
    tally, faults = soak(int(rounds), [kind for kind in KINDS if not names or kind.__name__ in names])
    print(dict(sorted(tally.items())), *faults[:12], f"{tally.total()} passed, {len(faults)} failed", sep="\n")
    sys.exit(bool(faults))
