"""Replaces an event with the instructions of `Instead` effects, in the order of rule 616."""

from __future__ import annotations

from collections.abc import Generator

from mypy_extensions import i64

from mtg_env.engine.effects.performing import perform
from mtg_env.engine.events import actions
from mtg_env.engine.events.miracles import offer_miracle
from mtg_env.engine.events.replacement import (
    Replacer,
    about,
    agent_for,
    options_for,
    replacers,
    shrink,
)
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import Question
from mtg_env.engine.zones import moves
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.changes import Instead
from mtg_env.language.nodes.turns import DRAWN
from mtg_env.language.terms import Event, Keyword, Special, Uses
from mtg_env.state.decisions import FINISHED, NO, Ask, Decision, Procedure
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import has_rule, is_true
from mtg_env.state.state import State


def is_replaced(
    state: State,
    event: i64,
    subject: GameObject,
    amount: i64 = 0,
    regenerable: bool = False,
    by_effect: bool = False,
    whole: bool = False,
) -> Generator[Decision, None, bool]:
    """The affected player picks one effect. The others can apply to what happens instead."""
    found = [
        each
        for each in replacers(state, event, subject)
        if _applies(state, each, subject, regenerable, by_effect, whole)
    ]
    if len(found) == 0:
        return False
    options = options_for(state, found)
    if all(isinstance(each.change, Instead) and each.change.optional for each in found):
        options.insert(0, NO)
    yield Question(subject.controller, Ask.REPLACE, NOTHING, None, subject).offer(options)
    if state.answer is NO:
        return False
    replacer = found[state.answer.number]
    change = replacer.change
    if not isinstance(change, Instead):
        moves.regenerate(state, subject, found)
        return True
    by = agent_for(state, replacer, subject)
    by.choices.that_much = amount
    if change.once:
        shrink(state, replacer.effect, 0)
    before = state.replacing
    state.replacing += ((replacer.effect.by, key_of(change)),)
    if event == Event.GAINS_LIFE and not by_effect:  # what is gained instead has the same cause
        for each in replacers(state, event, subject):
            if isinstance(each.change, Instead) and each.change.by_effect:
                state.replacing += ((each.effect.by, key_of(each.change)),)
    yield from perform(state, change.effect, by)
    state.replacing = before
    refresh(state)
    return True


def _applies(
    state: State,
    replacer: Replacer,
    subject: GameObject,
    regenerable: bool,
    by_effect: bool,
    whole: bool,
) -> bool:
    """None applies again to what it does itself (614.5)."""
    change, by = replacer.change, replacer.effect.by
    if not isinstance(change, Instead):
        return regenerable
    if (change.by_effect and not by_effect) or change.whole != whole:
        return False
    if (by, key_of(change)) in state.replacing:
        return False
    return change.possible is None or is_true(
        state, change.possible, about(state, replacer, subject)
    )


def draw_cards(state: State, player: Player, count: i64) -> Generator[Decision, None, int]:
    """Gives how many were drawn. An empty library is no bar to replacing a draw (614.11)."""
    drawn: i64 = 0
    if count > 0 and not has_rule(state, Special.CANT_DRAW, player.avatar):
        held = len(player.hand)
        all_replaced = yield from is_replaced(
            state, Event.DRAWS, player.avatar, count, False, False, True
        )
        if all_replaced:
            return max(0, len(player.hand) - held)
    for _ in range(count):
        refresh(state)
        if state.over or has_rule(state, Special.CANT_DRAW, player.avatar):
            break
        replaced = yield from is_replaced(state, Event.DRAWS, player.avatar)
        if not replaced:
            if not moves.draw(state, player):
                break
            drawn += 1
            if state.match.uses & Uses.SINGLE_DRAWS:
                state.used += ((player.hand[-1].id, DRAWN),) if len(player.hand) > 0 else ()
                yield from offer_miracle(state, player)
    return drawn


def gain_life(state: State, player: Player, amount: i64, own: bool = False) -> Procedure:
    """`own` is whether the player controls a spell or ability that causes it."""
    if state.in_force.replacing & Event.GAINS_LIFE and amount > 0:
        return _gain_unless_replaced(state, player, amount, own)
    actions.gain_life(state, player, amount)
    return FINISHED


def _gain_unless_replaced(state: State, player: Player, amount: i64, own: bool) -> Procedure:
    if actions.can_gain_life(state, player):
        replaced = yield from is_replaced(
            state, Event.GAINS_LIFE, player.avatar, amount, False, own
        )
        if not replaced:
            actions.gain_life(state, player, amount)


def destroyed(
    state: State, permanents: list[GameObject], regenerable: bool, by_effect: bool = False
) -> Generator[Decision, None, list[GameObject]]:
    """Those that destroying them puts into a graveyard, which is left to the caller."""
    doomed: list[GameObject] = []
    for each in permanents:
        if state.is_permanent(each) and not each.keywords & Keyword.INDESTRUCTIBLE:
            may = regenerable and not has_rule(state, Special.CANT_REGENERATE, each)
            replaced = yield from is_replaced(state, Event.IS_DESTROYED, each, 0, may, by_effect)
            if not replaced:
                doomed.append(each)
    return [each for each in doomed if state.is_permanent(each)]
