"""Prototype (702.160)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, finishes
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import RefusalError
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import AlternativeCost, Card
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Amount, Fixed
from mtg_env.language.terms import Layout


@rule("ability", "prototype <mana> — <size>")
def _prototype(s: Scope, mana: Cost, size: tuple[Amount, Amount]) -> Abilities:
    power, toughness = size
    if not (isinstance(power, Fixed) and isinstance(toughness, Fixed)):
        raise RefusalError("a power or toughness that is not defined")
    facts = Card("", mana.mana, 0, power=power.value, toughness=toughness.value)
    return (AlternativeCost(mana, "prototype", face=facts),)


@finishes("prototype")
def _with_the_smaller_face(card: Card) -> Card:
    way = next(
        a for a in card.abilities if isinstance(a, AlternativeCost) and a.keyword == "prototype"
    )
    assert way.face is not None
    card = replace(card, abilities=tuple(each for each in card.abilities if each != way))
    small = replace(card, cost=way.face.cost, power=way.face.power, toughness=way.face.toughness)
    return w.with_face(card, Layout.PROTOTYPE, small)
