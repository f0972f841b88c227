"""Meld (701.42). The compiler is given the card that the pair becomes, and fills it in."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Card, Effect
from mtg_env.language.nodes.costs import NO_MANA
from mtg_env.language.nodes.effects import Choose, Meld
from mtg_env.language.nodes.queries import Condition, Filter, IsAmong

_YOUR_OWN = w.YOURS & w.owned_by(w.YOU)


@rule("fact", "you both own and control <this> and a <noun> named <name>")
def _has_both(s: Scope, this: Thing, noun: str, name: str) -> Condition:
    kinds = {"creature": w.CREATURE, "artifact": w.ARTIFACT, "land": w.LAND}
    expect(noun in kinds)
    other = kinds[noun] & Filter(name=name) & _YOUR_OWN
    s.mention(Thing(other, frozenset({"counterpart"})))
    is_here = w.exists(_YOUR_OWN & Filter(tests=(IsAmong(w.THIS),)))
    return w.all_of(is_here, w.exists(other))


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
