"""An upgrade's words, written from its data, so that the card cannot say one thing and do another."""

from collections.abc import Iterator

from game.model.upgrades import Circumstance, Edge, Occasion, Upgrade
from game.rules.abilities.hooks import ABILITIES
from game.rules.phrases import counted, signed

_OCCASIONS: dict[Occasion, str] = {
    "shot": "its shots",
    "charge": "its blows when it charges",
    "defence": "its blows when it is charged",
    "guard": "its fire at a charger",
    "shot_at": "shots at it",
    "charged": "a charger's blows at it",
    "guarded": "fire at it as it charges",
}
_CIRCUMSTANCES: dict[Circumstance, tuple[str, str]] = {
    "moved": ("after moving", "on the move"),
    "still": ("before moving", "from a standstill"),
    "close": ("at close range", "from close range"),
    "far": ("beyond close range", "from beyond close range"),
    "long": ("at long range", "from long range"),
    "cover": ("against cover", "in cover"),
    "open": ("against a target in the open", "in the open"),
    "pinned": ("against a Suppressed squad", "while it is Suppressed"),
    "vehicle": ("against a vehicle", "if it is a vehicle"),
    "infantry": ("against infantry", "if it is infantry"),
    "flyer": ("against a flyer", "if it is a flyer"),
}
"""Of the bearer's attack, and of an attack on the bearer."""


def meaning_of(upgrade: Upgrade, briefly: bool = False) -> str:
    """`briefly` is for a card, which explains the abilities that it has."""
    sentences = [*map(_edge, upgrade.edges), *_grants(upgrade, briefly), ", ".join(_figures(upgrade))]
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences if each)


def _edge(edge: Edge) -> str:
    suffered = edge.on in ("shot_at", "charged", "guarded")
    changes = (
        edge.hit and f"{signed(edge.hit)} to hit",
        edge.dice and _dice(edge.dice),
        edge.power and f"{signed(edge.power)} power",
        edge.sustained and "misses are rolled once more",
        edge.ignores and {"cover": "cover is ignored", "long": "no −1 for long range"}[edge.ignores],
    )
    attacks = " ".join((_OCCASIONS[edge.on], *(_CIRCUMSTANCES[each][suffered] for each in edge.when)))
    return f"{attacks}: {', '.join(each for each in changes if each)}"


def _grants(upgrade: Upgrade, briefly: bool) -> Iterator[str]:
    for ability in (ABILITIES[key] for key in upgrade.grants if key in ABILITIES):
        summary = ability.worded(ability.summary)
        yield f"gains {ability.name}" + ("" if briefly else f": {summary[0].lower()}{summary[1:]}")
    if upgrade.hovers:
        yield "it hovers: a Move goes 9″, over water and rough ground, but into no building"
    if upgrade.ram:
        yield f"it may charge, with {counted(upgrade.ram, 'die', 'dice')}"


def _figures(upgrade: Upgrade) -> Iterator[str]:
    figures = (
        (upgrade.speed, f"{signed(upgrade.speed)}″ a Move"),
        (upgrade.range, f"{signed(upgrade.range)}″ range"),
        (upgrade.dice, _dice(upgrade.dice)),
        (upgrade.power, f"{signed(upgrade.power)} power"),
        (upgrade.armor, f"armor {'better' if upgrade.armor > 0 else 'worse'} by {abs(upgrade.armor)}"),
        (upgrade.stamina, f"{signed(upgrade.stamina)} stamina"),
        (upgrade.nerve, f"stamina tests are {abs(upgrade.nerve)} {'easier' if upgrade.nerve > 0 else 'harder'}"),
        (upgrade.sr, f"{signed(upgrade.sr)} SR"),
        (upgrade.orders, f"its orders carry {abs(upgrade.orders)}″ {'more' if upgrade.orders > 0 else 'less'}"),
        (upgrade.energy, f"{signed(upgrade.energy)} energy"),
        (upgrade.transport, f"{signed(upgrade.transport)} squad carried"),
    )
    return (text for value, text in figures if value)


def _dice(number: int) -> str:
    return f"{signed(number)} {'die' if abs(number) == 1 else 'dice'}"
