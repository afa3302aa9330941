import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.text.forms import same_word
from engine.text.tokens import language_of, normalise, sentences_by_line, sentences_of_prose, tokenise


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (" King ", "king"),
        ("مَدْرَسَة", "مدرسة"),
        ("مـدرسة", "مدرسة"),
        ("\u06a9ب\u06ccر", "كبير"),  # Persian kaf and yeh
        ("\ufee3\ufeaa\ufead\ufeb3\ufe94", "مدرسة"),  # presentation forms, as a PDF gives them
        ("\ufeb3\ufefc\ufee1", "سلام"),  # the lam-alef ligature
        ("\ufedb\ufe77\ufe98\ufe90", "كتب"),  # a vowel's presentation form
        ("\u200fكتاب\u200e", "كتاب"),
        ("\u2067كتاب\u2069", "كتاب"),
        ("ا\u0654حمد", "أحمد"),  # decomposed, as macOS writes it
        ("ه\u0670ذا", "هذا"),
        ("\ufb01ne", "fine"),
        ("cafe\u0301", "café"),
        ("Don’t", "don't"),
        ("hy\u00adphen", "hyphen"),
        ("İstanbul", "istanbul"),
        ("١٩٧٣", "1973"),
        ("٠٫٧٥", "0.75"),
        ("۱٬۰۰۰", "1,000"),
    ],
)
def test_a_typed_word_becomes_its_plain_spelling(typed, plain):
    assert tokenise(typed) == [plain]


@pytest.mark.parametrize(("first", "second"), [("على", "علي"), ("ملكة", "ملكه"), ("أن", "إن")])
def test_letters_that_tell_words_apart_are_kept(first, second):
    assert normalise(first) != normalise(second)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("<s> I am Sam. </s> <unk>", "<s> i am sam </s> <unk>"),
        ("The U.S. owed $1,250.75 in 1790.", "the u.s. owed 1,250.75 in 1790"),
        ("a half-blood's wand -- broken", "a half-blood's wand broken"),
        ("قرأ الطالبُ، ثم كتب؟", "قرأ الطالب ثم كتب"),
        ("نموذج word2vec", "نموذج word2vec"),
        ("?! … ـــ", ""),
    ],
)
def test_tokens(text, words):
    assert tokenise(text) == words.split()


@given(st.text(st.characters(max_codepoint=0x24F) | st.characters(min_codepoint=0x600, max_codepoint=0x6FF)))
def test_a_token_typed_back_is_that_token(text):
    tokens = tokenise(f"{text} word")
    assert tokens
    for token in tokens:
        assert tokenise(token) == [token]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\u2028"])
def test_every_line_end_ends_a_sentence(line_end):
    text = f"One. Two{line_end}three"
    assert list(sentences_by_line(text)) == [["one", "two"], ["three"]]
    assert list(sentences_of_prose(text)) == [["one"], ["two"], ["three"]]


def test_abbreviations_and_decimals_do_not_end_a_sentence():
    text = 'Mr. J. Smith paid 3.5 in the U.S. today. "Why?" He left! هل جاء د. أحمد؟ نعم'
    assert [" ".join(words) for words in sentences_of_prose(text)] == [
        "mr j smith paid 3.5 in the u.s. today",
        "why",
        "he left",
        "هل جاء د أحمد",
        "نعم",
    ]


@pytest.mark.parametrize(("text", "language"), [("king", "en"), ("word2vec نموذج", "ar"), ("١٢ ؟", "en")])
def test_a_text_with_an_arabic_letter_is_arabic(text, language):
    assert language_of(text) == language


@pytest.mark.parametrize(
    "pair",
    [
        "potato potatoes",
        "walk Walking",
        "ملك والملك",
        "الملك للملك",
        "كتاب كتابها",
        "مدرسة مدرستها",
        "ملكة الملكات",
        "معلم المعلمون",
        "والد والد",
        "والد والده",
        "بالغ بالغون",
        "man men",
        "woman women's",
        "went going",
        "better best",
        "كتاب كتب",
        "الكتاب وكتبهم",
        "ملك الملوك",
        "امرأة النساء",
    ],
)
def test_forms_of_one_word(pair):
    first, second = pair.split()
    assert same_word(first, second)
    assert same_word(second, first)


@pytest.mark.parametrize(
    "pair", ["king queen", "man woman", "men women", "ملك ملكة", "ملوك ملكة", "باريس بغداد", "king ملك"]
)
def test_different_words(pair):
    first, second = pair.split()
    assert not same_word(first, second)
    assert not same_word(second, first)
