"""Files of cards: the shipped factions, and players' own."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, convert, defstruct, to_builtins
from msgspec.structs import replace

from game.formats.errors import BadInput, quoted, suggestion
from game.formats.given import path_of
from game.formats.installed import check_reach
from game.formats.kinds import expecting
from game.formats.letter_case import existing
from game.formats.pictures import known_picture
from game.formats.shelves import FACTIONS
from game.formats.toml_files import conform, folded, read_toml
from game.formats.toml_slips import escapes_undone
from game.model.cards import UNARMED, Card, Faction, Name, Text, Weapon
from game.rules.abilities.entry import Bearer
from game.rules.abilities.hooks import ABILITIES

SUPPLIES = "supplies"
"""The shipped cards that missions place and no army buys."""
SPARE_MINIATURES = ("bunker", "mast")
"""For a designer's own structures. Every other miniature has a shipped card."""


class _Heading(Struct):
    name: Name = ""
    text: Text = ""


def _abilities_of(bearer: Bearer) -> tuple[str, Any, tuple[()]]:
    keys: Any = tuple(key for key, ability in ABILITIES.items() if bearer in ability.goes_on)
    return "abilities", tuple[Literal[keys], ...], ()  # type: ignore[valid-type]


# The model's cards know no ability by name, so a file is read as cards that do.
_WeaponFile: Any = defstruct("_WeaponFile", [_abilities_of("weapon")], bases=(Weapon,), kw_only=True)
_WEAPONS = ("weapon", _WeaponFile), ("firefight_weapon", _WeaponFile | None, None)
_NO_UPGRADES = "upgrades", tuple[()], ()
_CardFile: Any = defstruct("_CardFile", [_abilities_of("card"), *_WEAPONS, _NO_UPGRADES], bases=(Card,), kw_only=True)


def load_faction(name_or_path: str | Path, beside: Path | None = None) -> Faction:
    """A faction by its name or its path. `beside` is the file that names it."""
    with expecting(path := FACTIONS.find(name_or_path, beside), "faction"):
        return _faction(path)


def _faction(path: Path) -> Faction:
    data = read_toml(path)
    heading = conform({key: value for key, value in data.items() if not isinstance(value, dict)}, _Heading, path)
    cards: dict[str, Card] = {}
    for key, table in data.items():
        if isinstance(table, dict):
            if folded(key) in cards:
                raise BadInput(path, f"[{key[:60]}]", "there are two cards of this name")
            cards[folded(key)] = _card(table, key, path)
    if not cards:
        raise BadInput(path, "", "there are no cards in it; each card is a table, such as [rifles]")
    return _with_pictures(Faction(heading.name or path.stem, heading.text.strip(), cards), path)


def _with_pictures(faction: Faction, path: Path) -> Faction:
    """A picture that cannot be used is only a warning, and the card keeps our art."""
    cards, warnings = {}, []
    for key, card in faction.cards.items():
        try:
            mark = card.picture.strip() and known_picture(picture_beside(path, card.picture.strip()))
        except BadInput as error:
            mark = ""
            warnings.append(f"[{key}], picture: {error.cause}")
        cards[key] = replace(card, picture=mark)
    return replace(faction, cards=cards, warnings=tuple(warnings))


def picture_beside(faction: Path, said: str) -> Path:
    check_reach(faction.parent, said, faction)
    # Looking on a network share would call on whichever machine the faction's author named.
    if not re.match(r"[\\/]{2}", said) and (path := existing(faction.parent / path_of(said))):
        return path
    hint = "; write / and not \\ in a path" if escapes_undone(said) != said else ""
    raise BadInput(faction, "", f"the picture {quoted(escapes_undone(said))} is missing{hint}")


def _value_of(table: dict[str, Any], key: str) -> object:
    return next((value for name, value in table.items() if folded(name) == key), None)


def _card(table: dict[str, Any], key: str, path: Path) -> Card:
    place = f"[{key[:60]}]"
    if _value_of(table, "upgrades") is not None:
        raise BadInput(path, f"{place}, upgrades", "only a campaign gives a squad upgrades (U1)")
    if folded(str(_value_of(table, "movement"))) == "static" and _value_of(table, "weapon") is None:
        table = {**table, "weapon": to_builtins(UNARMED)}
    card = convert(to_builtins(conform(table, _CardFile, path, place)), Card)
    if not card.weapon.range and not card.structure:
        raise BadInput(path, f"{place}, weapon", "the key 'range' is missing, or is 0")
    vehicle = card.vehicle or card.light_machine or card.structure
    if card.transport and not vehicle:
        raise BadInput(path, f"{place}, transport", "only a card with vehicle = true can carry squads (M5)")
    return replace(card, name=card.name.strip() or key[:200], vehicle=vehicle)


def unknown_miniatures(cards: Mapping[str, Card]) -> list[str]:
    """A warning for each card that names a miniature which the game lacks."""
    known = miniatures()
    return [
        f"[{key}], miniature: {quoted(card.miniature)} is not known, so its stats choose one; {suggestion(name, known)}"
        for key, card in cards.items()
        if (name := card.miniature.strip().lower()) and name not in known
    ]


@cache
def miniatures() -> list[str]:
    names = *FACTIONS.shipped(), SUPPLIES
    carded = {card.miniature for name in names for card in load_faction(name).cards.values()}
    return sorted(carded.union(SPARE_MINIATURES))


def card_key(faction: Faction, name: str, path: Path, place: str) -> str:
    """The key of the card that a file calls `name`: by its key, or else by its printed name."""
    keys = {folded(card.name): key for key, card in faction.cards.items()} | {key: key for key in faction.cards}
    if folded(name) not in keys:
        raise BadInput(path, place, f"there is no card {quoted(name)}; {suggestion(name, faction.cards)}")
    return keys[folded(name)]
