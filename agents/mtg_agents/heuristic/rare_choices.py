"""How the heuristic agent scores the options of the less common questions."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_agents.heuristic.combat import is_killed
from mtg_agents.heuristic.counters import counters_value, proliferation_gain
from mtg_agents.heuristic.effects import price, value
from mtg_agents.heuristic.fights import force
from mtg_agents.heuristic.lands import pays_to_untap
from mtg_agents.heuristic.mana import ritual_mana
from mtg_agents.heuristic.priority import casting_gain
from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.targeting import IMPOSSIBLE, aim_value, copy_of, script_value
from mtg_agents.heuristic.unseen import is_short_of_cards
from mtg_agents.heuristic.worth import (
    CARD,
    WIN,
    colors_wanted,
    land_need,
    lands_at_hand,
    life_loss,
    plain_colors,
    side,
    usefulness,
    worth,
)
from mtg_env.engine.combat.hits import attacked_by, blockers_of
from mtg_env.language.nodes.abilities import Room, Splice
from mtg_env.language.nodes.base import Node, walk
from mtg_env.language.nodes.changes import (
    BonusMana,
    ChosenMana,
    EntersTapped,
    Instead,
    PreventDamage,
    ProtectionFromChosen,
)
from mtg_env.language.nodes.effects import AnotherCounter, Name, TransferCounters
from mtg_env.language.nodes.queries import Target, Word
from mtg_env.language.terms import COLOR_WORDS, TYPE_WORDS, Duration, Event, Status, Type, Zone
from mtg_env.state.decisions import Act, Ask, Decision, Option
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def rare_score(state: State, decision: Decision, option: Option) -> i64:
    """Declining scores 0, and so does every option of a question that is not known here."""
    kind, seat = decision.kind, decision.player
    subject = state.objects[option.subject.id]
    if option.act == Act.NO:
        return 0
    if kind == Ask.CAST:
        return casting_gain(state, seat, option)
    if kind == Ask.PROLIFERATE:
        return proliferation_gain(state, seat, subject)
    if kind == Ask.NEW_TARGET:
        return _as_new_target(state, decision, subject)
    if kind == Ask.OLD_TARGET:
        return side(state, seat, subject.controller) * worth(subject)
    if kind == Ask.UNTAP:
        return -1 if _works_while_tapped(state, subject) else worth(subject)
    if kind == Ask.OPENING_HAND or kind == Ask.REVEAL:
        return 1
    if kind == Ask.AS_UNBLOCKED:
        return _as_unblocked(state, state.objects[decision.source.id])
    if kind == Ask.REMOVE_COUNTERS and isinstance(decision.node, Word):
        holder = state.objects[decision.about.id]
        gain = counters_value(state, holder, decision.node.text, -option.last)
        return side(state, seat, holder.controller) * gain
    if kind == Ask.NAME and isinstance(option.node, Word):
        return _as_word(state, decision, option.node.text)
    node, player = option.node, state.players[seat]
    if kind == Ask.ENTER_UNTAPPED and isinstance(decision.node, EntersTapped):
        return 1 if pays_to_untap(state, player, decision.source, decision.node.unless_life) else -1
    if kind == Ask.REPLACE and isinstance(node, Instead):
        return _as_replacement(Reading(state, seat, subject), node, decision.about)
    if kind == Ask.ROOM and isinstance(node, Room):
        return _as_room(state, decision, node)
    if kind == Ask.SPLICE and isinstance(node, Splice):
        return _as_splice(Reading(state, seat, subject), node)
    if kind == Ask.OPPONENT:
        return -state.players[subject.owner].life
    if kind == Ask.ORDER_GRAVEYARD:  # costs take from the top
        return -usefulness(state, seat, subject)
    return 0


def _as_replacement(reading: Reading, instead: Instead, subject: GameObject) -> i64:
    """Against the event itself. It draws when it needs a land, or its library is running out."""
    reading.by.choices.it = subject.id
    gain = value(reading, instead.effect)
    if reading.milled and is_short_of_cards(reading):
        return -WIN
    if instead.event == Event.DRAWS:
        return gain - max(i64(CARD), land_need(lands_at_hand(reading.state, reading.seat)))
    return gain + worth(subject) if instead.optional else gain


def _as_room(state: State, decision: Decision, room: Room) -> i64:
    """With half of the best that it leads to."""
    dungeon = decision.source
    rooms = [each for each in dungeon.face.card.abilities if isinstance(each, Room)]
    gain = script_value(Reading(state, decision.player, dungeon), room.ability.script)
    later: i64 = 0
    for place in room.exits:
        later = max(later, _as_room(state, decision, rooms[place]))
    return (gain if gain > IMPOSSIBLE else 0) + later // 2


def _as_splice(reading: Reading, splice: Splice) -> i64:
    face = reading.by.face
    if ritual_mana(face) or face.script is None:
        return ritual_mana(face) - splice.cost.mana.value
    return script_value(reading, face.script) - price(reading, splice.cost, reading.seat)


def _as_new_target(state: State, decision: Decision, subject: GameObject) -> i64:
    spell, target, old = decision.source, decision.node, decision.about.id
    if not isinstance(target, Target):
        return 0
    for chosen_mode in spell.choices.modes:
        if target in chosen_mode.mode.targets and old in chosen_mode.targets[target.slot]:
            changed = copy_of(chosen_mode)
            ids = changed.targets[target.slot]
            ids[ids.index(old)] = subject.id
            reading = Reading(state, decision.player, spell)
            gain = aim_value(reading, changed, len(changed.targets))
            # The original will finish what its copy was aimed at.
            is_doomed = subject.id == old and state.is_permanent(subject) and gain >= worth(subject)
            is_copy = spell.status & Status.TOKEN != 0
            return 1 if is_copy and is_doomed and reading.side(subject) < 0 else gain
    return 0


def _works_while_tapped(state: State, permanent: GameObject) -> bool:
    for effect in state.effects:
        is_its_own = state.objects[effect.by].source == permanent.id
        if is_its_own and effect.duration == Duration.WHILE_TAPPED:
            return True
    return False


def _as_unblocked(state: State, attacker: GameObject) -> i64:
    defender = attacked_by(state, attacker)
    killed: i64 = 0
    for blocker in blockers_of(state, attacker):
        if is_killed(blocker, attacker.power, attacker):
            killed = max(killed, worth(blocker))
    if not defender.types & Type.PLAYER:
        return 10 * force(attacker) - killed
    return life_loss(state.players[defender.owner].life, attacker.power) - killed


def _as_word(state: State, decision: Decision, word: str) -> i64:
    """Its own commonest colour or type, but an opponent's colour to guard against, or card."""
    seat = decision.player
    if isinstance(decision.node, AnotherCounter):
        holder = state.objects[decision.about.id]
        return side(state, seat, holder.controller) * counters_value(state, holder, word, 1)
    if isinstance(decision.node, TransferCounters):
        giver = state.objects[decision.about.id]
        return side(state, seat, giver.controller) * counters_value(state, giver, word, -1)
    if isinstance(decision.node, Name) and word in decision.node.words:
        is_land = TYPE_WORDS.get(word, 0) == Type.LAND
        return land_need(lands_at_hand(state, seat)) if is_land else i64(CARD)
    color: i64 = COLOR_WORDS.get(word, 0)
    if color and _has(decision.source, (BonusMana, ChosenMana)):
        lacking = colors_wanted(state.players[seat]) & ~plain_colors(state, seat)
        if color & lacking & ~decision.source.face.colors:
            return WIN
    if color and _has(decision.source, (PreventDamage,)):
        return _threat_of(state, seat, color)
    guards = color != 0 and _has(decision.source, (ProtectionFromChosen,))
    seen = state.battlefield + state.stack + state.players[seat].hand
    for player in state.players:
        seen += player.graveyard
    score: i64 = 0
    for each in seen:
        is_theirs = state.are_opponents(seat, each.controller)
        if each.face.name == word and not each.types & Type.LAND:
            score += 1 if is_theirs else 0
        elif is_theirs == guards:
            colors = each.colors | each.abilities.plain_mana
            score += 1 if colors & color or word in each.subtypes else 0
    return score


def _threat_of(state: State, seat: i64, color: i64) -> i64:
    """From the opponents' spells and creatures of a colour: most from those that attack."""
    total: i64 = 0
    for each in state.battlefield + state.stack:
        if each.colors & color and state.are_opponents(seat, each.controller):
            is_coming = each.zone == Zone.STACK or each.status & Status.ATTACKING != 0
            total += 10 * (1 + force(each)) if is_coming else i64(1)
    return total


def _has(source: GameObject, kinds: tuple[type[Node], ...]) -> bool:
    return any(isinstance(node, kinds) for node in walk(source.face.card))
