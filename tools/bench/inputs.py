"""Counts the clicks and key presses that whole matches take, in this code and in an earlier version.

    python -m tools.bench.inputs [--beside FOLDER_OR_REVISION] [--seeds 3] [--map outpost] [--armies RED BLUE]

Both sides' commands are recorded once, and then given through the real window of each version, which must accept
every one. At each moment the script takes whichever input gives most of the commands to come. Pointing is free, and a
drag or a Shift-click is one input. Deployment, which has not changed, is left out.

There are two records of each match. `greedy` keeps that computer player's own spots, targets and order of units.
`plain` is a person in a hurry: it takes the next unit, and fires all of it at the nearest enemy that the screen
offers a shot at, or else walks it to an objective.
"""

import argparse
import json
import math
import os
import sys
import tempfile
from collections import Counter
from itertools import takewhile
from pathlib import Path
from types import SimpleNamespace

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game import Match, player
from game.model import commands as cmd
from game.model.events import Destroyed
from game.model.sides import BySide
from game.rules import turns
from game.rules.questions import options
from game.table.measure import towards
from game.ui import keys
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.battle.seats import seats_for
from tools.bench import checkouts

BEFORE = "66e69f8"
_KEYS = {
    cmd.Done: "end_unit",
    cmd.Hold: "end_unit",
    cmd.Stay: "end_unit",
    cmd.Pass: "confirm",
    cmd.Push: "push",
    cmd.First: "go_first",
    cmd.Second: "go_second",
    cmd.Fire: "shoot",
    cmd.Wait: "wait",
    cmd.Regroup: "regroup",
    cmd.Activate: "activate",
}
_MODES = {cmd.Suppress: "suppress", cmd.Charge: "charge", cmd.Embark: "transport", cmd.Order: "order"}
_WALKS = cmd.Move, cmd.Follow


def deployed(setting):
    match, bot = (
        Match.new(setting["map"], setting["seed"], red_army=setting["red"], blue_army=setting["blue"]),
        player("greedy"),
    )
    while match.world.decision.waiting_for == "deploy":
        match.apply(bot.choose(match))
    return match


class Window:
    """A hot-seat battle, with no paint on its table."""

    def __init__(self, match):
        self.match, self.app, self.now, self.inputs = match, App((1280, 720), inline=True), 0, Counter()
        self.first = len(match.battle.history)
        self.scene = BattleScene(match, seats_for(BySide("human", "human")))
        self.scene.board.art, self.app.ui.patient = SimpleNamespace(busy=False, draw=lambda *_: None), True
        self.controls, self.app.settings.reduced_motion, self.app.settings.volume = self.scene.controls, True, 0
        self.app.settings.remember("danger overlay", False)
        self.app.push(self.scene)
        self.settle()

    @property
    def given(self):
        return [step.command for step in self.match.battle.history[self.first :]]

    def frame(self, kind=None, **fields):
        if kind:
            pygame.event.post(pygame.Event(kind, **fields))
        self.now += 10
        self.app.frame(self.now)
        while self.app.ui.inputs.queue:
            self.frame()

    def settle(self):
        steps = None
        while not self.match.world.result.winner and (steps != len(self.given) or not self.scene.deciding):
            steps = len(self.given)
            self.scene.board.skip()
            self.scene.board.camera.show_all()
            self.frame()

    def key(self, action):
        key = pygame.key.key_code(keys.bound(self.app.settings, action))
        self.frame(pygame.KEYDOWN, key=key, mod=0)
        pygame.event.post(pygame.Event(pygame.KEYUP, key=key, mod=0))
        self.inputs["keys"] += 1
        self.settle()

    def pixel(self, point):
        return self.scene.board.camera.pixel(point)

    def click(self, pixel, shift=False, release_at=None):
        self.app.ui.inputs.shift = shift
        self.frame(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
        self.frame(pygame.MOUSEBUTTONUP, pos=release_at or pixel, button=1)
        self.app.ui.inputs.shift = False
        self.inputs["drags" if release_at else "Shift-clicks" if shift else "clicks"] += 1
        self.settle()

    def select(self, id):
        if self.controls.selected != id:
            self.controls.select(id)
            self.inputs["selections"] += 1
            self.frame()

    def shown(self, pixel, shift=False):
        """The commands that the preview offers there."""
        self.app.ui.inputs.shift = shift
        for nudge in 1, 0:
            self.frame(pygame.MOUSEMOTION, pos=(pixel[0] + nudge, pixel[1]))
        self.frame()
        self.app.ui.inputs.shift = False
        return self.controls.plan.commands if self.controls.plan else []

    def aim_at(self, id):
        return self.pixel(self.match.world.squad(id).at)


def gist(commands):
    """Without routes: only where each walk ends matters, and of two Moves in a row, only the second's end."""
    found = []
    for command, after in zip(commands, [*commands[1:], None], strict=False):
        if not isinstance(command, _WALKS):
            found.append(command)
        elif isinstance(command, cmd.Move) and isinstance(after, cmd.Move) and after.squad == command.squad:
            found.append(command.squad)
        else:
            found.append((getattr(command, "squad", ""), command.route[-1]))
    return found


class Replayer:
    def __init__(self, setting, lines):
        self.window, ahead = Window(deployed(setting)), deployed(setting)
        self.commands = list(map(cmd.parse, lines))
        self.fatal = [any(isinstance(event, Destroyed) for event in ahead.apply(each)) for each in self.commands]
        self.outcome = ahead.state()

    def run(self):
        window = self.window
        for _ in range(4 * len(self.commands)):
            if (done := len(window.given)) < len(self.commands):
                self._give(done)
        assert window.match.state() == self.outcome, "The window played another match."
        window.app.shut()
        return window.inputs

    def _give(self, done):
        window, rest = self.window, self.commands[done:]
        kinds = list(map(type, rest[:3]))
        # An action ends the last unit and activates its own, with no input for either.
        free = 2 if kinds[:2] == [cmd.Done, cmd.Activate] else 1 if kinds[0] is cmd.Activate else 0
        if free and (window.match.world.activation.unit is None or not turns.ends_the_go(window.match.world)):
            unit, after = rest[free - 1].unit, rest[free] if rest[free:] else None
            if not hasattr(after, "squad") and window.controls.selected not in window.match.world.unit(unit).squads:
                window.select(window.match.world.squads_of(unit)[0].id)
            done += free if after else 0
        command = self.commands[done]
        if window.scene.conductor.queue[:1] == [command]:
            return window.key("end_unit")
        if hasattr(command, "squad"):
            window.select(command.squad)
        if kinds[:2] == [cmd.Done, cmd.Pass]:
            return window.key("confirm")
        return window.key(_KEYS[type(command)]) if type(command) in _KEYS else self._click(done)

    def _click(self, done):
        window, command = self.window, self.commands[done]
        offers = [(self._gives(done, shown), act) for shown, act in self._gestures(done)]
        count, act = max(offers, key=lambda each: each[0], default=(0, None))
        if count:
            act()
        else:
            # Such as a charge by a longer way than the screen's. It would take at least this many.
            window.inputs["given directly"] += 1 + (type(command) in _MODES)
            window.controls.act([command])
            window.settle()

    def _gives(self, done, shown):
        """How many of the commands to come a click would give, or 0 if it would give any other."""
        numbers = [n for n in range(done, len(self.commands)) if not isinstance(self.commands[n], cmd.Push | cmd.Hold)]
        wanted = gist([self.commands[n] for n in numbers[: len(shown)]])
        for count, (one, other) in enumerate(zip(gist(shown), wanted, strict=False)):
            if one != other:
                return 0
            if any(self.fatal[numbers[count] : numbers[count + 1] if numbers[count + 1 :] else None]):
                return count + 1
        return len(shown)

    def _gestures(self, done):
        """What each input that might do would give, with a way to make it. The plainest comes first."""
        window, (command, *later) = self.window, self.commands[done : done + 3]
        own = list(takewhile(lambda each: getattr(each, "squad", 0) == getattr(command, "squad", 1), later))
        walks = [command, *own[:1]] if isinstance(command, cmd.Move) else [command]
        for walk in (each for each in walks if isinstance(each, (*_WALKS, cmd.Drop, cmd.Disembark))):
            yield from self._offer(window.pixel(walk.route[-1] if isinstance(walk, _WALKS) else walk.at))
            if (
                isinstance(walk, cmd.Move)
                and len(window.match.world.squads_of(window.match.world.squad(walk.squad).unit)) > 1
            ):
                yield from self._offer(window.pixel(walk.route[-1]), "formation", least=len(walks) + 2)
        attack = own[0] if isinstance(command, cmd.Move) and own else command
        if isinstance(attack, cmd.Order):
            yield from self._offer(window.aim_at(window.match.world.squads_of(attack.unit)[0].id), "order")
        elif target := getattr(attack, "target", None) or getattr(attack, "transport", None):
            mode = "boost" if getattr(attack, "boost", False) else _MODES.get(type(attack))
            for each in dict.fromkeys((None, mode)):
                yield from self._offer(window.aim_at(target), each)
            if isinstance(attack, cmd.Shoot):
                yield from self._offer(window.aim_at(target), mode, shift=True)
            if attack is not command and hasattr(window.controls, "gripped"):
                yield from self._drag(window.aim_at(target), window.pixel(command.route[-1]))

    def _offer(self, pixel, mode=None, shift=False, least=0):
        window, counted = self.window, self.window.inputs.copy()
        if mode:
            window.key(mode)
        shown = window.shown(pixel, shift)
        if mode:
            window.controls.select(window.controls.selected)
        window.inputs = counted

        def act():
            if mode:
                window.key(mode)
            window.shown(pixel, shift)
            window.click(pixel, shift)

        if len(shown) >= least:
            yield shown, act

    def _drag(self, start, end):
        window = self.window
        window.frame(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        shown = window.shown(end)
        window.frame(pygame.MOUSEBUTTONUP, pos=(1, 1), button=1)
        yield shown, lambda: window.click(start, release_at=end)


def greedy_record(setting):
    match, bot = deployed(setting), player("greedy")
    first = len(match.battle.history)
    while not match.world.result.winner:
        match.apply(bot.choose(match))
    return [str(step.command) for step in match.battle.history[first:]]


def plain_record(setting):
    window = Window(deployed(setting))
    while not (world := window.match.world).result.winner:
        stance, before = window.controls.stance, len(window.given)
        if world.decision.waiting_for in ("activate", "action", "landed") and stance:
            _act_plainly(window, stance.squad)
        elif world.decision.waiting_for in ("drop", "initiative", "react"):
            window.controls.give([player("greedy").choose(window.match)])
            window.settle()
        while len(window.given) == before:
            window.key("end_unit")
    window.app.shut()
    return list(map(str, window.given))


def _act_plainly(window, squad):
    world = window.match.world
    for enemy in options.possible_targets(world, squad, "shoot"):
        if window.shown(window.aim_at(enemy.id), shift=True):
            return window.click(window.aim_at(enemy.id), shift=True)
    goal = min(world.battlefield.objectives, key=lambda at: math.dist(at, squad.at))
    window.key("formation")
    for length in range(int(math.dist(goal, squad.at)), 2, -1):
        if window.shown(pixel := window.pixel(towards(squad.at, goal, length))):
            return window.click(pixel)
    return None


def count_in(root, records):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "records.json").write_text(json.dumps(records), encoding="utf-8")
        process = checkouts.python_in(root, __file__, "--replay", path)
        printed, _ = process.communicate()
    if process.returncode:
        sys.exit(f"The window of {root} could not play the records.")
    return sum(map(Counter, json.loads(printed)), Counter())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--beside", default=BEFORE, help="a checkout's folder or a git revision (default: %(default)s)")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--map", default="outpost")
    parser.add_argument("--armies", nargs=2, default=("league-small", "halcyon-small"))
    parser.add_argument("--replay", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.replay:
        print(json.dumps([Replayer(*each).run() for each in json.loads(given.replay.read_text(encoding="utf-8"))]))
        return
    with checkouts.checkout(given.beside) as other, tempfile.TemporaryDirectory() as folder:
        red, blue = (str(checkouts.army_of(other, name, Path(folder))) for name in given.armies)
        settings = [{"map": given.map, "seed": seed + 1, "red": red, "blue": blue} for seed in range(given.seeds)]
        for name, record in ("plain", plain_record), ("greedy", greedy_record):
            records = [(each, record(each)) for each in settings]
            before, now = (count_in(root, records) for root in (other, checkouts.HERE))
            cut = 1 - now.total() / before.total()
            print(f"{name}: {sum(len(lines) for _, lines in records)} commands, {cut:.0%} fewer inputs")
            for version, inputs in (given.beside, before), ("this code", now):
                print(
                    f"  {version:12}{inputs.total():5}: {', '.join(f'{n} {kind}' for kind, n in inputs.most_common())}"
                )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BASE_CONTACT_HOME"] = home
        main()
