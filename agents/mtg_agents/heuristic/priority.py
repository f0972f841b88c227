"""What the heuristic agent does with priority: a land, then the plays that use its mana best."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_agents.heuristic.abilities import ability_value, floating_gain
from mtg_agents.heuristic.combat import improvement
from mtg_agents.heuristic.crew import crewing_gain
from mtg_agents.heuristic.effects import price, value
from mtg_agents.heuristic.fights import Fights
from mtg_agents.heuristic.lands import choose_land
from mtg_agents.heuristic.mana import mana_available, ritual_mana
from mtg_agents.heuristic.planned_mana import loss_to_play
from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.spells import (
    as_played,
    more_mana_value,
    spell_value,
    storm_of,
    triggers_value,
    value_if_paid,
)
from mtg_agents.heuristic.worth import (
    CARD,
    MORPH,
    clamp,
    life_loss,
    worth,
)
from mtg_env.engine.casting.permits import permits_for
from mtg_env.engine.costs.costs import can_afford, cost_change
from mtg_env.engine.costs.planning import has_planned_source
from mtg_env.language.nodes.abilities import (
    Activated,
    AlternativeCost,
    ManaAbility,
    Morph,
    SpecialAction,
)
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.costs import FREE, Cost, ManaCost, Verb
from mtg_env.language.terms import Event, Status, Step, Zone
from mtg_env.state.decisions import Act, Decision, Option
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.sight import seen_face
from mtg_env.state.state import State

_MOST_ACTIONS: Final = 40  # in one step, so that no pair of abilities can keep it busy
_MOST_OPTIONS: Final = 40  # with more, it leaves some abilities of permanents until later
_ENOUGH_ABILITIES: Final = 4
_FACE_DOWN_COST: Final = Cost(ManaCost("{3}"))
_PUT_BY: Final = 2  # for paying now towards a card that it will cast later
_FOR_ONE_TURN: Final = ("warp", "blitz", "dash")
_SURPRISE: Final = 30  # for keeping a card's "when turned face up" ability


@final
class _Shortlist:
    """Of very many permanents' abilities: one of those that are alike, until enough gain."""

    def __init__(self) -> None:
        self.found: i64 = 0
        self._seen: set[tuple[int, ...]] = set()

    def admits(self, state: State, option: Option) -> bool:
        source, node = state.objects[option.subject.id], option.node
        if source.zone != Zone.BATTLEFIELD or not isinstance(node, Activated):
            return True
        if self.found >= _ENOUGH_ABILITIES:
            return False
        if source.status & (Status.BLOCKED | Status.BLOCKING | Status.SINGLED_OUT):
            return True
        body = (source.face.id, source.power, source.toughness, source.damage, source.keywords)
        likeness = (key_of(node), *body, source.status, source.attached_to, source.counters.total)
        is_new = likeness not in self._seen
        self._seen.add(likeness)
        return is_new


def choose_play(state: State, decision: Decision) -> i64:
    player = state.players[decision.player]
    if not is_worth_a_look(state, player.seat):
        return 0
    options = decision.options
    mana = mana_available(state, player)
    land = choose_land(state, player, options, mana)
    if land:
        return land
    gains: list[int] = []
    costs: list[int] = []
    fights = Fights(state) if state.step == Step.BLOCKERS else None
    shortlist = _Shortlist() if len(options) > _MOST_OPTIONS else None
    for option in options:
        if shortlist is not None and not shortlist.admits(state, option):
            gains.append(0)
            costs.append(0)
            continue
        cost = _cost_of(state, player.seat, option)
        tax: i64 = 0
        if option.act == Act.CAST and option.subject.zone == Zone.COMMAND:
            tax = min(state.commander_tax(option.subject), mana)
        elif option.act == Act.CAST and len(option.subject.face.discounts) > 0:
            tax = max(cost_change(state, option.subject), -cost.mana.generic)
        gain = _gain(state, player, option, cost, mana - tax, fights)
        if gain > 0 and option.act != Act.MAKE_MANA and has_planned_source(state, player):
            gain -= loss_to_play(state, player.seat, option, cost)
        if shortlist is not None and gain > 0 and option.subject.zone == Zone.BATTLEFIELD:
            shortlist.found += 1
        gains.append(gain)
        costs.append(clamp(cost.mana.value + tax, 0, mana))
    best = _first_of_best_turn(options, gains, costs, mana)
    if best and storm_of(options[best].subject.face) is not None:
        for other in range(len(options)):
            is_spell = options[other].act == Act.CAST and gains[other] > 0
            fits_too = is_spell and costs[other] + costs[best] <= mana
            if fits_too and storm_of(options[other].subject.face) is None:
                return other
    return best


def casting_gain(state: State, seat: i64, option: Option) -> i64:
    """Of a spell that a resolving effect offers."""
    player = state.players[seat]
    cost = _cost_of(state, seat, option)
    gain = _gain(state, player, option, cost, mana_available(state, player), None)
    return (
        gain - loss_to_play(state, seat, option, cost)
        if has_planned_source(state, player)
        else gain
    )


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
                    (options[other].act == Act.CAST or options[other].act == Act.SPECIAL)
                    and options[other].subject is options[first].subject
                )
                if not is_same and gains[other] > 0 and costs[other] <= left:
                    total += gains[other]
                    left -= costs[other]
            if total > most or (total == most and gain > gains[best]):
                best = first
                most = total
    return best


def _cost_of(state: State, seat: i64, option: Option) -> Cost:
    node = option.node
    if isinstance(node, Morph):
        return node.cost if option.act == Act.TURN_UP else _FACE_DOWN_COST
    if isinstance(node, (Activated, ManaAbility, SpecialAction)):
        return node.cost
    face = seen_face(state, seat, option.subject)
    cost = printed = face.casting_cost
    if isinstance(node, AlternativeCost):
        cost = node.cost
        if node.plus_mana_cost:
            cost += printed
        elif len(printed.spends) > 0:
            cost += Cost(spends=printed.spends)
    choice = None if face.script is None else face.script.choosing
    if choice is not None and len(choice.costs) > 0:
        cost += min(choice.costs, key=_mana_in)
    if option.number and option.act == Act.CAST:
        cost += permits_for(state, seat, option.subject)[option.number - 1].terms.extra or FREE
    return cost


def _mana_in(cost: Cost) -> int:
    return cost.mana.value


def _gain(
    state: State, player: Player, option: Option, cost: Cost, mana: i64, fights: Fights | None
) -> i64:
    if isinstance(option.node, SpecialAction) and option.subject.zone == Zone.BATTLEFIELD:
        permanent = state.objects[option.subject.id]
        return value(Reading(state, player.seat, permanent), option.node.effect)
    if option.act == Act.SPECIAL:  # mana that is left by now would go unused
        return _PUT_BY if state.step == Step.MAIN2 and len(state.stack) == 0 else 0
    if option.act == Act.MAKE_MANA:
        return floating_gain(state, player.seat, option, mana)
    if option.act != Act.CAST and option.act != Act.ACTIVATE and option.act != Act.TURN_UP:
        return 0
    source = state.objects[option.subject.id]
    if len(cost.spends) > 0 and cost.spends[0].verb == Verb.CREW:
        return crewing_gain(state, source, cost.spends[0]) if len(state.stack) == 0 else 0
    shown = source if option.act == Act.ACTIVATE else as_played(state, player.seat, option)
    reading = Reading(state, player.seat, shown)
    reading.combat = fights
    reading.mana_owed = cost.mana.value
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
        if source.zone == Zone.HAND and _has_ability_on_stack(state, source):
            return 0
        return gain + ability_value(reading, node, mana)
    if option.act == Act.TURN_UP:
        return gain + _turning_up(reading, source, shown)
    if isinstance(node, Morph):
        surprises = shown.abilities.listens & Event.IS_TURNED_FACE_UP != 0
        return gain + MORPH + (_SURPRISE if surprises else 0) + 12
    if isinstance(node, AlternativeCost):
        reading.by.choices.paid = (node.keyword,)
    made = ritual_mana(shown.face)
    if made:
        return gain + more_mana_value(reading, mana, made - cost.mana.value, shown.colors) - CARD
    best = spell_value(reading, shown)
    for optional in shown.face.additional:
        is_choice = len(optional.keyword) > 0 and optional.then is None
        in_reach = is_choice and cost.mana.value + optional.cost.mana.value <= mana
        if in_reach and can_afford(state, player, optional.cost, source):
            best = max(best, value_if_paid(reading, shown, optional))
    if isinstance(node, AlternativeCost) and node.keyword in _FOR_ONE_TURN:
        best = min(best, best // 4 + triggers_value(reading, shown, Event.ENTERS))
    return gain + best


def _has_ability_on_stack(state: State, source: GameObject) -> bool:
    for each in state.stack:
        if each.source == source.id:
            return True
    return False


def _turning_up(reading: Reading, morph: GameObject, shown: GameObject) -> i64:
    gain = worth(shown) - worth(morph) + triggers_value(reading, shown, Event.IS_TURNED_FACE_UP)
    if reading.state.step == Step.BLOCKERS and morph.status & (Status.ATTACKING | Status.BLOCKING):
        gain += improvement(reading.fights(), morph, shown)
    return gain
