"""What raises and lowers the cost of a spell or of an activated ability (601.2f)."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.costs.produced import has_keyword
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    Discount,
    ManaAbility,
    SpecialAction,
)
from mtg_env.language.nodes.changes import (
    AbilityBan,
    AbilityCostChange,
    CantPayLife,
    CostChange,
    CostFloor,
    HasPaidWith,
    SpendsAsAnyColor,
)
from mtg_env.language.nodes.costs import ManaCost
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import ANY_MANA, Special, Zone
from mtg_env.state.limits import MAX_MANA
from mtg_env.state.objects import NOTHING, GameObject, without
from mtg_env.state.queries import affects, fits, has_rule, how_many, names, select
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous
from mtg_env.state.traits import targets_of


def change_cost(state: State, payment: TotalCost) -> None:
    """Of a spell, apart from the changes that depend on its targets."""
    face = payment.spell.face
    for discount in face.discounts:
        if discount.targeting is None and not discount.per_target:
            _apply_discount(payment, discount, how_many(state, discount.amount, payment.spell))
    if len(face.helpers) > 1:
        for way in face.helpers:
            payment.add_way(way)
    if state.in_force.changes_costs and face.defined_power is not None:
        _change_once_cast(state, payment)
    elif state.in_force.changes_costs:
        _change_by_rules(state, payment, payment.spell, False)


def _change_once_cast(state: State, payment: TotalCost) -> None:
    """Its power may count cards in the zone that it has yet to leave."""
    spell = payment.spell
    owner = state.players[spell.owner]
    hand, graveyard = owner.hand, owner.graveyard
    cards = [
        each
        for each in hand + graveyard
        if each.card is spell.card and each.zone == spell.choices.cast_from
    ]
    if len(cards) > 0:
        owner.hand, owner.graveyard = without(hand, cards[0]), without(graveyard, cards[0])
    _change_by_rules(state, payment, spell, False)
    owner.hand, owner.graveyard = hand, graveyard


def with_targets(state: State, payment: TotalCost, spell: GameObject) -> TotalCost:
    """The cost with the changes that depend on the spell's targets."""
    x_is = payment.cost.x_is
    twin = payment.copy() if x_is is None else payment.with_x(how_many(state, x_is, spell))
    targets = targets_of(state, spell)
    for discount in spell.face.discounts:
        wanted = discount.targeting
        if discount.per_target:
            _apply_discount(twin, discount, max(i64(0), _times_targeting(spell) - 1))
        elif wanted is not None and any(names(state, wanted, each, spell) for each in targets):
            _apply_discount(twin, discount, how_many(state, discount.amount, spell))
    _change_by_rules(state, twin, spell, True)
    return twin


def _times_targeting(spell: GameObject) -> i64:
    return sum([len(slot) for mode in spell.choices.modes for slot in mode.targets])


def _apply_discount(payment: TotalCost, discount: Discount, times: i64) -> None:
    each = discount.each
    if each is None:
        payment.generic += times if discount.more else -times
    elif discount.more:
        _add(payment, each, times)
    else:
        _take_off(payment, each, times, False)


def _add(payment: TotalCost, mana: ManaCost, times: i64) -> None:
    payment.generic += mana.generic * times
    payment.add_pips(mana.pips * int(min(times, i64(MAX_MANA))))


def _take_off(payment: TotalCost, mana: ManaCost, times: i64, only_colored: bool) -> None:
    payment.generic -= mana.generic * times
    pips = (mana.pips + mana.or_life + mana.or_two) * int(min(times, i64(MAX_MANA)))
    if len(pips) > 0:
        late = payment.late_changes()
        (late.less_colored if only_colored else late.less).extend(pips)


def _applies(state: State, effect: Continuous, subject: GameObject) -> bool:
    """To a spell, which may still be a card in another zone."""
    selector = effect.selector
    if isinstance(selector, Filter):
        return fits(state, selector, subject, state.objects[effect.by])
    return affects(state, effect, subject)


def _change_by_rules(state: State, payment: TotalCost, spell: GameObject, by_targets: bool) -> None:
    for effect in state.in_force.rules:
        static = effect.static
        if by_targets != (static is not None and static.reads_targets):
            continue
        for change in effect.changes:
            if isinstance(change, CostChange) and _applies(state, effect, spell):
                if change.measured is None:
                    _apply_change(state, payment, change, state.objects[effect.by])
                else:
                    payment.late_changes().by_x = True
            elif isinstance(change, CostFloor) and _applies(state, effect, spell):
                late = payment.late_changes()
                late.least = max(late.least, change.least)
            elif isinstance(change, HasPaidWith) and _applies(state, effect, spell):
                payment.add_way(change.ability)
            elif isinstance(change, SpendsAsAnyColor) and _applies(state, effect, spell):
                _widen(payment, change, False)
            elif isinstance(change, CantPayLife):
                payment.bars_life |= affects(state, effect, payment.player.avatar)


def _widen(payment: TotalCost, change: SpendsAsAnyColor, is_ability: bool) -> None:
    if change.abilities != is_ability:
        return
    payment.allow(ANY_MANA)
    if change.any_type:
        payment.pips = tuple([pip | ANY_MANA if pip & ANY_MANA else pip for pip in payment.pips])


def _apply_change(state: State, payment: TotalCost, change: CostChange, by: GameObject) -> None:
    times: i64 = 1
    if change.times is not None:
        times = how_many(state, change.times, payment.spell if change.of_caster else by)
    payment.generic += change.generic * times
    payment.life += change.life
    if change.more is not None:
        _add(payment, change.more, times)
    if change.less is not None:
        _take_off(payment, change.less, times, change.only_colored)


def determined(state: State, payment: TotalCost) -> TotalCost:
    """A cost whose symbols are settled, with its late changes. It is then locked in."""
    if payment.late is None:
        return payment
    twin = payment.copy()
    if payment.late.by_x:
        _change_by_measures(state, twin)
    late = twin.late_changes()
    twin.late = None
    for color in late.less_colored:
        _remove_symbol(twin, color)
    for color in sorted(late.less, key=_is_hybrid):
        twin.generic -= 0 if _remove_symbol(twin, color) else 1
    for less, least in late.least_reduced:
        twin.generic -= max(i64(0), min(i64(less), twin.total() - i64(least)))
    twin.generic = max(i64(0), twin.generic, late.least - len(twin.pips))
    return twin


def _is_hybrid(pip: int) -> bool:
    return pip & (pip - 1) != 0


def _remove_symbol(payment: TotalCost, color: int) -> bool:
    """A hybrid symbol only if there is none of just that colour.

    Of two unlike hybrid symbols the player may keep either, so what is left takes the mana of both.
    """
    pips = payment.printed_pips()
    places = [place for place in range(len(pips)) if pips[place] & color & ANY_MANA != 0]
    exact = [place for place in places if not _is_hybrid(pips[place])]
    unlike = [place for place in places if pips[place] != pips[places[0]]]
    if len(exact) == 0 and len(unlike) > 0:
        payment.merge_pips(places[0], unlike[0])
    elif len(places) > 0:
        payment.remove_pip((exact + places)[0])
    return len(places) > 0


def _change_by_measures(state: State, payment: TotalCost) -> None:
    spell = payment.spell.copy()
    spell.choices.x = payment.x
    for effect in state.in_force.rules:
        by = state.objects[effect.by]
        for change in effect.changes:
            if not isinstance(change, CostChange) or change.measured is None:
                continue
            if _applies(state, effect, spell) and fits(state, change.measured, spell, by):
                _apply_change(state, payment, change, by)


def most_taken_off_by_x(state: State, payment: TotalCost) -> i64:
    """A bound on how much cheaper a greater X could make a spell."""
    total: i64 = 0
    for effect in state.in_force.rules if payment.late is not None and payment.late.by_x else []:
        for change in effect.changes:
            if isinstance(change, CostChange) and change.measured is not None:
                total += max(i64(0), -change.generic)
    return total


# Activated abilities.


def change_ability_cost(state: State, payment: TotalCost, ability: Ability) -> None:
    """The cost of a permanent's mana ability is changed already, by the layers."""
    source = payment.source
    for effect in state.in_force.rules:
        is_yours = state.objects[effect.by].controller == payment.player.seat
        is_yours = is_yours and not isinstance(ability, SpecialAction)
        for change in effect.changes:
            if isinstance(change, AbilityCostChange) and _is_of_its_sort(change, ability):
                if change.targeting is None and _changes(state, effect, change, payment, ability):
                    _change_generic(state, payment, change, effect.by)
            elif (
                isinstance(change, SpendsAsAnyColor) and is_yours and affects(state, effect, source)
            ):
                if _is_shared(state, change, ability, state.objects[effect.by]):
                    _widen(payment, change, True)
            elif isinstance(change, CantPayLife) and isinstance(ability, Activated):
                payment.bars_life |= affects(state, effect, payment.player.avatar)


def spends_any_color_on(state: State, source: GameObject, ability: ManaAbility) -> bool:
    """Whether its controller may pay for a mana ability as though mana were of any colour."""
    player = state.players[source.controller]
    if has_rule(state, Special.SPENDS_AS_ANY_COLOR, player.avatar):
        return True
    if not state.in_force.changes_costs:
        return False
    payment = TotalCost(player, ability.cost, source, NOTHING)
    change_ability_cost(state, payment, ability)
    return payment.also != 0


def _is_shared(state: State, change: SpendsAsAnyColor, ability: Ability, by: GameObject) -> bool:
    if change.of is None:
        return True
    return any(ability in each.abilities.every for each in select(state, change.of, by))


def _is_of_its_sort(change: AbilityCostChange, ability: Ability) -> bool:
    if isinstance(ability, SpecialAction):
        return change.keyword == ability.keyword
    return isinstance(ability, Activated) or (change.mana_elsewhere and _is_elsewhere(ability))


def _is_elsewhere(ability: Ability) -> bool:
    return isinstance(ability, ManaAbility) and ability.zone != Zone.BATTLEFIELD


def is_taxed(state: State, card: GameObject) -> bool:
    """Whether its mana abilities cost mana where it is, which no payment plans for."""
    for effect in state.in_force.rules if state.in_force.changes_costs else []:
        for change in effect.changes:
            is_tax = isinstance(change, AbilityCostChange) and change.mana_elsewhere
            if is_tax and affects(state, effect, card):
                return True
    return False


def _changes(
    state: State,
    effect: Continuous,
    change: AbilityCostChange,
    payment: TotalCost,
    ability: Ability,
) -> bool:
    who = change.players
    if who is not None and not names(state, who, payment.player.avatar, state.objects[effect.by]):
        return False
    return has_keyword(ability, change.keyword) and affects(state, effect, payment.source)


def _change_generic(state: State, payment: TotalCost, change: AbilityCostChange, by: i64) -> None:
    times = i64(1) if change.times is None else how_many(state, change.times, state.objects[by])
    if change.least:
        payment.late_changes().least_reduced.append((-change.generic * times, change.least))
    else:
        payment.generic += change.generic * times


def reads_its_targets(state: State, payment: TotalCost, ability: Activated) -> bool:
    if ability.terms is not None and ability.terms.less_by_target:
        return True
    for effect in state.in_force.rules if state.in_force.changes_costs else []:
        for change in effect.changes:
            if not isinstance(change, AbilityCostChange) or change.targeting is None:
                continue
            if _changes(state, effect, change, payment, ability):
                return True
    return False


def ability_with_targets(state: State, payment: TotalCost, by: GameObject) -> TotalCost:
    """The cost with the changes that depend on the ability's targets."""
    twin, ability = payment.copy(), by.choices.ability
    assert isinstance(ability, Activated)
    terms, targets = ability.terms, targets_of(state, by)
    if terms is not None and terms.less is not None and terms.less_by_target:
        twin.generic -= how_many(state, terms.less, by)
    for effect in state.in_force.rules:
        for change in effect.changes:
            if isinstance(change, AbilityCostChange) and change.targeting is not None:
                wanted, owner = change.targeting, state.objects[effect.by]
                is_aimed = any(names(state, wanted, each, owner) for each in targets)
                if is_aimed and _changes(state, effect, change, payment, ability):
                    _change_generic(state, twin, change, effect.by)
    return twin


def take_off_mana_cost(payment: TotalCost) -> None:
    """That of its source."""
    _take_off(payment, payment.source.face.cost, 1, False)


def is_banned(state: State, source: GameObject, ability: Ability, seat: i64) -> bool:
    for effect in state.in_force.rules if state.in_force.changes_costs else []:
        for change in effect.changes:
            if not isinstance(change, AbilityBan) or not has_keyword(ability, change.keyword):
                continue
            who, player = change.players, state.players[seat].avatar
            binds = who is None or names(state, who, player, state.objects[effect.by])
            is_covered = change.mana_abilities or isinstance(ability, Activated)
            if binds and is_covered and affects(state, effect, source):
                return True
    return False
