"""`review`: how much of a result was luck, and the costliest decisions."""

from argparse import Namespace
from collections.abc import Iterator

import msgspec
from tqdm import tqdm

from game.analysis.review.luck import KINDS
from game.analysis.review.report import Review, review
from game.formats.errors import printable
from game.formats.records import stage_of
from game.match import Match
from game.model.sides import SIDES, Side
from game.rules.phrases import counted


def run(options: Namespace) -> None:
    match = Match.load(options.save)
    with tqdm(total=100, bar_format="Reviewing {bar} {n}%", leave=False, disable=None) as bar:
        found = review(match, lambda share: bar.update(round(100 * share) - bar.n))
    if options.json:
        print(msgspec.json.encode(found).decode())
    else:
        print("\n".join(map(printable, _lines(match, found))))


def _lines(match: Match, found: Review) -> Iterator[str]:
    yield f"{match.world.battlefield.title}, {stage_of(match.world)}"
    yield f"{found.headline}."
    yield found.summary
    yield ""
    yield "Winning chances        Red  Blue"
    stages = {f"start of turn {turn}" if turn else "set-up": moment for turn, moment in found.turns.items()}
    for name, moment in (*stages.items(), ("the end" if found.winner else "now", -1)):
        yield f"  {name:<18}{found.chances[moment]:>6.0%}{1 - found.chances[moment]:>6.0%}"
    for side in SIDES:
        yield from _luck(found, side)
    for side in SIDES:
        yield from _judgement(found, side)


def _luck(found: Review, side: Side) -> Iterator[str]:
    luck = found.luck[side]
    yield ""
    yield f"{side.title()}'s luck: {luck.points:+.1f} army points, where ±{luck.deviation:.1f} is usual"
    yield f"  {'':<22}{'got':>6}{'expected':>10}{'points':>8}"
    for kind, total in luck.rolls.items():
        yield f"  {KINDS[kind]:<22}{total.got:>6.0f}{total.expected:>10.1f}{total.points:>+8.1f}"
    for name, strokes in ("Luckiest", luck.luckiest), ("Unluckiest", luck.unluckiest):
        yield from (f"  {name}: turn {each.turn}, {each.text} ({each.points:+.1f})" for each in strokes)
    faces = ", ".join(f"{face}: {count}" for face, count in enumerate(luck.faces, 1))
    yield f"  d8 faces: {faces}"
    yield f"  A fair one gives {sum(luck.faces) / 8:.1f} of each, and is as uneven {luck.fair:.0%} of the time"


def _judgement(found: Review, side: Side) -> Iterator[str]:
    judged = found.judgement[side]
    yield ""
    yield f"{side.title()}'s judgement: {counted(judged.decisions, 'decision')} cost {judged.cost:.0%} in chances"
    for each in judged.costliest:
        yield f"  Turn {each.turn}, cost {each.cost:.0%}: {each.played_text}"
        yield f"    Better: {each.better_text} [{'; '.join(each.better)}]"
    if not judged.costliest:
        yield "  No costly decision was found"
