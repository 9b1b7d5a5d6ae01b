"""A mission with one of everything, which Red can win in its first go."""

from pathlib import Path

from game.model.mission import Exit, Objective, Trigger
from game.table.shapes import rectangle
from tests.rules.missions.plots import area, begun, placed

DRAWN = Path(__file__).parents[2] / "formats" / "tiled" / "missions"
SAID = "<b>{0}</b> %s (R2) \\n"
WINNING = "activate r1", "move r1.1 45,10", "done", "activate r2", "move r2.1 45,20"


def ambush():
    units = [
        placed(1, "red", "rifles", (40, 10), "Scouts"),
        placed(2, "red", "captain", (40, 20), "Scouts"),
        placed(3, "blue", "rifles", (5, 30)),
        placed(4, "blue", "gunners", (20, 4), "Raiders", arrives="Spotted"),
        placed(5, "blue", "grenadiers", (20, 30), arrives=3),
    ]
    triggers = [
        Trigger(name="Spotted", when="inside", who="red", where="Bridge", say=SAID, speaker="Scouts"),
        Trigger(when="exited", who="Scouts", each=True, side="red", points=2),
        Trigger(when="exited", who="Scouts", side="red", wins=True),
        Trigger(when="alive", who="Scouts", check="match end", side="red", star=True),
        Trigger(when="destroyed", who="red leader", side="blue", star=True),
    ]
    match = begun(
        units,
        [(5, 28)],
        triggers=triggers,
        areas=[area("Bridge", 32, 8, 37, 12)],
        objectives=[Objective(name="Gate", points=3, from_turn=1)],
        exits=[Exit(name="East road", shapes=(rectangle(44, 0, 48, 36),), side="red")],
    )
    for line in "activate b1", "done":
        match.apply(line)
    return match
