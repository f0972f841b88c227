"""Changes to spells, and to cards that are not on the battlefield."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import finishes
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Card, Change, Static
from mtg_env.language.nodes.changes import AddTypes, Elsewhere, LoseTypes, SetStats
from mtg_env.language.nodes.queries import Filter, Fixed, Not
from mtg_env.language.subtypes import BASIC_LAND_MANA, LAND_TYPES
from mtg_env.language.terms import Type, Zone
from mtg_env.language.validation.changes import changes_damage
from mtg_env.oracle.rules.continuous.changes import Predicate, Stats, granted, joined
from mtg_env.oracle.rules.continuous.statics import Statics, one_static
from mtg_env.oracle.rules.nouns.descriptions import Kind, described

_EVERY_NONBASIC: Final = "every nonbasic land type"
_CREATURE_ELSEWHERE: Final = "a creature off the battlefield"
_NONBASIC_TYPES: Final = tuple(sorted(LAND_TYPES - set(BASIC_LAND_MANA)))


def _elsewhere(affected: Filter, changes: tuple[Change, ...]) -> Statics:
    return one_static(w.OFF_THE_BATTLEFIELD & affected, *map(Elsewhere, changes))


@rule(
    "statics",
    "<static> . the same is true for creature spells you control and creature cards you own "
    "that aren't on the battlefield",
)
def _creature_cards_too(s: Scope, static: Statics) -> Statics:
    expect(len(static) == 1 and static[0].condition is None and not s.source.is_spell)
    return static + _elsewhere(w.CREATURE & w.YOURS, static[0].changes)


def _said(s: Scope, wanted: Filter, noun: str, predicates: Phrase) -> tuple[Change, ...]:
    s.subject = Kind(wanted, frozenset({noun}), Zone.BATTLEFIELD, plural=True).thing(wanted)
    said: tuple[Predicate, ...] = predicates.read(s)
    expect(all(each.duration is None and not each.options and not each.before for each in said))
    return joined(said)


@rule(
    "standing",
    "all cards that aren't on the battlefield , spells , and permanents <@predicates>",
)
def _everything(s: Scope, predicates: Phrase) -> Statics:
    changes = _said(s, w.PERMANENT, "permanent", predicates)
    return one_static(w.PERMANENT, *changes) + _elsewhere(Filter(), changes)


@rule(
    "standing",
    "lands you control and land cards you own that aren't on the battlefield <@predicates>",
)
def _your_lands(s: Scope, predicates: Phrase) -> Statics:
    yours = w.LAND & w.YOURS
    changes = _said(s, yours, "land", predicates)
    return one_static(yours, *changes) + _elsewhere(yours, changes)


@rule("standing", "<kinds> have <grants>")
def _spells_have(s: Scope, kinds: Kind, grants: tuple[tuple[Change, ...], ...]) -> Statics:
    changes = granted(grants)
    expect(kinds.zone == Zone.STACK and all(map(changes_damage, changes)))
    return one_static(described(s, kinds), *map(Elsewhere, changes))


# What a card says of itself in every zone (604.3).


@rule("ability", f"(~|this land) is {_EVERY_NONBASIC}")
def _every_nonbasic_type(s: Scope) -> Statics:
    require(s.source.types & Type.LAND and not s.source.granted, "a subtype of another card type")
    return (Static(w.THIS, (AddTypes(0, _NONBASIC_TYPES),), keyword=_EVERY_NONBASIC),)


@finishes(_EVERY_NONBASIC)
def _with_every_nonbasic_type(card: Card) -> Card:
    kept = tuple(each for each in card.abilities if getattr(each, "keyword", "") != _EVERY_NONBASIC)
    subtypes = tuple(dict.fromkeys((*card.subtypes, *_NONBASIC_TYPES)))
    return replace(card, subtypes=subtypes, abilities=kept)


@rule(
    "ability",
    "as long as ~ isn't on the battlefield , it 's a <size> <subtype> creature "
    "in addition to its other types",
)
def _creature_elsewhere(s: Scope, size: Stats, subtype: str) -> Statics:
    require(not s.source.types & Type.CREATURE and not s.source.granted, "types that are replaced")
    changes = (AddTypes(Type.CREATURE, (subtype,)), w.base_stats(*size))
    return (Static(w.THIS, changes, Not(w.exists(w.THIS)), keyword=_CREATURE_ELSEWHERE),)


@finishes(_CREATURE_ELSEWHERE)
def _as_a_creature(card: Card) -> Card:
    """The card is a creature, and on the battlefield its own ability takes that away."""
    (said,) = (e for e in card.abilities if getattr(e, "keyword", "") == _CREATURE_ELSEWHERE)
    match said:
        case Static(changes=(AddTypes() as added, SetStats(Fixed(power), Fixed(toughness)))):
            undone = w.static(w.THIS, LoseTypes(Type.CREATURE))
            return replace(
                card,
                types=card.types | added.types,
                subtypes=(*card.subtypes, *added.subtypes),
                power=power,
                toughness=toughness,
                abilities=tuple(undone if each is said else each for each in card.abilities),
            )
    raise RefusalError("a power or toughness that is not defined")
