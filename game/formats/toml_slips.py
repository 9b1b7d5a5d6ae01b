"""The slips that people make in TOML: the line as they typed it, and what to write instead."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator

_LONGEST_LINE = 400
_LOOKALIKES = str.maketrans("“”„«»″‘’\xa0\u202f\u3000\uff1d\uff0c−–", '""""""\'\'   =,--')
_VALUE_ENDS = r"(?=\s*(?:[,}\]#]|$))"
_SIGN = r"""\s*(?:\+|"|''?|%|(?i:in|inch|inches|pts?|points?)\.?)"""
_PIECES = re.compile(
    rf"""(?P<number>(?<![\w.])\d+(?:\.\d+)?){_SIGN}{_VALUE_ENDS}
    | (?P<equals>=\s*) (?P<whole>-?\d+),(?P<part>\d+) (?:{_SIGN})? {_VALUE_ENDS}
    | (?P<text>"[^"]*"|'[^']*'|\#.*)
    | (?P<before>[=\[,]\s*) (?P<bare>[^\s"'=,\[\]{{}}\#][^"=,\[\]{{}}\#]*?) {_VALUE_ENDS}""",
    re.VERBOSE,
)
_TRUTHS = {"true": "true", "yes": "true", "false": "false", "no": "false"}


def explained(text: str, error: tomllib.TOMLDecodeError) -> tuple[str, str]:
    """The place and the cause of an error in this text."""
    lines, cause = text.rstrip("\n").split("\n"), str(error).rpartition(" (at ")[0]
    if "\0" in text:
        return "", "this is not text that can be read; save it as UTF-8"
    number, column = _where(error) or (len(lines), 0)
    line = lines[min(number, len(lines)) - 1]
    place = f"line {number}, column {column}" if column else f"line {number}"
    if line.startswith("```"):
        return place, "this line of backticks came with a paste from a page; delete it, and the one at the end"
    typed = f"`{line.strip()[:_LONGEST_LINE]}` is not valid TOML{_lookalike(line[column - 1 : column])}"
    for mended in _mends(line.strip()) if len(line) <= _LONGEST_LINE else ():
        if _reads_past("\n".join([*lines[: number - 1], mended, *lines[number:], ""]), number):
            return place, f"{typed}; write `{mended}`"
    return place, f"{typed}: {cause[:1].lower()}{cause[1:120]}"


def without_sign(text: str) -> str | None:
    """The number meant by a text such as `4+`, `16"` or `2,5`."""
    found = re.fullmatch(rf"(\d{{1,6}}(?:[.,]\d\d?)?)(?:{_SIGN})?", text.strip().translate(_LOOKALIKES))
    return found[1].replace(",", ".") if found and found[1].replace(",", ".") != text else None


def escapes_undone(path: str) -> str:
    """A path as it was typed, where TOML took a backslash and the next letter for a tab or a new line."""
    return path.translate({ord(code): f"\\{letter}" for code, letter in zip("\b\t\n\f\r", "btnfr", strict=True)})


def _where(error: tomllib.TOMLDecodeError) -> tuple[int, int] | None:
    found = re.search(r"\(at line (\d+), column (\d+)\)$", str(error))
    return (int(found[1]), int(found[2])) if found else None


def _reads_past(text: str, line: int) -> bool:
    """Whether the text is sound as far as this line, so that only advice that works is given."""
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        return (_where(error) or (0, 0))[0] > line
    except (RecursionError, ValueError):
        return False
    return True


def _lookalike(letter: str) -> str:
    """A curly quote or a no-break space, pasted from a page, looks right and is not. So it is named."""
    named = "" if letter.isascii() or letter.isalpha() else unicodedata.name(letter, "")
    return f" (the character there is {named})" if named else ""


def _mends(line: str) -> Iterator[str]:
    """What the line may have been meant to be, the least changed first."""
    # A curly apostrophe or a dash inside a name is right, so the quotes round it are tried alone first.
    for plain in line, re.sub("[“”„]", '"', line), line.translate(_LOOKALIKES):
        plain = re.sub(r"^(//|;)", "#", re.sub(r"^([\w -]+?)\s*:\s*", r"\1 = ", plain))
        plain = re.sub(r"^\w+( \w+)+(?=\s*=)", lambda key: key[0].replace(" ", "_"), plain)
        plain = re.sub(r"\\+(?!\")", "/", plain)
        if re.search("[=[,] *[“”„«‘]|[”»’] *$", plain) and plain != line.translate(_LOOKALIKES):
            continue
        yield plain if plain.startswith("[") and "," not in plain else _PIECES.sub(_mended, plain)
        # An inch mark inside a text ends it.
        yield re.sub(r'(=\s*"[^"]*\d)"(?=[^"=]*")', r'\1\\"', plain)
        if found := re.fullmatch(r'([\w-]+\s*=\s*)"?([^"[{=]|[^"[{=][^=]*?)"?', plain):
            yield '{}"{}"'.format(found[1], found[2].replace('"', '\\"'))


def _mended(piece: re.Match[str]) -> str:
    if piece["equals"]:
        point = "" if len(piece["part"]) == 3 and piece["whole"] != "0" else "."
        return f"{piece['equals']}{piece['whole']}{point}{piece['part']}"
    if bare := piece["bare"]:
        return piece["before"] + _value(bare)
    return piece["number"] or piece["text"]


def _value(bare: str) -> str:
    if re.fullmatch(r"-?(\d+\.?\d*|\.\d+)", bare):
        return bare if re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", bare) else f"{float(bare):g}"
    return without_sign(bare) or _TRUTHS.get(bare.lower(), f'"{bare}"')
