"""Numbers as people type them: any digits, any decimal mark, fractions and simple arithmetic."""

import ast
import math
import operator
import re
from collections.abc import Callable

from app.core.errors import Problem
from engine.text.tokens import normalise

MAX_LENGTH = 100

_SIGNS = str.maketrans("−–—×·÷⁄∕٪،[]", "---**///%,()")
_POWER = re.compile("[⁺⁻]?[⁰¹²³⁴-⁹]+")
_MISREAD = re.compile(r"[₀-₉]|[.,٫]\d* ?[¼-¾⅐-⅞]")  # a subscript; a fraction after decimals
_VULGAR_FRACTION = re.compile(r"(\d*) ?([¼-¾⅐-⅞])")
_NUMBER = re.compile(r"(%\s*)?([\d.,٫٬]+(?:e[-+]?\d+)?)(?(1)|(\s*%)?)")  # Arabic may put % first
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(\.\d*)?")
_OPERATIONS: dict[type[ast.AST], Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Invert: math.sqrt,  # √ is parsed as ~, which binds as tightly
}


def parse_number(typed: str) -> float:
    unreadable = Problem(
        "“%(typed)s” is not a number that I can read. Try a form like 0.75, 3/4 or 75%%.", typed=typed[:30]
    )
    if len(typed) > MAX_LENGTH or _MISREAD.search(typed):
        raise unreadable
    # Superscripts and ¾ come first: normalising would run their digits into the ones before them.
    text = _VULGAR_FRACTION.sub(lambda match: f"({match[1] or 0}+{match[2]})", _POWER.sub(r"^\g<0>", typed))
    # Normalising would also make a comma of ٬, which can only be a thousands separator.
    text = "٬".join(map(normalise, text.split("٬"))).translate(_SIGNS).replace("sqrt", "√")
    text = " ".join(text.split()).lstrip("=≈~ ")
    text = re.sub(r"(?<=[\d%)])\.$", "", text)
    if not re.fullmatch(r"[-+*/^()√ ]*", _NUMBER.sub("", text)):
        raise unreadable
    try:
        text = _NUMBER.sub(
            lambda match: f" {_literal(match[2]) / (100 if match[1] or match[3] else 1)} ", text
        )
        text = re.sub(r"(?<=[\d)]) *(?=[√(])", "*", text).replace("√", "~").replace("^", "**").strip()
        value = _evaluate(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError, ArithmeticError, KeyError):
        raise unreadable from None
    if not math.isfinite(value):
        raise unreadable
    return value


def _literal(digits: str) -> float:
    grouped = _GROUPED.fullmatch(digits)
    if grouped and digits.count(",") == 1 and grouped[1] is None:
        raise Problem(
            "%(typed)s could mean %(whole)s or %(decimal)s. Type the one that you mean.",
            typed=digits,
            whole=digits.replace(",", ""),
            decimal=digits.replace(",", "."),
        )
    if _GROUPED.fullmatch(digits.replace("٬", ",").replace("٫", ".")):
        digits = re.sub("[,٬]", "", digits)
    return float(re.sub("[,٫]", ".", digits))


def _evaluate(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=float() as value):
            return value
        case ast.BinOp(left, operation, right):
            return _OPERATIONS[type(operation)](_evaluate(left), _evaluate(right))
        case ast.UnaryOp(operation, operand):
            return _OPERATIONS[type(operation)](_evaluate(operand))
    raise ValueError
