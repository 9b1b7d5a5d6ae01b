"""The matches that the benchmarks measure: the usual one, one ten times its size, a vast one and a crowded one."""

from msgspec.structs import replace

from game import Match
from game.formats.maps import DEFAULT_MAP, load_map
from game.formats.scenarios import Terms, army_for
from game.model.battlefield import Battlefield
from game.model.cards import MOST_SQUADS, Army
from game.model.components import TurnOrder
from game.model.muster import pitched_battle
from game.model.sides import SIDES, BySide
from game.table.shapes import Shape, rectangle
from game.table.terrain import Piece

GREEDY = BySide("greedy", "greedy")


def field(map: str | None, red: str | None = None, blue: str | None = None) -> tuple[Battlefield, BySide[Army]]:
    loaded = load_map(map or DEFAULT_MAP)
    return loaded.battlefield, BySide(*(army_for(side, loaded, Terms(red, blue)) for side in SIDES))


def between(armies: BySide[Army], battlefield: Battlefield, seed: int, order: TurnOrder = "alternating") -> Match:
    return Match.begin(pitched_battle(battlefield, armies, order=order), seed)


def usual_match(seed: int = 1) -> Match:
    return Match.new(seed=seed)


def huge_match(seed: int = 1) -> Match:
    """120 squads a side on 144 by 108: the usual battlefield three by three, with a tenth lot of terrain."""
    usual, armies = field(None)
    corners = [(48.0 * x, 36.0 * y) for x in range(3) for y in range(3)]

    battlefield = Battlefield(
        size=(144, 108),
        zones=BySide((rectangle(0, 0, 52, 108),), (rectangle(92, 0, 144, 108),)),
        pieces=tuple(_moved(piece, *corner) for corner in (*corners, (24, 18)) for piece in usual.pieces),
        objectives=tuple((x + 48, y + 36 * row) for row in range(3) for x, y in usual.objectives),
        title="Ten times the size",
    )
    return between(BySide(_grown(armies.red, 120), _grown(armies.blue, 120)), battlefield, seed)


def vast_match(seed: int = 1) -> Match:
    """Standard armies on the usual battlefield, repeated to fill a table 256 inches square."""
    usual, armies = field(None, "league", "foundry")
    pieces = tuple(_moved(each, x, y) for each in usual.pieces for x in range(0, 209, 48) for y in range(0, 221, 36))
    return between(armies, replace(usual, size=(256, 256), pieces=pieces, source=""), seed)


def crowded_match(seed: int = 1) -> Match:
    usual, armies = field(None)
    return between(BySide(_grown(armies.red, MOST_SQUADS), _grown(armies.blue, MOST_SQUADS)), usual, seed)


def _moved(piece: Piece, x: float, y: float) -> Piece:
    rings = piece.shape.outline, *piece.shape.holes
    outline, *holes = (tuple((px + x, py + y) for px, py in ring) for ring in rings)
    return replace(piece, shape=Shape(outline, tuple(holes)))


def _grown(army: Army, squads: int) -> Army:
    units, left = [], squads
    for unit in army.units * squads:
        if unit.squads <= left:
            units.append(unit)
            left -= unit.squads
    return replace(army, units=tuple(units))
