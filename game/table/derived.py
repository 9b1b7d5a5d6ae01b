"""Remembers what is worked out from a table or a ground for just as long as that lives."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, TypeVar, cast


class Source:
    def __init__(self) -> None:
        self.derived: dict[object, Callable[..., Any]] = {}


F = TypeVar("F", bound=Callable[..., Any])


def derived(most: int) -> Callable[[F], F]:
    """As `lru_cache`, but held by the first argument. A module's own cache would keep every past table alive."""

    def decorate(work: F) -> F:
        def recall(source: Source, *arguments: object) -> Any:
            if work not in source.derived:
                source.derived[work] = lru_cache(most)(partial(work, source))
            return source.derived[work](*arguments)

        return cast(F, recall)

    return decorate
