"""The loop's sleep between frames."""

import time

import pygame

_LONGEST_NAP = 0.25
"""Python cannot answer Ctrl+C while pygame waits."""


def next_event(seconds: float) -> pygame.Event:
    """The next event, or NOEVENT if none comes in that time, which may be infinite."""
    deadline = time.perf_counter() + seconds
    while (left := deadline - time.perf_counter()) > 0:
        if (event := pygame.event.wait(max(1, round(min(left, _LONGEST_NAP) * 1000)))).type != pygame.NOEVENT:
            return event
    return pygame.Event(pygame.NOEVENT)
