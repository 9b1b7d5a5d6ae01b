import pytest

from game.analysis import highlights
from game.analysis.review.chances import Forecast


@pytest.fixture(autouse=True)
def quick_chances(monkeypatch):
    """A stand-in for the end screen's forecast, which takes seconds and has tests of its own."""

    def swaying(timeline, progress):
        return [Forecast(0.3 + 0.1 * (moment % 5), 0) for moment in range(timeline.last + 1)]

    monkeypatch.setattr(highlights, "forecast", swaying)
