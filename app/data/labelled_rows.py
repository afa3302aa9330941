"""A table's labelled rows as documents, for the demos that classify and search."""

import random
from collections import defaultdict
from collections.abc import Iterator

from app.core.errors import Problem
from app.core.translations import Message
from app.data.readers.documents import HOLD_OUT_EVERY, Example, document_parts
from engine.text.tokens import tokenise

# With more, a training would not end within its time.
MAX_DOCUMENTS, MAX_CHARACTERS, LONGEST_DOCUMENT = 20_000, 10_000_000, 20_000


def labelled_parts(rows: list[tuple[str, str]], notes: list[Message]) -> Iterator[tuple[str, object]]:
    """Adds to `notes` what it leaves out."""
    by_label = defaultdict(list)
    for text, label in rows:
        by_label[label].append(text[:LONGEST_DOCUMENT])
    size = sum(len(text) for texts in by_label.values() for text in texts)
    share = min(1, MAX_DOCUMENTS / len(rows), MAX_CHARACTERS / size)
    names = sorted(by_label)
    examples: list[Example] = []
    for number, name in enumerate(names):
        texts = by_label[name]
        kept = min(len(texts), max(2, int(share * len(texts))))
        places = sorted(random.Random(0).sample(range(len(texts)), kept))
        # From the second on, so that a label with two rows has one of each kind.
        examples += ((texts[place], number, n % HOLD_OUT_EVERY == 1) for n, place in enumerate(places))
    if not any(tokenise(text) for text, _, held_out in examples if not held_out):
        raise Problem("The text has no words in it.")
    if len(examples) < len(rows):
        notes.append(
            Message(
                "Labelled rows drawn at random for training and testing: %(count)s.",
                count=f"{len(examples):,}",
            )
        )
    if any(len(text) > LONGEST_DOCUMENT for text, _ in rows):
        notes.append(
            Message(
                "A classifier reads only the first %(limit)s characters of a row.",
                limit=f"{LONGEST_DOCUMENT:,}",
            )
        )
    return document_parts(examples, [(name, name) for name in names])
