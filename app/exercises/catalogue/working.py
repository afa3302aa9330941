"""Writing out arithmetic."""

from collections.abc import Iterable

from app.text.number_forms import short_number


def term(value: float) -> str:
    """A negative number is bracketed, so that it can follow any sign."""
    return f"({short_number(value)})" if value < 0 else short_number(value)


def added(values: Iterable[float]) -> str:
    return " + ".join(map(term, values))


def products(first: Iterable[float], second: Iterable[float]) -> str:
    return " + ".join(f"{term(a)} × {term(b)}" for a, b in zip(first, second, strict=True))


def vector(components: Iterable[float]) -> str:
    return f"({', '.join(map(short_number, components))})"
