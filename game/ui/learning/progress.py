"""What the player has finished. It is kept with the settings."""

from game.formats.challenges import Challenge, ChallengeResult
from game.formats.lessons import Lesson
from game.formats.settings import BEST_RESULTS, LESSONS_DONE, Settings

ENOUGH_LESSONS = 4
"""To go on to a Quick Battle, where even the recruit charges."""


def lessons_done(settings: Settings) -> list[str]:
    return settings.recall(LESSONS_DONE, list[str], [])


def finish_lesson(settings: Settings, lesson: Lesson) -> None:
    settings.remember(LESSONS_DONE, sorted({*lessons_done(settings), lesson.name}))


def best_results(settings: Settings) -> dict[str, ChallengeResult]:
    return settings.recall(BEST_RESULTS, dict[str, ChallengeResult], {})


def record_result(settings: Settings, challenge: Challenge, outcome: ChallengeResult) -> bool:
    """Returns whether it is the best so far."""
    results = best_results(settings)
    if better := challenge.name not in results or outcome > results[challenge.name]:
        settings.remember(BEST_RESULTS, results | {challenge.name: outcome})
    return better
