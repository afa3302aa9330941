import random
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.data.catalogue import TEACHING_DATA
from app.data.sources import address_files
from engine.text.tokens import sentences_as_written, sentences_of_prose, tokenise
from engine.text.wrapping import lines_or_sentences, paragraphs_joined, sentences_of_text, unwrapped

CORPORA = sorted((TEACHING_DATA / "corpora").glob("*.txt"))


def filled(sentences):
    return [sentence for sentence in sentences if sentence]


def wrapped(paragraphs, width, between="\n\n"):
    return between.join(textwrap.fill(paragraph, width, break_long_words=False) for paragraph in paragraphs)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("width", [40, 72, 110])
def test_a_real_speech_has_the_same_sentences_wrapped(width, line_end):
    speech = address_files()[0].read_text("utf-8")
    text = wrapped(filter(str.strip, speech.splitlines()), width).replace("\n", line_end)
    assert filled(sentences_of_text(text)) == filled(sentences_of_prose(speech))


@pytest.mark.parametrize("between", ["\n\n", "\n"])
@pytest.mark.parametrize("name", ["teaching-ar", "teaching-en"])
def test_wrapped_paragraphs_give_back_their_sentences(name, between):
    draw = random.Random(0)
    lines = [
        " ".join(tokenise(line))
        for line in (TEACHING_DATA / "corpora" / f"{name}.txt").open(encoding="utf-8")
    ]
    lines = [line for line in lines if line and len(line.split()[-1]) > 2]
    for _ in range(50):
        paragraphs = [draw.sample(lines, draw.randint(4, 9)) for _ in range(draw.randint(1, 5))]
        text = wrapped((". ".join(each) + "." for each in paragraphs), draw.randint(50, 90), between)
        assert list(map(" ".join, filled(sentences_of_text(text)))) == [
            s for each in paragraphs for s in each
        ]


@pytest.mark.parametrize("file", CORPORA, ids=lambda file: file.stem)
@pytest.mark.parametrize("written", [str, str.capitalize, "{}.".format], ids=["bare", "capitals", "stops"])
def test_a_sentence_a_line_is_left_alone(file, written):
    draw, lines = (
        random.Random(0),
        [written(line.rstrip(".")) for line in file.read_text("utf-8").splitlines()],
    )
    for size in [2, 3, 5, 20, 5000] * 10:
        start = draw.randrange(max(len(lines) - size, 1))
        text = "\n".join(lines[start : start + size])
        assert unwrapped(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "the students opened their books\nthe students opened their minds\nthe students opened their eyes",
        "The lamp is lit by the door\nThe cat is asleep on the floor\nThe night has nothing more.",
        "قرأ الطالب الكتاب الجديد اليوم\nكتب الطالب الدرس الطويل أمس\nفتح المعلم الباب الكبير صباحا",
    ],
)
def test_lines_of_one_length_are_not_enough(text):
    assert unwrapped(text) == text


def test_a_heading_stays_apart_and_a_title_keeps_its_name():
    lines = ["The class counted every word with Dr.", "Salma, and then wrote the totals on the", "board."]
    assert unwrapped("\n".join(["Counting", *lines])).splitlines() == ["Counting", " ".join(lines)]


def test_a_typesetters_hyphens_are_taken_out():
    page = (
        "A model of language gives a number to each of the sen-\n"
        "tences. It is well known that it will fill in little well-\n"
        "known lists. Women and men who mumble much more may\n"
        "make many more of them, as a most common smooth-\n"
        "ing method shows for very many of the Romans' pre-\n"
        "and post-war texts."
    )
    assert {"sentences", "well-known", "smoothing", "pre"} <= set(tokenise(unwrapped(page)))
    assert len(unwrapped(page).splitlines()) == 1


def test_joining_on_request():
    assert paragraphs_joined("a b\nc\n\nd\ne") == "a b c\n\nd e\n"


def test_a_lone_paragraph_is_a_list_of_sentences():
    assert lines_or_sentences("Mr. Ali left. Why? هل عاد؟ نعم") == ["Mr. Ali left.", "Why?", "هل عاد؟", "نعم"]
    assert lines_or_sentences("One. Two.\n\nThree.") == ["One. Two.", "Three."]


@given(
    st.lists(st.sampled_from(["word ", "Word ", "كلمة ", "the", ". ", "\n", "\n\n", "؟", " ", "\r"])).map(
        "".join
    )
)
def test_no_word_is_lost_or_made(text):
    assert tokenise(unwrapped(text)) == tokenise(paragraphs_joined(text)) == tokenise(text)
    assert filled(map(tokenise, sentences_as_written(text))) == filled(sentences_of_prose(text))
