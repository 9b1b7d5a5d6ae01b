"""Saves: one JSON file with a match's scenario, its history and a checksum. See docs/saves.md."""

import hashlib
import json
import math
import re
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from game.formats.errors import BadInput, quoted
from game.formats.files import MIB, decode, read_bytes, write_atomically
from game.formats.save_checks import Inconsistent, folded_world
from game.formats.save_layout import About, SaveFile
from game.formats.save_maps import as_saved, with_path
from game.formats.save_upgrades import UPGRADES
from game.model.commands import NotationError, parse
from game.model.events import EVENTS
from game.model.scenario import Scenario
from game.rules.battle import Battle, Step

FORMAT = "base-contact save"
VERSION = 2
LARGEST = 64 * MIB

T = TypeVar("T")

_AnyEvent: Any = reduce(or_, EVENTS)
_Entry: Any = msgspec.defstruct("_Entry", [("command", str | None), ("events", tuple[_AnyEvent, ...])])
_NOT_A_SAVE = "this is not a Base Contact save"


class Saved(NamedTuple):
    battle: Battle
    about: About


class _Text(NamedTuple):
    """One value as the file shows it, and in the one spelling that the checksum covers."""

    shown: bytes
    canonical: bytes


class Writer:
    """Turns a battle into a file's bytes. It remembers what it has spelt, so a later save of the match is quick."""

    def __init__(self) -> None:
        self._scenario: tuple[Scenario, _Text] | None = None
        self._steps: list[tuple[Step, _Text]] = []

    def encode(self, battle: Battle, about: About) -> bytes:
        parts = {
            "format": _spelt(FORMAT),
            "version": _spelt(VERSION),
            "about": _spelt(about),
            "dice": _spelt(battle.dice),
            "scenario": self._once(battle.scenario),
            "history": self._history(battle.history),
        }
        canonical = b",".join(b'"%s":%s' % (key.encode(), parts[key].canonical) for key in sorted(parts))
        lines = [b'"%s": %s' % (key.encode(), text.shown) for key, text in parts.items()]
        lines.insert(2, b'"checksum": "%s"' % _digest(b"{%s}" % canonical).encode())
        return b"{%s}\n" % b",\n".join(lines)

    def write(self, path: Path, battle: Battle, about: About) -> None:
        """Replace the file in one step. Raises `BadInput` if it cannot be written, and leaves any earlier one whole."""
        if len(data := self.encode(battle, about)) > LARGEST:
            raise BadInput(path, "", f"the match is too large to save: the limit is {LARGEST // MIB} MiB")
        write_atomically(path, data)

    def _once(self, scenario: Scenario) -> _Text:
        if self._scenario is None or self._scenario[0] is not scenario:
            self._scenario = scenario, _spelt(asdict(scenario) | {"battlefield": as_saved(scenario.battlefield)})
        return self._scenario[1]

    def _history(self, history: list[Step]) -> _Text:
        pairs = enumerate(zip(history, self._steps, strict=False))
        del self._steps[next((number for number, (step, kept) in pairs if step is not kept[0]), len(history)) :]
        for step in history[len(self._steps) :]:
            self._steps.append((step, _spelt({"command": step.command and str(step.command), "events": step.events})))
        shown = b",\n".join([text.shown for _, text in self._steps])
        return _Text(b"[\n%s]" % shown, b"[%s]" % b",".join([text.canonical for _, text in self._steps]))


def checksum(content: dict[str, Any]) -> str:
    """Of a parsed save. It is the same however the file is laid out."""
    covered = {key: value for key, value in content.items() if key != "checksum"}
    return _digest(_spelt(covered).canonical)


def plain(value: object) -> Any:
    """As JSON holds it, with each whole number an int."""
    return json.loads(json.dumps(msgspec.to_builtins(value)), parse_float=_number)


def is_save(path: Path) -> bool:
    """Whether the file is meant as a save, sound or not, and so is neither a map nor a position."""
    named = path.suffix.lower() == ".json"
    try:
        text = decode(read_bytes(path, LARGEST)).lstrip()
    except BadInput:
        return named
    if text.startswith("{"):
        return FORMAT in text or (path.suffix.lower() != ".tmj" and '"layers"' not in text)
    return named and not re.search(r"(?im)^\s*cards\s*=", text)


def read_save(path: Path) -> Saved:
    """The match as it was saved. No command is run again. Raises `BadInput` with the cause if it is refused."""
    return parse_save(decode(read_bytes(path, LARGEST)), path)


def parse_save(text: str, path: Path) -> Saved:
    """`path` is the file that the text is from."""
    content = _content(text.strip(), path)
    layout = _converted(content, SaveFile, path)
    history = []
    for number, entry in enumerate(_converted(content.get("history"), list[_Entry], path, "history")):
        try:
            history.append(Step(None if entry.command is None else parse(entry.command), entry.events))
        except NotationError as error:
            raise BadInput(path, f"history, step {number}", f"the save is damaged: {error}") from None
    scenario, dice = replace(layout.scenario, battlefield=with_path(layout.scenario.battlefield)), layout.dice
    try:
        if dice.count < 0 or (dice.left or 0) < 0:
            raise Inconsistent("dice", "the count of rolls is impossible")
        return Saved(Battle(folded_world(scenario, history), dice, history), layout.about)
    except Inconsistent as fault:
        raise BadInput(path, fault.place, f"the save is damaged: {fault.cause}") from None


def _content(text: str, path: Path) -> dict[str, Any]:
    """The file's JSON, found whole and brought up to today's version."""
    if not text.strip("\0"):
        raise BadInput(path, "", "the file is empty")
    if FORMAT not in text:
        cut = f'{{"format": "{FORMAT}'.startswith(text)
        raise BadInput(path, "", "the save is cut short" if cut else _NOT_A_SAVE)
    try:
        content: dict[str, Any] = json.loads(text, parse_float=_number, parse_constant=_number)
    except json.JSONDecodeError as error:
        cut = text.count("{") > text.count("}") and text.count("\n", error.pos) == 0
        cause = "the save is cut short" if cut else f"the save is damaged: it is not valid JSON ({error.msg})"
        raise BadInput(path, f"line {error.lineno}", cause) from None
    except (ValueError, RecursionError):
        raise BadInput(path, "", "the save is damaged: it has an impossible number, or is nested too deeply") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise BadInput(path, "", _NOT_A_SAVE)
    version = content.get("version")
    if type(version) is not int or version < 1:
        raise BadInput(path, "version", f"{quoted(version)} is not a version of the save format")
    if version > VERSION:
        cause = f"the save is too new: it has format version {version}, and this release reads up to {VERSION}"
        raise BadInput(path, "version", f"{cause}. Update the game to open it")
    try:
        whole = content.get("checksum") == checksum(content)
    except RecursionError:
        whole = False
    if not whole:
        raise BadInput(path, "checksum", "the save was edited or damaged after it was written")
    try:
        for older in range(version, VERSION):
            content = UPGRADES[older](content)
    except (LookupError, TypeError, AttributeError):
        raise BadInput(path, "", f"the save is damaged: it is not laid out as format {version} is") from None
    return content


def _converted(data: object, kind: type[T], path: Path, place: str = "") -> T:
    try:
        return msgspec.convert(data, kind)
    except (msgspec.ValidationError, ValueError) as error:
        cause, _, where = str(error).partition(" - at `$")
        raise BadInput(path, f"{place}{where}".strip(".`")[:120], f"the save is damaged: {cause[:120]}") from None


def _spelt(value: object) -> _Text:
    # The standard library spells numbers alike in every release, which the checksum relies on.
    data = plain(value)
    shown, canonical = (json.dumps(data, separators=(",", ":"), sort_keys=sort) for sort in (False, True))
    return _Text(shown.encode(), canonical.encode())


def _number(text: str) -> float:
    """24.0 is 24, as many a JSON tool rewrites it."""
    if not math.isfinite(value := float(text)):
        raise ValueError(text)
    return int(value) if value.is_integer() else value


def _digest(canonical: bytes) -> str:
    return f"sha256:{hashlib.sha256(canonical).hexdigest()}"
