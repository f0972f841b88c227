"""The heuristic agent's answers outside priority and combat. Each is the index of an option."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.counters import counters_value
from mtg_agents.heuristic.effects import price, price_asked, value
from mtg_agents.heuristic.giving_up import discard_loss, return_loss, sacrifice_loss
from mtg_agents.heuristic.lands import is_missing_piece, stands_for_a_land
from mtg_agents.heuristic.planned_mana import loss_to_pay, spare_mana
from mtg_agents.heuristic.rare_choices import rare_score
from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.spells import best_x, spell_value, value_if_paid
from mtg_agents.heuristic.targeting import aim_value, aura_value, copy_of, mode_value, past_ward
from mtg_agents.heuristic.valuers import OPTION_SCORES
from mtg_agents.heuristic.worth import (
    AVERAGE_DRAW,
    CARD,
    POWER,
    TOUGHNESS,
    bit_count,
    clamp,
    colors_wanted,
    mana_of,
    usefulness,
    worth,
)
from mtg_env.engine.costs.planning import has_planned_source
from mtg_env.language.nodes.abilities import (
    Activated,
    AdditionalCost,
    AlternativeCost,
    Card,
    Effect,
    ManaAbility,
    Mode,
)
from mtg_env.language.nodes.base import key_of, walk
from mtg_env.language.nodes.changes import ChangeCounters, Devour
from mtg_env.language.nodes.costs import ManaCost, Spend, Verb
from mtg_env.language.nodes.effects import May, MayPay
from mtg_env.language.nodes.queries import CountersOn, Reference, Role, Target
from mtg_env.language.terms import HIDDEN_ZONES, Event, Keyword, Type, Zone
from mtg_env.state.decisions import Act, Ask, Decision, Option
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.state import State

_MOST_FORESEEN: Final = 32  # where a spell can take more targets, each is judged as if the last
_REWARDS_DEVOURING: Final[dict[int, bool]] = {}


def wants_mulligan(state: State, player: Player) -> bool:
    """It keeps two to five lands, and any five cards."""
    lands: i64 = 0
    for card in player.hand:
        if card.types & Type.LAND:
            lands += 1
    sources = lands
    for card in player.hand:
        if not card.types & Type.LAND and stands_for_a_land(card, lands):
            sources += 1
    paid = player.mulligans
    if state.multiplayer and paid > 0:  # the first is free (103.5c)
        paid -= 1
    return len(player.hand) > 5 and (sources < 2 or len(player.hand) - lands < 2 - paid)


def choose_number(decision: Decision, wanted: i64) -> i64:
    """The option that is nearest to a number."""
    for place in range(len(decision.options)):
        if decision.options[place].last >= wanted:
            return place
    return len(decision.options) - 1


def agrees(state: State, decision: Decision) -> bool:
    reading = _mid_resolution(state, decision)
    node = decision.node
    if isinstance(node, May):
        return value(reading, node.then) > value(reading, node.otherwise)
    if isinstance(node, MayPay):
        if node.cost.mana.xs:
            reading.by.choices.x = 1
        paid = value(reading, node.then) - price_asked(reading, node, decision.player)
        if has_planned_source(state, state.players[decision.player]):
            more = i64(0) if node.generic is None else reading.amount(node.generic)
            paid -= loss_to_pay(state, decision.player, node.cost, decision.source, more)
        return paid > value(reading, node.otherwise)
    if isinstance(node, AdditionalCost) and node.then is None:
        spell = decision.source
        if node.cost.mana.value > spare_mana(state, decision.player, spell):
            return False
        is_only_mana = not node.names_opponent and len(node.cost.spends) == 0
        return is_only_mana or value_if_paid(reading, spell, node) > spell_value(reading, spell)
    return True


def choose_x(state: State, decision: Decision) -> i64:
    """As much as it can pay, unless that takes one colour, as abilities that hit everything do."""
    ability = decision.source.choices.ability
    most = min(decision.high, spare_mana(state, decision.player, decision.source))
    if isinstance(ability, Activated) and ability.cost.x_mana:
        reading = Reading(state, decision.player, decision.source)
        return choose_number(decision, best_x(reading, ability.script, most))
    return choose_number(decision, most)


def best_option(state: State, decision: Decision, sign: i64 = 1) -> i64:
    """The first of those that score highest or, with a `sign` of -1, lowest."""
    best: i64 = 0
    most: i64 = 0
    earlier: Reading | None = None
    for place in range(len(decision.options)):
        option = decision.options[place]
        if decision.kind == Ask.TARGETS:
            reading = Reading(state, decision.player, decision.source)
            if earlier is not None:
                reading.combat, reading.counts = earlier.combat, earlier.counts
            score = _as_target(reading, decision, option)
            earlier = reading
        else:
            score = _score(state, decision, option)
        if place == 0 or sign * score > most:
            best = place
            most = sign * score
    return best


def _score(state: State, decision: Decision, option: Option) -> i64:
    scorer = OPTION_SCORES.get(type(decision.node))
    if scorer is not None:
        return scorer(state, decision, option)
    kind, seat = decision.kind, decision.player
    subject = state.objects[option.subject.id]
    node = option.node
    if kind == Ask.CHOOSE or kind == Ask.PAY_ENERGY:
        return _resolving_with(state, decision, option)
    if kind == Ask.PAY_MANA:
        return _as_payment(state, option)
    if option.act == Act.DONE:
        return 0
    if kind == Ask.MODES and isinstance(node, Mode):
        return mode_value(Reading(state, seat, decision.source), node)
    if kind == Ask.ONE_OF and isinstance(node, Effect):
        return value(_mid_resolution(state, decision), node)
    if isinstance(decision.node, Spend) and decision.node.counters:
        return counters_value(state, subject, decision.node.counter, decision.node.counters)
    if kind == Ask.BOTTOM:
        return -_to_keep(state, decision, subject)
    if kind == Ask.DISCARD or kind == Ask.SACRIFICE or kind == Ask.SPEND:
        return -_giving_up(state, decision, subject)
    if kind == Ask.SEARCH and is_missing_piece(state, seat, subject):
        return _to_keep(state, decision, subject) + CARD
    if kind == Ask.SEARCH or kind == Ask.ORDER_CARDS or kind == Ask.LEGEND or kind == Ask.COPY:
        return max(i64(1), _to_keep(state, decision, subject))
    if kind == Ask.SCRY:
        return AVERAGE_DRAW - _to_keep(state, decision, subject)
    if kind == Ask.DEVOUR:
        return _as_food(decision, subject)
    if kind == Ask.ENCHANT:
        return aura_value(Reading(state, seat, decision.source), decision.source, subject)
    if kind == Ask.MANA_TYPE and isinstance(decision.node, ManaCost):
        return 1  # every colour that a spell minds
    if kind == Ask.MANA_TYPE:
        return bit_count(option.number & colors_wanted(state.players[seat]))
    if kind == Ask.ORDER_REPLACEMENTS and isinstance(node, ChangeCounters):
        return node.plus  # adding before multiplying gives more
    return rare_score(state, decision, option)


def _mid_resolution(state: State, decision: Decision) -> Reading:
    source = decision.source
    reading = Reading(state, decision.player, source)
    reading.by.choices.resolving = source.choices.resolving
    reading.by.choices.this_way = source.choices.this_way
    return reading


def _as_target(reading: Reading, decision: Decision, option: Option) -> i64:
    target, open_mode = decision.node, decision.source.choices.resolving
    if open_mode is None or not isinstance(target, Target):
        return 0
    reading.mana_owed = _mana_owed(decision.source)
    chosen_mode = copy_of(open_mode)
    if option.act == Act.DONE:
        return 1024 * aim_value(reading, chosen_mode, target.slot + 1) + 1023
    subject = reading.state.objects[option.subject.id]
    chosen_mode.targets[target.slot].append(subject.id)
    # Where the text gives no reason to prefer one, the best of an opponent's things is taken.
    rank = clamp(worth(subject), 0, 500) + (500 if reading.side(subject) < 0 else 0)
    are_many = min(decision.high, len(decision.options) + len(decision.picks)) > _MOST_FORESEEN
    gain = aim_value(reading, chosen_mode, target.slot + 1 if are_many else target.slot)
    if subject.abilities.listens & Event.BECOMES_TARGET:
        gain = past_ward(reading, subject, gain)
    return 1024 * gain + rank


def _mana_owed(source: GameObject) -> i64:
    """For a spell or ability that is being announced."""
    way = source.choices.ability
    if isinstance(way, (Activated, AlternativeCost)):
        return way.cost.mana.value
    return 0 if source.types & Type.ABILITY else source.face.mana_value


def _resolving_with(state: State, decision: Decision, option: Option) -> i64:
    """The value of the whole spell or ability, if this is the answer."""
    open_mode = decision.source.choices.resolving
    if open_mode is None:
        return 0
    reading = _mid_resolution(state, decision)
    if decision.kind == Ask.PAY_ENERGY:
        reading.energy_paid = option.last
    else:
        reading.is_choosing = True
        reading.chosen = state.by_ids(decision.picks)
        if option.act == Act.PICK:
            reading.chosen.append(state.objects[option.subject.id])
    return value(reading, open_mode.mode.effect)


def _as_payment(state: State, option: Option) -> i64:
    """Lands before creatures, free mana before costly, and the least flexible first."""
    ability = option.node
    if not isinstance(ability, ManaAbility):
        return 0
    source = state.objects[option.subject.id]
    loss = price(Reading(state, source.controller, source), ability.cost, source.controller)
    return -4 * loss - bit_count(mana_of(source))


def _to_keep(state: State, decision: Decision, subject: GameObject) -> i64:
    if subject.zone & (HIDDEN_ZONES | Zone.GRAVEYARD):
        return usefulness(state, decision.player, subject, decision.picks)
    return worth(subject)


def _giving_up(state: State, decision: Decision, subject: GameObject) -> i64:
    spend = decision.node
    verb: i64 = Verb.DISCARD if decision.kind == Ask.DISCARD else Verb.SACRIFICE
    if isinstance(spend, Spend):
        verb = spend.verb
    if verb == Verb.DISCARD:
        return discard_loss(state, decision.player, subject, decision.picks)
    if verb == Verb.SACRIFICE and subject.zone == Zone.BATTLEFIELD:
        return sacrifice_loss(subject)
    if verb == Verb.RETURN and subject.types & Type.LAND:
        return return_loss(state, subject)
    return _to_keep(state, decision, subject)


def _as_food(decision: Decision, creature: GameObject) -> i64:
    """Each creature eaten puts more at the mercy of one removal spell."""
    devour, eater = decision.node, decision.source
    if not isinstance(devour, Devour):
        return 0
    gain = devour.counters * (POWER + TOUGHNESS + (6 if eater.keywords & Keyword.FLYING else 0))
    if _rewards_devouring(eater.face.card):
        gain += 30
    if creature.abilities.listens & Event.DIES and not creature.has_counters():
        gain += 30
    return gain - worth(creature) - 6 - 6 * len(decision.picks)


def _rewards_devouring(card: Card) -> bool:
    """Whether its text counts what it devoured, or counters."""
    key = key_of(card)
    found = _REWARDS_DEVOURING.get(key)
    if found is None:
        found = False
        for node in walk(card):
            if isinstance(node, CountersOn) or (
                isinstance(node, Reference) and node.role == Role.DEVOURED
            ):
                found = True
        _REWARDS_DEVOURING[key] = found
    return found
