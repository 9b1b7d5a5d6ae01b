"""What objectives, enemies and missions are called."""

from game.model.squad import Squad
from game.model.world import World


def objective_name(world: World, index: int) -> str:
    return world.plot.objectives[index].name or objective_letter(index)


def the_objective(world: World, index: int) -> str:
    """As a sentence has it."""
    return world.plot.objectives[index].name or f"objective {objective_letter(index)}"


def enemy_name(squad: Squad) -> str:
    """With its side, as both armies may have a squad of that name."""
    return f"{squad.side.title()}’s {squad.name}"


def objective_letter(index: int) -> str:
    return chr(ord("A") + index) if index < 26 else str(index + 1)


def mission_title(world: World) -> str:
    mission = world.plot.mission
    return mission.title or mission.name or world.battlefield.title or "Mission"
