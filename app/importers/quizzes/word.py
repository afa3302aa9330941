"""The paragraphs of a Word document, with the numbers and letters that Word puts before them by itself."""

import posixpath
from collections.abc import Iterator, Mapping
from html import escape
from string import ascii_lowercase
from xml.etree.ElementTree import XML, Element, ParseError

from app.data.opening import cut_off
from app.importers.quizzes.mathml import SIGNS
from app.importers.quizzes.styled import OBJECT, Run, Styled

DOCUMENT = "word/document.xml"
_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_EQUATIONS = {
    "f": r"\frac{<num>}{<den>}",
    "sSub": "{<e>}_{<sub>}",
    "sSup": "{<e>}^{<sup>}",
    "sSubSup": "{<e>}_{<sub>}^{<sup>}",
    "rad": r"\sqrt[<deg>]{<e>}",
    "nary": "<chr>_{<sub>}^{<sup>}{<e>}",
    "func": r"\operatorname{<fName>}{<e>}",
    "limLow": r"\mathop{<e>}\limits_{<lim>}",
    "limUpp": r"\mathop{<e>}\limits^{<lim>}",
    "bar": r"\overline{<e>}",
}
_ACCENTS = {"\u0303": r"\tilde", "\u0305": r"\bar", "\u20d7": r"\vec", "\u0307": r"\dot"}


def lines_of(parts: Mapping[str, bytes]) -> list[str]:
    """A picture's address in them is the name of its part."""
    try:
        document, numbering, styles, links = (
            XML(parts.get(f"word/{name}", b"<none/>"))
            for name in ("document.xml", "numbering.xml", "styles.xml", "_rels/document.xml.rels")
        )
    except ParseError:
        raise cut_off() from None
    targets = {
        link.get("Id", ""): posixpath.normpath(posixpath.join("word", link.get("Target", ""))).lstrip("/")
        for link in links
    }
    lists = {_attribute(it, "styleId"): it.find("{*}pPr/{*}numPr") for it in styles.findall("{*}style")}
    numbered = _numbered_lists(numbering)
    lines: list[str] = []
    questions = options = 0
    for paragraph in _paragraphs(document):
        runs, label = list(_runs(paragraph, targets)), ""
        if (place := paragraph.find("{*}pPr/{*}numPr")) is None:
            place = lists.get(_value(paragraph, "{*}pPr/{*}pStyle"))
        if not any(run.text.strip() for run in runs):
            pass
        elif place is None or _value(place, "{*}numId") in ("", "0"):
            options = 0
        elif _value(place, "{*}numId") in numbered and _value(place, "{*}ilvl") in ("", "0"):
            questions, options = questions + 1, 0
            label = f"{questions}. "
        else:
            label = f"{ascii_lowercase[options % len(ascii_lowercase)]}) "
            options += 1
        lines += _broken([Run(label), *runs])
    return lines


def _numbered_lists(numbering: Element) -> set[str]:
    """Those whose outer level has numbers, and not letters or bullets."""
    formats = {
        _attribute(kind, "abstractNumId"): _value(kind, "{*}lvl/{*}numFmt")
        for kind in numbering.findall("{*}abstractNum")
    }
    return {
        _attribute(used, "numId")
        for used in numbering.findall("{*}num")
        if formats.get(_value(used, "{*}abstractNumId"), "").startswith(("decimal", "hindiNumbers"))
    }


def _paragraphs(element: Element) -> Iterator[Element]:
    for child in element:
        if _name(child) == "p":
            yield child
        else:
            yield from _paragraphs(child)


def _broken(runs: list[Run]) -> list[Styled]:
    lines: list[list[Run]] = [[]]
    for run in runs:
        if run.text == "\n":
            lines.append([])
        else:
            lines[-1].append(run)
    return [Styled.of(line) for line in lines]


def _runs(element: Element, targets: Mapping[str, str], tags: tuple[str, ...] = ()) -> Iterator[Run]:
    for child in element:
        match name := _name(child):
            case "t":
                yield Run(child.text or "", tags)
            case "tab" | "br" | "cr" | "noBreakHyphen":
                yield Run(_SIGNS[name], tags)
            case "sym":  # Wingdings has two ticks, which mark keys
                is_tick = _attribute(child, "char").upper() in ("F0FC", "F0FE")
                yield Run("✓") if is_tick else Run(OBJECT, html="<embed>")
            case "oMath":
                yield Run(OBJECT, html=escape(rf"\({_latex(child)}\)"))
            case "drawing" | "pict" | "object":
                yield Run(OBJECT, html=_picture(child, targets))
            case "r":
                if not _is_on(child, "vanish"):
                    yield from _runs(child, targets, _tags(child))
            case "pPr" | "rPr" | "del" | "moveFrom" | "Fallback":
                pass
            case _:
                yield from _runs(child, targets, tags)


def _tags(run: Element) -> tuple[str, ...]:
    raised = {"superscript": ("sup",), "subscript": ("sub",)}.get(_value(run, "{*}rPr/{*}vertAlign"), ())
    return (*(tag for tag in ("b", "i", "u", "strike") if _is_on(run, tag)), *raised)


def _is_on(run: Element, setting: str) -> bool:
    found = run.find(f"{{*}}rPr/{{*}}{setting}")
    return found is not None and _attribute(found, "val") not in ("0", "false", "none")


def _picture(drawing: Element, targets: Mapping[str, str]) -> str:
    for picture in (*drawing.findall(".//{*}blip"), *drawing.findall(".//{*}imagedata")):
        address = targets.get(_attribute(picture, "embed") or _attribute(picture, "id"), "")
        description = "".join(about.get("descr", "") for about in drawing.findall(".//{*}docPr"))
        return f'<img src="{escape(address)}" alt="{escape(description)}">'
    return "<embed>"


def _latex(element: Element) -> str:
    name, inside = _name(element), [child for child in element if not _name(child).endswith("Pr")]
    parts = [_latex(child) for child in inside]
    match name:
        case "t":
            return (element.text or "").translate(SIGNS)
        case "d":
            opens, between, closes = (
                _value(element, f"{{*}}dPr/{{*}}{sign}Chr", usual).translate(SIGNS)
                for sign, usual in (("beg", "("), ("sep", "|"), ("end", ")"))
            )
            return rf"\left{opens or '.'} {between.join(parts)} \right{closes or '.'}"
        case "acc":
            accent = _ACCENTS.get(_value(element, "{*}accPr/{*}chr"), r"\hat")
            return f"{accent}{{{''.join(parts)}}}"
        case "m" | "eqArr":
            return r"\begin{matrix}" + r" \\ ".join(parts) + r"\end{matrix}"
        case "mr":
            return " & ".join(parts)
    if not (latex := _EQUATIONS.get(name)) or (name == "func" and not "".join(parts[:1]).isalpha()):
        return "".join(parts)
    given = {"chr": _value(element, "{*}naryPr/{*}chr", "∫")} | dict(
        zip(map(_name, inside), parts, strict=True)
    )
    pieces = latex.replace(">", "<").split("<")
    pieces[1::2] = [given.get(part, "") for part in pieces[1::2]]
    return "".join(pieces).replace(r"\sqrt[]", r"\sqrt")


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")


def _value(element: Element, path: str, default: str = "") -> str:
    return default if (found := element.find(path)) is None else _attribute(found, "val")
