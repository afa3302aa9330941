"""Bare web and e-mail addresses as links.

The linkifying plugins take «،» and «؟» for part of an address, and miss one that follows a joined و.
"""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

BARE = "linkify"  # the markup of such a link's tokens, as in markdown-it
_BEGINNING = r"(?<![A-Za-z0-9/.@])(?:https?://|www\.)"
_CHARACTER = r"[^\s<>()\[\]{}\"`\\|\0«»“”،؛؟\u200e\u200f\u202a-\u202e\u2066-\u2069]"
_WEB = re.compile(rf"{_BEGINNING}(?=\w)(?:{_CHARACTER}|\({_CHARACTER}*+\))+(?<![.,:;!?*_~'’…])")
_MAILBOX = re.compile(r"(?<![A-Za-z0-9._+/:-])[A-Za-z0-9][A-Za-z0-9._+-]{0,63}\Z")
_DOMAIN = re.compile(r"@(?:[A-Za-z0-9-]{1,63}\.){1,8}[A-Za-z]{2,24}(?![\w@-])")


def bare_addresses(parser: MarkdownIt) -> None:
    # Plain text is passed over as far as the next match of this pattern, and no rule is tried on the way.
    parser.inline.terminator_re = re.compile(
        rf"{parser.inline.terminator_re.pattern}|h(?=ttps?://)|w(?=ww\.)"
    )
    parser.inline.ruler.push("bare_address", _link)


def _link(state: StateInline, silent: bool) -> bool:
    if silent or state.linkLevel or state.src[state.pos] not in "hw@":
        return False
    if found := _WEB.match(state.src, state.pos, state.posMax):
        shown, scheme = found[0], "https://" * found[0].startswith("www")
    elif (found := _DOMAIN.match(state.src, state.pos, state.posMax)) and (
        mailbox := _MAILBOX.search(state.pending[-65:])
    ):
        state.pending = state.pending.removesuffix(mailbox[0])
        shown, scheme = mailbox[0] + found[0], "mailto:"
    else:
        return False
    opening = state.push("link_open", "a", 1)
    opening.attrs, opening.markup = {"href": state.md.normalizeLink(scheme + shown)}, BARE
    state.push("text", "", 0).content = shown
    state.push("link_close", "a", -1).markup = BARE
    state.pos = found.end()
    return True
