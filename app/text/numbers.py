"""Numbers as people type them: any digits, any decimal mark, fractions and simple arithmetic."""

import ast
import math
import operator
import re
from collections.abc import Callable
from typing import Any

from app.core.errors import Problem
from engine.text.tokens import normalise

MAX_LENGTH = 100

_SIGNS = str.maketrans("−–—×·÷⁄∕٪،[]", "---**///%,()")
_POWER = re.compile("[⁺⁻]?[⁰¹²³⁴-⁹]+")
_MISREAD = re.compile(r"[₀-₉]|[.,٫]\d* ?[¼-¾⅐-⅞]")  # a subscript; a fraction after decimals
_VULGAR_FRACTION = re.compile(r"(\d*) ?([¼-¾⅐-⅞])")
_NUMBER = re.compile(r"(%\s*)?([\d.,٫٬]+(?:e[-+]?\d+)?)(?(1)|(\s*%)?)")  # Arabic may put % first
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(\.\d*)?")
_LABEL = re.compile(r"^(?:[^=≈~]*[^\W\d][^=≈~]*)?[=≈~ ]*[=≈~]")  # `P(w | h) =`
# Only these: a word such as "thousand" or "squared" would change the number.
_UNITS = (
    "(?:bit|nat|word|token|type|sentence|document|pair|time|parameter|(?:uni|bi|tri|n-)gram)s?|"
    "بت|بتات|كلمة|كلمات|وحدة|وحدات|جملة|جمل|وثيقة|وثائق|زوج|أزواج|مرة|مرات"
)
# Other ways of writing a number, each with the way that the rest of this module reads.
_SPELLINGS: list[tuple[re.Pattern[str], Any]] = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=[\w%)])\.$", ""),
        (rf"(?<=[\d%)]) ?(?:{_UNITS})ا?$", ""),
        (r" ?(?:per ?cent|(?:بال|في ال)م(?:ئ|ائ)ة)$", "%"),
        (r"(?<!\b0)(?<=[\d)%]) ?x ?(?=[\d(.√])", "*"),
        (r"(?<![\d.,٫/^])(\d+) (\d{1,2}/\d{1,3})(?![\d.,٫])", r"(\1+\2)"),
        (r"(?<![\d.,٫])([1-9]\d{0,2})(?: \d{3})+(?!\d)", lambda match: match[0].replace(" ", "")),
        (
            r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+,\d+",
            lambda match: match[0].replace(".", "").replace(",", "."),
        ),
        (r"(?<=/)( ?[1-9]\d{0,2}),(000)(?![\d.,])|^([1-9]\d{0,2}),(000)(?= ?/)", r"\1\2\3\4"),
    )
]
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "logtwo": math.log2,
    "logten": math.log10,
    "ln": math.log,
    "exp": math.exp,
}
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


def parse_number(typed: str, *, whole: bool = False) -> float:
    """`whole` says that a whole number is wanted, so that the comma in 60,000 can only group."""
    unreadable = Problem(
        "“%(typed)s” is not a number that I can read. Try a form like 0.75, 3/4 or 75%%.", typed=typed[:30]
    )
    if len(typed) > MAX_LENGTH:
        raise unreadable
    text = re.sub(
        r"(?i)log_?(?:([2₂٢])|10|₁₀|١٠)(?= ?\()",
        lambda it: "logtwo" if it[1] else "logten",
        _LABEL.sub("", typed),
    )
    if _MISREAD.search(text):
        raise unreadable
    # Superscripts and ¾ come first: normalising would run their digits into the ones before them.
    text = _VULGAR_FRACTION.sub(lambda match: f"({match[1] or 0}+{match[2]})", _POWER.sub(r"^\g<0>", text))
    # Normalising would also make a comma of ٬, which can only be a thousands separator.
    text = "٬".join(map(normalise, text.split("٬"))).translate(_SIGNS).replace("sqrt", "√")
    text = " ".join(text.split())
    for pattern, replacement in _SPELLINGS:
        text = pattern.sub(replacement, text)
    if re.search(r"\blog ?\(", text):
        raise Problem("Say which logarithm you mean: %(forms)s.", forms="log2(8), log10(8), ln(8)")
    if not re.fullmatch(rf"(?:[-+*/^()√ ]|(?:{'|'.join(_FUNCTIONS)}) ?\()*", _NUMBER.sub("", text)):
        raise unreadable
    try:
        text = _NUMBER.sub(
            lambda match: f" {_literal(match[2], whole) / (100 if match[1] or match[3] else 1)} ", text
        )
        text = re.sub(r"(?<=[\d)]) *(?=[√(l]|exp)", "*", text).replace("√", "~").replace("^", "**").strip()
        value = _evaluate(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError, ArithmeticError, KeyError):
        raise unreadable from None
    if not math.isfinite(value):
        raise unreadable
    return value


def _literal(digits: str, whole: bool) -> float:
    grouped = _GROUPED.fullmatch(digits)
    if grouped and digits.count(",") == 1 and grouped[1] is None and not whole:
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
        case ast.Call(ast.Name(name), [argument]):
            return _FUNCTIONS[name](_evaluate(argument))
        case ast.UnaryOp(operation, operand):
            return _OPERATIONS[type(operation)](_evaluate(operand))
    raise ValueError
