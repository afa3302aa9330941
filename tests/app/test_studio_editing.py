from io import BytesIO

import pytest
from PIL import Image
from sqlalchemy import select

from app.course.documents import PageDocument, Prose
from app.course.drafts import working
from app.course.models import Revision
from app.main import create_app
from app.studio.blocks import split
from app.text.differences import word_runs
from tests.pages import HTMX, KNESER_NEY, filled, opened, soup, succeeded, words
from tests.studio import CONFIRMED, PAGE, Editor, add_block, create, first_block, publish

SCRIPT = (
    "<script>alert(1)</script><img src=x onerror=alert(1)>\"' [a](javascript:alert(1)) "
    r"$\text{</math><img src=x>}$"
)


def draft(site, item=PAGE):
    with site.database.reading() as session:
        return working(session, 1, item)


def history(site, item=PAGE):
    with site.database.reading() as session:
        return [str(found) for found in session.scalars(select(Revision.document).filter_by(item_id=item))]


def test_a_correction_is_a_draft_until_published_and_then_shows_in_every_worker(owner, client, site):
    other_worker = create_app(site.settings).state.sullam
    before = other_worker.courses.current()
    block = first_block(site)
    link = soup(owner.get(f"/en{KNESER_NEY}")).find(id=block.id).parent.select_one(".edit")
    assert link["href"] == f"/en/studio/item/{PAGE}?edit={block.id}"
    assert not soup(client.get(f"/en{KNESER_NEY}")).select(".edit")
    preview = Editor(owner, part=block.id).save({"text.en": "Mended: $x^2$."})
    assert soup(preview).select(".text[lang=en] math msup")
    assert "Mended" not in client.get(f"/en{KNESER_NEY}").text
    assert publish(owner).url.path == f"/en{KNESER_NEY}"
    assert "Mended" in client.get(f"/en{KNESER_NEY}").text
    assert other_worker.courses.current().pages[PAGE].revision > before.pages[PAGE].revision


def test_opening_and_saving_any_kind_of_part_changes_nothing(owner, site):
    course = site.courses.current()
    blocks = {b.kind: (page.id, b.id) for page in course.pages.values() for b in page.document.blocks}
    questions = {q.document.kind: (q.id, "_") for q in course.questions.values()}
    for item, part in [(PAGE, "_"), ("n-grams", "_"), *blocks.values(), *questions.values()]:
        assert Editor(owner, item, part).save().status_code == 200
        assert draft(site, item).state == "published", (item, part)


def test_typing_leaves_one_revision_but_lost_words_stay_in_the_history(owner, site):
    editor, start = add_block(owner, "prose"), len(history(site))
    sentence = "A sentence that is long enough to be missed when it goes. " * 2
    for length in (10, 50, len(sentence)):
        editor.save({"text.en": sentence[:length]})
    assert len(history(site)) == start
    editor.save({"text.en": "x"})
    assert any(sentence.strip() in revision for revision in history(site))


def test_two_people_in_different_blocks_do_not_collide_and_the_publisher_is_shown_both(
    owner, signed_in, site
):
    colleague = signed_in("colleague", "instructor")
    mine, theirs = (
        Editor(owner, part=first_block(site).id),
        Editor(colleague, part=first_block(site, skip=1).id),
    )
    assert [mine.save({"text.en": "Mine"}).status_code, theirs.save({"text.en": "Theirs"}).status_code] == [
        200,
        200,
    ]
    review = soup(publish(owner))
    assert "colleague" in words(review.select_one(".waiting"))
    owner.post(f"/en/studio/item/{PAGE}/publish", data=filled(review.select_one("form:has([name=seen])")))
    assert [first_block(site, skip=n).text.en for n in (0, 1)] == ["Mine", "Theirs"]


@pytest.mark.parametrize(("choice", "kept"), [("mine", "MINE"), ("theirs", "THEIRS")])
def test_a_conflict_keeps_both_texts_whichever_is_chosen(owner, site, choice, kept):
    block = first_block(site)
    mine, theirs = Editor(owner, part=block.id), Editor(owner, part=block.id)
    theirs.save({"text.en": "THEIRS"})
    conflict = mine.save({"text.en": "MINE"})
    assert (conflict.status_code, words(soup(conflict).ins), words(soup(conflict).select_one("del"))) == (
        409,
        "MINE",
        "THEIRS",
    )
    mine.save(do=choice)
    assert next(b for b in draft(site).document.blocks if b.id == block.id).text.en == kept
    assert all(any(text in revision for revision in history(site)) for text in ("MINE", "THEIRS"))


def test_a_changed_language_flags_the_other_until_it_is_updated_or_confirmed(owner, site):
    def board():
        return [
            words(badge) for badge in soup(opened(owner, "/en/studio/translation")).select(".card .badge")
        ]

    block = first_block(site)
    assert board() == []
    editor = Editor(owner, part=block.id)
    editor.save({"text.en": block.text.en + " More."})
    assert board() == ["Arabic: out of date"]
    assert words(soup(owner.get("/en/studio/translation")).ins) == "More."
    editor = Editor(owner, part=block.id)
    for ending in (" وأكثر", " وأكثر منه."):
        editor.save({"text.ar": block.text.ar + ending})
        assert board() == []
    Editor(owner, part=block.id).save({"text.ar": "نص آخر"})
    assert board() == ["English: out of date"]
    form = soup(owner.get("/en/studio/translation")).select_one(".card form")
    owner.post(form["action"], data=filled(form))
    assert board() == []


def test_a_reader_gets_the_other_language_marked_where_theirs_is_missing(owner, client):
    add_block(owner, "trap").save({"text.en": "Only English"})
    publish(owner)
    block = soup(client.get(f"/ar{KNESER_NEY}?view=single")).select_one(".block")
    assert "Only English" in words(block.select_one(".text[lang=en][dir=ltr]"))
    assert words(block.select_one(".untranslated")) == "لم يُترجَم بعد"
    assert "Arabic: missing" in words(soup(owner.get("/en/studio/translation")))


def test_failed_checks_stop_publishing_and_each_leads_to_its_field(owner, site):
    add_block(owner, "formula").save({"latex": r"\frac{1"})
    add_block(owner, "prose").save({"text.ar": "[رابط](page:nowhere)"})
    add_block(owner, "demo").save({"demo": "kn-ladder", "inputs": "order=99"})
    question = create(owner, PAGE, kind="true-false")
    Editor(owner, question).save({"prompt.en": "So?", "answers.0.weight": "0"})
    links = soup(publish(owner)).select(".findings a")
    assert draft(site).state == "changed"
    assert len(links) == 4
    for link in links[:3]:
        page = soup(owner.get(link["href"]))
        assert page.select_one("#editor").find(id=page.select_one("#workbench")["data-focus"]), link["href"]
    assert question in links[3]["href"]


def test_blocks_are_moved_removed_and_restored(owner, site):
    def ids():
        return [block.id for block in draft(site).document.blocks]

    a, b, c, *rest = original = ids()
    root = f"/en/studio/item/{PAGE}"
    owner.post(f"{root}/blocks/{a}/down")
    owner.post(f"{root}/blocks/{c}/place", data={"after": "_"})
    assert "Moved" in words(soup(owner.get(f"{root}/changes")))
    owner.post(f"{root}/blocks/{b}/remove", data=CONFIRMED)
    assert ids() == [c, a, *rest]
    listed = soup(owner.get(f"{root}/history")).select(".rows a")
    assert ["owner" in words(link) for link in listed] == [True, True, True, False]
    owner.post(soup(owner.get(listed[-1]["href"])).select_one(".history form")["action"])
    assert (ids(), draft(site).state) == (original, "published")


def test_pasted_markdown_becomes_blocks_and_its_translation_pours_into_them():
    english = "# Title\n\nFirst.\n\n$$\nx^2\n$$\n\n| a |\n| - |\n| b |\n\n- one\n\n- two\n\n```\na\n\nb\n```"
    arabic = "## عنوان\n\nأولى.\n\n$$x^2$$\n\n| أ |\n| - |\n| ب |\n\n- واحد\n\nزائدة\n\nأخرى"
    page = split(PageDocument(blocks=[Prose(id="p", kind="prose", text={"en": english})]), "p")
    assert [block.kind for block in page.blocks] == ["heading", "prose", "formula", "table", "prose", "prose"]
    assert (page.blocks[0].text.en, page.blocks[2].latex, page.blocks[4].text.en) == (
        "Title",
        "x^2",
        "- one\n\n- two",
    )
    first = page.blocks[0].model_copy(update={"text": page.blocks[0].text.model_copy(update={"ar": arabic})})
    page = split(page.model_copy(update={"blocks": (first, *page.blocks[1:])}), "p")
    assert [block.text.ar for block in page.blocks] == ["عنوان", "أولى.", "", "", "- واحد", "زائدة", "أخرى"]
    assert page.blocks[3].table.ar.startswith("| أ")


def test_a_diff_goes_by_whole_words_in_either_script():
    assert word_runs("قرأ الطالب الكتاب", "قرأ الطالبان الكتاب") == (
        ("same", "قرأ "), ("removed", "الطالب "), ("added", "الطالبان "), ("same", "الكتاب "),
    )  # fmt: skip


def test_a_question_is_tried_out_without_a_trace_and_past_attempts_survive_its_deletion(owner, client, site):
    question = create(owner, PAGE, kind="numeric")
    editor = Editor(owner, question)
    form = soup(editor.save({"prompt.en": "Half?", "answers.0.value": "١/٢"})).select_one(".question")
    assert soup(owner.post(form["hx-post"], data=filled(form) | {"typed": "0.5"}, headers=HTMX)).select(
        ".is-right"
    )
    assert owner.get("/en/account/data.json").json()["answer"] == []
    assert soup(owner.get(f"/en/studio/try/{question}")).select(".projector .question")

    publish(owner)
    form = soup(client.get(f"/en{KNESER_NEY}")).find(id=f"q-{question}")
    client.post(form["hx-post"], data=filled(form) | {"typed": "0.5"}, headers=HTMX)
    before = client.get("/en/account/data.json").json()["answer"]
    for value in ("7", "8"):
        editor.save({"answers.0.value": value})
    succeeded(publish(owner, question))
    owner.post(f"/en/studio/item/{question}/do/delete", data=CONFIRMED)
    assert question not in site.courses.current().questions
    assert client.get("/en/account/data.json").json()["answer"] == before
    with site.database.reading() as session:
        assert session.get(Revision, before[0]["revision_id"]).document["answers"][0]["value"] == 0.5


def test_an_image_is_drawn_again_and_is_private_until_published(owner, client):
    editor = add_block(owner, "image")
    upload = editor.action.replace("/save/", "/upload/")
    for refused in (b'<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>', b"\x89PNG\r\n\x1a\n cut off"):
        assert owner.post(upload, files={"file": ("x.png", refused)}, headers=HTMX).status_code == 422
    Image.new("RGB", (4000, 100), "teal").save(png := BytesIO(), "PNG")
    source = soup(owner.post(upload, files={"file": ("x.png", png.getvalue() + b"<script>")})).img["src"]
    assert client.get(source).status_code == 404
    Editor(owner, part=upload.rpartition("/")[2]).save({"text.en": "Teal", "text.ar": "فيروزي"})
    publish(owner)
    served = client.get(source)
    assert (served.headers["content-type"], Image.open(BytesIO(served.content)).size) == (
        "image/webp",
        (2000, 50),
    )
    assert b"script" not in served.content
    assert "فيروزي" in soup(client.get(f"/ar{KNESER_NEY}")).img["alt"]


def test_a_lectures_pdf_is_a_download(owner, client):
    upload = "/en/studio/item/n-grams/upload/_"
    assert owner.post(upload, files={"file": ("x.pdf", b"<html>")}).status_code == 422
    owner.post(upload, files={"file": ("x.pdf", b"%PDF-1.7" + bytes(5_000_000))})
    publish(owner, "n-grams")
    link = soup(client.get("/en/course/n-grams/")).select_one("a[href^='/media/']")["href"]
    assert client.get(link).headers["content-disposition"].startswith("attachment")


def test_nothing_that_anyone_types_becomes_markup_anywhere(owner, client, site):
    page = create(owner, "n-grams", **{"title.en": SCRIPT})
    editors = [lambda: Editor(owner, page)]
    editors += [
        lambda k=k: add_block(owner, k, page)
        for k in ("prose", "heading", "formula", "table", "diagram", "recap", "image", "demo")
    ]
    editors += [lambda k=k: Editor(owner, create(owner, page, kind=k)) for k in ("single", "matching")]
    responses = []
    for make in editors:
        editor = make()
        typed = [
            name
            for name in editor.fields
            if name.endswith((".en", ".ar", "latex", "slides", "sources", "demo", "inputs"))
        ]
        responses.append(editor.save(dict.fromkeys(typed, SCRIPT)))
    review = owner.get(f"/en/studio/item/{page}/changes")
    responses += [
        review,
        owner.post(
            f"/en/studio/item/{page}/publish", data=filled(soup(review).select_one("form:has([name=seen])"))
        ),
    ]
    client.post(f"/en/report/{PAGE}/{first_block(site).id}", data={"text": SCRIPT})
    assert "<script>alert(1)" in words(soup(owner.get("/en/studio/inbox")))
    paths = (
        "/",
        "/course/n-grams/",
        "/studio/",
        "/studio/translation",
        "/studio/inbox",
        f"/studio/item/{page}",
        f"/studio/item/{page}/history",
    )
    responses += [opened(owner, f"/ar{path}") for path in paths]
    assert page in site.courses.current().pages
    for response in responses:
        assert response.status_code == 200, response.url
        assert not soup(response).select("img, script:not([src]), [onerror], [href^=javascript]"), (
            response.url
        )


def test_a_report_reaches_the_inbox_once_and_reports_are_limited(owner, client, site):
    address = f"/en/report/{PAGE}/{first_block(site).id}"
    statuses = [client.post(address, data={"text": "A typo"}).status_code for _ in range(21)]
    assert statuses == [200] * 20 + [429]
    [card] = soup(owner.get("/en/studio/inbox")).select("main .card")
    assert "A typo" in words(card)
    assert "Reopen" in words(soup(owner.post(card.form["action"])))


def test_a_paragraph_that_a_long_paste_replaces_stays_in_the_history(owner, site):
    editor, mine = add_block(owner, "prose"), "My own paragraph, which took a long while to get just right."
    editor.save({"text.en": mine})
    editor.save({"text.en": "The quick brown fox jumps over the lazy dog. " * 60})
    assert any(mine in revision for revision in history(site))


@pytest.mark.parametrize("command", ["up:steps:1", "remove:steps:0"])
def test_a_flag_goes_with_its_step_when_the_list_changes(owner, site, command):
    labels = {"0.label.en": "One", "0.label.ar": "واحد", "1.label.en": "Two", "1.label.ar": "اثنان"}
    add_block(owner, "diagram").save({f"steps.{name}": label for name, label in labels.items()})
    Editor(owner, part=draft(site).document.blocks[0].id).save({"steps.1.label.en": "Three"}, do=command)
    label = draft(site).document.blocks[0].steps[0].label
    assert (label.en, label.ar, label.ar_matches) == ("Three", "اثنان", "Two")


@pytest.mark.parametrize(
    ("english", "flags"),
    [("One.\n\nChanged.", [None, "Two."]), ("New.\n\nOne.\n\nTwo.", ["One.", "Two.", None])],
)
def test_splitting_keeps_the_flag_on_the_pieces_that_no_longer_agree(english, flags):
    text = {"en": english, "ar": "واحد.\n\nاثنان.", "ar_matches": "One.\n\nTwo."}
    page = split(PageDocument(blocks=[Prose(id="p", kind="prose", text=text)]), "p")
    assert [block.text.ar_matches for block in page.blocks] == flags


def test_splitting_keeps_a_links_address_with_the_text_that_uses_it():
    used, unused = "[1]: https://example.org/a", "[spare]: https://example.org/b"
    text = {"en": f"# Title\n\n{unused}\n\nSee [this][1].\n\nMore.\n\n---\n\n{used}"}
    page = split(PageDocument(blocks=[Prose(id="p", kind="prose", text=text)]), "p")
    assert [b.text.en for b in page.blocks] == ["Title", f"See [this][1].\n\n{used}", "More.", unused]


def test_a_colleagues_new_question_does_not_go_out_unseen(owner, signed_in, site):
    colleague = signed_in("colleague", "instructor")
    question = create(colleague, PAGE, kind="true-false")
    Editor(colleague, question).save({"prompt.en": "For next week's exam"})
    Editor(owner, part=first_block(site).id).save({"text.en": "Mended"})
    review = soup(publish(owner))
    assert question not in site.courses.current().questions
    assert "colleague" in words(review.select_one(".waiting"))


def test_an_odd_list_command_is_no_fault_of_ours(owner):
    assert Editor(owner).save(do="add:minutes").status_code == 200
    assert Editor(owner).save(do="add:answers").status_code == 422
    assert Editor(owner).save({"answers": "x"}, do="add:answers").status_code == 422


def test_a_numeric_question_can_be_tried_before_it_has_a_value(owner):
    form = Editor(owner, create(owner, PAGE, kind="numeric")).page.select_one(".question")
    tried = owner.post(form["hx-post"], data=filled(form) | {"typed": "1"}, headers=HTMX)
    assert soup(tried).select(".is-wrong")


def test_the_board_leads_to_the_very_field_that_needs_translating(owner):
    add_block(owner, "recap").save({"cards.0.back.ar": "ظهر"})
    Editor(owner, create(owner, PAGE, kind="single")).save({"answers.2.feedback.en": "No."})
    links = soup(owner.get("/en/studio/translation")).select(".card a.chip")
    assert [link["href"].partition("focus=")[2] for link in links] == [
        "field-cards.0.back.en",
        "field-answers.2.feedback.ar",
    ]


def test_the_inbox_and_lists_of_changes_name_things_by_their_words(owner, client, site):
    block, question = add_block(owner, "prose"), create(owner, PAGE, kind="true-false")
    block_id = block.action.rpartition("/")[2]
    block.save({"text.en": "Quaggas **graze** here"})
    Editor(owner, question).save({"prompt.en": "Do quaggas graze?", "teaches": block_id})
    paths = (f"item/{PAGE}/changes", f"item/{PAGE}/history", "translation")
    screens = [owner.get(f"/en/studio/{path}") for path in paths]
    publish(owner)
    for anchor in (block_id, f"q-{question}"):
        client.post(f"/en/report/{PAGE}/{anchor}", data={"text": "Wrong"})
    screens.append(owner.get("/en/studio/inbox"))
    for said in (words(soup(screen).main) for screen in screens):
        assert "Quaggas graze here" in said
        assert block_id not in said
        assert question not in said
    assert "Do quaggas graze?" in said
