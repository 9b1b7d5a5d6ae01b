"""Rulesets, by name or from a TOML file of house rules. See docs/rulesets.md."""

from pathlib import Path
from typing import Any

import tomli_w
from msgspec.structs import asdict, replace

from game.formats.errors import BadInput, quoted, suggestion
from game.formats.files import write_atomically
from game.formats.kinds import expecting
from game.formats.shelves import HOUSE_RULES
from game.formats.toml_files import conform, folded, read_toml
from game.model.ruleset import FIRST, RULESETS, Ruleset


def load_ruleset(name_or_path: str | Path, beside: Path | None = None) -> Ruleset:
    """One of ours, else a path (relative to the file `beside`), else the name of one in the player's folder."""
    if isinstance(name_or_path, str) and folded(name_or_path) in RULESETS:
        return RULESETS[folded(name_or_path)]
    with expecting(path := HOUSE_RULES.find(name_or_path, beside), "ruleset"):
        return ruleset_from(read_toml(path), path, name=path.stem[:200])


def ruleset_from(table: dict[str, Any], path: Path, place: str = "", name: str = "house rules") -> Ruleset:
    """What the table leaves out is as in the ruleset that it is `like`."""
    like = next((value for key, value in table.items() if folded(key) == "like"), FIRST.name)
    if (base := RULESETS.get(folded(str(like)))) is None:
        cause = f"{quoted(like)} is not known; {suggestion(str(like), RULESETS)}"
        raise BadInput(path, ", ".join(filter(None, (place, "like"))), cause)
    given = {folded(key) for key in table}
    rest = {key: value for key, value in (asdict(base) | {"name": name}).items() if key not in given}
    file = conform(rest | table, _File, path, place)
    ruleset = Ruleset(name=file.name.strip() or name, **file.switches)
    # Reports and the screen name the ruleset, so house rules must not pass for one of ours.
    if (namesake := RULESETS.get(folded(ruleset.name))) and namesake.switches != ruleset.switches:
        return replace(ruleset, name=f"{ruleset.name}, changed")
    return ruleset


class _File(Ruleset, frozen=True, kw_only=True):
    like: str = ""


def house_rules() -> dict[Path, Ruleset | BadInput]:
    """The files in the player's `rulesets` folder and in packs, each with its ruleset or its fault."""

    def read(path: Path) -> Ruleset | BadInput:
        try:
            return load_ruleset(path)
        except BadInput as fault:
            return fault

    return {path: read(path) for path in HOUSE_RULES.added()}


def write_ruleset(path: Path, ruleset: Ruleset) -> None:
    """With every switch, so that it plays the same whatever becomes of `standard`."""
    write_atomically(path, tomli_w.dumps(asdict(ruleset)).encode())
