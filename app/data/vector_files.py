"""Reading word vectors: word2vec text or binary, GloVe and fastText .vec, compressed or not."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import chain, islice, takewhile
from pathlib import Path
from typing import IO, cast

import numpy as np

from app.core.errors import Problem
from app.core.translations import Language
from app.data.opening import cut_off, damage_reported, refuse_web_page, streams
from app.text.encodings import decode
from engine.arrays import Floats
from engine.vectors.space import WordVectors

MAX_WORDS = 500_000  # files list the commonest words first, so the rest are left out
MAX_DIMENSIONS = 4_096
MAX_NUMBERS = 200_000_000
_MAX_LINE = 32 * MAX_DIMENSIONS
_BATCH = 2_000
_LARGEST = 1e15  # squares of anything larger overflow single precision
_HEADER = re.compile(rb"(\d{1,12})[ \t]+(\d{1,12})")
_NUMBER = re.compile(rb"[-+]?(\d+\.?\d*|\.\d+|nan|inf)(e[-+]?\d+)?", re.IGNORECASE)
_STRAY_NUMBER = re.compile(rb"\s-?\d*\.\d{3}")  # unlike the end of "web 2.0"
_NOT_IN_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ufffd]")

Line = tuple[int, bytes]
Rows = Iterator[tuple[list[bytes], Floats]]


def read_vectors(path: Path, language: Language = "en") -> WordVectors:
    """`language` matters only for words that are in a Windows encoding."""
    with damage_reported():
        if sum(1 for _ in islice(streams(path), 2)) > 1:
            raise Problem("The archive holds several files. Unpack it and choose one.")
        for stream in streams(path):
            with _as_text(stream) as text:
                words, matrix = _table(*_rows(text))
            if not (-_LARGEST < matrix.min() <= matrix.max() < _LARGEST):
                raise Problem("The file holds values that are not finite numbers.")
            # Word by word, since word2vec cuts a long word in the middle of a character.
            return WordVectors.of([decode(word, language) for word in words], matrix)
    raise _not_vectors()


def _table(promised: int, rows: Rows) -> tuple[list[bytes], Floats]:
    words: dict[bytes, None] = {}
    numbers = bytearray()  # grows in place, where joining the batches would need the memory twice
    rows_read = 0
    for names, block in rows:
        rows_read += len(names)
        kept = []
        for row, name in enumerate(names):
            if name not in words and len(words) < MAX_WORDS:  # a word keeps its first vector, as in gensim
                words[name] = None
                kept.append(row)
        numbers += block[kept].astype(np.float32, copy=False).tobytes()
        if max(len(words), min(promised, MAX_WORDS)) * block.shape[1] > MAX_NUMBERS:
            raise Problem("The file holds more than %(limit)s numbers.", limit=f"{MAX_NUMBERS:,}")
        if len(words) == MAX_WORDS:
            break
    if rows_read < min(promised, MAX_WORDS):
        raise cut_off()
    if not words:
        raise _not_vectors()
    return list(words), np.frombuffer(numbers, np.float32).reshape(len(words), -1)


def _as_text(stream: IO[bytes]) -> io.TextIOWrapper:
    """Latin-1 passes bytes through unchanged; the wrapper is there for the three kinds of line end."""
    start = stream.read(1024)
    refuse_web_page(start)
    stream.seek(len(codecs.BOM_UTF8) if start.startswith(codecs.BOM_UTF8) else 0)
    wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return io.TextIOWrapper(stream, "utf-16" if wide else "latin-1", "replace")


def _rows(text: io.TextIOWrapper) -> tuple[int, Rows]:
    """The number of words that the header promises (0 without one), and the rows in batches."""
    encoding = "latin-1" if text.encoding == "latin-1" else "utf-8"
    numbered = enumerate(iter(lambda: text.readline(_MAX_LINE), ""), 1)
    lines = ((number, bare) for number, line in numbered if (bare := line.encode(encoding).strip()))
    head = list(islice(lines, 20))
    header = _HEADER.fullmatch(head[0][1]) if head else None
    # A word may have spaces in it, or be a number, so the commonest count of numbers decides.
    widths = [_numbers_at_end(line) for _, line in head[bool(header) :]]
    width = max(sorted(widths), key=widths.count, default=0)
    promised, dimensions = (int(header[1]), int(header[2])) if header else (0, width)
    if not 0 < dimensions <= MAX_DIMENSIONS:
        raise _not_vectors()
    if not width and any(_NOT_IN_TEXT.search(line.decode(errors="replace")) for _, line in head):
        return promised, _binary_rows(cast(IO[bytes], text.buffer), dimensions)
    if width > dimensions:
        raise _faulty_line(head[1 + widths.index(width)][0], dimensions)
    return promised, _text_rows(chain(head[bool(header) :], lines), dimensions)


def _numbers_at_end(line: bytes) -> int:
    return sum(1 for _ in takewhile(_NUMBER.fullmatch, line.split()[:0:-1]))


def _text_rows(lines: Iterator[Line], dimensions: int) -> Rows:
    while batch := list(islice(lines, _BATCH)):
        rows = _parse([line for _, line in batch], dimensions)
        if rows is None:
            raise _faulty_line(next(n for n, line in batch if not _parse([line], dimensions)), dimensions)
        yield rows


def _parse(lines: list[bytes], dimensions: int) -> tuple[list[bytes], Floats] | None:
    words, numbers = [], []
    for line in lines:
        plain = line.count(b" ") == dimensions and b"\t" not in line
        word = line.split(b" ", 1)[0] if plain else line.rsplit(None, dimensions)[0]
        if _STRAY_NUMBER.search(word):
            return None
        words.append(word)
        numbers.append(line[len(word) :] or b"?")
    try:
        block = np.loadtxt(numbers, np.float32, comments=None, ndmin=2, encoding="latin-1")
    except ValueError:
        return None
    return (words, block) if block.shape == (len(lines), dimensions) else None


def _binary_rows(stream: IO[bytes], dimensions: int) -> Rows:
    stream.seek(0)
    stream.readline(_MAX_LINE)  # the header
    row = re.compile(rb"\n?([^ \n]{0,1000}) (.{%d})" % (4 * dimensions), re.DOTALL)
    pending = b""
    while chunk := stream.read(1 << 22):
        pending += chunk
        words, numbers, end = [], [], 0
        while match := row.match(pending, end):
            words.append(match[1])
            numbers.append(match[2])
            end = match.end()
        if not words and pending.strip():
            raise cut_off()
        pending = pending[end:]
        yield words, np.frombuffer(b"".join(numbers), "<f4").reshape(-1, dimensions)


def _faulty_line(number: int, dimensions: int) -> Problem:
    return Problem(
        "Line %(line)s is not a word followed by its numbers (%(dimensions)s of them). "
        "The file may be cut off, or may not hold word vectors.",
        line=number,
        dimensions=dimensions,
    )


def _not_vectors() -> Problem:
    return Problem("This file does not hold word vectors in word2vec, GloVe or fastText .vec form.")
