"""Playing lands (305), casting spells (601), activating abilities (602) and turning face up."""

from __future__ import annotations

from collections.abc import Generator

from mypy_extensions import i64

from mtg_env.engine.casting.permissions import (
    WITHOUT_PAYING,
    as_spell,
    can_cast,
    can_go_on,
    cost_to_activate,
    cost_to_cast,
    given_to,
    is_open_from,
    modes_by_x,
    morph_cost,
    most_x,
    shape_spell,
    uses_x,
    values_of_x,
    ways_to_cast,
)
from mtg_env.engine.casting.targeting import ask_modes, choose_modes, choose_targets
from mtg_env.engine.costs.costs import total_cost
from mtg_env.engine.costs.mana import TotalCost, may_spend
from mtg_env.engine.costs.paying import Perform, pay
from mtg_env.engine.costs.spending import promise
from mtg_env.engine.effects.subjects import present, remember
from mtg_env.engine.events.actions import add_counters
from mtg_env.engine.events.triggers import ability_object, emit, emit_with_own, trigger_own
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.layers.turning import show_face_up
from mtg_env.engine.questions import Question, agrees, distinct, number, one_number, reveal
from mtg_env.engine.zones.entering import card_arrival, enter, is_any_due_back, return_from_exile
from mtg_env.engine.zones.moves import take_out
from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    AdditionalCost,
    AlternativeCost,
)
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.effects import Cast
from mtg_env.language.terms import HIDDEN_ZONES, LOYALTY, PLUS_ONE, Event, Status, Zone
from mtg_env.state.decisions import ASK_AGAIN, NO, Act, Ask, Decision, Option, Procedure
from mtg_env.state.faces import TURN_UP
from mtg_env.state.history import Happened
from mtg_env.state.limits import MAX_ACTIONS
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.players import Player
from mtg_env.state.state import EVERYONE, State


def play_land(state: State, player: Player, card: GameObject) -> Procedure:
    player.lands_played += 1
    state.record(Happened.PLAYED, player.seat, card.card)
    return enter(state, [card_arrival(state, card, player.seat)])


def put_on_stack(state: State, subject: GameObject, happened: i64) -> None:
    subject.serial = state.next_serial()
    state.stack.append(subject)
    state.record(happened, subject.controller, subject.face)


def cast(
    state: State, player: Player, card: GameObject, way: Ability | None, perform: Perform
) -> Procedure:
    """Casts a card that `can_cast` accepts. The spell is the card's successor."""
    spell = _spell_of(state, card, player.seat, way)
    payment = cost_to_cast(state, player, card, spell)
    if card.zone == Zone.COMMAND:
        player.commander_tax += 2  # 903.8
    take_out(state, card, spell)
    put_on_stack(state, spell, Happened.CAST)
    promise(state, payment)
    script = spell.face.script
    if script is not None:
        if spell.face.targets_depend_on_x and len(script.modes) > max(1, script.low):
            yield from ask_modes(state, script, spell, modes_by_x(state, payment, script))
        else:
            yield from choose_modes(state, script, spell)
    paid: list[AdditionalCost] = []
    if len(spell.face.additional) > 0 or state.in_force.permits:
        payment = yield from _add_optional_costs(state, payment, paid)
    if uses_x(payment.cost):
        payment = yield from choose_x(state, payment, spell)
    if script is not None:
        yield from choose_targets(state, spell)
    yield from pay(state, payment, spell, perform)
    refresh(state)
    if len(state.exiled_until_leaves) > 0 and is_any_due_back(
        state
    ):  # in time to see it cast (610.3)
        yield from return_from_exile(state)
    emit_with_own(state, Event.IS_CAST, spell)
    if len(paid) > 0:
        _forget_conspirators(spell, paid)
        _trigger_for_optional_costs(state, spell, paid)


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
    kept = [*spell.face.additional, *given_to(state, spell)]
    for optional in paid:
        if optional.then is not None and optional in kept:
            kept.remove(optional)
            trigger_own(state, spell, optional.then, Event.IS_CAST)


def _spell_of(state: State, card: GameObject, seat: i64, way: Ability | None) -> GameObject:
    spell = state.make(card.card, card.owner, Zone.STACK)
    spell.status = card.status & Status.TOKEN
    shape_spell(spell, card, seat, way)
    if isinstance(way, AlternativeCost):
        spell.choices.paid = (way.keyword,)
    elif way is not None:
        spell.choices.ability = TURN_UP  # its own morph ability would say what it is
        public = not card.zone & HIDDEN_ZONES and not card.status & Status.FACE_DOWN
        knowing = state.allies(seat) if card.zone == Zone.HAND else 1 << seat
        state.show(spell, i64(EVERYONE) if public or state.is_commander(card) else knowing)
    return spell


def _add_optional_costs(
    state: State, payment: TotalCost, paid: list[AdditionalCost]
) -> Generator[Decision, None, TotalCost]:
    spell = payment.spell
    for optional in [*spell.face.additional, *given_to(state, spell)]:
        if not isinstance(optional, AdditionalCost) or len(optional.keyword) == 0:
            continue
        larger = payment.with_cost(optional.cost)
        if can_go_on(state, larger):
            promise(state, larger)
            question = Question(payment.player.seat, Ask.OPTIONAL_COST, spell, optional)
            wanted = yield from agrees(state, question)
            if wanted:
                payment = larger
                spell.choices.paid += (optional.keyword,)
                paid.append(optional)
            promise(state, payment)
    return payment


def activate(
    state: State, player: Player, source: GameObject, node: Activated, perform: Perform
) -> Procedure:
    ability = ability_object(state, source, node)
    reveal(state, source)  # 602.2a
    state.single_out(source)
    if node.cost.counter == LOYALTY:
        source.status |= Status.LOYALTY_USED
    if node.once:
        state.used += ((source.id, key_of(node)),)
    put_on_stack(state, ability, Happened.ACTIVATED)
    payment = cost_to_activate(state, player, source, node)
    ability.choices.x = payment.x
    promise(state, payment)
    yield from choose_modes(state, node.script, ability)
    if node.x is None and uses_x(node.cost):
        payment = yield from choose_x(state, payment, ability)
    yield from choose_targets(state, ability)
    yield from pay(state, payment, ability, perform)
    if node.event:
        emit_with_own(state, node.event, source)


def turn_up(state: State, player: Player, permanent: GameObject, perform: Perform) -> Procedure:
    """A special action, which begins by showing the card (702.37e)."""
    cost = morph_cost(state, permanent)
    assert cost is not None
    state.show(permanent, EVERYONE)
    action = ability_object(state, permanent, TURN_UP)
    payment = total_cost(state, player, cost, permanent)
    promise(state, payment)
    if uses_x(cost):
        payment = yield from choose_x(state, payment, action)
    yield from pay(state, payment, action, perform)
    if state.is_permanent(permanent) and permanent.status & Status.FACE_DOWN:
        show_face_up(state, permanent, payment.x)
        morph = permanent.face_up_values.abilities.morph
        if morph is not None and morph.mega:  # 702.37b
            yield from add_counters(state, permanent, PLUS_ONE, 1)
            refresh(state)
        emit(state, Event.IS_TURNED_FACE_UP, permanent)


def choose_x(
    state: State, payment: TotalCost, by: GameObject
) -> Generator[Decision, None, TotalCost]:
    question = Question(payment.player.seat, Ask.X, by)
    script = by.face.script
    if by is payment.spell and script is not None and by.face.targets_depend_on_x:
        by.choices.x = yield from one_number(
            state, question, values_of_x(state, payment, by, script)
        )
    else:
        by.choices.x = yield from number(state, question, 0, most_x(state, payment))
    return payment.with_x(by.choices.x)


def cast_now(state: State, effect: Cast, by: GameObject, perform: Perform) -> Procedure:
    """Casts one of some cards during a resolution, whatever their types (608.2g)."""
    player = state.players[by.controller]
    ids = ids_of(present(state, effect.what, by, ~(Zone.BATTLEFIELD | Zone.STACK | Zone.SEAT)))
    for card in state.by_ids(ids):
        state.show(card, 1 << player.seat)
    spells: list[GameObject] = []
    while len(spells) == 0 or effect.any_number:
        cards = [card for card in state.by_ids(ids) if state.is_present(card)]
        options = _casting_options(state, player, cards, effect)
        if effect.optional and player.actions >= MAX_ACTIONS:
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
            player.actions += 1
            way = chosen.node if isinstance(chosen.node, Ability) else None
            yield from cast(state, player, chosen.subject, way, perform)
            spells.append(state.objects[state.successors[chosen.subject.id]])
    remember(by, spells, len(spells))


def _pool_covers(state: State, player: Player, option: Option) -> bool:
    """Nobody has to activate a mana ability, even for a spell that they must cast (118.3c)."""
    way = option.node if isinstance(option.node, Ability) else None
    spell = as_spell(option.subject, player.seat, way)
    pool: list[int] = [mana.mask for mana in player.pool if may_spend(state, mana, spell)]
    return cost_to_cast(state, player, option.subject, spell).short(pool) == 0


def _casting_options(
    state: State, player: Player, cards: list[GameObject], effect: Cast
) -> list[Option]:
    options: list[Option] = []
    for card in distinct(state, cards):
        if len(effect.keyword) > 0:
            for alternative in card.card.alternatives:
                if alternative.keyword == effect.keyword and can_cast(
                    state, player, card, alternative
                ):
                    options.append(Option(Act.CAST, card, alternative))
        elif not effect.free:
            options += [Option(Act.CAST, card, way) for way in ways_to_cast(state, player, card)]
        elif len(card.card.free_halves) > 0:
            for half in card.card.free_halves:
                if is_open_from(card, half) and can_cast(state, player, card, half):
                    options.append(Option(Act.CAST, card, half))
        elif can_cast(state, player, card, WITHOUT_PAYING):
            options.append(Option(Act.CAST, card, WITHOUT_PAYING))
    return options
