"""Presentation MathML as LaTeX. Signs and Greek letters stay as they are, since both converters read them."""

import re

from app.importers.quizzes.html_tree import Node

# Each # stands for the next child.
_LAYOUTS = {
    "mfrac": r"\frac{#}{#}",
    "msub": "#_{#}",
    "msup": "#^{#}",
    "msubsup": "#_{#}^{#}",
    "munderover": r"\mathop{#}\limits_{#}^{#}",
    "munder": r"\mathop{#}\limits_{#}",
    "mover": r"\mathop{#}\limits^{#}",
}
_ACCENTS = {
    **dict.fromkeys("^ˆ\u0302", r"\hat"),
    **dict.fromkeys("¯‾\u0304\u0305", r"\overline"),
    **dict.fromkeys("~˜\u0303", r"\tilde"),
    **dict.fromkeys("→\u20d7", r"\vec"),
    **dict.fromkeys("˙\u0307", r"\dot"),
}
_FONTS = {"bold": r"\mathbf", "double-struck": r"\mathbb", "script": r"\mathcal", "normal": r"\mathrm"}
SIGNS = str.maketrans(
    {sign: f"\\{sign}" for sign in "{}%#&_"}
    | {"\\": r"\backslash ", "~": r"\sim ", "^": r"\wedge ", "$": r"\$", "\xa0": r"\ "}
    | dict.fromkeys("\u2061\u2062\u2063\u2064", "")  # invisible operators
)
_IN_A_ROW = {"math", "mrow", "mstyle", "mpadded", "semantics", "mtd"}


def to_latex(node: Node, unknown: set[str]) -> str:
    """Adds to `unknown` the tags whose layout is lost."""
    tag, children = node.tag, node.elements
    for child in children:
        if child.tag == "annotation" and child.attributes.get("encoding", "").lower().endswith("tex"):
            return child.text.strip()
    parts = [to_latex(child, unknown) for child in children if not child.tag.startswith("annotation")]
    match tag:
        case "mi" | "mn" | "mo":
            return _symbol(node)
        case "mtext" | "ms":
            return r"\text{" + re.sub(r"[{}%#&_$]", r"\\\g<0>", node.text.replace("\\", "∖")) + "}"
        case "mspace":
            return r"\,"
        case "msqrt":
            return rf"\sqrt{{{' '.join(parts)}}}"
        case "mphantom":
            return rf"\phantom{{{' '.join(parts)}}}"
        case "mroot" if len(parts) == 2:
            return rf"\sqrt[{parts[1]}]{{{parts[0]}}}"
        case "mover" if len(parts) == 2 and children[1].text.strip() in _ACCENTS:
            return f"{_ACCENTS[children[1].text.strip()]}{{{parts[0]}}}"
        case "mfrac" if len(parts) == 2 and re.fullmatch("0[a-z]*", node.attributes.get("linethickness", "")):
            return rf"\genfrac{{}}{{}}{{0pt}}{{}}{{{parts[0]}}}{{{parts[1]}}}"
        case "mfenced":
            opens, closes = node.attributes.get("open", "("), node.attributes.get("close", ")")
            inside = node.attributes.get("separators", ",")[:1].join(parts)
            return rf"\left{opens.translate(SIGNS) or '.'} {inside} \right{closes.translate(SIGNS) or '.'}"
        case "mtable":
            return r"\begin{matrix}" + r" \\ ".join(parts) + r"\end{matrix}"
        case "mtr":
            return " & ".join(parts)
    if len(parts) == (layout := _LAYOUTS.get(tag, "")).count("#") > 0:
        if layout.startswith("#") and (children[0].elements or not parts[0]):
            parts[0] = f"{{{parts[0]}}}"
        return re.sub("#", lambda _: parts.pop(0), layout)
    if tag not in _IN_A_ROW:
        unknown.add(tag)
    return " ".join(parts) or node.text.strip().translate(SIGNS)


def _symbol(node: Node) -> str:
    text = node.text.strip()
    if re.search("[ء-ي]", text):
        return rf"\text{{{text.translate(SIGNS)}}}"
    if font := _FONTS.get(node.attributes.get("mathvariant", "")):
        return f"{font}{{{text.translate(SIGNS)}}}"
    return rf"\operatorname{{{text}}}" if len(text) > 1 and text.isalpha() else text.translate(SIGNS)
