"""A squad of the company as it is shown anywhere: its picture and rank, its experience, and its die if it falls."""

from collections.abc import Sequence

from game.campaign import terms
from game.campaign.company import Fate, Member
from game.ui import theme
from game.ui.armies.cards import draw_portrait
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.theme import Colour

Sign = tuple[str, str, Colour]
"""Words, and their icon."""
FATES: dict[Fate, Sign] = {
    "lost": ("Lost for good", "skull", theme.PENALTY),
    "scarred": ("Scarred", "scar", theme.PENALTY),
    "wounded": ("Wounded", "wound", theme.MARKER),
}


def draw_badge(ui: Ui, member: Member, box: Box, lost: bool = False) -> None:
    """Its picture, with a chevron for each rank."""
    box = box.centred(side := min(box.size), side)
    ui.rect(box, theme.mix(theme.WELL, theme.SIDE_SHADE.red, 0.2))
    draw_portrait(ui, member.plain, "red", box.inset(2))
    if lost:
        ui.rect(box, theme.faded(theme.WELL, 0.7))
        ui.icon("skull", box, theme.MUTED, side * 0.4)
    size = max(13, side * 0.26)
    for number in range(member.rank):
        chevron = Box(box.x + 1, box.bottom - size * (1 + 0.36 * number), size, size)
        ui.icon("chevron", chevron.move(0.5, 1), theme.INK)
        ui.icon("chevron", chevron, theme.CHOICE)


def draw_experience(ui: Ui, member: Member, row: Box, gained: int = 0) -> None:
    """A cell for each point, parted at each rank. What has just been `gained` is brighter and taller."""
    ranks = list(terms.RANKS.values())
    width = (row.w - 6 * (len(ranks) - 2)) / ranks[-1]
    for point in range(1, ranks[-1] + 1):
        cell, new = row.take_left(width, 6 * (point in ranks)), member.experience - gained < point <= member.experience
        colour = theme.CHOICE if new else theme.RULE if point <= member.experience else theme.LINE
        ui.rect(cell.centred(width - 2, 9 if new else 5), colour, None, 2)


def draw_die(ui: Ui, faces: Sequence[Fate], row: Box, rolled: int = 0) -> None:
    """What each face does to a fallen squad. Once one has been `rolled`, the others are dimmed."""
    for face, (fate, cell) in enumerate(zip(faces, row.columns(len(faces), 3), strict=True), 1):
        label, icon, colour = FATES[fate]
        lit = face == rolled if rolled else fate == "lost"
        ui.rect(cell, colour if lit else theme.WELL, None, 4)
        ui.icon(icon, cell, theme.INK if lit else theme.mix(colour, theme.WELL, 0.4 * bool(rolled)), 12)
        ui.tooltip(cell, f"A roll of {face}: {label.lower()}")
