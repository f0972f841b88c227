"""What the heuristic agent does with priority: a land, then the plays that use its mana best."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.combat import improvement
from mtg_agents.heuristic.crew import crewing_gain
from mtg_agents.heuristic.effects import price
from mtg_agents.heuristic.reading import Reading, is_own_trigger
from mtg_agents.heuristic.targeting import IMPOSSIBLE, script_value
from mtg_agents.heuristic.worth import (
    MORPH,
    bit_count,
    clamp,
    colors_wanted,
    face_up,
    life_loss,
    mana_of,
    plain_colors,
    worth,
)
from mtg_env.engine.casting.permissions import face_for
from mtg_env.language.nodes.abilities import Activated, AlternativeCost, Morph
from mtg_env.language.nodes.changes import EntersTapped
from mtg_env.language.nodes.costs import FREE, Cost, ManaCost, Verb
from mtg_env.language.terms import PERMANENT_TYPES, Event, Status, Step, Type, Zone
from mtg_env.state.decisions import Act, Decision, Option
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import can_tap
from mtg_env.state.sight import seen_face
from mtg_env.state.state import State

_MOST_ACTIONS: Final = 40  # in one step, so that no pair of abilities can keep it busy
_FACE_DOWN_COST: Final = Cost(ManaCost("{3}"))
_SURPRISE: Final = 30  # for keeping a card's "when turned face up" ability


def choose_play(state: State, decision: Decision) -> i64:
    player = state.players[decision.player]
    if not is_worth_a_look(state, player.seat):
        return 0
    options = decision.options
    mana = _mana_available(state, player)
    land = _choose_land(state, player, options, mana)
    if land:
        return land
    gains: list[int] = []
    costs: list[int] = []
    for option in options:
        cost = _cost_of(state, player.seat, option)
        tax: i64 = 0
        if option.act == Act.CAST and option.subject.zone == Zone.COMMAND:
            tax = min(player.commander_tax, mana)
        gains.append(_gain(state, player, option, cost, mana - tax))
        costs.append(clamp(cost.mana.value + tax, 0, mana))
    return _first_of_best_turn(options, gains, costs, mana)


def casting_gain(state: State, seat: i64, option: Option) -> i64:
    """Of a spell that a resolving effect offers."""
    player = state.players[seat]
    cost = _cost_of(state, seat, option)
    return _gain(state, player, option, cost, _mana_available(state, player))


def is_worth_a_look(state: State, seat: i64) -> bool:
    """It lets its own spells resolve, and keeps its mana until its main phase."""
    if state.players[seat].actions >= _MOST_ACTIONS:
        return False
    if len(state.stack) > 0:
        return state.are_opponents(seat, state.stack[-1].controller)
    step = state.step
    if step == Step.BEGIN_COMBAT or step == Step.BLOCKERS:
        return True
    if state.is_active(seat):
        return step == Step.MAIN1 or step == Step.MAIN2
    return step == Step.ATTACKERS or step == Step.END


def _mana_available(state: State, player: Player) -> i64:
    mana: i64 = len(player.pool)
    for each in state.battlefield:
        if each.controller == player.seat and len(each.abilities.mana) > 0 and can_tap(each):
            mana += 1
    return mana


def _first_of_best_turn(
    options: list[Option], gains: list[int], costs: list[int], mana: i64
) -> i64:
    """The play that gains most together with those that the rest of the mana then pays for."""
    best: i64 = 0
    most: i64 = 0
    for first in range(len(gains)):
        gain: i64 = gains[first]
        if gain > 0:
            total = gain
            left: i64 = mana - costs[first]
            for other in range(len(gains)):
                is_same = other == first or (
                    options[other].act == Act.CAST
                    and options[other].subject is options[first].subject
                )
                if not is_same and gains[other] > 0 and costs[other] <= left:
                    total += gains[other]
                    left -= costs[other]
            if total > most or (total == most and gain > gains[best]):
                best = first
                most = total
    return best


def _choose_land(state: State, player: Player, options: list[Option], mana: i64) -> i64:
    """0 if there is none. One that enters tapped is best played when the mana is not needed."""
    best: i64 = 0
    most: i64 = -1
    for place in range(len(options)):
        if options[place].act == Act.PLAY:
            land = face_up(state, player.seat, options[place].subject)
            colors = plain_colors(state, player.seat)
            score = 6 * bit_count(mana_of(land) & ~colors & colors_wanted(player))
            score += bit_count(mana_of(land) & ~colors)
            if _is_slow(state, player.seat, land):
                score += 8 + 20 * _most_to_spend(player, mana, colors)
            else:
                score += 20 * _most_to_spend(player, mana + 1, colors | mana_of(land))
            if score > most:
                best = place
                most = score
    return best


def _is_slow(state: State, seat: i64, land: GameObject) -> bool:
    for static in land.abilities.on_entering:
        for change in static.changes:
            if isinstance(change, EntersTapped):
                return change.unless is None or not Reading(state, seat, land).holds(change.unless)
    return len(land.abilities.mana) == 0


def _most_to_spend(player: Player, mana: i64, colors: i64) -> i64:
    """Roughly how much of some mana the permanents and sorceries in hand could use."""
    sums: i64 = 1  # bit n: some of the cards cost n together
    mana = clamp(mana, 0, 20)
    for card in player.hand:
        face = card.face
        if face.mana_value <= mana and not face.instant_speed and not face.cost.colors & ~colors:
            sums |= (sums << face.mana_value) & ((2 << mana) - 1)
    while not sums >> mana:
        mana -= 1
    return mana


def _cost_of(state: State, seat: i64, option: Option) -> Cost:
    node = option.node
    if isinstance(node, Morph):
        return node.cost if option.act == Act.TURN_UP else _FACE_DOWN_COST
    if isinstance(node, Activated):
        return node.cost
    printed = seen_face(state, seat, option.subject).casting_cost
    if isinstance(node, AlternativeCost):
        return node.cost + printed if node.plus_mana_cost else node.cost
    return printed


def _gain(state: State, player: Player, option: Option, cost: Cost, mana: i64) -> i64:
    if option.act != Act.CAST and option.act != Act.ACTIVATE and option.act != Act.TURN_UP:
        return 0
    source = state.objects[option.subject.id]
    if len(cost.spends) > 0 and cost.spends[0].verb == Verb.CREW:
        return crewing_gain(state, source, cost.spends[0]) if len(state.stack) == 0 else 0
    shown = source if option.act == Act.ACTIVATE else face_up(state, player.seat, source)
    if isinstance(option.node, AlternativeCost) and option.node.face is not None:
        shown = shown.copy()
        shown.face = face_for(shown, option.node)
        shown.show_face()
    reading = Reading(state, player.seat, shown)
    if cost.mana.xs:
        reading.by.choices.x = clamp((mana - cost.mana.value) // cost.mana.xs, 0, mana)
    gain = -price(reading, cost, player.seat)
    phyrexian = clamp(cost.mana.value - mana, 0, len(cost.mana.or_life))
    if len(cost.mana.or_life) > 0 and (phyrexian or player.life <= 2 * len(cost.mana.or_life)):
        gain -= life_loss(player.life, 2 * (phyrexian or len(cost.mana.or_life)))
    node = option.node
    if isinstance(node, Activated):
        if gain == 0 and _has_ability_on_stack(state, source) and cost == FREE:
            return 0  # or two players would answer each other's for ever
        if node.x is not None:
            reading.by.choices.x = reading.amount(node.x)
        return gain + script_value(reading, node.script)
    if option.act == Act.TURN_UP:
        return gain + _turning_up(reading, source, shown)
    if isinstance(node, Morph):
        surprises = shown.abilities.listens & Event.IS_TURNED_FACE_UP != 0
        return gain + MORPH + (_SURPRISE if surprises else 0) + 12
    for additional in shown.face.additional:
        if len(additional.keyword) == 0:
            gain -= price(reading, additional.cost, player.seat)
    return gain + _spell_value(reading, shown)


def _has_ability_on_stack(state: State, source: GameObject) -> bool:
    for each in state.stack:
        if each.source == source.id:
            return True
    return False


def _turning_up(reading: Reading, morph: GameObject, shown: GameObject) -> i64:
    gain = worth(shown) - worth(morph) + _triggers(reading, shown, Event.IS_TURNED_FACE_UP)
    if reading.state.step == Step.BLOCKERS and morph.status & (Status.ATTACKING | Status.BLOCKING):
        gain += improvement(reading.state, morph, shown)
    return gain


def _spell_value(reading: Reading, card: GameObject) -> i64:
    """Less what it is worth to keep the card for a better moment."""
    script = card.face.script
    if script is not None:
        patience = 0 if card.zone != Zone.HAND else 22 if card.face.instant_speed else 15
        return script_value(reading, script) - patience
    if not card.types & PERMANENT_TYPES:
        return 0
    if card.types & Type.LEGENDARY:
        for each in reading.state.battlefield:
            if each.face is card.face and each.controller == reading.seat:
                return 0
    return worth(card) + 8 * card.face.mana_value + _triggers(reading, card, Event.ENTERS)


def _triggers(reading: Reading, card: GameObject, event: i64) -> i64:
    """What its own abilities gain when an event happens to it."""
    total: i64 = 0
    for ability in card.abilities.triggered:
        if is_own_trigger(ability, event):
            gain = script_value(reading, ability.script)
            total += gain if gain > IMPOSSIBLE else 0
    return total
