"""The tagged data sets, and the taggers' held-out scores on the real ones."""

from itertools import islice

import numpy as np
import pytest

from app.core.settings import Settings
from app.data.catalogue import TEACHING_DATA, shipped_data_sets
from app.data.library import Library
from engine.sequences.crf import EPOCHS, train_crf
from engine.sequences.spans import spans_of
from tests import crfsuite
from tests.demos import result_of
from tests.sites import build

UD_TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"


@pytest.fixture(scope="module")
def treebanks(made_once, shared):
    def make(folder):
        build(Settings(data_dir=folder, offline=True, data_mirror=shared / "data"), "ewt", "pud-ar", "aqmar")

    return Library(made_once("treebanks", make)).shelf()


def parts_of(shelf, name):
    return shelf.parts(shipped_data_sets()[name])


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_teaching_sets_are_whole_and_distinct(teaching_shelf, language):
    lines = (TEACHING_DATA / "tagged" / f"{language}.tagged").read_text("utf-8").splitlines()
    parts = parts_of(teaching_shelf, f"tagged-{language}")
    tags, entities = (vars(parts[name]).values() for name in ("tags", "entities"))
    assert len(set(lines)) == len(lines) == 314
    assert sum(len(part.labels) for part in tags) == sum(line.count("/") for line in lines)
    assert set(parts["tags"].test.names) <= set(UD_TAGS.split())
    spans = [span for part in entities for labels in part.named(part.labels) for span in spans_of(labels)]
    assert len(spans) == sum(line.count("[") for line in lines) == sum(line.count("]") for line in lines)
    assert parts["held-out"].hmm.overall > parts["held-out"].baseline.overall


def test_the_real_files_are_read_whole(treebanks):
    """The counts are those of the files' own token lines and B- labels."""
    ewt, aqmar = parts_of(treebanks, "ewt"), parts_of(treebanks, "aqmar")["entities"]
    assert [len(part.text.lengths) for task in ("tags", "entities") for part in vars(ewt[task]).values()] == [
        2001,
        2077,
    ] * 2
    assert len(aqmar.training.labels) == 36_050
    entities = ewt["entities"]
    assert (
        sum(len(spans_of(own)) for part in vars(entities).values() for own in part.named(part.labels)) == 2054
    )


@pytest.mark.parametrize(("name", "hmm", "baseline"), [("ewt", 0.904, 0.818), ("pud-ar", 0.889, 0.816)])
def test_the_hmm_beats_the_baseline_by_what_page_5_1_says(treebanks, name, hmm, baseline):
    held_out = parts_of(treebanks, name)["held-out"]
    assert (held_out.hmm.overall, held_out.baseline.overall) == pytest.approx((hmm, baseline), abs=0.0005)
    assert held_out.hmm.unknown - held_out.baseline.unknown > 10 * (
        held_out.hmm.known - held_out.baseline.known
    )


def test_the_crf_is_within_half_a_point_of_crfsuite_on_ewt(treebanks, tmp_path):
    task = parts_of(treebanks, "ewt")["tags"]
    trainer = crfsuite.loaded(crfsuite.features_by_sentence(task.training.text), task.training)
    crfsuite.train(trainer, "l2sgd", 8, tmp_path / "model")
    theirs = crfsuite.tag(tmp_path / "model", crfsuite.features_by_sentence(task.test.text))
    *_, (model, _) = islice(train_crf(task.training), EPOCHS + 1)
    assert np.mean(model.tag(task.test.text) == task.test.labels) > crfsuite.score(task.test, theirs) - 0.005


@pytest.mark.parametrize("data", ["pud-ar", "tagged-ar"])
def test_arabic_typed_with_its_clitics_is_tagged(treebanks, data):
    result = result_of("viterbi", treebanks, tagged=data, sentence="كتبَ الطالبُ رسالتَه وأرسلها بالبريد")
    assert " ".join(result.words) == "كتب الطالب رسالة ه و أرسل ها ب البريد"
    assert " ".join(result.path) == "VERB NOUN NOUN PRON CCONJ VERB PRON ADP NOUN"


def test_the_examples_of_page_5_1(treebanks):
    def tagged(sentence, data="ewt"):
        result = result_of("viterbi", treebanks, tagged=data, sentence=sentence)
        return result.path, result.counted.baseline

    path, baseline = tagged("I will book a good book")
    assert (path[2], path[5], baseline[2]) == ("VERB", "NOUN", "NOUN")
    assert tagged("She glorped the snarfy blickets")[0] == ("PRON", "VERB", "DET", "ADJ", "NOUN")
    assert tagged("The old man the boats")[0][2] == "NOUN"
    path, baseline = tagged("كتب الباحث ثلاثة كتب لطلابه", "pud-ar")
    assert " ".join(path) == "VERB NOUN NUM NOUN ADP NOUN PRON"
    assert baseline[0] == baseline[3] == "NOUN"


@pytest.mark.parametrize(
    ("name", "accuracies"), [("ewt", (0.90, 0.65, 0.43)), ("pud-ar", (0.89, 0.63, 0.34))]
)
def test_baum_welch_trades_accuracy_for_likelihood_as_page_5_2_says(treebanks, name, accuracies):
    result = result_of("baum-welch", treebanks, mode="treebank", tagged=name)
    assert np.diff([result.log_likelihoods, *result.other_starts]).min() > 0
    assert (*result.accuracies[[0, -1]], result.accuracies_from_random[-1]) == pytest.approx(
        accuracies, abs=0.005
    )


def test_the_scores_and_examples_of_page_5_3(treebanks):
    ewt, pud, aqmar = (result_of("crf", treebanks, tagged=name) for name in ("ewt", "pud-ar", "aqmar"))
    assert [run.layers["tags"].held_out.accuracy for run in (ewt, pud)] == pytest.approx(
        [0.925, 0.919], abs=0.0005
    )
    entities = [run.layers["entities"].held_out for run in (ewt, aqmar)]
    assert [score.spans.f1 for score in entities] == pytest.approx([0.57, 0.56], abs=0.005)
    assert (entities[0].accuracy, entities[0].all_outside) == pytest.approx((0.96, 0.93), abs=0.005)
    assert [[span.kind for span in run.entities] for run in (ewt, aqmar)] == [["PER", "LOC", "LOC"]] * 2
    bare = result_of("crf", treebanks, tagged="ewt", features="word").layers
    assert (bare["tags"].held_out.accuracy, bare["entities"].held_out.spans.f1) == pytest.approx(
        (0.85, 0.35), abs=0.005
    )
