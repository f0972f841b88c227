"""The clause that an instruction is printed as, and the ways to start one."""

from dataclasses import dataclass, replace

from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, THEM, YOU, Phrase
from mtg_env.language.english.queries import select
from mtg_env.language.nodes.queries import Reference, Role, Selector


@dataclass(frozen=True)
class Clause:
    """`action` is its text as something that `doer` does, where it is: it can follow "may"."""

    text: str
    action: str = ""
    doer: Phrase = YOU
    hangs: bool = False  # it ends in a branch, which a next sentence could be read as part of
    awaits: bool = False  # it sets up a trigger, which has the rest of the paragraph
    player: Selector | None = None  # the doer, if that is another player

    def plus(self, more: str) -> "Clause":
        return replace(self, text=self.text + more, action=self.action and self.action + more)


def order(action: str) -> Clause:
    return Clause(action, action)


def by(doer: Phrase, action: str) -> Clause:
    return Clause(doer.does(action), action, doer)


def told(who: Selector, action: str, context: Context) -> Clause:
    return order(action) if who == Reference(Role.YOU) else by(select(who, context), action)


def leave(things: Phrase, participle: str, context: Context) -> None:
    """Notes what an instruction leaves for those after it to refer to."""
    many = things.plural or things.text.startswith("each ")
    context.them = replace(THEM if many else IT, cards=things.cards)
    context.them_were = participle
    if participle in ("moved", "exiled", "cast"):
        context.thinned.update(context.piles)
    noun = "cards" if things.cards else "permanents"
    noun = "spells" if participle in ("cast", "countered") else noun
    context.this_way = f"the number of {noun} {participle} this way"
