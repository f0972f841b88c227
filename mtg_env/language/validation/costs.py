"""Costs and mana abilities that the engine cannot pay or plan."""

from collections.abc import Iterator
from dataclasses import replace

from mtg_env.language.nodes.abilities import (
    Activated,
    AdditionalCost,
    AlternativeCost,
    ManaAbility,
)
from mtg_env.language.nodes.activation import Timing
from mtg_env.language.nodes.costs import (
    ANY_COUNT,
    EVERY_ONE,
    X_OBJECTS,
    Cost,
    Spend,
    Total,
    Varies,
    Verb,
)
from mtg_env.language.nodes.queries import (
    Filter,
)
from mtg_env.language.terms import (
    ANY_MANA,
    Zone,
)


def only_mana(cost: Cost) -> bool:
    return bool(cost.mana.text) and cost == Cost(cost.mana)


def can_help(spend: Spend) -> bool:
    if spend.filter is None or spend.count != 1:
        return False
    return (spend.verb, spend.filter.zone) in ((Verb.TAP, 0), (Verb.EXILE, Zone.GRAVEYARD))


def mana_faults(ability: ManaAbility) -> Iterator[str]:
    cost = ability.cost
    if cost.mana.xs or cost.mana.or_life or cost.mana.or_two or cost.waterbend:
        yield "a mana ability must cost a fixed amount of mana"
    if (
        cost.choice
        or cost.x_is
        or cost.varies & ~Varies.COUNTERS
        or (cost.actions and not cost.tap)
    ):
        yield "a mana ability whose cost a payment cannot foresee"
    if any(
        spend.count < 0 or spend.verb == Verb.CREW for spend in cost.spends
    ) and not _needs_priority(ability):
        yield "a mana ability must spend a fixed number of objects"
    if ability.zone != Zone.BATTLEFIELD and all(spend.filter for spend in ability.cost.spends):
        yield "a mana ability of a card in the hand or a graveyard must spend that card"
    if any(each not in (1, 2, 4, 8, 16, 32) for each in ability.also):
        yield "each further mana that an ability adds must be of one type"
    if not 0 < ability.mana <= ANY_MANA:
        yield "a mana ability must add mana of some type"


def _needs_priority(ability: ManaAbility) -> bool:
    return ability.terms is not None and ability.terms.timing != Timing.ANY


def payment_faults(ability: Activated | AdditionalCost | AlternativeCost) -> Iterator[str]:
    if isinstance(ability, Activated):
        if ability.x is not None and not ability.cost.mana.xs:
            yield "an ability says what X is, but has no {X} in its cost"
    elif any(spend.verb == Verb.CREW for spend in ability.cost.spends):
        yield "tapping for total power cannot be part of a spell's cost"
    elif isinstance(ability, AlternativeCost):
        if ability.less_spent and [spend.count for spend in ability.cost.spends] != [1]:
            yield "a cost that is reduced by what it spends must spend one object"
        is_madness = ability.zone == Zone.EXILE and ability.condition is None
        if is_madness != (ability.keyword == "madness"):
            yield "the zone of AlternativeCost must be hand or graveyard, or for madness, exile"
    elif (ability.repeats or ability.names_opponent) and not ability.keyword:
        yield "only an optional cost can be repeated, or be the choice of an opponent"
    elif ability.then is not None and (not ability.keyword or ability.then.zone != Zone.STACK):
        yield "what follows from a cost needs a keyword, and must trigger on the spell's casting"


def cost_faults(cost: Cost) -> Iterator[str]:
    crews = any(spend.verb == Verb.CREW for spend in cost.spends)
    if crews and cost != Cost(spends=cost.spends[:1]):
        yield "crewing cannot be combined with another cost"
    for each in cost.choice.costs if cost.choice else ():
        if each.has_x() or each.tap or any(spend.verb == Verb.CREW for spend in each.spends):
            yield "a cost that may be chosen cannot have X, {T} or crewing"
        yield from cost_faults(replace(cost, choice=None) + each)
    if cost.x_is is not None and cost.mana.xs and (cost.varies & ~Varies.WATERBEND or cost.spends):
        yield "X defined twice"
    if cost.tap and cost.untap:
        yield "a cost cannot have both {T} and {Q}"
    others = [spend for spend in cost.spends if spend.filter is not None]
    for place, spend in enumerate(cost.spends):
        if spend.total == Total.COUNTERS and (place or any(s.filter for s in cost.spends[1:])):
            yield "a cost that removes counters of the player's choice can spend only this besides"
    alone = any(each.verb in (Verb.COUNTERS, Verb.REVEAL) or each.random for each in others)
    alone = alone or any(each.total or each.top for each in others)
    if alone and (len(others) > 1 or cost.counters or cost.varies & Varies.COUNTERS):
        yield "a cost that reveals, is random or changes another's counters can spend no more"


def spend_faults(spend: Spend) -> Iterator[str]:
    on_one = spend.filter is not None and not spend.filter.zone and spend.count == 1
    if spend.total == Total.COUNTERS:
        return
    if (spend.verb == Verb.COUNTERS) != bool(spend.counter and spend.counters and on_one):
        yield "a cost that changes counters needs a kind, a number and one described permanent"
    any_cards = spend.filter == Filter(zone=Zone.HAND) and spend.count > 0
    if spend.alike and not (spend.verb == Verb.REVEAL and (any_cards or spend.by_type)):
        yield "only a number of any cards that are revealed can be asked to share a colour"
    if spend.random and not (spend.verb == Verb.DISCARD and any_cards):
        yield "only a number of any cards that are discarded can be spent at random"
    if spend.verb == Verb.REVEAL and spend.filter is None:
        yield "a cost that reveals cards needs a filter"
    if spend.count in (X_OBJECTS, EVERY_ONE, ANY_COUNT):
        if spend.filter is None or spend.verb == Verb.CREW:
            yield "spending X objects, or all of them, needs a filter, and cannot be crewing"
    elif spend.count < 1:
        yield "a cost must spend at least one object"
    if spend.filter is None:
        if spend.verb == Verb.CREW:
            yield "crewing needs a filter for the crew"
        return
    from_hand = spend.filter.zone & Zone.HAND or spend.verb in (Verb.DISCARD, Verb.REVEAL)
    chooses = (
        spend.verb in (Verb.REVEAL, Verb.EXILE)
        and spend.filter.zone == Zone.HAND | Zone.BATTLEFIELD
    )
    if spend.top and (spend.filter.zone not in (Zone.GRAVEYARD, Zone.LIBRARY) or spend.count < 1):
        yield "only a number of cards in a graveyard or library can be spent from the top"
    if spend.total and (from_hand or spend.count < X_OBJECTS):
        yield "a total of power or mana value is a number, and is not spent from the hand"
    elif (chooses and (spend.count == 1 or spend.by_type)) or (
        spend.verb,
        spend.count,
        spend.filter.zone,
    ) == (
        Verb.REVEAL,
        X_OBJECTS,
        Zone.HAND,
    ):
        return
    elif from_hand and spend.filter.zone != Zone.HAND:
        yield "a cost that spends cards from the hand must name that zone alone"
    elif (
        from_hand
        and spend.count in (X_OBJECTS, EVERY_ONE)
        and spend.filter != Filter(zone=Zone.HAND)
    ):
        yield "a cost that spends X cards from the hand, or all, must accept any card there"
