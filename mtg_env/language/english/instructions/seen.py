"""The cards that "from among them" and "the rest" refer to."""

from dataclasses import dataclass

from mtg_env.language.english.grammar import Phrase
from mtg_env.language.nodes.queries import Among, Filter, Pile, Reference, Role, Selector


@dataclass(frozen=True)
class Seen:
    """The cards that were last looked at, revealed, milled, found or exiled from a library."""

    them: Phrase  # `Context.them` is this very object for as long as it means them
    participle: str
    zone: int
    owner: str = ""  # a possessive, if they are one player's
    pile: int | None = None
    sought: Filter | None = None  # that of the one card which ended a run of them
    picked: Phrase | None = None  # as `them`, for those that were last chosen among them
    is_a_hand: bool = False  # a whole one

    def are(self, selector: Selector, them: Phrase) -> bool:
        """Whether the selector names them, given what `THEM` now is."""
        if selector == Reference(Role.THEM):
            return them is self.them
        return isinstance(selector, Pile) and selector.number == self.pile

    def end_with(self, selector: Selector, them: Phrase) -> bool:
        """Whether the selector names the card that they were revealed or exiled until."""
        if not isinstance(selector, Among) or selector.filter != self.sought:
            return False
        return self.are(selector.of, them)
