"""Limits on XML and HTML, which are checked before a tree is built."""

from xml.parsers import expat

from app.core.errors import Problem

MAX_DEPTH = 40
MAX_ELEMENTS = 2_000_000


def refuse_deep_or_vast(xml: str | bytes) -> None:
    """Raises ExpatError if the XML is broken."""
    depth = elements = 0

    def opened(*_: object) -> None:
        nonlocal depth, elements
        depth += 1
        elements += 1
        if depth > MAX_DEPTH:
            raise Problem("The file's tags are nested more than %(limit)s deep.", limit=MAX_DEPTH)
        if elements > MAX_ELEMENTS:
            raise too_much()

    def closed(_: str) -> None:
        nonlocal depth
        depth -= 1

    def entity_defined(*_: object) -> None:
        raise Problem("The XML defines entities of its own, which Moodle's files never do.")

    parser = expat.ParserCreate()
    parser.ordered_attributes = True
    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    parser.EntityDeclHandler = entity_defined
    parser.Parse(xml, True)


def too_much() -> Problem:
    return Problem("The file holds too much to be read at once. Split it.")
