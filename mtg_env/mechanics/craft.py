"""Craft (702.167)."""

from dataclasses import replace
from typing import Any

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import number, spaced
from mtg_env.language.english.queries import kind
from mtg_env.language.english.runs_of_abilities import prints_abilities
from mtg_env.language.grammar.costs import has_x
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Activated
from mtg_env.language.nodes.activation import HasActivated
from mtg_env.language.nodes.costs import ANY_COUNT, Cost, Spend, Verb
from mtg_env.language.nodes.mana_spent import Craft, Materials
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Zone


@rule("materials", "<one_permanent>")
def _one(s: Scope, one_permanent: Filter) -> Spend:
    return Spend(Verb.EXILE, one_permanent)


@rule(
    "materials", "<integer> <kinds>", "(<integer>|one) (more:or more) <kinds>", "one (more:or more)"
)
def _several(s: Scope, integer: int | None, more: str | None, kinds: Any) -> Spend:
    expect(kinds is None or kinds.zone == Zone.BATTLEFIELD)
    wanted = kinds.filter if kinds else Filter()
    if more:
        return Spend(Verb.EXILE, wanted, ANY_COUNT, least=integer or 1)
    return Spend(Verb.EXILE, wanted, integer or 1)


@rule("materials", "<integer> or more nonlands with activated abilities")
def _with_abilities(s: Scope, integer: int) -> Spend:
    return Spend(Verb.EXILE, ~w.LAND & Filter(tests=(HasActivated(),)), ANY_COUNT, least=integer)


@rule("keyword", "craft with <materials> <mana>")
def _craft(s: Scope, materials: Spend, mana: Cost) -> Abilities:
    require(not has_x(mana), "an X that nothing defines")
    return (_ability(materials, mana),)


def _ability(materials: Spend, mana: Cost) -> Activated:
    anywhere = replace(
        w.OTHER & (materials.filter or Filter()), zone=Zone.BATTLEFIELD | Zone.GRAVEYARD
    )
    cost = mana + Cost(spends=(replace(materials, filter=anywhere),)) + w.EXILE_THIS
    returns = w.to_battlefield(w.card_of(w.THIS), owners=True, transformed=True)
    return w.activated(cost, returns, Craft(w.THEM), sorcery=True, keyword="craft")


@prints_abilities(Activated)
def _craft_text(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    match abilities[0]:
        case Activated(cost=Cost(mana=mana, spends=(Spend(filter=Filter() as wanted) as spend, _))):
            wanted = replace(wanted, zone=Zone.BATTLEFIELD, other=False)
        case _:
            return None
    materials = Spend(Verb.EXILE, wanted, spend.count, least=spend.least)
    if (spend.count != ANY_COUNT and spend.count < 1) or abilities[0] != _ability(
        materials, Cost(mana)
    ):
        return None
    what = kind(wanted, context, many=spend.count != 1).replace("nonland permanents", "nonlands")
    if spend.count == ANY_COUNT:
        what = spaced(number(spend.least), "or more", "" if wanted == w.PERMANENT else what)
    elif spend.count > 1:
        what = f"{number(spend.count)} {what}"
    return f"Craft with {what} {mana.text}", 1


@rule("definite", "the exiled (noun:card|cards) used to craft <@reference>")
def _used_to_craft(s: Scope, noun: str, reference: Phrase) -> Thing:
    expect(reference.says("it") or reference.read(s.copy()).selector == w.THIS)
    return Thing(Materials(), frozenset({"card"}), Zone.EXILE, noun == "cards")
