"""Section L: sight (L2) and cover (L3)."""

from game.model.squad import Squad
from game.table.table import Table
from game.table.terrain import Cover, Piece

FIRING_OVER = 1.0
"""A piece this near the shooter gives its target no cover."""

COVERS: tuple[Cover, ...] = ("none", "light", "heavy")


def blocker(table: Table, one: Squad, other: Squad) -> Piece | None:
    """A piece that blocks the sight between two squads."""
    if one.card.flies or other.card.flies:
        return None
    for index in table.pieces_crossed(one.at, other.at):
        piece = table.pieces[index]
        if piece.blocks_sight and index not in table.pieces_at(one.at) and index not in table.pieces_at(other.at):
            return piece
    return None


def cover_where_it_stands(table: Table, squad: Squad) -> Cover:
    """The best cover among the pieces that the squad is in: at least light, if it dropped into one (D5)."""
    if squad.card.flies or not (inside := table.pieces_at(squad.at)):
        return "none"
    return _best("light" if squad.sheltered else "none", *(table.pieces[index].cover for index in inside))


def cover(table: Table, shooter: Squad, target: Squad) -> Cover:
    best = cover_where_it_stands(table, target)
    if shooter.card.flies or target.card.flies:
        return best
    for index in table.pieces_crossed(shooter.at, target.at):
        better = table.pieces[index].cover
        if COVERS.index(better) > COVERS.index(best) and index not in table.pieces_near(
            shooter.at, shooter.radius + FIRING_OVER
        ):
            best = better
    return best


def in_building(table: Table, squad: Squad) -> bool:
    return any(table.pieces[index].kind == "building" for index in table.pieces_at(squad.at))


def _best(*covers: Cover) -> Cover:
    return max(covers, key=COVERS.index)
