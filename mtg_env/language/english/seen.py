"""The cards that "from among them" and "the rest" refer to."""

from dataclasses import dataclass

from mtg_env.language.english.grammar import Phrase
from mtg_env.language.nodes.queries import Filter, Selector


@dataclass(frozen=True)
class Seen:
    """The cards that were last looked at, revealed, milled, found or exiled from a library."""

    them: Phrase  # `Context.them` is this very object for as long as it means them
    participle: str
    zone: int
    owner: str = ""  # a possessive, if they are one player's
    pile: int | None = None
    sought: Filter | None = None  # what ended a run of them
    picked: tuple[Selector, ...] = ()  # those that were chosen, and have not moved
    thinned: bool = False  # some have moved
