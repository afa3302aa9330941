"""Corpora and vectors as people have them."""

import csv
import gzip
import io
import json
import random
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from app.core.errors import Problem
from app.data import labelled_rows, own_text
from app.data.build import describe_upload, make_usable
from app.data.catalogue import upload_folder
from app.data.library import Library, builds_of, pasted_corpus
from app.data.own_text import first_table, read_own_text
from app.data.previews import preview_of
from app.demos.collection import documents_in
from app.demos.registry import demos
from app.demos.running import prepare, run_demo
from app.text.spreadsheets import to_xlsx
from engine.text.folding import allowing_for_folding
from engine.text.vocabulary import Vocabulary
from tests.app.data.helpers import add, quietly, zipped

TEXTS = ["The room was clean, and quiet", 'They said "never again" twice', "الفندق قريب من البحر"]
ROWS = [["id", "label", "text"], [1, "good", TEXTS[0]], [2, "bad", TEXTS[1]], [3, "good", TEXTS[2]]]
RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]


def written(rows, **dialect):
    csv.writer(file := io.StringIO(), **dialect).writerows(rows)
    return file.getvalue()


def workbook(**sheets):
    book = Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


TABLES = {
    "CSV": written(ROWS),
    "Arabic Excel": written(ROWS, delimiter=";").encode("cp1256"),
    "Excel's hint": "sep=;\r\n" + written(ROWS, delimiter=";"),
    "Excel's Unicode text": written(ROWS, delimiter="\t").encode("utf-16"),
    "TSV with no quoting": "\n".join("\t".join(map(str, row)) for row in ROWS),
    "typed by hand": "\n".join(", ".join(map(str, row)) for row in ROWS),
    "no header": written(ROWS[1:]),
    "from pandas": written([["", "Sentiment", "review_text"], *ROWS[1:]]),
    "Arabic header": written([["الرقم", "الفئة", "النصّ"], *ROWS[1:]]),
    "unknown names": written([["n", "verdict", "said"], *ROWS[1:]]),
    "gzipped": gzip.compress(written(ROWS).encode()),
    "in two files": zipped({"a.csv": written(ROWS[:3]), "b.xlsx": to_xlsx([ROWS[0], ROWS[3]])}),
    "XLSX": to_xlsx(ROWS),
    "XLSX in two sheets": workbook(empty=[], first=[[], *ROWS[:2]], second=[ROWS[0], *ROWS[2:]]),
    "JSON Lines": "\n".join(map(json.dumps, RECORDS)),
    "a JSON list": json.dumps(RECORDS, indent=2, ensure_ascii=False),
    "nested JSON": "\n".join(
        json.dumps({"label": r["label"], "a": {"b": r["text"].split()}}) for r in RECORDS
    ),
}
NOT_TABLES = [
    "First, we count.\nThen, we divide.\nLast, we smooth.",
    "Text, context, and meaning\nA text has a context.\nIt has, we hope, a meaning too, or two.",
    "We saw 1,000 words.\nThey saw 2,500 more.",
    "\tOne paragraph.\n\tAnother one.",
    "Count; then divide.\nAdd; then smooth.",
    "Text\nA heading is no column.",
    "[1] A source.\n[2] Another.",
    "{a, b} is a set.",
    '"Go," she said.\n"No," he said.',
]


@pytest.fixture
def read(tmp_path):
    def own(content, *, tokenized=False, **options):
        (file := tmp_path / "file").write_bytes(content.encode() if isinstance(content, str) else content)
        return read_own_text(describe_upload("mine", "corpus", "ar", tokenized=tokenized, **options), file)

    return own


@pytest.fixture
def case(shared, offline_settings):
    def added(name, kind="corpus", language="ar"):
        add(offline_settings, (shared / "cases" / name).read_bytes(), kind, language, replace=True)
        return Library(offline_settings).shelf()

    return added


def count(model, *words):
    tokens = model.corpus.vocabulary.words(model.corpus.tokens)
    return sum(tuple(tokens[i : i + len(words)]) == words for i in range(len(tokens)))


def said(messages):
    return " ".join(message.plain() for message in messages)


def trained(shelf, name="classify", **sent):
    run = prepare(demos()[name], {"documents": "mine", **sent}, "en", shelf)
    assert not run.problem
    if run.demo.train:
        run.source.trained = list(run.demo.train(run.inputs, run.source))[-1][1]()
    return run.demo.run(run.inputs, run.source)


def test_the_hard_wrapped_case(case, shared):
    shelf = case("hard-wrapped.txt", language="en")
    pasted = pasted_corpus((shared / "cases" / "hard-wrapped.txt").read_text("utf-8"))
    for model in (shelf.corpus(shelf.data_sets["mine"]), pasted):
        assert (model.corpus.sentence_count, count(model, "of", "the")) == (3, 3)
    preview = preview_of(shelf, shelf.data_sets["mine"])
    assert (
        preview.samples[0]
        == "the students opened their books and began to read about the history of the language"
    )
    assert "have been joined" in said(preview.notes)


def test_the_reviews_case(case):
    shelf = case("reviews.csv")
    assert preview_of(shelf, shelf.data_sets["mine"]).samples == [
        "الفندق جميل والخدمة ممتازة",
        "الغرفة صغيرة والطعام بارد",
        "الفندق قريب من البحر",
    ]
    assert shelf.corpus(shelf.data_sets["mine"]).corpus.word_count == 12
    for sentence, label in (("الخدمة ممتازة", "positive"), ("الغرفة صغيرة", "negative")):
        result = trained(shelf, sentence=sentence)
        assert result.labels[result.predicted]["ar"] == label


def test_the_articles_case(case):
    shelf = case("articles.jsonl")
    model = shelf.corpus(mine := shelf.data_sets["mine"])
    assert (count(model, "الكتاب", "الجديد"), model.corpus.word_count) == (2, 8)
    assert not demos()["classify"].offers(mine)


@pytest.mark.parametrize(("typed", "kept"), [("مدرسة", "مدرسه"), ("الأردن", "الاردن"), ("اِمْرَأَة", "امراه")])
def test_the_normalised_vectors_case(case, typed, kept):
    shelf = case("normalised-vectors.txt", "vectors")
    ordinary, plain = (
        run_demo(demos()["neighbours"], {"vectors": "mine", "word": word}, "ar", shelf)
        for word in (typed, kept)
    )
    assert repr(ordinary.result) == repr(plain.result) != "None"
    assert (said(ordinary.source.notes), plain.source.notes) == (f"“mine” spells “{typed}” as “{kept}”.", [])
    assert "normalised" in said(preview_of(shelf, shelf.data_sets["mine"]).notes)


@pytest.mark.parametrize(
    ("words", "typed", "found"),
    [
        ("مستشفي داود مدرسه", "مستشفى داوود مدرسة", [0, 1, 2]),
        ("على علي اسد", "على علي أسد", [0, 1, 2]),
        ("ملكة ملكه اسد", "ملكة ملكه أسد", [0, 1, 2]),
        ("ملكه علي أسد مدرسة", "ملكة على اسد", [None] * 3),
    ],
)
def test_only_the_letters_that_a_list_does_without_are_folded(words, typed, found):
    vocabulary = allowing_for_folding(Vocabulary.of(words.split()))
    assert list(map(vocabulary.find, typed.split())) == found


@pytest.mark.parametrize("way", TABLES)
def test_one_table_saved_in_many_ways(read, way):
    own = read(TABLES[way])
    assert "\n".join(own.texts).splitlines() == TEXTS
    assert own.labelled == list(zip(TEXTS, ["good", "bad", "good"], strict=True))
    assert not own.questions


@pytest.mark.parametrize("text", NOT_TABLES)
def test_prose_is_no_table(read, text):
    assert read(text).texts == [text]


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ('text\n"One, two"\nThree, four', "One, two\nThree, four"),
        ("1\tOne more day\n2\tTwo more days", "One more day\nTwo more days"),
        ('label\ttext\na\t"Go" she said\nb\tNo', '"Go" she said\nNo'),
        ('title,text\nA long title here,"One.\n\nTwo."', "One.\n\nTwo."),
        ("id,text\n1," + "a " * 100_000, "a " * 99_999 + "a"),
        ('{"text": "a \\ud83d\\u0000b"}', "a   b"),
    ],
    ids=range(6),
)
def test_other_tables(read, content, texts):
    assert read(content).texts == [texts]


@given(
    st.lists(st.text('ab ق,;"\t', min_size=1).map("a{}a".format), max_size=5),
    st.sampled_from(",;\t"),
)
def test_what_the_csv_module_writes_comes_back(tmp_path_factory, cells, delimiter):
    rows = [["text", "id"], ["some words", 0], *([cell, n] for n, cell in enumerate(cells))]
    (file := tmp_path_factory.mktemp("table") / "file").write_bytes(
        written(rows, delimiter=delimiter).encode()
    )
    own = read_own_text(describe_upload("mine", "corpus", "en", tokenized=False), file)
    assert own.texts == ["\n".join(["some words", *cells])]


UNCLEAR = "question,answer\nWhat is a token here,A word or a part\nWhat is a type then,A distinct word form"


def test_an_unclear_column_is_asked_for_and_can_be_named(read):
    with pytest.raises(Problem, match=r"not clear.*question · answer"):
        read(UNCLEAR)
    for name in ("Answer", "2"):
        assert read(UNCLEAR, text_column=name).texts == ["A word or a part\nA distinct word form"]
    assert read(UNCLEAR, layout="lines").texts == [UNCLEAR]


def test_labels_are_asked_for_when_several_columns_could_be_them(read):
    table = written([["text", "city", "season"], *([text, n % 2, n // 2] for n, text in enumerate(TEXTS))])
    assert "city · season" in said(read(table).questions)
    assert not read(table).labelled
    assert [label for _, label in read(table, label_column="season").labelled] == ["0", "0", "1"]
    assert not read(written(ROWS), label_column="").labelled


def test_what_is_left_out_is_said(read):
    own = read(
        workbook(rows=[*ROWS, [4, "GOOD", "More"], [5, None, "Unsure"], [6, "bad"]], about=[["A note"]])
    )
    assert [label for _, label in own.labelled] == ["good", "bad", "good", "good"]
    assert "no label: 1. Rows left out for having no text: 1." in said(own.notes)
    assert "“about”" in said(own.questions)
    assert "cannot train" in said(read(written(ROWS[:3])).questions)


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ('id,text\n1,fine\n2,"open\n3,more', {}, "Line 3 has a quotation mark"),
        ("text,label\nfine,a\none,two,b", {}, "Line 3 has more cells"),
        ('{"text": "fine"}\n{"text": "cut', {}, "Line 2 is not a whole JSON"),
        ('{"text": "fine"}\n3', {}, "Line 2 is not a whole JSON"),
        ('{"text": ' + "[" * 100_000, {}, "Line 1 is not a whole JSON"),
        (to_xlsx(ROWS)[:-40], {}, "cut off"),
        (zipped({"xl/workbook.xml": "<"}), {}, "cut off"),
        (written(ROWS), {"text_column": "body"}, "no column “body”"),
        (written(ROWS), {"label_column": "id"}, "cannot train"),
        ("Plain words.", {"text_column": "text"}, "not a table"),
    ],
    ids=range(10),
)
def test_refusals(read, content, options, message):
    with pytest.raises(Problem, match=message):
        read(content, **options)


def test_tokenised_text_is_a_table_only_if_it_names_its_text(read):
    assert read("a\tb\nc\td", tokenized=True).texts == ["a\tb\nc\td"]
    assert read("id\ttext\n1\tc , d", tokenized=True).texts == ["c , d"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_first_rows_are_read_from_the_opening_alone(tmp_path, monkeypatch, encoding):
    (file := tmp_path / "file").write_text("id,النص\n" + "1,كتب الطالب الدرس\n" * 1000, encoding)
    for size in range(1000, 1010, 2):
        monkeypatch.setattr(own_text, "_OPENING_BYTES", size)
        table = first_table(describe_upload("mine", "corpus", "ar", tokenized=False), file)
        assert table.sample[0] == {"id": "1", "النص": "كتب الطالب الدرس"}


@pytest.mark.parametrize(
    "rows",
    [
        [("good film", "a"), ("bad film", "b"), ("good", "a")],
        [("the same words", label) for label in "ab" * 20],
        [("one", "a"), ("...", "b"), ("!", "a"), ("two", "c"), ("three", "c")],
    ],
)
def test_every_demo_on_documents_takes_a_tiny_or_a_dull_table(offline_settings, rows):
    add(offline_settings, written([("text", "label"), *rows]).encode())
    shelf = Library(offline_settings).shelf()
    for name in (name for name, demo in demos().items() if demo.uses == "documents"):
        assert "nan" not in repr(trained(shelf, name))


def test_a_large_sorted_table_is_sampled_with_every_label(offline_settings, monkeypatch):
    monkeypatch.setattr(labelled_rows, "MAX_DOCUMENTS", 100)
    draw, words = random.Random(0), {"a": "red green blue", "b": "one two three", "c": "cat dog"}
    rows = [
        (" ".join(draw.choices(words[label].split(), k=4)), label) for label in "a" * 600 + "b" * 398 + "cc"
    ]
    mine = add(offline_settings, written([("text", "label"), *rows]).encode())
    shelf = Library(offline_settings).shelf()
    result = trained(shelf)
    assert (result.labelled + result.held_out, len(result.labels), result.scores.accuracy) == (101, 3, 1)
    assert shelf.corpus(mine).corpus.sentence_count == 1000
    assert "at random for training and testing: 101" in said(preview_of(shelf, mine).notes)


@pytest.mark.parametrize(
    ("content", "kind", "language", "warning"),
    [
        ("قرأ الطالب الكتاب عن NLP".encode(), "corpus", "en", "to be in Arabic"),
        ("قرأ الطالب الكتاب".encode("cp1256"), "corpus", "en", "to be in Arabic"),
        (b"The student read it", "corpus", "ar", "not to be in Arabic"),
        (b"king 1 2\nqueen 2 1", "vectors", "ar", "not to be in Arabic"),
        ("The word كتاب means a naïve book".encode(), "corpus", "en", None),
        ("قرأ الطالب عن word embeddings".encode(), "corpus", "ar", None),
        (b"1 2 3", "corpus", "ar", None),
    ],
    ids=range(7),
)
def test_the_other_language_is_noticed(offline_settings, content, kind, language, warning):
    mine = add(offline_settings, content, kind, language)
    questions = preview_of(Library(offline_settings).shelf(), mine).questions
    assert f"seems {warning}" in said(questions) if warning else not questions


def test_an_upload_of_the_first_release_is_built_again_as_it_was(offline_settings):
    home = upload_folder(offline_settings, "mine")
    home.mkdir()
    (home / "source-0").write_text(UNCLEAR)
    about = {"name": "mine", "kind": "corpus", "languages": ["en"], "origin": "upload", "paths": ["source-0"]}
    (home / "about.json").write_text(json.dumps(about | {"title": {"en": "mine", "ar": "mine"}}))
    make_usable(offline_settings, mine := Library(offline_settings).shelf().data_sets["mine"], quietly)
    assert preview_of(Library(offline_settings).shelf(), mine).samples[0] == "question answer"


def test_a_table_is_built_again_with_its_labels(offline_settings):
    mine = add(offline_settings, written(ROWS).encode())
    add(offline_settings, written(ROWS).encode())
    shutil.rmtree(*builds_of(offline_settings, "mine"))
    make_usable(offline_settings, mine, quietly)
    assert demos()["classify"].offers(Library(offline_settings).shelf().data_sets["mine"])


def test_a_paragraph_pasted_into_a_demo_is_split_into_its_sentences(teaching_shelf):
    def run(name, **sent):
        return run_demo(demos()[name], sent, "en", teaching_shelf)

    paragraph, lines = "The cat sat. The dog sat! هل جلس؟ نعم", "the cat sat\nthe dog sat\nهل جلس\nنعم"
    assert run("kn-ladder", text=paragraph).source.model.corpus.sentence_count == 4
    assert run("perplexity", text=paragraph, test=paragraph).result.tokens == 9 + 4
    for name, field in (("perplexity", "test"), ("baum-welch", "sentences"), ("zipf", "text")):
        first, second = (run(name, start="random", **{field: text}).result for text in (paragraph, lines))
        assert repr(first) == repr(second) != "None"
    assert documents_in(paragraph, "text") == ["The cat sat.", "The dog sat!", "هل جلس؟", "نعم"]
    assert not run("tf-idf", text=paragraph, query="dog").problem
