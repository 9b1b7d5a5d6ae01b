"""The dice: a seed and a count, so that a match repeats exactly on any machine and any Python."""

from msgspec import Struct

_MASK = 2**64 - 1


class ScriptError(Exception):
    """A position's scripted dice ran out, or name a face that the die lacks."""


class Dice(Struct, omit_defaults=True):
    seed: int = 0
    count: int = 0
    script: tuple[int, ...] | None = None
    """Every roll in order, when a position gives them."""

    def roll(self, number: int = 1, sides: int = 8) -> tuple[int, ...]:
        first = self.count
        self.count += number
        if self.script is None:
            stream = mix(self.seed)
            return tuple([mix(stream + index * 0x9E3779B97F4A7C15) % sides + 1 for index in range(first, self.count)])
        faces = self.script[first : self.count]
        for index, face in enumerate(faces, first + 1):
            if not 1 <= face <= sides:
                raise ScriptError(f"roll {index} is {face}, which a d{sides} does not have")
        if len(faces) < number:
            raise ScriptError(f"they ran out: roll {first + len(faces) + 1} should be a d{sides}")
        return faces

    def one(self, sides: int = 8) -> int:
        return self.roll(1, sides)[0]

    def copy(self) -> "Dice":
        return Dice(self.seed, self.count, self.script)

    @property
    def left(self) -> int | None:
        """How many scripted rolls are unused."""
        return None if self.script is None else len(self.script) - self.count


def mix(number: int) -> int:
    """Scramble any integer, even one of numpy's, into 64 bits, with SplitMix64's published constants."""
    number = (int(number) + 0x9E3779B97F4A7C15) & _MASK
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    number = (number ^ number >> 27) * 0x94D049BB133111EB & _MASK
    return number ^ number >> 31
