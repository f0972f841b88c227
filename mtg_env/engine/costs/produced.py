"""The mana that an ability or an instruction produces, and what it can be spent on (106)."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.costs.replaced_mana import Outcome, outcomes, replacers
from mtg_env.engine.costs.total_cost import NO_FUEL, NOT_GENERIC
from mtg_env.engine.events.actions import types_as_source
from mtg_env.engine.questions import bits_of
from mtg_env.language.nodes.abilities import Activated, ManaAbility, SpecialAction
from mtg_env.language.nodes.activation import Derived, Lasts, ManaTerms, ManaTypes, PaysFor
from mtg_env.language.nodes.changes import BonusMana, ExtraMana
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import ANY_COLOR, COLOR_WORDS, SNOW_MANA, Status, Type
from mtg_env.state.limits import MAX_MANA, LimitError
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Mana
from mtg_env.state.queries import as_changed, fits, how_many, is_true, select
from mtg_env.state.references import chosen_for
from mtg_env.state.state import State
from mtg_env.state.traits import mana_symbols


def types_now(
    state: State, mask: i64, terms: ManaTerms | None, by: GameObject, asked: tuple[int, ...] = ()
) -> i64:
    """Those of some types that can be added. What the permanents `asked` make is left out."""
    types = None if terms is None else terms.types
    return mask if types is None else mask & _derived(state, types, by, asked)


def _derived(state: State, types: ManaTypes, by: GameObject, asked: tuple[int, ...]) -> i64:
    if types.derived == Derived.CHOSEN:
        return COLOR_WORDS.get(chosen_for(state, by), 0)
    if types.derived == Derived.DEVOTION:
        return ANY_COLOR
    if types.of is None:
        return state.match.identities[by.controller]
    mask: i64 = 0
    for each in select(state, types.of, by):
        if types.derived == Derived.PRODUCIBLE:
            mask |= producible(state, each, asked)
        elif not each.status & Status.FACE_DOWN or state.is_permanent(each):
            mask |= as_changed(state, each).colors
    return mask


def producible(state: State, permanent: GameObject, asked: tuple[int, ...] = ()) -> i64:
    """The types that its abilities would add if they resolved now, whatever they cost (106.7)."""
    mask: i64 = 0
    abilities = permanent.abilities
    for ability in [] if permanent.id in asked else abilities.mana + abilities.floated:
        if ability.terms is None or is_true(state, ability.terms.only_if, permanent):
            types = types_now(state, ability.mana, ability.terms, permanent, (*asked, permanent.id))
            mask |= types if ability.cost.varies else i64(0)
            for bit in bits_of(types):
                mask |= _in_any_order(permanent, ability, own_mana(state, permanent, ability, bit))
    return mask


def _in_any_order(source: GameObject, ability: ManaAbility, own: list[Mana]) -> i64:
    """The types that some mana could have once it has been replaced."""
    usual: i64 = 0
    for mana in own:
        usual |= mana.mask
    if len(source.abilities.mana_effects) == 0 or len(own) == 0:
        return usual
    types: i64 = 0
    for _, mask in outcomes(replacers(source, ability), (len(own), 0)):
        types |= i64(mask) or usual
    return types


def one_mana(mask: i64, source: GameObject, only: Filter | None, terms: ManaTerms | None) -> Mana:
    """It remembers its source only where that can matter."""
    if terms is not None and terms.when_spent is None and terms.lasts == Lasts.STEP:
        terms = None
    has_rider = terms is not None and terms.when_spent is not None
    is_personal = has_rider or (only is not None and len(source.choices.chosen) > 0)
    return Mana(mask, types_as_source(source), only, terms, source.id if is_personal else i64(0))


def own_mana(state: State, source: GameObject, ability: ManaAbility, mask: i64) -> list[Mana]:
    """What its text adds, for the types chosen. A mask of several leaves the type open."""
    terms = ability.terms
    if terms is not None and terms.types is not None and terms.types.each:
        masks = bits_of(mask)
    else:
        amount = how_many(state, ability.amount, source) if mask else i64(0)
        if _is_by_devotion(terms):
            own = [each for each in state.battlefield if each.controller == source.controller]
            amount = mana_symbols(own, mask)
        if amount > MAX_MANA:
            raise LimitError(f"a mana pool held more than {MAX_MANA} mana")
        masks = [int(mask)] * int(amount) + list(ability.also)
    return [one_mana(each, source, ability.only, terms) for each in masks]


def _is_by_devotion(terms: ManaTerms | None) -> bool:
    return terms is not None and terms.types is not None and terms.types.derived == Derived.DEVOTION


def with_effects(
    source: GameObject,
    ability: ManaAbility,
    own: list[Mana],
    has_left: bool,
    outcome: Outcome | None = None,
) -> list[Mana]:
    """After replacement effects, and with what triggered mana abilities add (605.4a).

    That has its own source, and none of the restrictions. Unless an `outcome` has been chosen, the
    replacements come in the order that gives most.
    """
    if len(source.abilities.mana_effects) == 0 or len(own) == 0:
        return own
    if outcome is None:
        outcome = outcomes(replacers(source, ability), (len(own), 0))[0]
    own = replaced_as(own, outcome)
    more: list[Mana] = []
    for effect in source.abilities.mana_effects:
        change, mask = effect.change, effect.more_mana()
        needs_tapping = not isinstance(change, ExtraMana) or change.tapped or not change.chosen
        if (needs_tapping and not ability.cost.tap) or (has_left and effect.is_attached):
            continue
        if isinstance(change, ExtraMana):
            mask = _produced_of(own, mask)
        if mask and isinstance(change, (BonusMana, ExtraMana)):
            more.append(Mana(mask, effect.source_types, None))
    return own + more


def _produced_of(own: list[Mana], wanted: i64) -> i64:
    """If only mana of an open type could be of one that is wanted, one of those is made so."""
    settled: i64 = 0
    every: i64 = 0
    for mana in own:
        every |= mana.mask
        settled |= 0 if mana.mask & ~wanted else mana.mask
    if every & wanted and not settled:
        last = own[-1]
        own[-1] = retyped(last, last.mask & wanted)
    return every & wanted


def retyped(mana: Mana, mask: i64) -> Mana:
    return Mana(mask, mana.source_types, mana.only, mana.terms, mana.source)


def replaced_as(own: list[Mana], outcome: Outcome) -> list[Mana]:
    amount, mask = outcome
    if amount > MAX_MANA:
        raise LimitError(f"a mana pool held more than {MAX_MANA} mana")
    if mask:
        return [retyped(own[0], mask)] * amount
    return own.copy() if amount == len(own) else _times(own, amount // len(own))


def _times(own: list[Mana], factor: i64) -> list[Mana]:
    """Copies are of one type, so mana of an open type takes each of its types in turn."""
    settled: list[Mana] = []
    for place, mana in enumerate(own):
        types = bits_of(mana.mask)
        settled.append(retyped(mana, types[place % len(types)]))
    return settled * int(factor)


def choices_of(state: State, source: GameObject, ability: ManaAbility, ahead: bool) -> list[int]:
    """The masks that it can be activated for. In a payment, a type can often be left open."""
    terms = ability.terms
    types = types_now(state, ability.mana, terms, source)
    if types == 0 or (terms is not None and terms.types is not None and terms.types.each):
        return [types] if types or ahead else []
    if ahead:
        return [types] if ability.mixed else bits_of(types)
    amount = how_many(state, ability.amount, source)
    if (amount != 1 and not ability.mixed) or _is_by_devotion(terms):
        return bits_of(types)
    if all(isinstance(each.change, BonusMana) for each in source.abilities.mana_effects):
        return [types]
    # Whatever more is added can then be of any type in the mask, and still match one of these.
    return [
        each for each in range(1, types + 1) if not each & ~types and len(bits_of(each)) <= amount
    ]


def snow_bit(types: i64) -> i64:
    return i64(SNOW_MANA) if types & Type.SNOW else i64(0)


def unit_of(mana: Mana) -> i64:
    """Its mask as a payment sees it."""
    unit = mana.mask | snow_bit(mana.source_types)
    if mana.only is None:
        return unit
    terms = _terms_of(mana.only)
    if terms is not None and not terms.generic:
        return unit | NO_FUEL | NOT_GENERIC
    pays_any = terms is not None and terms.sources == Filter() and len(terms.keyword) == 0
    return unit if pays_any else unit | NO_FUEL


def _terms_of(only: Filter) -> PaysFor | None:
    test = only.tests[0] if len(only.tests) == 1 else None
    return test if isinstance(test, PaysFor) else None


def can_pay_for_abilities(only: Filter | None) -> bool:
    """Of restricted mana."""
    terms = None if only is None else _terms_of(only)
    return terms is not None and terms.sources is not None


def may_spend(state: State, mana: Mana, purpose: GameObject) -> bool:
    """`purpose` is a spell, a stand-in for an activated ability, or nothing for another cost."""
    if purpose.face.spend_only and not mana.source_types & purpose.face.spend_only:
        return False
    only = mana.only
    if only is None:
        return True
    by = purpose
    if mana.source and purpose is not NOTHING:
        by = state.objects[mana.source].copy()
        by.controller = purpose.controller
    terms = _terms_of(only)
    if purpose is NOTHING:
        return terms is not None and terms.other_costs
    if not purpose.types & Type.ABILITY:
        spells = only if terms is None else terms.spells
        return spells is not None and fits(state, spells, purpose, by)
    if (
        terms is None
        or terms.sources is None
        or not has_keyword(purpose.choices.ability, terms.keyword)
    ):
        return False
    return is_source_like(state, terms.sources, state.objects[purpose.source], by)


def is_source_like(state: State, wanted: Filter, source: GameObject, by: GameObject) -> bool:
    """A filter that gives no zone fits a source anywhere."""
    return (wanted.zone == 0 or wanted.zone & source.zone != 0) and fits(state, wanted, source, by)


def has_keyword(ability: object, keyword: str) -> bool:
    """Whether it is, say, an equip or an exhaust ability. Any has the empty keyword."""
    if isinstance(ability, SpecialAction):
        return keyword == ability.keyword
    if len(keyword) == 0 or not isinstance(ability, Activated):
        return len(keyword) == 0
    if ability.terms is not None and ability.terms.label == keyword:
        return True
    return keyword in (ability.keyword.partition(" ")[0], ability.cost.counter)
