"""Instructions that add mana to a pool, or empty it, and what notes the materials of a craft."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.costs.produced import one_mana, types_now
from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import permanents, players
from mtg_env.engine.events import actions
from mtg_env.engine.questions import Question, bits_of, one_bit
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import AddMana, EmptyPool
from mtg_env.language.nodes.mana_spent import CRAFTED, Craft
from mtg_env.state.decisions import Act, Ask, Procedure
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import how_many
from mtg_env.state.state import State


def add_mana(state: State, effect: AddMana, by: GameObject) -> Procedure:
    terms, source = effect.terms, state.objects[by.source]
    types = types_now(state, effect.mana, terms, by)
    is_each = terms is not None and terms.types is not None and terms.types.each
    amount = how_many(state, effect.amount, by)
    you = state.players[by.controller]
    for player in [you] if effect.who is None else players(state, effect.who, by):
        question = Question(player.seat, Ask.MANA_TYPE, by, effect)
        for mask in (
            bits_of(types) if is_each else [int(types)] * int(amount if effect.mixed else i64(1))
        ):
            chosen: i64 = mask
            if chosen & (chosen - 1):
                chosen = yield from one_bit(state, question, Act.MANA, chosen)
            if chosen:
                mana = one_mana(chosen, source, effect.only, terms)
                actions.add_mana(player, mana, 1 if effect.mixed else amount)


def empty_pool(state: State, effect: EmptyPool, by: GameObject) -> None:
    for player in players(state, effect.who, by):
        player.pool = ()


def craft(state: State, effect: Craft, by: GameObject) -> None:
    materials = [
        state.objects[max(0, state.successors[id])] for id in by.choices.spent if id != by.source
    ]
    for permanent in permanents(state, effect.what, by):
        permanent.choices = permanent.choices.copy()
        permanent.choices.piles += tuple([(CRAFTED, int(card.id)) for card in materials])
        state.stale = True


HANDLERS: Final[dict[type[Effect], Handler]] = {
    AddMana: add_mana,
    EmptyPool: empty_pool,
    Craft: craft,
}
