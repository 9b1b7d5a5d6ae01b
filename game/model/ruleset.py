"""Rulesets: a switch for each ruling of ours that can be played another way. A switch is its one entry here."""

from typing import Annotated, Any, Literal, NamedTuple, get_type_hints

from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.model.cards import Name


class ChoiceSwitch(NamedTuple):
    rule: str
    title: str
    sentences: dict[str, str]
    """For each value."""


class NumberSwitch(NamedTuple):
    rule: str
    title: str
    sentence: str
    """With braces for the value."""
    least: int
    most: int

    @property
    def limits(self) -> Meta:
        return Meta(ge=self.least, le=self.most)


Switch = ChoiceSwitch | NumberSwitch

_SHORT_GO = ChoiceSwitch(
    "A1",
    "Short goes",
    {
        "any": "A go may be ended after any unit.",
        "outnumbered": "A go may be ended early only while the enemy has at least three more units yet to act.",
    },
)
_INITIATIVE = ChoiceSwitch(
    "G3",
    "Initiative",
    {"roll": "The roll's winner goes first.", "choice": "The roll's winner chooses who goes first."},
)
_TIED_OBJECTIVE = ChoiceSwitch(
    "G4",
    "Tied objectives",
    {
        "nobody": "With equal numbers at an objective, nobody holds it.",
        "initiative": "With equal numbers at an objective, the side that has the initiative holds it.",
    },
)
_SCATTER = ChoiceSwitch(
    "D3",
    "Scatter",
    {
        "back": "A squad that would come down on an illegal spot comes back along its line.",
        "nearest": "A squad that would come down on an illegal spot takes the nearest legal one.",
    },
)
_DROP = ChoiceSwitch(
    "D3",
    "Drops",
    {
        "squads": "Each squad aims and scatters by itself.",
        "unit": "A unit aims once, anywhere, and scatters once. If any squad lands in terrain, none may fire.",
    },
)
_LANDING = ChoiceSwitch(
    "D5",
    "After a drop",
    {
        "spent": "A unit that drops is not activated that turn.",
        "ready": "A unit that drops, and neither fires nor unloads as it lands, is activated later that turn.",
    },
)
_FIRE_AT_CHARGER = ChoiceSwitch(
    "F3",
    "Fire at a charger",
    {
        "always": "A target that may fire at its charger always does.",
        "choice": "A target that may fire at its charger is asked whether it will.",
    },
)
_FIREFIGHT_COVER = ChoiceSwitch(
    "F4",
    "Firefight cover",
    {
        "defender": "In a firefight, only the defender has cover.",
        "both": "In a firefight, the charger also has the cover of the pieces that it is in.",
    },
)
_UNITS = ChoiceSwitch(
    "C1",
    "Units",
    {
        "fixed": "Units stay as they were bought, and each unit's squads act alike.",
        "free": "Every squad is a unit of its own. Any three make a go, and must act alike.",
    },
)
_GROUP_SR = ChoiceSwitch(
    "P3",
    "A group's SR",
    {
        "example": "A group's SR is its card's plus its models, less 1: three of SR 2 have 4.",
        "sentence": "A group's SR is its card's plus its models: three of SR 2 have 5.",
    },
)
_HOLDING_RANGE = NumberSwitch(
    "G4", "Holding range", "A squad within {:g}″ of an objective counts towards holding it.", 1, 12
)
_REGROUP = NumberSwitch("S4", "Regroup", "Regroup removes markers: up to {:g}.", 1, 10)


class Ruleset(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The defaults are `first`, so a save from before a switch existed has it as it was then played."""

    name: Name = "first"
    short_go: Annotated[Literal["any", "outnumbered"], _SHORT_GO] = "any"
    initiative: Annotated[Literal["roll", "choice"], _INITIATIVE] = "roll"
    tied_objective: Annotated[Literal["nobody", "initiative"], _TIED_OBJECTIVE] = "nobody"
    scatter: Annotated[Literal["back", "nearest"], _SCATTER] = "back"
    drop: Annotated[Literal["squads", "unit"], _DROP] = "squads"
    landing: Annotated[Literal["spent", "ready"], _LANDING] = "spent"
    fire_at_charger: Annotated[Literal["always", "choice"], _FIRE_AT_CHARGER] = "always"
    firefight_cover: Annotated[Literal["defender", "both"], _FIREFIGHT_COVER] = "defender"
    units: Annotated[Literal["fixed", "free"], _UNITS] = "fixed"
    group_sr: Annotated[Literal["example", "sentence"], _GROUP_SR] = "example"
    holding_range: Annotated[float, _HOLDING_RANGE, _HOLDING_RANGE.limits] = 3
    regroup: Annotated[int, _REGROUP, _REGROUP.limits] = 2

    @property
    def switches(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if key in SWITCHES}

    def sentence(self, key: str) -> str:
        """What a switch means as it is set here."""
        switch, value = SWITCHES[key], getattr(self, key)
        return switch.sentences[value] if isinstance(switch, ChoiceSwitch) else switch.sentence.format(value)


SWITCHES: dict[str, Switch] = {
    key: entry
    for key, hint in get_type_hints(Ruleset, include_extras=True).items()
    for entry in hint.__metadata__
    if isinstance(entry, Switch)
}

FIRST = Ruleset()
STANDARD = Ruleset(
    name="standard",
    short_go="outnumbered",
    initiative="choice",
    tied_objective="initiative",
    scatter="nearest",
    landing="ready",
)
SOURCE = Ruleset(name="source", drop="unit", fire_at_charger="choice", firefight_cover="both", units="free")
RULESETS = {each.name: each for each in (STANDARD, SOURCE, FIRST)}
