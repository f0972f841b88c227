"""The costs of attacking and blocking (508.1h, 509.1d)."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_env.engine.costs.costs import can_pay, total_cost
from mtg_env.engine.costs.paying import make_mana, pay, ways_to_make_mana
from mtg_env.engine.costs.planning import planning, plans_changed_mana
from mtg_env.engine.costs.total_cost import Sources, TotalCost
from mtg_env.engine.costs.unplanned_mana import is_beyond_payment
from mtg_env.engine.costs.ways import ways_of
from mtg_env.engine.events.triggers import ability_object
from mtg_env.engine.questions import distinct, reveal
from mtg_env.language.nodes.abilities import Change, ManaAbility
from mtg_env.language.nodes.changes import (
    AttackTax,
    CantAttackPlayers,
    CantBeAttacked,
    CombatTax,
    Goaded,
    MustAttack,
)
from mtg_env.language.nodes.costs import FREE
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Keyword, Restriction, Type, Uses, Zone
from mtg_env.state.decisions import FINISHED, Option, Procedure
from mtg_env.state.mana_abilities import is_planned
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import affects, fits, how_many, select
from mtg_env.state.state import Stage, State
from mtg_env.state.statics import Continuous

_NONE: Final[list[Continuous]] = []


def subjects_of(state: State, effect: Continuous) -> list[GameObject]:
    if effect.selector is None:
        return state.by_ids(effect.ids)
    return select(state, effect.selector, state.objects[effect.by])


def _no_cost(state: State, seat: i64) -> TotalCost:
    payment = total_cost(state, state.players[seat], FREE, NOTHING)
    payment.sources = Sources.PLANNED  # see `mana_ahead`
    for id in state.tapped_ahead:
        card = state.objects[id]
        if card.zone == Zone.HAND and card.owner == seat and state.is_present(card):
            own = [each for each in card.face.planned_elsewhere if each.zone == Zone.HAND]
            for way in ways_of(state, card, own[0], NOTHING)[:1]:
                payment = planning(state, payment, way)
    return payment


def _bears_on_attacks(change: Change) -> bool:
    return isinstance(
        change, (AttackTax, CombatTax, CantAttackPlayers, Goaded, MustAttack, CantBeAttacked)
    )


@final
class CombatEffects:
    """The effects that tax combat or say whom to attack, filed by what they affect."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.by_id: dict[int, list[Continuous]] = {}
        self.by_filter: list[Continuous] = []
        for effect in state.in_force.rules if state.in_force.limits_combat else _NONE:
            if not any(_bears_on_attacks(each) for each in effect.changes):
                continue
            if isinstance(effect.selector, Filter):
                self.by_filter.append(effect)
            else:
                for subject in subjects_of(state, effect):
                    self.by_id.setdefault(subject.id, []).append(effect)
        self.exist: bool = len(self.by_id) + len(self.by_filter) > 0

    def on(self, subject: GameObject) -> list[Continuous]:
        found = self.by_id.get(subject.id, _NONE)
        if len(self.by_filter) > 0:
            return found + [each for each in self.by_filter if affects(self.state, each, subject)]
        return found

    def tax_on(self, creature: GameObject, attacking: bool) -> i64:
        """The generic mana that it costs to attack or block with a creature."""
        total: i64 = 0
        for effect in self.on(creature):
            for change in effect.changes:
                if isinstance(change, CombatTax) and (
                    change.attacking if attacking else change.blocking
                ):
                    total += how_many(self.state, change.amount, self.state.objects[effect.by])
        return total

    def _with_tolls(self, payment: TotalCost, defender: GameObject) -> TotalCost:
        state = self.state
        defending = state.players[defender.controller].avatar
        is_battle = not defender.types & (Type.PLAYER | Type.PLANESWALKER)
        for effect in _NONE if is_battle else self.on(defending):
            for tax in effect.changes:
                if isinstance(tax, AttackTax) and (tax.planeswalkers or defender is defending):
                    payment = payment.with_cost(tax.cost)
                    if tax.generic is not None:
                        payment.generic += how_many(state, tax.generic, state.objects[effect.by])
        return payment

    def is_free(self, attacker: GameObject, defender: GameObject) -> bool:
        return not self.exist or self.cost(attacker.controller, [(attacker, defender)]).is_free()

    def cost(self, seat: i64, attacks: list[tuple[GameObject, GameObject]]) -> TotalCost:
        """Attackers are tapped before the cost is paid, so only those with vigilance make mana."""
        payment = _no_cost(self.state, seat)
        tapping: list[int] = []
        may_plan = self.state.match.uses & Uses.PLANNED_MANA != 0
        for attacker, defender in attacks:
            if attacker.controller == seat:
                payment.generic += self.tax_on(attacker, True)
                could_help = may_plan or len(attacker.abilities.mana) > 0
                if could_help and not attacker.keywords & Keyword.VIGILANCE:
                    tapping.append(attacker.id)
                payment = self._with_tolls(payment, defender)
        payment.tapping = tuple(tapping)
        return payment


def cost_to_attack(
    state: State, seat: i64, attacks: list[tuple[GameObject, GameObject]]
) -> TotalCost:
    return CombatEffects(state).cost(seat, attacks)


def cost_to_block(state: State, seat: i64, blockers: list[GameObject]) -> TotalCost:
    payment, effects = _no_cost(state, seat), CombatEffects(state)
    for blocker in blockers:
        if blocker.controller == seat:
            payment.generic += effects.tax_on(blocker, False)
    return payment


def most_generic_mana(state: State, seat: i64, limit: i64) -> i64:
    """How much a player could pay for their blocks, up to a limit."""
    payment = _no_cost(state, seat)
    low: i64 = 0
    while low < limit:
        payment.generic = (low + limit + 1) >> 1
        if can_pay(state, payment):
            low = payment.generic
        else:
            limit = payment.generic - 1
    return low


def pay_for_combat(state: State, payment: TotalCost) -> Procedure:
    state.tapped_ahead = ()
    if payment.is_free():
        return FINISHED
    state.changed = True
    return pay(state, payment, ability_object(state, payment.player.avatar, None))


def least_life(state: State, payment: TotalCost) -> i64:
    """How little life a total cost that can be paid must take."""
    trial = payment.copy()
    life: i64 = 0
    trial.reserved = payment.player.life
    while trial.reserved > 0 and not can_pay(state, trial):
        trial.reserved -= 1
        life += 1
    return life


def mana_ahead(state: State, seat: i64, may_tap: bool) -> list[Option]:
    """The mana abilities that the payment could not plan. They come before the declaration."""
    options: list[Option] = []
    hand = [card for card in state.players[seat].hand if card.id not in state.tapped_ahead]
    for card in distinct(state, hand):
        for ability in card.face.mana_elsewhere:
            if ability.zone == Zone.HAND:
                options += ways_to_make_mana(state, card, ability)
    own = [each for each in state.battlefield if each.controller == seat]
    spent: list[Filter] = []
    player = state.players[seat]
    is_plan_short = plans_changed_mana(state, player)
    for each in own:
        for ability in each.abilities.mana + each.abilities.floated:
            is_short = is_plan_short and each.abilities.is_floated(ability)
            if not (is_short or is_beyond_payment(state, player, each, ability)):
                continue
            ways = _ways_ahead(state, each, ability, may_tap)
            options += ways
            if len(ways) > 0:
                spent += [spend.filter for spend in ability.cost.spends if spend.filter is not None]
    for each in own:  # what those could sacrifice may make its own mana first
        if any(fits(state, wanted, each, each) for wanted in spent):
            for ability in each.abilities.mana:
                if not is_beyond_payment(state, player, each, ability):
                    options += _ways_ahead(state, each, ability, may_tap)
    return options


def _ways_ahead(
    state: State, source: GameObject, ability: ManaAbility, may_tap: bool
) -> list[Option]:
    bound = source.restrictions & Restriction.MUST_ATTACK != 0 and state.stage == Stage.ATTACK
    must_stay_untapped = not may_tap or (bound and not source.keywords & Keyword.VIGILANCE)
    if source.restrictions & Restriction.CANT_ACTIVATE or (ability.cost.tap and must_stay_untapped):
        return []
    # One that untapped its source now would let it attack or block.
    return [] if ability.cost.untap else ways_to_make_mana(state, source, ability)


def make_mana_ahead(state: State, option: Option) -> Procedure:
    """By the rules it comes after the declaration, so one with vigilance can still attack.

    A card in hand is only revealed, and the payment then counts on it.
    """
    assert isinstance(option.node, ManaAbility)
    source = state.objects[option.subject.id]
    if source.zone == Zone.HAND and is_planned(option.node):
        reveal(state, source)
        state.tapped_ahead += (source.id,)
        return FINISHED
    if state.stage == Stage.ATTACK and option.node.cost.tap and source.keywords & Keyword.VIGILANCE:
        state.tapped_ahead += (source.id,)
    state.changed = True
    return make_mana(state, source, option.node, option.number)
