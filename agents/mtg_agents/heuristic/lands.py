"""Which land the heuristic agent plays, and whether it pays for it to enter untapped."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.mana import mana_available
from mtg_agents.heuristic.reading import Reading, is_own_trigger
from mtg_agents.heuristic.spells import as_played
from mtg_agents.heuristic.worth import (
    WIN,
    bit_count,
    clamp,
    colors_wanted,
    lands_in_play,
    life_loss,
    mana_of,
    plain_colors,
)
from mtg_env.language.nodes.abilities import Activated
from mtg_env.language.nodes.changes import EntersTapped
from mtg_env.language.nodes.effects import Move, Search, Sequence
from mtg_env.language.nodes.queries import Conditional
from mtg_env.language.terms import Event, Type, Zone
from mtg_env.state.decisions import Act, Option
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.state import State

_MOST_FOR_MANA: Final = 16  # the points of life that it gives for one mana now


def choose_land(state: State, player: Player, options: list[Option], mana: i64) -> i64:
    """0 if there is none. One that enters tapped is best played when the mana is not needed."""
    best: i64 = 0
    most: i64 = -WIN
    for place in range(len(options)):
        option = options[place]
        if option.act == Act.PLAY:
            land = as_played(state, player.seat, option)
            score = _land_score(state, player, land, mana)
            if land.zone == Zone.EXILE:  # the chance may not come again
                score += 25
            elif not option.subject.types & Type.LAND:  # the front is a spell, worth keeping
                score = score - 1000 if _wants_a_land(state, player, option.subject) else -WIN
            if score > most:
                best = place
                most = score
    return best


def _land_score(state: State, player: Player, land: GameObject, mana: i64) -> i64:
    colors = plain_colors(state, player.seat)
    score = 6 * bit_count(mana_of(land) & ~colors & colors_wanted(player))
    score += bit_count(mana_of(land) & ~colors)
    if _returns_a_land(land) and lands_in_play(state, player.seat) == 0:
        return -2000
    if is_missing_piece(state, player.seat, land):
        score += 4
    if _is_slow(state, player, land):
        return score + 8 + 20 * _most_to_spend(player, mana, colors)
    return score + 20 * _most_to_spend(player, mana + 1, colors | mana_of(land))


def is_missing_piece(state: State, seat: i64, land: GameObject) -> bool:
    """Whether it is a land that makes more mana with certain others, of which it has no copy."""
    abilities = land.abilities
    if abilities.all_plain or not land.types & Type.LAND:
        return False
    if not any(isinstance(ability.amount, Conditional) for ability in abilities.mana):
        return False
    for each in state.battlefield + state.players[seat].hand:
        if each.face is land.face and each.controller == seat and each.id != land.id:
            return False
    return True


def _wants_a_land(state: State, player: Player, card: GameObject) -> bool:
    lands = lands_in_play(state, player.seat)
    for other in player.hand:
        if other.id != card.id and other.face.mana_value > lands:
            return True
    return lands < 3


def _returns_a_land(land: GameObject) -> bool:
    for ability in land.abilities.triggered:
        effect = ability.script.modes[0].effect
        if is_own_trigger(ability, Event.ENTERS) and isinstance(effect, Sequence):
            for each in effect.effects:
                if isinstance(each, Move) and each.zone == Zone.HAND:
                    return True
    return False


def _is_slow(state: State, player: Player, land: GameObject) -> bool:
    for static in land.abilities.on_entering:
        for change in static.changes:
            if isinstance(change, EntersTapped):
                if change.unless_life:
                    return not pays_to_untap(state, player, land, change.unless_life)
                unless = change.unless
                return unless is None or not Reading(state, player.seat, land).holds(unless)
    return len(land.abilities.mana) == 0


def pays_to_untap(state: State, player: Player, land: GameObject, life: i64) -> bool:
    """If it has the life to spare, and the mana lets it cast more."""
    if life_loss(player.life, life) > _MOST_FOR_MANA:
        return False
    mana, colors = mana_available(state, player), plain_colors(state, player.seat)
    with_it = _most_to_spend(player, mana + 1, colors | mana_of(land), True)
    return with_it > _most_to_spend(player, mana, colors, True)


def _most_to_spend(player: Player, mana: i64, colors: i64, instants: bool = False) -> i64:
    """Roughly how much of some mana the cards in hand could use."""
    sums: i64 = 1  # bit n: some of the cards cost n together
    mana = clamp(mana, 0, 20)
    for card in player.hand:
        face = card.face
        is_wanted = instants or not face.instant_speed
        if is_wanted and face.mana_value <= mana and not face.cost.colors & ~colors:
            sums |= (sums << face.mana_value) & ((2 << mana) - 1)
    while not sums >> mana:
        mana -= 1
    return mana


def stands_for_a_land(card: GameObject, lands: i64) -> bool:
    """Whether a spell has a land on its back, or cycles for one with so many lands to pay."""
    for way in card.face.other_faces:
        if way.face is not None and way.face.types & Type.LAND:
            return True
    for ability in card.face.activated_elsewhere:
        if cycles_for_a_land(ability) and ability.cost.mana.value <= lands:
            return True
    return False


def cycles_for_a_land(ability: Activated) -> bool:
    return ability.event == Event.IS_CYCLED and isinstance(ability.script.modes[0].effect, Search)
