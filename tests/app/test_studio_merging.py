import pytest

from app.course.drafts import working
from app.studio.merging import merged
from tests.pages import HTMX, soup, words
from tests.studio import PAGE, Editor, first_block


@pytest.fixture
def text(site):
    def drafted():
        with site.database.reading() as session:
            blocks = working(session, 1, PAGE).document.blocks
        found = next(block.text for block in blocks if block.id == first_block(site).id)
        return found.en, found.ar

    return drafted


def test_one_instructors_english_and_anothers_arabic_merge(owner, signed_in, site, text):
    english, arabic = (Editor(it, part=first_block(site).id) for it in (owner, signed_in("b", "instructor")))
    for editor, name, typed in (
        (english, "text.en", "One"),
        (arabic, "text.ar", "واحد"),
        (english, "text.en", "One two"),
        (arabic, "text.ar", "واحد اثنان"),
    ):
        assert editor.save({name: typed}).status_code == 200
    assert text() == ("One two", "واحد اثنان")

    conflict = arabic.save({"text.en": "Mine", "text.ar": "ثلاثة"})
    assert (conflict.status_code, list(map(words, soup(conflict).select("ins")))) == (409, ["Mine"])
    arabic.save(do="theirs")
    assert text() == ("One two", "ثلاثة")


def test_a_save_needs_no_reply_and_a_late_one_undoes_nothing(owner, site, text):
    editor, (original, _) = Editor(owner, part=first_block(site).id), text()
    editor.save({"text.en": "One"})
    late = dict(editor.fields)
    assert editor.save({"text.en": "One two"}).status_code == 200
    owner.post(editor.action, data=late, headers=HTMX)
    assert text()[0] == "One two"

    heir = Editor(owner, part=first_block(site).id)
    heir.fields = editor.fields | {"_editor": f"{heir.fields['_editor']} {editor.fields['_editor']}"}
    assert heir.save({"text.en": original}).status_code == 200
    assert text()[0] == original


A, B = {"label": {"en": "a"}}, {"label": {"en": "b"}}
A_IN_ARABIC = {"label": {"en": "a", "ar": "أ"}}


@pytest.mark.parametrize(
    ("theirs", "expected"),
    [
        ([{"label": {"en": "A"}}, B], [{"label": {"en": "A", "ar": "أ"}}, B]),
        ([A, {}], [A_IN_ARABIC, {}]),
        ([B, A], [B, A]),
        ([B], [B]),
    ],
)
def test_rows_merge_only_while_they_keep_their_places(theirs, expected):
    assert merged({"steps": [A, B]}, {"steps": theirs}, {"steps": [A_IN_ARABIC, B]}) == {"steps": expected}
