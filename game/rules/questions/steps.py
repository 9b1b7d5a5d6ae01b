"""Answers that take long to find. Each is a generator that yields often, so that a screen can spread it over frames."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]


def at_once(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            answer: T = finished.value
            return answer
