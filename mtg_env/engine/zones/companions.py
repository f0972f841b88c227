"""Companions (702.139). One that was revealed stays outside the game, with a mark."""

from __future__ import annotations

import re
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.questions import Question
from mtg_env.engine.zones.moves import put_in, take_out
from mtg_env.language.companions import companion_ability
from mtg_env.language.nodes.abilities import Activated, ManaAbility, SpecialAction
from mtg_env.language.nodes.costs import Cost, ManaCost
from mtg_env.language.nodes.deck_building import Companion, DeckTrait
from mtg_env.language.nodes.effects import Move
from mtg_env.language.nodes.queries import Reference, Role
from mtg_env.language.terms import COMMANDER_SIZE, CONSTRUCTED_SIZE, SUPERTYPES, Status, Zone
from mtg_env.state.decisions import NO, Ask, Procedure, word_option
from mtg_env.state.faces import BLANK, Face, face_of, id_of_face
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import fitting
from mtg_env.state.state import EVERYONE, State

TAKE_COMPANION: Final = SpecialAction(
    Cost(ManaCost("{3}")), Move(Reference(Role.THIS), Zone.HAND), "companion", True
)


def companion_of(player: Player) -> GameObject:
    """While it is still outside the game."""
    for card in player.outside:
        if card.status & Status.COMPANION:
            return card
    return NOTHING


def reveal_companions(state: State) -> Procedure:
    """103.2b. The options are names, so that they hold however hidden cards are dealt again."""
    for player in state.in_turn_order():
        if companion_of(player) is not NOTHING:  # in the game that was restarted
            _renew(state, companion_of(player), 0)
        faces = _candidates(state, player)
        if len(faces) == 0:
            continue
        options = [NO] + [word_option(face.name) for face in faces]
        question = Question(player.seat, Ask.COMPANION, NOTHING, companion_ability(faces[0].card))
        yield question.offer(options)
        if state.answer is not NO:
            face = faces[options.index(state.answer) - 1]
            copies = [card for card in player.outside if card.card is face]
            # All are blank while the answers of a stored guess are played again.
            _renew(state, copies[0] if len(copies) > 0 else player.outside[0], Status.COMPANION)
            state.record(Happened.REVEALED, player.seat, face)


def _renew(state: State, card: GameObject, status: i64) -> None:
    state.show(card, EVERYONE)
    shown = state.make(card.card, card.owner, Zone.OUTSIDE)
    shown.status = status
    take_out(state, card, shown)
    put_in(state, shown)
    state.set_known(shown, EVERYONE)


def _candidates(state: State, player: Player) -> list[Face]:
    match, seat = state.match, player.seat
    deck, outside = player.deck, [card.card for card in player.outside]
    if state.first_turn == 1 and len(match.sideboards) > 0:
        deck, outside = match.libraries[seat], [face_of(card) for card in match.sideboards[seat]]
    commanders = [face for face in match.commanders_of(seat) if face is not BLANK]
    deck = deck + [GameObject(0, face, seat, Zone.LIBRARY) for face in commanders]
    found: list[Face] = []
    for face in sorted(outside, key=id_of_face):
        ability = companion_ability(face.card)
        if ability is not None and face not in found and _allows(state, player, ability, deck):
            found.append(face)
    return found


def _allows(state: State, player: Player, ability: Companion, deck: list[GameObject]) -> bool:
    least = COMMANDER_SIZE if state.match.has_commanders else CONSTRUCTED_SIZE
    if ability.extra > 0 and len(deck) < least + ability.extra:
        return False
    cards = fitting(state, ability.among, deck, player.avatar)
    if len(fitting(state, ability.wanted, cards, player.avatar)) < len(cards):
        return False
    faces = [card.card for card in cards]
    if ability.trait == DeckTrait.DIFFERENT_NAMES:
        return len({face.name for face in faces}) == len(faces)
    if ability.trait == DeckTrait.SHARED_CARD_TYPE:
        shared: i64 = ~SUPERTYPES
        for face in faces:
            shared &= face.types
        return shared != 0
    return all(_has(face, ability.trait) for face in faces)


def _has(face: Face, trait: i64) -> bool:
    if trait == DeckTrait.NO_REPEATED_SYMBOL:
        symbols: list[str] = re.findall(r"\{.*?\}", face.cost.text)
        return len(set(symbols)) == len(symbols)
    if trait == DeckTrait.ACTIVATED_ABILITY:
        return any(isinstance(each, (Activated, ManaAbility)) for each in face.abilities.every)
    if trait == DeckTrait.NONE:
        return True
    return (face.mana_value % 2 == 0) == (trait == DeckTrait.EVEN_MANA_VALUE)
