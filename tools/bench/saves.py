"""Times saving, autosaving, loading, jumping in the replay and reviewing, on one standard match.

    python -m tools.bench.saves [SAVE]

Times are CPU time of the calling thread. A jump includes drawing the frame that shows it, at 1920 by 1080.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
from game import Match
from game.analysis.batch import play_out, seated
from game.analysis.review.report import review
from game.formats.autosave import Autosave
from game.model.sides import BySide
from game.rules.questions.timeline import Timeline
from game.ui.app import App
from game.ui.records.replay import ReplayScene


def timed(work, *arguments):
    began = time.thread_time()
    work(*arguments)
    return 1000 * (time.thread_time() - began)


def spread(times):
    return f"median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms, of {len(times)}"


def autosaves(match):
    timeline = Timeline(match.battle)
    autosave, times = Autosave(timeline.battle_at(0, 0)), []
    for moment in range(1, timeline.last + 1):
        times.append(timed(autosave.keep, timeline.battle_at(moment, 0), match.about))
    autosave.close()
    return times


def jumps(match):
    app, moments = App((1920, 1080), inline=True), random.Random(0)
    app.push(replay := ReplayScene(match))
    app.frame(0)
    replay.board.art.finish()

    def jump(number):
        replay.jump(moments.randint(0, replay.timeline.last))
        app.frame(number)

    times = [timed(jump, number) for number in range(1, 101)]
    app.shut()
    return times


def main():
    if len(sys.argv) > 1:
        match = Match.load(sys.argv[1])
    else:
        play_out(match := Match.new(seed=1), seated(BySide("veteran", "greedy"), 1))
    with tempfile.TemporaryDirectory() as home:
        os.environ["BASE_CONTACT_HOME"], path = home, Path(home) / "match.json"
        saving, loading = timed(match.save, path), timed(Match.load, path)
        print(f"{len(match.battle.history) - 1} commands in {path.stat().st_size / 1024:.0f} KiB")
        print(f"save {saving:.0f} ms, load {loading:.0f} ms")
        print(f"autosave, on the window's thread: {spread(autosaves(match))}")
        print(f"replay jump: {spread(jumps(match))}")
        print(f"review: {timed(review, match) / 1000:.1f} s")


if __name__ == "__main__":
    main()
