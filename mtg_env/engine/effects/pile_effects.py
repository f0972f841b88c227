"""Separating objects into two piles (700.3)."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final

from mtg_env.engine.effects.card_effects import show
from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import movable, players, remember
from mtg_env.engine.questions import Question, pick, pick_cards
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import Reveal
from mtg_env.language.nodes.effects.piles import Separate
from mtg_env.language.nodes.queries import Reference, Role, Selector
from mtg_env.language.terms import HIDDEN_ZONES
from mtg_env.state.decisions import NO, YES, Ask, Decision, Procedure
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.state import State

_REVEAL_THEM: Final = Reveal(Reference(Role.THEM))


def _one_of(
    state: State, effect: Separate, named: Selector, by: GameObject
) -> Generator[Decision, None, list[GameObject]]:
    avatars = [player.avatar for player in players(state, named, by)]
    if len(avatars) > 1:
        avatars = yield from pick(state, Question(by.controller, Ask.OPPONENT, by), avatars, 1, 1)
    return avatars


def _as_they_lie(state: State, ids: tuple[int, ...]) -> list[int]:
    """Cards of a library from the top, since a new deal may have moved them."""
    lying = [card.id for player in state.players for card in player.library[::-1] if card.id in ids]
    return lying if len(lying) == len(ids) else list(ids)


def separate(state: State, effect: Separate, by: GameObject) -> Procedure:
    objects = movable(state, effect.what, by)
    ids = ids_of(objects)
    first: tuple[int, ...] = ()
    separators = yield from _one_of(state, effect, effect.who, by)
    for separator in separators:
        question = Question(separator.owner, Ask.CHOOSE, by, effect)
        if any(each.zone & HIDDEN_ZONES for each in objects):
            for card in state.by_ids(ids):
                state.show(card, 1 << separator.owner)
            first = yield from pick_cards(state, question, ids, 0, len(ids))
        else:
            picked = yield from pick(state, question, objects, 0, len(objects))
            first = ids_of(picked)
    if effect.face_down:
        them = by.choices.them
        remember(by, state.by_ids(first), len(first))
        show(state, _REVEAL_THEM, by)
        by.choices.them = them
    for card in state.by_ids(first):
        state.note_shown(card)
    choosers = yield from _one_of(state, effect, effect.chooser, by)
    chosen = first
    for chooser in choosers:
        yield Question(chooser.owner, Ask.MAY, by, effect).offer([NO, YES], 1, 1, first)
        if state.answer is NO:
            chosen = tuple([id for id in _as_they_lie(state, ids) if id not in first])
    for number in {pile for pile, _ in by.choices.piles}:
        piled = _as_they_lie(state, tuple([id for pile, id in by.choices.piles if pile == number]))
        by.choices.piles = tuple(
            [(pile, piled.pop(0) if pile == number else id) for pile, id in by.choices.piles]
        )
    remember(by, state.by_ids(chosen), len(chosen))


HANDLERS: Final[dict[type[Effect], Handler]] = {Separate: separate}
