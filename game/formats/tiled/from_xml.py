"""XML to a tree, within limits."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.formats.errors import quoted
from game.formats.tiled.faults import DEEPEST, MOST_CELLS, Budget, Fault

_ENDS_EARLY = {
    expat.errors.codes[message]
    for message in (
        expat.errors.XML_ERROR_NO_ELEMENTS,
        expat.errors.XML_ERROR_UNCLOSED_TOKEN,
        expat.errors.XML_ERROR_PARTIAL_CHAR,
        expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
    )
}


def parse_xml(text: str, kind: str, budget: Budget) -> Element:
    """The tree, whose root must be `kind`. A layer's `<tile>` elements become its text, as CSV, to save memory."""
    builder = TreeBuilder()
    opened: list[str] = []
    cells: list[str] = []
    begun = False

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal begun
        if tag == "tile" and opened and opened[-1] in ("data", "chunk"):
            cells.append(attributes.get("gid") or "0")
            opened.append("")
            if len(cells) > MOST_CELLS:
                raise Fault(f"a layer is past the limit of {MOST_CELLS:,} cells")
            return
        if not begun and tag != kind:
            raise Fault(f"this is not a Tiled {kind}: it begins with {quoted(f'<{tag}>')}")
        if len(opened) >= DEEPEST:
            raise Fault(f"the nesting is past the limit of {DEEPEST} levels")
        begun = True
        budget.spend(1, "elements")
        opened.append(tag)
        builder.start(tag, attributes)

    def end(tag: str) -> None:
        if opened.pop():
            element = builder.end(tag)
            if cells:
                element.text = ",".join(cells)
                cells.clear()

    def refuse(*_: object) -> None:
        raise Fault(f"this is not a Tiled {kind}: it declares an XML entity, which could swell past any limit")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    try:
        parser.Parse(text, True)
    except Fault as fault:
        raise Fault(fault.cause, f"line {parser.CurrentLineNumber}") from None
    except expat.ExpatError as error:
        if error.code in _ENDS_EARLY:
            cause = "the file is cut short" if begun else f"the file is cut short, or is not a Tiled {kind}"
        else:
            verdict = "the XML is broken" if begun else f"this is not a Tiled {kind}"
            cause = f"{verdict} ({expat.ErrorString(error.code)})"
        raise Fault(cause, f"line {error.lineno}") from None
    return builder.close()
