"""Queries about how cards are cast, and about where they can be cast from."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.casting.permits import has_sorcery_timing
from mtg_env.engine.events.miracles import MIRACLE
from mtg_env.language.nodes.abilities import Activated
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.casting import (
    AsYouCast,
    CommanderCasts,
    Encoded,
    HasEmblem,
    IsAbility,
    IsFirstSpell,
    IsMiracle,
    IsNextSpell,
    IsOnTop,
    IsSorceryTime,
    IsSuspended,
    Kinds,
    Promised,
    SourceOf,
    TurnsTaken,
    WasAttacked,
    WasDiscarded,
    WasPaidWith,
)
from mtg_env.language.nodes.effects.time_counters import TIME
from mtg_env.language.terms import Event, Status, Type, Zone
from mtg_env.state.evaluators import AMOUNTS, CONDITIONS, SELECTORS, TESTS
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import fits, select
from mtg_env.state.references import costs_paid_for
from mtg_env.state.state import State


def _is_on_top(state: State, test: IsOnTop, subject: GameObject, by: GameObject) -> bool:
    library = state.players[subject.owner].library
    return len(library) > 0 and library[-1].id == subject.id


def _is_suspended(state: State, test: IsSuspended, subject: GameObject, by: GameObject) -> bool:
    if subject.zone != Zone.EXILE or subject.count(TIME) == 0:
        return False
    return any(each.zone == Zone.EXILE for each in subject.face.triggered_elsewhere)


def _was_discarded(state: State, test: WasDiscarded, subject: GameObject, by: GameObject) -> bool:
    for past in state.this_turn:
        if past.event & Event.IS_DISCARDED and i64(state.successors[past.subject.id]) == subject.id:
            return True
    return False


def _is_next_spell(state: State, test: IsNextSpell, subject: GameObject, by: GameObject) -> bool:
    """`by` was made as the effect began. A stand-in for a spell has no serial number."""
    is_later = subject.serial == 0 or subject.id > by.id
    if not (is_later and subject.choices.cast_from and fits(state, test.filter, subject, by)):
        return False
    for past in state.this_turn:
        spell = past.subject
        if past.event & Event.IS_CAST and spell.id > by.id and fits(state, test.filter, spell, by):
            return spell.id == subject.id
    return True


def _promised(state: State, selector: Promised, by: GameObject) -> list[GameObject]:
    player = state.objects[by.source].choices.player
    return [state.objects[player]] if player else []


def _was_paid_with(state: State, condition: WasPaidWith, by: GameObject) -> bool:
    return f"{condition.keyword} {condition.mana}" in costs_paid_for(state, by)


def _encoded(state: State, selector: Encoded, by: GameObject) -> list[GameObject]:
    cards = [card for card in state.exile if card.attached_to == by.source]
    return [card for card in cards if card.face.name == selector.name][:1]


def _has_emblem(state: State, condition: HasEmblem, by: GameObject) -> bool:
    for each in state.off_battlefield_sources:
        if each.controller == by.controller and each.face.name == condition.name:
            return True
    return False


def _is_ability(state: State, test: IsAbility, subject: GameObject, by: GameObject) -> bool:
    kind = Kinds.ACTIVATED if isinstance(subject.choices.ability, Activated) else Kinds.TRIGGERED
    if not (subject.types & Type.ABILITY and kind & test.kinds):
        return False
    return test.source is None or fits(state, test.source, state.objects[subject.source], by)


def _is_miracle(state: State, condition: IsMiracle, by: GameObject) -> bool:
    if len(state.stack) == 0:
        return False
    top = state.stack[-1]
    is_its_trigger = top.source == by.source and top.choices.ability == MIRACLE
    return is_its_trigger and top.choices.resolving is not None


def _is_first_spell(state: State, condition: IsFirstSpell, by: GameObject) -> bool:
    return not state.players[by.controller].avatar.status & Status.HAS_CAST


def _as_you_cast(state: State, condition: AsYouCast, by: GameObject) -> bool:
    """A copy was not cast."""
    was_cast = state.objects[by.source].choices.cast_from != 0
    return was_cast and str(key_of(condition)) in costs_paid_for(state, by)


def _was_attacked(state: State, condition: WasAttacked, by: GameObject) -> bool:
    if condition.anyone:
        return len(state.attackers) > 0
    attacked: dict[int, int] = {}
    for past in state.this_turn:
        if past.event & Event.ATTACKS and past.subject.id in state.attackers:
            attacked[past.subject.id] = past.that.id
    return state.players[by.controller].avatar.id in attacked.values()


def _is_sorcery_time(state: State, condition: IsSorceryTime, by: GameObject) -> bool:
    return has_sorcery_timing(state, by.controller)


def _commander_casts(state: State, amount: CommanderCasts, by: GameObject) -> int:
    player = state.players[by.controller]
    return (player.commander_tax + player.partner_tax) // 2


def _sources(state: State, selector: SourceOf, by: GameObject) -> list[GameObject]:
    named = select(state, selector.of, by)
    return [state.objects[each.source] for each in named if each.types & Type.ABILITY != 0]


SELECTORS[SourceOf] = _sources


def _turns_taken(state: State, amount: TurnsTaken, by: GameObject) -> int:
    return state.players[by.controller].turns


AMOUNTS[TurnsTaken] = _turns_taken
AMOUNTS[CommanderCasts] = _commander_casts
CONDITIONS[AsYouCast] = _as_you_cast
CONDITIONS[WasAttacked] = _was_attacked
CONDITIONS[IsSorceryTime] = _is_sorcery_time
CONDITIONS[IsMiracle] = _is_miracle
CONDITIONS[IsFirstSpell] = _is_first_spell
SELECTORS[Encoded] = _encoded
CONDITIONS[HasEmblem] = _has_emblem
TESTS[IsAbility] = _is_ability
TESTS[IsOnTop] = _is_on_top
TESTS[IsSuspended] = _is_suspended
TESTS[WasDiscarded] = _was_discarded
TESTS[IsNextSpell] = _is_next_spell
SELECTORS[Promised] = _promised
CONDITIONS[WasPaidWith] = _was_paid_with
