"""The rulesets that a player can choose from, each with a line on what it is."""

from pathlib import Path
from typing import NamedTuple

from game.formats.errors import BadInput
from game.formats.installed import pack_around
from game.formats.rulesets import house_rules
from game.model.ruleset import FIRST, RULESETS, SOURCE, STANDARD, SWITCHES, Ruleset

_OURS = {
    STANDARD: "Full goes, and the roll’s winner chooses who starts.",
    SOURCE: "As near to the letter of Trilaterum’s errata as we can come.",
    FIRST: "The game as it was first released.",
}


class OfferedRuleset(NamedTuple):
    source: str
    """One of our names, or a file's path, or empty for a map's own."""
    ruleset: Ruleset

    @property
    def label(self) -> str:
        name = self.ruleset.name.strip() or "unnamed"
        if self.ruleset in _OURS:
            return name
        whose = "the map’s" if not self.source else "pack" if pack_around(Path(self.source)) else "yours"
        return f"{name} ({whose})"


def offers() -> tuple[list[OfferedRuleset], list[BadInput]]:
    """Ours and then the player's, and the fault of each file that cannot be read."""
    files = house_rules()
    own = [OfferedRuleset(str(path), each) for path, each in files.items() if isinstance(each, Ruleset)]
    faults = [each for each in files.values() if isinstance(each, BadInput)]
    return [*(OfferedRuleset(*each) for each in RULESETS.items()), *own], faults


def differences(ruleset: Ruleset, base: Ruleset) -> list[str]:
    return [key for key, value in ruleset.switches.items() if value != base.switches[key]]


def summary(ruleset: Ruleset) -> str:
    """House rules are told by how they differ from the nearest of ours."""
    if ruleset in _OURS:
        return _OURS[ruleset]
    base = min(_OURS, key=lambda each: len(differences(ruleset, each)))
    changed = ", ".join(SWITCHES[key].title for key in differences(ruleset, base))
    return f"Like {base.name}, but for: {changed}." if changed else f"The same as {base.name}."
