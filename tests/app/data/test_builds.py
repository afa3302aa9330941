import shutil
from dataclasses import asdict

import numpy as np
import pytest
from filelock import FileLock

from app.core.errors import Problem
from app.core.settings import Settings
from app.data.build import describe_upload, make_usable
from app.data.catalogue import shipped_data_sets, upload_folder
from app.data.jobs import wanted_at_start
from app.data.library import Library, builds_of
from app.data.packing import pack, unpack
from app.jobs.runner import Cancelled
from engine.ngrams.counts import NgramCounts
from engine.text.corpus import Corpus
from engine.vectors.analogy import solve_analogy
from engine.vectors.ppmi import window_spaces
from tests.app.data.helpers import add, is_ready, kept, quietly

TEXT = b"The cat sat. The dog sat."
DAMAGE = {
    "arrays cut short": lambda build: (build / "arrays.bin").write_bytes(bytes(100)),
    "arrays empty": lambda build: (build / "arrays.bin").write_bytes(b""),
    "layout missing": lambda build: (build / "layout.json").unlink(),
    "layout cut short": lambda build: (build / "layout.json").write_text('{"corpus": {'),
    "layout of another release": lambda build: (build / "layout.json").write_text(
        '{"corpus": {"class": "Corpus", "fields": {"gone": 1}}}'
    ),
    "an older format": lambda build: build.rename(build.with_name("mine.0.1")),
    "deleted": shutil.rmtree,
}


@pytest.mark.parametrize("sentences", [[["قرأ", "a", "b", "a", "c"], ["b", "a"]], [["alone"]]])
def test_what_is_packed_comes_back_mapped_and_read_only(tmp_path, sentences):
    corpus = Corpus.of(sentences)
    parts = {"corpus": corpus, "space": next(window_spaces(corpus, [2])), "counts": NgramCounts.of(corpus)}
    pack(tmp_path, iter(parts.items()))

    found = unpack(tmp_path)

    for name, part in parts.items():
        assert type(found[name]) is type(part)
        np.testing.assert_equal(asdict(found[name]), asdict(part))
    tokens = found["corpus"].tokens
    assert (tokens.dtype, tokens.flags.owndata, tokens.flags.writeable) == (np.int32, False, False)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_build_is_made_again_from_the_kept_file(offline_settings, damage):
    mine = add(offline_settings, TEXT)
    DAMAGE[damage](builds_of(offline_settings, "mine")[0])
    assert "mine" in [it.name for it in wanted_at_start(offline_settings, Library(offline_settings).shelf())]

    make_usable(offline_settings, mine, quietly)

    assert Library(offline_settings).shelf().corpus(mine).corpus.word_count == 6
    assert len(builds_of(offline_settings, "mine")) == 1


def test_a_damaged_description_costs_only_its_own_data_set(offline_settings):
    add(offline_settings, TEXT)
    (upload_folder(offline_settings, "mine") / "about.json").write_bytes(b"")
    assert Library(offline_settings).shelf().data_sets == shipped_data_sets()
    add(offline_settings, TEXT)
    assert is_ready(offline_settings, "mine")


def test_a_running_server_sees_a_new_build_and_can_finish_with_the_old(offline_settings):
    library = Library(offline_settings)
    mine = add(offline_settings, TEXT)
    before = library.shelf()
    assert library.shelf() is before

    add(offline_settings, b"Just two.", replace=True)

    assert library.shelf().corpus(mine).corpus.word_count == 2
    assert before.corpus(mine).corpus.vocabulary.find("dog")


def test_a_name_is_reused_only_for_the_same_file_or_on_request(offline_settings):
    add(offline_settings, TEXT)
    add(offline_settings, TEXT)
    for content, options in [(b"Other words.", {}), (TEXT, {"tokenized": True})]:
        with pytest.raises(Problem, match="already"):
            add(offline_settings, content, **options)


def test_a_failed_replacement_loses_nothing(offline_settings):
    add(offline_settings, TEXT)
    before = kept(offline_settings)
    with pytest.raises(Problem, match="no words"):
        add(offline_settings, b" ... ", replace=True)
    assert kept(offline_settings) == before
    assert [file.read_bytes() for file in upload_folder(offline_settings, "mine").glob("source*")] == [TEXT]


@pytest.mark.parametrize("name", ["", "../up", "My Corpus", "a.b", "a\n", "x" * 41, "نص", "sotu"])
def test_names_that_are_refused(name):
    with pytest.raises(Problem, match="name"):
        describe_upload(name, "corpus", "en", tokenized=False)


def test_a_build_stopped_half_way_leaves_nothing(offline_settings):
    def stop_late(stage, share):
        if share > 0.5:
            raise Cancelled

    mine = add(offline_settings, TEXT)
    shutil.rmtree(offline_settings.folder("built"))
    with pytest.raises(Cancelled):
        make_usable(offline_settings, mine, stop_late)
    assert kept(offline_settings) == [upload_folder(offline_settings, "mine")]


def test_a_build_waits_for_another_and_clears_what_a_dead_one_left(offline_settings):
    mine = add(offline_settings, TEXT)
    shutil.rmtree(offline_settings.folder("built"))
    (offline_settings.folder("scratch") / "mine" / "build").mkdir(parents=True)
    other, stages = FileLock(offline_settings.lock_file("data-mine")), []
    other.acquire()

    make_usable(offline_settings, mine, lambda stage, share: (stages.append(stage.text), other.release()))

    assert stages[0].startswith("Waiting for another process")
    assert is_ready(offline_settings, "mine")


def test_teaching_data_needs_no_build(offline_settings):
    shelf = Library(offline_settings).shelf()
    assert shelf.corpus(shelf.data_sets["student-book"]).corpus.sentence_count == 4
    english, arabic = (shelf.vectors(shelf.data_sets["toy-royalty"], language) for language in ("en", "ar"))
    for vectors, word in [(english, "king"), (arabic, "ملك")]:
        assert vectors.matrix[vectors.vocabulary.find(word)].tolist() == [7, 4]


def test_every_download_has_a_digest_a_licence_and_a_credit():
    for data_set in shipped_data_sets().values():
        for file in data_set.files:
            assert file.url.startswith("https://")
            assert all((file.sha256 or data_set.text_sha256, data_set.licence, data_set.credit))


@pytest.mark.hub
def test_minilm_en_from_the_hub(tmp_path):
    settings, minilm = Settings(data_dir=tmp_path), shipped_data_sets()["minilm-en"]
    make_usable(settings, minilm, quietly)
    vectors = Library(settings).shelf().vectors(minilm, "en")
    inputs = tuple(map(vectors.vocabulary.find, ("man", "king", "woman")))
    assert (len(vectors.vocabulary), vectors.dimensions) == (21_719, 384)
    assert solve_analogy(vectors, inputs).candidates[0].word == "queen"
