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
        *("nan", "inf", "1_0", "", " ", "1/0", "√-1", "(-8)^0.5", "9^9^9", "1e999", "1 2", "1,2,3", "()"),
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


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *[("λ = 0.25", 0.25), ("P(w) ≈ 0.25", 0.25), ("P(w₂ | w₁)=1/4", 0.25), ("الاحتمال = ٠٫٢٥", 0.25)],
        *[("0.25 bits", 0.25), ("٣ كلمات", 3), ("H = 3 Bits.", 3), ("25 percent", 0.25), ("٢٥ بالمئة", 0.25)],
        *[("0.75 x 3/8", 0.28125), ("3x10^-5", 0.00003), ("10X2", 20), ("1 1/2", 1.5), ("-2 3/4", -2.75)],
        *[("log2(8)", 3), ("log₂(8)", 3), ("-log10(0.01)", 2), ("2 ln(exp(3))", 6), ("2^log2(1/4)", 0.25)],
        *[("1 000", 1000), ("12 345 678", 12345678), ("1 234,5", 1234.5), ("1.234,56", 1234.56)],
        *[("5108/10,000", 0.5108), ("2,000 / 8", 250), ("1e-5 x 2", 0.00002)],
    ],
)
def test_labels_units_and_other_habits(typed, value):
    assert parse_number(typed) == pytest.approx(value)


@pytest.mark.parametrize(
    "typed", ["2 thousand", "3 squared", "5k", "1 or 2", "1 = 2", "x =", "0.5 1/2", "1 00", "ln", "log2()"]
)
def test_what_could_change_the_number_is_never_dropped(typed):
    with pytest.raises(Problem, match="not a number"):
        parse_number(typed)


def test_a_logarithm_needs_its_base():
    with pytest.raises(Problem, match="which logarithm"):
        parse_number("log(8)")
