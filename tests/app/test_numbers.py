import math
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.core.errors import Problem
from app.text.numbers import parse_number


@pytest.mark.parametrize(
    "typed",
    [
        *("٠٫٧٥", "۰.۷۵", "0,75", "0،75", ".75", "3/4", "(3-0.75)/3", "75%", "\u200f0.75\u200e"),
        *("\u202b٠٫٧٥\u202c", "٧٥٪", "%75", "75 %", "¾", "3 ÷ 4", "= 0.75", "≈0.75", "0.75.", "0,750"),
        *("7.5e-1", "7.5×10⁻¹", "3(1/4)", "[3 − 0.75] / 3", "1 - 25%", "０.７５"),
    ],
)
def test_ways_to_type_three_quarters(typed):
    assert parse_number(typed) == pytest.approx(0.75)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *[("−2", -2), ("√5", 2.2360679775), ("sqrt(9+16)", 5), ("2√4", 4), ("1/√4", 0.5), ("2⁴", 16)],
        *[("2¹⁰", 1024), ("-2^2", -4), ("2^-1", 0.5), ("1½", 1.5), ("-1½", -1.5), ("007", 7), ("5.", 5)],
        *[("1,000,000", 1e6), ("12,345.6", 12345.6), ("١٬٠٠٠", 1000), ("١٫٠٠٠", 1), ("1e-5%", 1e-7)],
    ],
)
def test_signs_roots_powers_and_groups(typed, value):
    assert parse_number(typed) == pytest.approx(value)


@pytest.mark.parametrize(
    "typed",
    [
        *("nan", "inf", "1_0", "", " ", "1/0", "√-1", "(-8)^0.5", "9^9^9", "1e999", "1 1/2", "1,2,3", "()"),
        *("1//2", "0x10", "1j", "2₂", "0.5½", "5%5", "%5%", "1+", "1" * 101, "(" * 100, "abs(1)", "1\0"),
    ],
)
def test_what_is_not_a_number_gets_a_format_message(typed):
    with pytest.raises(Problem, match="not a number"):
        parse_number(typed)


@pytest.mark.parametrize("typed", ["1,000", "١،٠٠٠", "2 * 1,000"])
def test_an_ambiguous_comma_is_asked_about(typed):
    with pytest.raises(Problem, match=r"could mean 1000 or 1\.000"):
        parse_number(typed)


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_any_float_is_read_back_in_either_script(value):
    assert parse_number(repr(value)) == value
    assert parse_number(repr(value).translate(str.maketrans("0123456789.", "٠١٢٣٤٥٦٧٨٩٫"))) == value


def test_any_text_gives_a_finite_number_or_a_problem():
    numbers = []

    @settings(max_examples=400)
    @given(st.text() | st.text("019٣.,٫٬e+-*/^()√%²⁻½ ", max_size=12) | st.text("9^(√-", max_size=120))
    def read(typed):
        with suppress(Problem):
            numbers.append(parse_number(typed))
            assert math.isfinite(numbers[-1])

    read()
    assert len(numbers) >= 5
