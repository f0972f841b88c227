"""How an object stands to others: in combat, attached, owned, exiled, or as one of several."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from operator import and_
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.activation import CouldProduce
from mtg_env.language.nodes.measures import Facet, Variety
from mtg_env.language.nodes.qualities import IsAttacking, Together
from mtg_env.language.nodes.queries import (
    Amount,
    Between,
    BlockersOf,
    Condition,
    Filter,
    Fixed,
    Selector,
)
from mtg_env.language.terms import ANY_COLOR, Color, Type, Zone
from mtg_env.language.vocabulary.complements import union
from mtg_env.oracle.rules.measures.conditions import Quantity, there_are
from mtg_env.oracle.rules.nouns.descriptions import (
    EXILED_WITH_THIS,
    Bounds,
    Kind,
    described,
    everything,
    jointly,
)
from mtg_env.oracle.rules.nouns.qualifiers import related_to
from mtg_env.oracle.rules.nouns.qualities import other_object, with_attached

# What it is.

_COLORED: Final = Filter(colors=ANY_COLOR)
means(
    "quality",
    {
        "one or more colors": _COLORED,
        "all colors": w.where(w.at_least(5, Variety(Facet.COLOR, w.TESTED))),
        "of the chosen (type|color)": w.CHOSEN,
        "attacking alone": w.ATTACKING & w.where(w.at_most(1, w.number_of(w.ATTACKING))),
        "face up": ~w.FACE_DOWN,
    },
)


@rule("quality", "exactly <integer> colors")
def _exactly_so_many_colors(s: Scope, integer: int) -> Filter:
    return w.where(Between(Variety(Facet.COLOR, w.TESTED), Fixed(integer), Fixed(integer)))


means(
    "stance",
    {
        "attacking you": Filter(tests=(IsAttacking(w.YOU),)),
        "attacking you (or a planeswalker|and/or planeswalkers) you control": Filter(
            tests=(IsAttacking(w.both(w.YOU, w.PLANESWALKER & w.YOURS)),)
        ),
        "attacking (a opponent|one of your opponents)": Filter(tests=(IsAttacking(w.OPPONENT),)),
        "attacking a player": Filter(tests=(IsAttacking(w.PLAYER),)),
        "attacking a battle": Filter(tests=(IsAttacking(Filter(types=Type.BATTLE)),)),
        "attacking your opponents and/or planeswalkers they control": Filter(
            tests=(IsAttacking(w.both(w.OPPONENT, w.PLANESWALKER & w.OPPONENTS)),)
        ),
        "attached to you": w.attached_to(w.YOU),
    },
)
includes("quality", "<stance>")
includes("qualifier", "<stance>")


@rule("stance", "attacking (that player|that opponent|them)")
def _attacking_that_player(s: Scope) -> Filter:
    return Filter(tests=(IsAttacking(s.recall_player().selector),))


@rule("stance", "attached to that player")
def _attached_to_that_player(s: Scope) -> Filter:
    return w.attached_to(s.recall_player().selector)


@rule("stance", "attached to <kinds>")
def _attached_to_some(s: Scope, kinds: Kind) -> Filter:
    return w.attached_to(described(s, kinds))


@rule("stance", "(either:blocking or [being]|) blocked by <rival:compared>")
def _in_combat_with(s: Scope, either: str, rival: Selector) -> Filter:
    blocked = w.is_among(BlockersOf(rival, blocked=True))
    return w.is_among(w.blockers_of(rival)) | blocked if either else blocked


@rule("stance", "enchanted by <kind:a_kind>")
def _enchanted_by(s: Scope, kind: Kind) -> Filter:
    expect("aura" in kind.nouns)
    return with_attached(s, kind)


@rule("quality", "attached to <kind:a_kind>")
def _attached_to_a(s: Scope, kind: Kind) -> Filter:
    return w.attached_to(everything(s, kind))


@rule("quality", "(how:blocking|attached to) <@reference>")
def _related_to(s: Scope, how: str, reference: Phrase) -> Filter:
    return related_to(s, how, reference)


# Whose it is, where, and what it is called.

_NOT_OWNED: Final = w.failing(w.owned_by(w.YOU))
_DIFFERENT_CONTROLLERS: Final = jointly(Together.DIFFERENT, Facet.CONTROLLER)
means(
    "qualifier",
    {
        "you don't own": _NOT_OWNED,
        "you already control": w.YOURS,
        "you own or control": w.YOURS | w.owned_by(w.YOU),
        "you neither own nor control": w.NOT_YOURS & _NOT_OWNED,
        "with different controllers": _DIFFERENT_CONTROLLERS,
        "you control but don't own": w.YOURS & _NOT_OWNED,
        "you own but don't control": w.NOT_YOURS & w.owned_by(w.YOU),
        "you own that your opponents control": w.OPPONENTS & w.owned_by(w.YOU),
        "(a opponent owns|your opponents own)": w.owned_by(w.OPPONENT),
        "your team controls": w.failing(w.OPPONENTS),
        "in exile (and|or) in your graveyard": w.IN_EXILE | w.IN_YOUR_GRAVEYARD,
        "total in all graveyards": w.IN_GRAVEYARD,
    },
)
define("qualifier", "<who:one_player> own/s", lambda s, who: w.owned_by(who.selector))
define("qualifier", "not named <name>", lambda s, name: w.failing(w.named(name)))
define("qualifier", "not named ~", lambda s: w.failing(w.named(s.source.name)))


@rule("qualifier", "exiled with <@reference>")
def _exiled_with(s: Scope, reference: Phrase) -> Filter:
    is_it = reference.says("it", "him", "her") and not s.source.is_spell
    others = {each.selector for each in s.mentions if each.zone == Zone.BATTLEFIELD} - {w.THIS}
    expect((is_it and not others) or reference.read(s).selector == w.THIS)
    return EXILED_WITH_THIS


@rule("fact", "<quantity> (is|are) exiled with <@reference>")
def _are_exiled_with(s: Scope, quantity: Quantity, reference: Phrase) -> Condition:
    return there_are(s, quantity, _exiled_with(s, reference))


@rule("qualifier", "that ('s|is) <quality> or could produce <mana_type>")
def _is_or_could_produce(s: Scope, quality: Filter, mana_type: int) -> Filter:
    return quality | Filter(tests=(CouldProduce(mana_type),))


_WORTHY: Final = Filter(types=Type.LEGENDARY, colors=Color.RED | Color.WHITE) & ~w.subtype(
    "Villain"
)
means("one_permanent", {"worthy": _WORTHY})


@rule("some", "a <first:plain_kind> or a <second:plain_kind>")
def _one_card_or_another(s: Scope, first: Kind, second: Kind) -> tuple[Amount, Kind]:
    expect(first.zone == second.zone == 0 and not first.plural and not second.plural)
    return Fixed(1), Kind(first.filter | second.filter, first.nouns | second.nouns, 0)


@rule("some", "a <bare_kind> of their choice <qualifiers>")
def _one_of_their_choice(
    s: Scope, bare_kind: Kind, qualifiers: tuple[Filter, ...]
) -> tuple[Amount, Kind]:
    expect(not bare_kind.plural and not bare_kind.joined and bare_kind.zone == Zone.BATTLEFIELD)
    return Fixed(1), replace(bare_kind, filter=reduce(and_, qualifiers, bare_kind.filter))


@rule(
    "qualifier",
    "that are <first:bare_kind> , <second:bare_kind> , and/or <last:of_object>",
    "that 's a <first:bare_kind> , a <second:bare_kind> , or <last:of_object>",
)
def _one_of_three(s: Scope, first: Kind, second: Kind, last: Filter) -> Filter:
    return union((first.filter, second.filter, last))


@rule("qualifier", "other than (<kind:a_kind>|<kind:kinds>)")
def _other_than_a(s: Scope, kind: Kind) -> Filter:
    """A zone that follows is that of the whole description."""
    expect(not kind.other and not kind.filter.zone and not kind.filter.whose)
    return w.failing(kind.filter)


@rule("qualifier", "other than <@thing:definite> [or <@more:definite>]")
def _other_than_that(s: Scope, thing: Phrase, more: Phrase | None) -> Filter:
    things = [other_object(s, each) for each in (thing, more) if each]
    expect(things != [w.THIS])
    return w.failing(w.is_among(reduce(w.both, things)))


# What several must be together.


define(
    "qualifier",
    "(with|that [each] have [a]) different <facet>",
    lambda s, facet: jointly(Together.DIFFERENT, facet),
)
define(
    "qualifier",
    "(that share a <facet>|with the same <facet> [as one another])",
    lambda s, facet: jointly(Together.ALIKE, facet),
)
means(
    "qualifier",
    {
        "controlled by different players": _DIFFERENT_CONTROLLERS,
        "controlled by the same player": jointly(Together.ALIKE, Facet.CONTROLLER),
    },
)


@rule("qualifier", "with total <facet> <bounds>")
def _with_a_total(s: Scope, facet: int, bounds: Bounds) -> Filter:
    expect(facet in (Facet.POWER, Facet.TOUGHNESS, Facet.MANA_VALUE))
    return jointly(Together.TOTAL, facet, bounds)
