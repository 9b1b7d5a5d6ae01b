"""Finds the file of an army, a faction, a ruleset or a theme from its name or its path."""

from pathlib import Path
from typing import NamedTuple

from game.formats.errors import BadInput, quoted, suggestion
from game.formats.folders import ASSETS, player_folder
from game.formats.given import path_of
from game.formats.installed import brought, check_reach, pack_around
from game.formats.kinds import FileKind, kind_of
from game.formats.letter_case import existing
from game.formats.toml_files import folded
from game.formats.toml_slips import escapes_undone
from game.model.ruleset import RULESETS


class Shelf(NamedTuple):
    """The shipped files of one kind, and the player's."""

    folder: str
    holds: FileKind
    key: str = "cards"
    """What a file that names one calls it."""
    built_in: tuple[str, ...] = ()
    """Names that need no file."""
    unlisted: str = ""
    """A folder of shipped files that are found by name, but never offered."""

    def shipped(self) -> dict[str, Path]:
        return by_name(ASSETS / self.folder)

    def behind(self) -> dict[str, Path]:
        return by_name(ASSETS / self.unlisted) if self.unlisted else {}

    def players_own(self) -> dict[str, Path]:
        return by_name(player_folder(self.folder))

    def added(self) -> list[Path]:
        """The player's own, and then those that packs bring."""
        return [*self.players_own().values(), *brought(self.holds)]

    def by_name(self) -> dict[str, Path]:
        """The added files. Of two with one name, the first has it."""
        return {folded(path.stem): path for path in reversed(self.added())}

    def find(self, name_or_path: str | Path, beside: Path | None = None) -> Path:
        """A shipped name comes first, then a path (relative to the file `beside`), then one of the player's names."""
        name = folded(text := str(name_or_path))
        if isinstance(name_or_path, str) and name in (shipped := self.shipped() | self.behind()):
            return shipped[name]
        if beside:
            check_reach(beside.parent, text, beside)
        if path := existing((beside.parent if beside else Path()) / path_of(text)):
            return path
        own = {} if beside and pack_around(beside) else self.by_name()
        if name in own:
            return own[name]
        if beside and (typed := escapes_undone(text)) != text:
            meant = typed.replace("\\", "/")
            cause = f'in `{self.key} = "{typed}"`, TOML takes a backslash for a code; write `{self.key} = "{meant}"`'
            raise BadInput(beside, self.key, cause)
        nearest = suggestion(text, (*self.built_in, *self.shipped(), *self.behind(), *own))
        cause = f"there is no such file, and no {self.holds} of that name; {nearest}"
        raise BadInput(beside, self.key, f"{quoted(text)}: {cause}") if beside else BadInput(text[:500], "", cause)

    def passed_over(self, name: str, beside: Path | None = None) -> list[str]:
        """A note for each file of the player's that this name would mean, if a shipped one did not come first."""
        if not (shipped := self.shipped().get(folded(name))):
            return []
        near = existing((beside.parent if beside else Path()) / f"{name}.toml")
        others = {path.resolve() for path in (near, self.players_own().get(folded(name))) if path} - {shipped}
        note = f"{quoted(name)} is the shipped {self.holds}; for your own, give its path: "
        return [f"{note}{path.as_posix()}" for path in sorted(others) if kind_of(path) == self.holds]


ARMIES = Shelf("armies", "army")
FACTIONS = Shelf("factions", "faction", unlisted="missions/cards")
HOUSE_RULES = Shelf("rulesets", "ruleset", "ruleset", tuple(RULESETS))
THEMES = Shelf("themes", "theme", "theme")


def by_name(folder: Path) -> dict[str, Path]:
    try:
        paths = sorted(folder.iterdir(), key=lambda path: path.stem)
    except (OSError, ValueError):
        return {}
    return {folded(path.stem): path for path in paths if path.suffix.lower() == ".toml"}
