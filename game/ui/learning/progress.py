"""What the player has finished. It is kept with the settings."""

from game.formats.challenges import Challenge, Outcome
from game.formats.lessons import Lesson
from game.formats.settings import Settings


def lessons_done(settings: Settings) -> list[str]:
    return settings.recall("lessons done", list[str], [])


def finish_lesson(settings: Settings, lesson: Lesson) -> None:
    settings.remember("lessons done", sorted({*lessons_done(settings), lesson.name}))


def best_results(settings: Settings) -> dict[str, Outcome]:
    return settings.recall("challenges", dict[str, Outcome], {})


def record_result(settings: Settings, challenge: Challenge, outcome: Outcome) -> bool:
    """Returns whether it is the best so far."""
    results = best_results(settings)
    if better := challenge.name not in results or outcome > results[challenge.name]:
        settings.remember("challenges", results | {challenge.name: outcome})
    return better
