"""Measures the battle screen at 1920x1080 with standard armies: frame times, start-up, idling and memory.

    python -m tools.bench.screen [--size 1920x1080] [--map NAME] [--table vast|huge] [--ruleset NAME]
    python -m tools.bench.screen --beside [FOLDER_OR_REVISION] [--rounds 3] [--size ...] [--map ...] [--table ...]

With no display it draws off screen. Times are this process's CPU time, so other programs disturb them little.
Work that a frame does in its spare time is cut off by that clock too, as it would be on a quiet machine.
With --beside, this script and that version's own take turns, on the same match: this code plays it under `first`.
"""

import argparse
import math
import os
import re
import statistics
import sys
import tempfile
import threading
import time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame

from game import Match, player
from game.model.sides import BySide
from game.rules import turns
from game.rules.questions.options import possible_targets
from game.ui.app import FRAME, App
from game.ui.battle.scene import BattleScene
from game.ui.battle.seats import seats_for
from tools.bench import checkouts
from tools.tables import huge_match, vast_match

HOT_SEAT = BySide("human", "human")
FRAMES, PAUSE = 300, 11
TABLES = {"vast": vast_match, "huge": huge_match}
ROW = re.compile(r"^(\w+ing) +\d+ +([\d.]+) +([\d.]+) ", re.MULTILINE)


def play_until_turn(match, turn):
    bot = player("greedy")
    while match.world.clock.turn < turn or match.world.decision.waiting_for != "activate":
        match.apply(bot.choose(match))


class Bench:
    def __init__(self, app, scene):
        self.app, self.scene, self.now = app, scene, 0.0

    def frame(self, *events):
        for kind, fields in events:
            pygame.event.post(pygame.Event(kind, **fields))
        self.now += FRAME
        began = time.thread_time()
        self.app.frame(self.now)
        return (time.thread_time() - began) * 1000

    def pointer(self, place):
        return pygame.MOUSEMOTION, {"pos": (place[0] * self.app.ui.scale, place[1] * self.app.ui.scale)}

    def wander(self, step, radius=220, centre=None):
        x, y = centre or self.scene.table.center
        return self.pointer((x + radius * math.sin(step / 19), y + radius * math.sin(step / 31)))

    def rest(self):
        while self.app.ui.rest == 0:
            self.frame()

    def _squads(self):
        world = self.scene.match.world
        squads = [each for unit in turns.ready_units(world, world.go.side) for each in world.squads_of(unit.id)]
        return [each for each in squads if each.on_table][::2][:6]

    def _select(self, squad):
        self.scene.board.reveal([squad])
        self.scene.board.camera.arrive()
        at = self.pointer(self.scene.board.camera.place(squad.at))
        yield self.frame(at)
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            yield self.frame((kind, {**at[1], "button": 1}))
        assert self.scene.controls.selected == squad.id

    def hovering(self):
        for squad in self._squads():
            yield from self._select(squad)
            for step in range(FRAMES // 3):
                yield self.frame(self.wander(step * 2, centre=self.scene.board.camera.place(squad.at)))

    def aiming(self):
        """At the nearest enemies, with one squad and then with its whole unit."""
        for squad in self._squads():
            yield from self._select(squad)
            for enemy in possible_targets(self.scene.match.world, squad, "shoot")[:3]:
                at = self.pointer(self.scene.board.camera.place(enemy.at))
                shift = {"key": pygame.K_LSHIFT, "mod": pygame.KMOD_LSHIFT}
                for event in at, (pygame.KEYDOWN, shift), (pygame.KEYUP, {**shift, "mod": 0}):
                    yield self.frame(event)
                    yield from (self.frame() for _ in range(PAUSE))

    def zooming(self):
        for step in range(FRAMES):
            wheel = pygame.MOUSEWHEEL, {"precise_x": 0.0, "precise_y": 1.0 if step % 120 < 60 else -1.0}
            yield self.frame(self.wander(step, 100), *[wheel] * (step % 10 == 0))

    def panning(self):
        start = self.wander(0)[1]
        self.frame((pygame.MOUSEBUTTONDOWN, {**start, "button": 3}))
        for step in range(FRAMES):
            yield self.frame(self.wander(step * 2, 330))
        self.frame((pygame.MOUSEBUTTONUP, {**start, "button": 3}))

    def animating(self):
        match, bot = self.scene.match, player("greedy")
        self.scene.board.camera.show_all()
        for _ in range(FRAMES * 4):
            while not self.scene.busy and not match.world.result.winner:
                self.scene.conductor.give([bot.choose(match)])
            yield self.frame()


def within(times, share):
    """The time that this share of the frames keep within."""
    return times[math.ceil(len(times) * share) - 1]


def row(name, times):
    times = sorted(times)
    figures = statistics.median(times), within(times, 0.95), within(times, 0.99), times[-1]
    return f"{name:12} {len(times):6}" + "".join(f"{each:8.1f}" for each in figures)


def idle_share(app, seconds=4):
    threading.Timer(seconds, pygame.event.post, [pygame.Event(pygame.QUIT)]).start()
    began = time.process_time()
    app.run()
    return (time.process_time() - began) / seconds


def peak_megabytes():
    if sys.platform == "win32":
        return math.nan
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def measure(options):
    app = App(tuple(map(int, options.size.split("x"))), inline=True)
    began = time.process_time()
    if options.table:
        match = TABLES[options.table]()
    else:
        match = Match.new(options.map, 3, red_army="league", blue_army="foundry", ruleset=options.ruleset)
    app.push(scene := BattleScene(match, seats_for(HOT_SEAT)))
    app.frame(0)
    print(f"battle on screen   {time.process_time() - began:6.2f} s")
    play_until_turn(match, 2)
    app.replace(scene, scene := BattleScene(match, seats_for(HOT_SEAT)))
    bench, every, clock = Bench(app, scene), [], time.perf_counter
    time.perf_counter = time.thread_time
    print(f"\n{'':12} frames  median     95%     99%   worst")
    for activity in bench.hovering, bench.aiming, bench.zooming, bench.panning, bench.animating:
        bench.rest()
        every += (times := list(activity()))
        print(row(activity.__name__, times))
    print(row("all", every))
    bench.rest()
    time.perf_counter = clock
    app.ui.now = time.perf_counter()
    print(f"\nidle               {idle_share(app):6.1%} of a core\npeak memory        {peak_megabytes():6.0f} MB")


def frames_in(root, arguments):
    """The median and the 95% time of each activity, by that checkout's own script. The release's has another name."""
    script = next(path for name in ("bench/screen.py", "bench_screen.py") if (path := root / "tools" / name).exists())
    process = checkouts.python_in(root, script, *arguments)
    printed, _ = process.communicate()
    if process.returncode:
        sys.exit(f"{script} failed.")
    return {activity: (float(median), float(most)) for activity, median, most in ROW.findall(printed)}


def compare(options):
    shared = [f"--{name}={value}" for name in ("size", "map", "table") if (value := getattr(options, name))]
    ours = [*shared, f"--ruleset={options.ruleset or 'first'}"]
    with checkouts.checkout(options.beside) as other:
        rounds = [(frames_in(checkouts.HERE, ours), frames_in(other, shared)) for _ in range(options.rounds)]
    print(f"CPU ms a frame, beside {options.beside}: the median of {options.rounds} rounds, and each ratio's range.")
    print(f"{'':18}    this  beside  this / beside")
    for activity in (each for each in rounds[0][0] if each in rounds[0][1]):
        for column, what in enumerate(("median", "95%")):
            pairs = [(this[activity][column], beside[activity][column]) for this, beside in rounds]
            this, beside = map(statistics.median, zip(*pairs, strict=True))
            ratios = [this / beside for this, beside in pairs]
            spread = f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
            print(f"{activity:11}{what:7}{this:8.1f}{beside:8.1f}  {spread}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--map")
    parser.add_argument("--table", choices=TABLES, help="vast is 256 inches square; huge has 120 squads a side")
    parser.add_argument("--ruleset", help="for a map")
    parser.add_argument("--beside", nargs="?", const=checkouts.RELEASED, help=checkouts.HELP)
    parser.add_argument("--rounds", type=int, default=3, help="with --beside")
    options = parser.parse_args()
    (compare if options.beside else measure)(options)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BASE_CONTACT_HOME"] = home
        main()
