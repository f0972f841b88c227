"""Meld (701.42). The compiler is given the card that the pair becomes, and fills it in."""

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, with_article
from mtg_env.language.english.own_names import names
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Card, Effect
from mtg_env.language.nodes.costs import NO_MANA
from mtg_env.language.nodes.effects import Choose, Meld
from mtg_env.language.nodes.queries import All, Condition, Exists, Filter, IsAmong

_YOUR_OWN = w.YOURS & w.owned_by(w.YOU)
_IS_HERE = w.exists(_YOUR_OWN & Filter(tests=(IsAmong(w.THIS),)))
_KINDS = {"creature": w.CREATURE, "artifact": w.ARTIFACT, "land": w.LAND}


@rule("fact", "you both own and control <this> and a <noun> named <name>")
def _has_both(s: Scope, this: Thing, noun: str, name: str) -> Condition:
    expect(noun in _KINDS)
    other = _KINDS[noun] & Filter(name=name) & _YOUR_OWN
    s.mention(Thing(other, frozenset({"counterpart"})))
    return w.all_of(_IS_HERE, w.exists(other))


@names(All)
def _has_both_text(condition: All, context: Context) -> Phrase | None:
    match condition.conditions:
        case (first, Exists(Filter() as other)) if first == _IS_HERE:
            for noun, kind in _KINDS.items():
                if other == kind & Filter(name=other.name) & _YOUR_OWN:
                    both = f"{context.this} and {with_article(noun)} named {other.name}"
                    return Phrase(f"you both own and control {both}")
    return None


@rule("deed", "exile them , then meld them into <name>")
def _meld(s: Scope, name: str) -> Effect:
    others = [each.selector for each in s.mentions if "counterpart" in each.nouns]
    require(others, "a reference to nothing")
    other = others[-1]
    assert isinstance(other, Filter)
    s.move(s.this(), None)
    return w.do(
        Choose(w.YOU, other),
        w.exile(w.both(w.THIS, w.THEM)),
        Meld(w.THEM, (s.source.name, other.name), Card(name, NO_MANA, 0)),
    )


@says_run(Choose)
def _meld_text(steps: Steps, context: Context) -> Said | None:
    """The other card has been named, in the condition that it is there."""
    match steps:
        case (Choose(among=other) as choice, exiles, Meld(w.THEM, into=into), *_):
            is_plain = (choice, exiles) == (Choose(w.YOU, other), w.exile(w.both(w.THIS, w.THEM)))
            if is_plain and w.all_of(_IS_HERE, w.exists(other)) in context.names:
                return order(f"exile them, then meld them into {into.name}"), 3
    return None
