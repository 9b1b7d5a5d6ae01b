"""The two sides, and pairs of values that have one for each."""

from collections.abc import Iterator
from typing import Generic, Literal, TypeVar

from msgspec import Struct

Side = Literal["red", "blue"]
SIDES: tuple[Side, Side] = ("red", "blue")

T = TypeVar("T")


def other(side: Side) -> Side:
    return "blue" if side == "red" else "red"


class BySide(Struct, Generic[T], frozen=True, forbid_unknown_fields=True):
    red: T
    blue: T

    def __getitem__(self, side: Side) -> T:
        return self.red if side == "red" else self.blue

    def __iter__(self) -> Iterator[T]:
        """Red's, then blue's. Python would otherwise ask `__getitem__` for 0, 1, 2 and so on for ever."""
        return iter((self.red, self.blue))

    def but(self, side: Side, value: T) -> "BySide[T]":
        return BySide(value, self.blue) if side == "red" else BySide(self.red, value)
