"""A demo's inputs as the query of an address."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

# An Arabic letter takes six bytes, or ten once the address is inside another, as on the way to signing in.
# That must still fit the 8 KB that nginx allows a request's first line.
MAX_QUERY_BYTES = 4_500
LEFT_OUT = "_left_out"


@dataclass(frozen=True)
class Link:
    query: str
    is_whole: bool


def link_to(values: Mapping[str, str], lacking: Sequence[str] = ()) -> Link:
    """The longest inputs give way until the rest fit, and the query then names them."""
    kept, left_out = dict(values), list(lacking)
    while True:
        if sum(map(len, kept.values())) <= MAX_QUERY_BYTES:  # or a pasted book would be encoded for nothing
            query = urlencode(kept | ({LEFT_OUT: " ".join(left_out)} if left_out else {}))
            if len(query) <= MAX_QUERY_BYTES:
                return Link(query, not left_out)
        left_out.append(max(kept, key=lambda name: len(kept[name])))
        del kept[left_out[-1]]
