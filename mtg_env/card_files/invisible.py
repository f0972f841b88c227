"""Characters that cannot be seen, which text copied from a web page may bring along."""

from __future__ import annotations

import unicodedata

from mtg_env.card_files.definitions import MAX_NAME


def invisible_in(text: str) -> str:
    """The first such character, in words, or "" if there is none. Spaces and line ends are not."""
    for each in "" if text.isprintable() else text:
        if not each.isprintable() and not each.isspace():
            described = f"U+{ord(each):04X} {unicodedata.name(each, '').lower()}".rstrip()
            return f"an invisible character ({described})"
    return ""


def usable_name(name: str) -> str:
    """The name as someone who saw it would type it, up to the longest that a deck can give."""
    seen = name if name.isprintable() else "".join(filter(str.isprintable, " ".join(name.split())))
    return seen[:MAX_NAME]


def fault_in_name(name: str) -> str:
    if len(name) > MAX_NAME:
        return f"its name has over {MAX_NAME} characters"
    return "" if name.isprintable() else f"its name has {invisible_in(name) or 'a tab or line end'}"
