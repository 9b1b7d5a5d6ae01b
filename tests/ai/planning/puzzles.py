"""Missions with one right idea for Red. The tests play each once, and tools/tuning/puzzles.py many times."""

from msgspec.structs import replace

from game import Match, player
from game.model.battlefield import Battlefield
from game.model.cards import ArmyUnit
from game.model.components import Tally
from game.model.mission import Exit, Mission, Objective, Trigger
from game.model.muster import enlist, muster
from game.model.ruleset import FIRST
from game.model.scenario import Opening, Scenario, SquadEntry
from game.model.sides import BySide
from game.table.shapes import rectangle
from game.table.terrain import piece
from tests.rules.missions.plots import FACTION, area

CARDS = FACTION.cards | {"depot": replace(FACTION.cards["tank"], movement="static", armor=7, stamina=3, name="Depot")}
TIME_UP = Trigger(when="turn", check="match end", side="blue", wins=True)


def troops(side, card, *spots, called="", activated=False, markers=0):
    squads = tuple(SquadEntry(place="table", at=at, markers=markers) for at in spots)
    return replace(enlist("", side, ArmyUnit(card, CARDS[card])), squads=squads, called=called, activated=activated)


def far_off(**keys):
    """An enemy that takes no part."""
    return troops("blue", "grenadiers", (47, 35), **keys)


def way_out(*box, side="red", **keys):
    return Exit(name="the way out", shapes=(rectangle(*box),), side=side, **keys)


def scenario(units, terrain=(), points=(), turn=1, turns=6, score=(0, 0), ruleset=FIRST, **mission):
    pieces = tuple(
        piece(kind, rectangle(*box)) for kind, *box in (*terrain, ("water", 44, 32, 45, 36), ("water", 44, 32, 48, 33))
    )
    return Scenario(
        battlefield=Battlefield(size=(48, 36), zones=BySide((), ()), pieces=pieces, objectives=tuple(points)),
        forces=muster(units, ruleset),
        mission=Mission(**{key: tuple(value) for key, value in mission.items()}),
        turns=turns,
        ruleset=ruleset,
        opening=Opening(start="go", turn=turn, tally=Tally(BySide(*score))),
    )


def escapes(who="red", side="red", **keys):
    return Trigger(when="exited", who=who, side=side, wins=True, **keys)


PUZZLES = {
    "protect a lead": scenario(
        [
            troops("red", "rifles", (20, 17), (20, 20)),
            troops("blue", "gunners", (36, 15), (36, 18), (36, 21), activated=True),
        ],
        [("water", 28, 0, 31, 36)],
        [(22, 18)],
        turn=4,
        score=(5, 0),
    ),
    "walk to the open objective": scenario(
        [troops("red", "gunners", (24, 18)), troops("blue", "lancers", (41, 18), activated=True, markers=5)],
        points=[(8.6, 18)],
        turn=5,
        score=(3, 4),
    ),
    "the long way round to an exit": scenario(
        [troops("red", "rifles", (20, 4)), far_off()],
        [("rock", 22, 0, 24, 20), ("rock", 12, 18, 24, 20)],
        turns=5,
        exits=[way_out(26, 0, 30, 4)],
        triggers=[escapes(), TIME_UP],
    ),
    "a goal that opens only after another": scenario(
        [troops("red", "rifles", (24, 18)), far_off()],
        turns=4,
        areas=[area("Lever", 6, 16, 9, 20)],
        exits=[way_out(28, 16, 31, 20, after="Pulled")],
        triggers=[Trigger(name="Pulled", when="inside", who="red", where="Lever"), escapes(), TIME_UP],
    ),
    "an objective that opens only after a depot falls": scenario(
        [troops("red", "gunners", (24, 18), (24, 20)), troops("blue", "depot", (24, 3), called="Jammer"), far_off()],
        points=[(24, 26)],
        turns=4,
        score=(0, 1),
        objectives=[Objective(after="Silenced", side="red", from_turn=1)],
        triggers=[Trigger(name="Silenced", when="destroyed", who="Jammer")],
    ),
    "a far exit that wins, and a near objective that cannot": scenario(
        [troops("red", "rifles", (4, 18)), far_off()],
        points=[(6, 8)],
        turns=4,
        score=(0, 9),
        exits=[way_out(42, 12, 48, 24)],
        triggers=[escapes()],
    ),
    "one opens the way while another makes for it": scenario(
        [troops("red", "rifles", (22, 8)), troops("red", "rifles", (4, 24)), far_off()],
        turns=4,
        areas=[area("Lever", 22, 0, 26, 3)],
        exits=[way_out(42, 12, 48, 28, after="Pulled")],
        triggers=[Trigger(name="Pulled", when="inside", who="red", where="Lever"), escapes(count=2), TIME_UP],
    ),
    "a friend must step aside": scenario(
        [troops("red", "captain", (10, 18), called="Envoy"), troops("red", "tank", (20, 18)), far_off(activated=True)],
        turn=6,
        areas=[area("Door", 19.5, 17.5, 20.5, 18.5)],
        triggers=[Trigger(when="inside", who="Envoy", where="Door", side="red", wins=True), TIME_UP],
    ),
    "stand on the exit": scenario(
        [troops("red", "tank", (20, 26)), troops("blue", "skimmers", (36, 18))],
        turn=6,
        score=(1, 0),
        exits=[way_out(19, 17, 21, 19, side="blue")],
        triggers=[escapes("blue", "blue")],
    ),
    "hold the gap": scenario(
        [troops("red", "tank", (16, 24)), troops("blue", "skimmers", (30, 18))],
        [("rock", 22, 0, 25, 16.8), ("rock", 22, 19.2, 25, 36)],
        turn=6,
        score=(1, 0),
        exits=[way_out(13, 10, 16, 22, side="blue")],
        triggers=[escapes("blue", "blue")],
    ),
    "hide the leader": scenario(
        [
            troops("red", "captain", (18, 18), markers=12),
            troops("red", "rifles", (4, 4)),
            troops("blue", "gunners", (40, 16), (40, 18), (40, 20)),
        ],
        [("water", 30, 0, 32, 36)],
        [(18, 18)],
        turn=6,
        score=(2, 0),
        triggers=[Trigger(when="destroyed", who="red leader", side="blue", wins=True)],
    ),
    "shoot the leader, and not the easier target": scenario(
        [
            troops("red", "gunners", (10, 16), (10, 18), (10, 20)),
            troops("blue", "captain", (26, 18), markers=12, activated=True),
            troops("blue", "rifles", (18, 12), (18, 24), markers=10, activated=True),
        ],
        turn=6,
        score=(0, 5),
        triggers=[Trigger(when="destroyed", who="blue leader", side="red", wins=True)],
    ),
    "keep off the alarm": scenario(
        [troops("red", "rifles", (8, 18)), far_off()],
        turns=3,
        areas=[area("Mines", 10, 14, 21, 22)],
        exits=[way_out(28, 16, 31, 20)],
        triggers=[Trigger(when="inside", who="red", where="Mines", side="blue", wins=True), escapes(), TIME_UP],
    ),
    "give the transport the run": scenario(
        [troops("red", "rifles", (4, 18), called="Crew"), troops("red", "dropship", (8, 18)), far_off()],
        [("water", 20, 0, 24, 36)],
        turns=3,
        exits=[way_out(42, 12, 48, 24, who="Crew")],
        triggers=[escapes("Crew"), TIME_UP],
    ),
}


def solved(puzzle, seed, red="elite"):
    match, players = Match.begin(puzzle, seed), {"red": player(red, seed), "blue": player("veteran", seed)}
    while side := match.world.decision.side:
        match.apply(players[side].choose(match))
    return match
