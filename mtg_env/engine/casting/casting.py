"""Playing lands (305), casting spells (601), activating abilities (602) and turning face up."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import replace
from functools import partial
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.casting.announcing import (
    can_go_on,
    cost_reads_targets,
    given_to,
    limits_on_targets,
    mode_picker,
    modes_by_x,
    optional_costs,
    targets_limit_x,
    uses_x,
    values_of_x,
    with_x_settled,
)
from mtg_env.engine.casting.modes import with_mode_costs
from mtg_env.engine.casting.optional_costs import add_optional_costs, add_splices
from mtg_env.engine.casting.permissions import (
    as_spell,
    can_cast,
    cost_to_cast,
    has_land_play,
    limited_x,
    payable_x,
    prepared_copy,
    shape_spell,
    ways_on_terms,
)
from mtg_env.engine.casting.permits import Permit, use_up
from mtg_env.engine.casting.targeting import ask_modes, choose_modes, choose_targets
from mtg_env.engine.costs.announced_costs import announce_cost, has_choices, payable_xs
from mtg_env.engine.costs.cost_changes import with_targets
from mtg_env.engine.costs.costs import can_pay, cost_of_ability, total_cost
from mtg_env.engine.costs.mana import usable_pool
from mtg_env.engine.costs.paying import pay
from mtg_env.engine.costs.planning import Check
from mtg_env.engine.costs.spending import promise, reveal_mana_in_hand
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.engine.costs.unplanned_mana import make_mana_first
from mtg_env.engine.effects.performing import Handler, perform
from mtg_env.engine.effects.subjects import present, remember
from mtg_env.engine.effects.turning_up import finish_turning_up
from mtg_env.engine.events.actions import add_counters
from mtg_env.engine.events.announcements import announce_stacked
from mtg_env.engine.events.triggers import (
    ability_object,
    confirm,
    emit_action,
    emit_with_own,
    trigger_own,
)
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.layers.turning import show_face_up, turn_over
from mtg_env.engine.questions import (
    Question,
    distinct,
    may_agree,
    note_agreement,
    number,
    one_number,
)
from mtg_env.engine.zones.entering import (
    Arrival,
    cant_enter,
    card_arrival,
    enter,
    is_any_due_back,
    return_from_exile,
)
from mtg_env.engine.zones.moves import take_out
from mtg_env.language.nodes.abilities import (
    Ability,
    AdditionalCost,
    AlternativeCost,
    Effect,
    Morph,
    Script,
    SpecialAction,
    Triggered,
)
from mtg_env.language.nodes.base import key_of, walk
from mtg_env.language.nodes.casting import AsYouCast
from mtg_env.language.nodes.changes import MayPlay
from mtg_env.language.nodes.costs import FREE
from mtg_env.language.nodes.effects import Cast
from mtg_env.language.nodes.queries import Among
from mtg_env.language.nodes.triggering import Action
from mtg_env.language.terms import HIDDEN_ZONES, PLUS_ONE, Event, Status, Type, Uses, Zone
from mtg_env.state.abilities import TURN_UP
from mtg_env.state.decisions import ASK_AGAIN, NO, Act, Ask, Decision, Option, Procedure
from mtg_env.state.faces import FACE_DOWN_CARD
from mtg_env.state.history import Happened
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.players import Player
from mtg_env.state.queries import fits, is_true
from mtg_env.state.state import EVERYONE, State
from mtg_env.state.traits import hides_its_card

_FREE: Final = MayPlay(cost=FREE)
_PAYING: Final = MayPlay()
_TRANSFORMED: Final = AlternativeCost(FREE, "transformed", Zone.EXILE, transformed=True)


def play_land(
    state: State,
    player: Player,
    card: GameObject,
    as_its_back: bool,
    permit: Permit | None = None,
) -> Procedure:
    player.lands_played += 1
    arrival = card_arrival(state, card, player.seat)
    if as_its_back:
        turn_over(state, arrival.permanent)
    state.record(Happened.PLAYED, player.seat, arrival.permanent.face)
    if permit is not None or state.in_force.listening & Event.ACTS:
        return _enter_as_played(state, player, arrival, permit)
    return enter(state, [arrival])


def _enter_as_played(
    state: State, player: Player, arrival: Arrival, permit: Permit | None
) -> Procedure:
    if permit is not None:
        use_up(state, permit)
        arrival.permanent.status |= Status.TAPPED if permit.terms.tapped else 0
    yield from enter(state, [arrival])
    if permit is not None:
        yield from _follow_terms(state, permit, arrival.permanent)
    emit_action(state, Action.PLAY, arrival.permanent, player.avatar)


def _follow_terms(state: State, permit: Permit, played: GameObject) -> Procedure:
    if permit.terms.then is not None:
        rider = ability_object(state, permit.by, None)
        rider.choices.them = (played.id,)
        yield from perform(state, permit.terms.then, rider)
        refresh(state)


def cast_prepared(state: State, player: Player, permanent: GameObject) -> Procedure:
    """722.3c"""
    copy = state.make(prepared_copy(permanent).card, player.seat, Zone.EXILE)
    copy.status = Status.TOKEN
    permanent.status &= ~Status.PREPARED
    return cast(state, player, copy, None)


def take_special_action(
    state: State, player: Player, card: GameObject, action: SpecialAction
) -> Procedure:
    """The card moves before the cost is paid, so that no new deal can change which card it is."""
    by = ability_object(state, card, action)
    by.face = FACE_DOWN_CARD if hides_its_card(action) else by.face
    payment = reveal_mana_in_hand(
        state, cost_of_ability(state, player, action.cost, card, action), can_pay
    )
    state.record(Happened.SPECIAL, player.seat, by.face)
    yield from perform(state, action.effect, by)
    yield from pay(state, payment, by)


def put_on_stack(state: State, subject: GameObject, happened: i64) -> None:
    subject.serial = state.next_serial()
    subject.choices.chain = state.chain + 1 if state.agreed else state.chain
    state.stack.append(subject)
    if subject.face.statics_in:
        state.stale = True
    state.record(happened, subject.controller, subject.face)


def cast(
    state: State,
    player: Player,
    card: GameObject,
    way: Ability | None,
    permit: Permit | None = None,
) -> Procedure:
    """Casts a card that `can_cast` accepts. The spell is the card's successor."""
    spell = _spell_of(state, card, player.seat, way)
    payment = cost_to_cast(state, player, card, spell, permit)
    xs: list[int] | None = None
    if permit is not None or state.in_force.changes_costs:
        xs = limited_x(state, payment, permit)
    if permit is not None:
        use_up(state, permit)
    if card.zone == Zone.COMMAND:
        state.raise_commander_tax(card)
    waiting = len(state.triggered)
    take_out(state, card, spell)
    confirm(state, waiting)
    put_on_stack(state, spell, Happened.CAST)
    check: Check = can_go_on if xs is None else partial(_has_x, xs)
    payment = reveal_mana_in_hand(state, payment, check)
    promise(state, payment)
    if has_choices(payment.cost):
        payment = yield from announce_cost(state, payment, spell, check)
    if xs is not None:
        question = Question(player.seat, Ask.X, spell)
        spell.choices.x = yield from one_number(state, question, payable_x(xs, state, payment))
        payment = with_x_settled(payment, spell.choices.x)
    script = spell.face.script
    paid: list[AdditionalCost] = []
    has_optional_costs = len(spell.face.additional) > 0 or state.in_force.gives
    if script is not None:
        choice = script.choosing
        if choice is not None:  # the costs that are paid can decide how many modes it has
            payment = yield from add_optional_costs(state, payment, paid)
            has_optional_costs = False
            places = yield from mode_picker(state, payment, script).ask()
            payment = with_mode_costs(payment, choice, places)
            promise(state, payment)
        elif len(script.modes) > max(1, script.low) and targets_limit_x(state, spell):
            yield from ask_modes(state, script, spell, modes_by_x(state, payment, script))
        else:
            yield from choose_modes(state, script, spell)
        if len(state.match.splices) > 0:
            payment = yield from add_splices(state, payment)
    if has_optional_costs:
        payment = yield from add_optional_costs(state, payment, paid)
    if uses_x(payment.cost):
        by_targets = script if targets_limit_x(state, spell) else None
        payment = yield from choose_x(state, payment, spell, by_targets)
    if script is not None:
        yield from choose_targets(state, spell, limits_on_targets(state, payment, spell))
        if cost_reads_targets(state, spell):
            payment = with_targets(state, payment, spell)
    yield from pay(state, payment, spell)
    refresh(state)
    if len(state.exiled_until_leaves) > 0 and is_any_due_back(state):
        yield from return_from_exile(state)  # in time to see it cast (610.3)
    if permit is not None:
        yield from _follow_terms(state, permit, spell)
    if state.match.uses & Uses.FIRST_SPELLS:
        player.avatar.status |= Status.HAS_CAST
    if spell.face.uses & Uses.NOTED_AS_CAST:
        _note_what_is_so(state, spell)
    if state.in_force.gives:
        _trigger_what_it_was_given(state, spell)
    if len(paid) > 0:
        _trigger_for_optional_costs(state, spell, paid)
        _forget_conspirators(spell, paid)
    emit_with_own(state, Event.IS_CAST, spell)
    if state.in_force.listening & Event.ACTS:
        announce_stacked(state, spell)


def _note_what_is_so(state: State, spell: GameObject) -> None:
    for node in walk(spell.face.card):
        if isinstance(node, AsYouCast) and is_true(state, node.condition, spell):
            spell.choices.paid += (str(key_of(node)),)


def _has_x(values: list[int], state: State, payment: TotalCost) -> bool:
    return len(payable_x(values, state, payment)) > 0


def _trigger_what_it_was_given(state: State, spell: GameObject) -> None:
    for ability in given_to(state, spell):
        if isinstance(ability, Triggered):
            trigger_own(state, spell, ability, Event.IS_CAST)


def _forget_conspirators(spell: GameObject, paid: list[AdditionalCost]) -> None:
    """Its own text does not refer to what paid for conspire, which was spent last."""
    for optional in paid:
        if optional.then is not None:
            for spend in optional.cost.spends:
                spell.choices.spent = spell.choices.spent[: len(spell.choices.spent) - spend.count]


def _trigger_for_optional_costs(
    state: State, spell: GameObject, paid: list[AdditionalCost]
) -> None:
    """An ability that it was given, and has lost in being paid for, does not trigger (601.2i)."""
    kept = optional_costs(state, spell)
    for place, optional in enumerate(paid):
        is_repeat = optional.repeats and place > 0 and paid[place - 1] is optional
        if optional.then is not None and optional in kept and not is_repeat:
            kept.remove(optional)
            waiting = len(state.triggered)
            trigger_own(state, spell, optional.then, Event.IS_CAST)
            for ability in state.triggered[waiting:]:
                ability.choices.spent = spell.choices.spent
                if optional.repeats:
                    ability.choices.x = len([each for each in paid if each is optional])


def _spell_of(state: State, card: GameObject, seat: i64, way: Ability | None) -> GameObject:
    spell = state.make(card.card, card.owner, Zone.STACK)
    spell.status = card.status & Status.TOKEN
    shape_spell(spell, card, seat, way)
    if isinstance(way, Morph):
        spell.choices.ability = TURN_UP  # its own morph ability would say what it is
        public = not card.zone & HIDDEN_ZONES and not card.status & Status.FACE_DOWN
        knowing = state.allies(seat) if card.zone == Zone.HAND else 1 << seat
        if card.zone == Zone.LIBRARY:
            knowing |= i64(state.known[card.id])
        state.show(spell, i64(EVERYONE) if public or state.is_commander(card) else knowing)
    return spell


def turn_up(state: State, player: Player, permanent: GameObject, way: Morph) -> Procedure:
    """A special action, which begins by showing the card (702.37e)."""
    cost = way.cost
    state.show(permanent, EVERYONE)
    action = ability_object(state, permanent, TURN_UP)
    payment = reveal_mana_in_hand(state, total_cost(state, player, cost, permanent), can_pay)
    promise(state, payment)
    if uses_x(cost):
        payment = yield from choose_x(state, payment, action)
    yield from pay(state, payment, action)
    if state.is_permanent(permanent) and permanent.status & Status.FACE_DOWN:
        show_face_up(state, permanent, payment.x)
        if way.mega:  # 702.37b
            yield from add_counters(state, permanent, PLUS_ONE, 1)
            refresh(state)
        yield from finish_turning_up(state, permanent, player.seat)


def choose_x(
    state: State, payment: TotalCost, by: GameObject, script: Script | None = None
) -> Generator[Decision, None, TotalCost]:
    """`script` is given where its targets limit X."""
    question = Question(payment.player.seat, Ask.X, by)
    if script is None:
        values = payable_xs(state, payment)
    else:
        values = values_of_x(state, payment, by, script, by.id)
    if script is None and len(values) > 0 and values[-1] - values[0] == len(values) - 1:
        by.choices.x = yield from number(state, question, values[0], values[-1])
    else:
        by.choices.x = yield from one_number(state, question, values or [0])
    return payment.with_x(by.choices.x)


def cast_now(state: State, effect: Cast, by: GameObject) -> Procedure:
    """Casts one of some cards during a resolution, whatever their types (608.2g)."""
    player = state.players[by.controller]
    ids = ids_of(present(state, effect.what, by, ~(Zone.BATTLEFIELD | Zone.STACK | Zone.SEAT)))
    for card in state.by_ids(ids):
        state.show(card, 1 << player.seat)
    terms = _FREE if effect.free else _PAYING
    if effect.terms is not None:
        terms = replace(effect.terms, cost=FREE) if effect.free else effect.terms
    permit = Permit(terms, by)
    played: list[GameObject] = []
    while len(played) == 0 or (effect.any_number and len(played) != effect.most):
        if len(ids) > len(played):
            player.search_was_cut = False
            yield from make_mana_first(state, player, by, effect)
        cards = [card for card in state.by_ids(ids) if state.is_present(card)]
        options = _casting_options(state, player, cards, effect, permit)
        if effect.optional and not may_agree(state, player.seat):
            options = []
        if effect.optional or not any(_pool_covers(state, player, each) for each in options):
            options.insert(0, NO)
        decision = Question(player.seat, Ask.CAST, by, effect).offer(options)
        decision.renewable = True
        yield decision
        chosen = state.answer
        if chosen is NO:
            break
        if chosen is not ASK_AGAIN:
            note_agreement(state, player.seat)
            way = chosen.node if isinstance(chosen.node, Ability) else None
            if chosen.act == Act.PLAY:
                yield from play_land(state, player, chosen.subject, way is not None, permit)
            else:
                state.casts_in_resolution = True
                yield from cast(state, player, chosen.subject, way, permit)
                state.casts_in_resolution = False
            played.append(state.objects[max(i64(0), i64(state.successors[chosen.subject.id]))])
    remember(by, played, len(played))


def land_options(state: State, card: GameObject, permit: Permit, number: i64) -> list[Option]:
    """One for each of its faces that is a land, unless it can't enter (101.2)."""
    if cant_enter(state, card):
        return []
    options = [Option(Act.PLAY, card, None, number)] if card.card.types & Type.LAND else []
    for way in card.card.other_faces:
        if way.face is not None and way.face.types & Type.LAND:
            options.append(Option(Act.PLAY, card, way, number))
    wanted = permit.terms.land
    return [e for e in options if wanted is None or fits(state, wanted, _as_cast(e), permit.by)]


def _pool_covers(state: State, player: Player, option: Option) -> bool:
    """Nobody has to activate a mana ability, even for a spell that they must cast (118.3c)."""
    way = option.node if isinstance(option.node, Ability) else None
    spell = as_spell(option.subject, player.seat, way)
    pool = usable_pool(state, player, spell)
    return cost_to_cast(state, player, option.subject, spell).short(pool) == 0


def _casting_options(
    state: State, player: Player, cards: list[GameObject], effect: Cast, permit: Permit
) -> list[Option]:
    options: list[Option] = []
    by = permit.by
    for card in distinct(state, cards):
        ways: list[Ability | None] = []
        if len(effect.keyword) > 0:
            ways.extend([way for way in card.card.alternatives if way.keyword == effect.keyword])
        elif effect.transformed:
            ways.extend([] if card.card.back is None else [_TRANSFORMED])
        else:
            ways = ways_on_terms(state, player.seat, card, permit.terms)
        for way in ways:
            if can_cast(state, player, card, way, permit):
                options.append(Option(Act.CAST, card, way))
        if (
            permit.terms.lands
            and state.is_active(player.seat)
            and has_land_play(state, player, card.zone)
        ):
            options += land_options(state, card, permit, 0)
    spell = effect.spell
    if spell is not None:
        options = [each for each in options if fits(state, spell, _as_cast(each), by)]
    wanted = effect.what
    if isinstance(wanted, Among):
        # Another face must fit the description too (702.85a).
        return [each for each in options if fits(state, wanted.filter, _as_cast(each), by)]
    return options


def _as_cast(option: Option) -> GameObject:
    """The card, with the characteristics of the face that would be cast (601.3e)."""
    way = option.node
    if not isinstance(way, AlternativeCost) or way.face is None:
        return option.subject
    return as_spell(option.subject, option.subject.controller, way)


HANDLERS: Final[dict[type[Effect], Handler]] = {
    Cast: cast_now,
}
