"""What the references in a piece of text stand for, as it is printed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from mtg_env.language.english.grammar import IT, THEM, Phrase, listed
from mtg_env.language.english.instructions.seen import Seen
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.queries import Amount, Selector, Target
from mtg_env.language.terms import Zone

_LETTERS = "NMKJ"


@dataclass
class Context:
    """`inner` prints an ability or effect inside another, given what it calls its source."""

    this: str
    inner: Callable[[Node, str], str]
    attached: str = "the attached permanent"
    it: Phrase = IT
    that: Phrase = field(default=Phrase("that object"))
    them: Phrase = THEM
    spent: str = "the spent object"
    chosen: int | None = None  # the `Naming` of the word that was chosen
    them_were: str = ""  # what was last done to them, as in "revealed"
    piles: dict[int, Phrase] = field(default_factory=dict)
    thinned: set[int] = field(default_factory=set)  # the piles that may have lost some since
    third_person: bool = False  # another player follows the instructions
    this_way: str = "the number affected this way"
    targets: tuple[Target, ...] = ()
    letters: dict[str, str] = field(default_factory=dict)
    is_x_free: bool = False  # nothing else in the text is called X
    zone: int = Zone.BATTLEFIELD  # where the ability works
    subject: Selector | None = None  # what "its" means in an amount
    seen: Seen | None = None
    names: dict[Node, Phrase] = field(default_factory=dict)  # as in "each player who can't"
    units: dict[Amount, str] = field(default_factory=dict)  # as in "for each death vote"
    fates: dict[int, str] = field(default_factory=dict)  # what was done to each pile
    before: tuple[Effect, ...] = ()  # the earlier steps of the sequence being printed
    is_spell: bool = False  # so that it can have several paragraphs
    in_branch: bool = False

    def copy(self) -> Context:
        """One in which a wording can be tried, since it shares nothing with this."""
        trial = Context(**vars(self))
        for name, value in vars(self).items():
            if isinstance(value, dict | set):
                setattr(trial, name, value.copy())
        return trial

    def adopt(self, trial: Context) -> None:
        """Takes on what a copy has learned. Collections are kept, since others may share them."""
        for name, value in vars(trial).items():
            if isinstance(value, dict | set):
                getattr(self, name).clear()
                getattr(self, name).update(value)
            else:
                setattr(self, name, value)

    @contextmanager
    def naming(self, names: dict[Node, Phrase]) -> Iterator[None]:
        """Gives some nodes other names for a while."""
        old = {node: self.names[node] for node in names if node in self.names}
        self.names.update(names)
        yield
        for node in names:
            self.names.pop(node, None)
        self.names.update(old)

    def letter_for(self, meaning: str) -> str:
        """A letter that stands for an amount until `where` explains it."""
        count = len(self.letters)
        free = "XYZW" if self.is_x_free else _LETTERS
        return self.letters.setdefault(meaning, free[count] if count < len(free) else f"N{count}")

    def where(self) -> str:
        """The clause that explains the letters given out since the last call, if any."""
        meanings = [f"{letter} is {meaning}" for meaning, letter in self.letters.items()]
        self.letters.clear()
        return f", where {listed(meanings)}" if meanings else ""
