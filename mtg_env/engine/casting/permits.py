"""The effects that let a player play a card from where it is, or forbid a spell (601.3)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import AlternativeCost
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.casting import GIVEN
from mtg_env.language.nodes.changes import CantPlayLands, Caster, CastingLimit, MayPlay
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import HIDDEN_ZONES, Event, Special, Status, Step, Zone
from mtg_env.state.objects import GameObject, holds
from mtg_env.state.queries import affects, fits, has_rule, is_true, select
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous


@final
class Permit:
    """The terms on which a card is played. `by` is the object whose text they are."""

    def __init__(self, terms: MayPlay, by: GameObject, effect: Continuous | None = None) -> None:
        self.terms = terms
        self.by = by
        self.effect = effect


def permits_for(state: State, seat: i64, card: GameObject) -> list[Permit]:
    """With those that cannot be used at the moment: see `is_open`."""
    found: list[Permit] = []
    for effect in state.in_force.rules:
        for change in effect.changes:
            if isinstance(change, MayPlay):
                by = state.objects[effect.by]
                caster = card.owner if change.caster == Caster.OWNER else by.controller
                is_theirs = caster == seat or change.caster == Caster.ANYONE
                if is_theirs and affects(state, effect, card):
                    found.append(Permit(change, by, effect))
    return found


def permitted_cards(state: State, seat: i64) -> list[GameObject]:
    """Those that the player can see, and that some player may have a permit for."""
    cards: list[GameObject] = []
    for effect in state.in_force.rules:
        for change in effect.changes:
            if isinstance(change, MayPlay):
                earlier = cards.copy()
                for card in _affected(state, effect):
                    is_hidden = card.zone & HIDDEN_ZONES or card.status & Status.FACE_DOWN
                    is_seen = not is_hidden or state.knows(seat, card)  # 601.3f
                    if is_seen and state.is_present(card) and not holds(earlier, card):
                        cards.append(card)
    return sorted(cards, key=_place)


def _place(card: GameObject) -> int:
    """The ids of cards in a hand would say when each was drawn."""
    return card.card.id if card.zone & (Zone.HAND | Zone.OUTSIDE) else 1 << 40 | card.id


def _affected(state: State, effect: Continuous) -> list[GameObject]:
    selector, by = effect.selector, state.objects[effect.by]
    if selector is None:
        return state.by_ids(effect.ids)
    if isinstance(selector, Filter) and selector.zone == Zone.LIBRARY:
        return [player.library[-1] for player in state.players if len(player.library) > 0]
    return select(state, selector, by)


def is_open(state: State, permit: Permit) -> bool:
    terms, effect = permit.terms, permit.effect
    if effect is not None and terms.later and effect.turn == state.turn:
        return False
    if terms.once and (permit.by.id, key_of(terms)) in state.used:
        return False
    return is_true(state, terms.condition, permit.by)


def is_twin(permits: list[Permit], place: i64) -> bool:
    """One for several cards is as many permits for one, which began together."""
    if place == 0:
        return False
    effect, before = permits[place].effect, permits[place - 1].effect
    if effect is None or before is None or effect.static is not None:
        return False
    return effect.ids == before.ids and effect.timestamp == before.timestamp + 1


def use_up(state: State, permit: Permit) -> None:
    effect = permit.effect
    if effect is None or not permit.terms.once:
        return
    if effect.static is not None:
        state.used += ((permit.by.id, key_of(permit.terms)),)
    else:
        state.effects = tuple([each for each in state.effects if each is not effect])
        state.stale = True


_COMBINED: Final[dict[tuple[int, int], AlternativeCost]] = {}


def as_face(way: AlternativeCost, face: AlternativeCost) -> AlternativeCost:
    """An alternative cost that is given to a card, for casting another face than its front."""
    key = (int(key_of(way)), int(key_of(face)))
    if key not in _COMBINED:
        _COMBINED[key] = replace(
            way,
            keyword=face.keyword if way.keyword == GIVEN else way.keyword,
            face=face.face,
            transformed=face.transformed,
            exile=way.exile or face.exile,
            condition=face.condition if way.condition is None else way.condition,
        )
    return _COMBINED[key]


def is_forbidden(state: State, spell: GameObject) -> bool:
    """For a stand-in, with its X."""
    if has_rule(state, Special.CANT_BE_CAST, spell):
        return True
    if state.in_force.changes_costs:
        caster = state.players[spell.controller].avatar
        for effect in state.in_force.rules:
            for change in effect.changes:
                if not isinstance(change, CastingLimit) or not affects(state, effect, caster):
                    continue
                if _breaks(state, change, spell, state.objects[effect.by]):
                    return True
    return False


def forbids_lands(state: State, player: GameObject, zone: i64) -> bool:
    for effect in state.in_force.rules:
        for change in effect.changes:
            is_it = isinstance(change, CantPlayLands) and (change.zones or zone) & zone != 0
            if is_it and affects(state, effect, player):
                return True
    return False


def _breaks(state: State, limit: CastingLimit, spell: GameObject, by: GameObject) -> bool:
    seat = spell.controller
    if limit.theirs:
        by = by.copy()
        by.controller = seat
    if not fits(state, limit.spells, spell, by):
        return False
    if limit.as_sorceries:
        return not has_sorcery_timing(state, seat)
    if limit.in_own_turn:
        return not state.is_active(seat)
    cast: i64 = 0
    for past in state.this_turn:
        if past.event & Event.IS_CAST and past.subject.controller == seat:
            cast += 1 if fits(state, limit.spells, past.subject, by) else 0
    return cast >= limit.each_turn


def has_sorcery_timing(state: State, seat: i64) -> bool:
    in_main_phase = state.step == Step.MAIN1 or state.step == Step.MAIN2
    return in_main_phase and state.is_active(seat) and len(state.stack) == 0
