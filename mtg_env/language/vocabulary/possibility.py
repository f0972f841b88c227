"""Whether an instruction can be followed."""

from __future__ import annotations

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import (
    Condition,
    Filter,
    Selector,
    TopCards,
)
from mtg_env.language.terms import HIDDEN_ZONES

_ALWAYS_POSSIBLE: Final = (
    *(e.Draw, e.GainLife, e.LoseLife, e.CreateTokens, e.Scry, e.Search, e.Shuffle, e.AddMana),
    *(
        e.DealDamage,
        e.Reveal,
        e.CreateCopies,
        e.Name,
        e.Delay,
        e.Again,
        e.Manifest,
        e.SetLife,
        e.ExtraTurn,
        e.EndTurn,
        e.FlipCoins,
        e.RollDice,
    ),
)
_DONE_TO_SOMETHING: Final = (e.Move, e.PutOntoBattlefield, e.AddCounters, e.Apply, e.Destroy)


def _there(what: Selector, like: Filter) -> Condition:
    return w.exists(like & w.is_among(what))


def yours_or(selector: Selector) -> Filter:
    """What a player controls, or in another zone than the battlefield and the stack, owns."""
    if isinstance(selector, Filter) and selector == w.PLAYER:
        return Filter()
    return {w.YOU: w.YOURS, w.OPPONENT: w.OPPONENTS}.get(selector) or w.controlled_by(selector)


def is_always_possible(effect: Effect) -> bool:
    if isinstance(effect, e.As) and isinstance(effect.effect, e.AddCounters):
        return is_always_possible(effect.effect)
    if isinstance(effect, e.ForEach) and isinstance(effect.effect, e.Sequence):
        return any(isinstance(step, e.Choose) for step in effect.effect.effects[:2])
    if isinstance(effect, (*_DONE_TO_SOMETHING, e.DiscardThese)):
        return isinstance(effect.what, Filter)
    return isinstance(effect, _ALWAYS_POSSIBLE)


def possible_when(effect: Effect) -> Condition | None:
    """None if it always is, or if no condition can tell."""
    match effect:
        case e.As(effect=e.AddCounters()):
            return possible_when(effect.effect)
        case e.Edict():
            return w.at_least(effect.count, w.number_of(effect.filter & yours_or(effect.who)))
        case e.Discard():
            return w.at_least(effect.count, w.hand_size_of(effect.who))
        case e.Choose(among=Filter(zone=zone), exactly=None) if not zone & HIDDEN_ZONES:
            return w.at_least(effect.low, w.number_of(effect.among))
        case e.Sacrifice():
            return _there(effect.what, w.PERMANENT if effect.anyones else w.YOURS)
        case e.Attach():
            return w.all_of(w.exists(effect.what), w.exists(effect.to))
        case e.TurnFaceUp():
            return _there(effect.what, w.FACE_DOWN)
        case e.Transform() | e.Flip():
            return _there(effect.what, w.PERMANENT)
        case e.Tap() | e.Untap():
            return _there(effect.what, ~w.TAPPED if isinstance(effect, e.Tap) else w.TAPPED)
        case e.RemoveCounters():
            enough = w.at_least(effect.count, w.counters_on(effect.what, effect.kind))
            return w.all_of(_there(effect.what, w.PERMANENT), enough)
        case e.RemoveOneCounter():
            return _there(effect.what, w.with_counter())
        case e.Move(what=TopCards(count=count)):
            return w.at_least(count, w.number_of(effect.what))
    if isinstance(effect, _DONE_TO_SOMETHING):
        return None if isinstance(effect.what, Filter) else w.exists(effect.what)
    return None
