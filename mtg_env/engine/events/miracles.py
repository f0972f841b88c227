"""Revealing a card with miracle as it is drawn (702.94)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.casting.announcing import given_to
from mtg_env.engine.events.triggers import ability_object
from mtg_env.engine.questions import Question, reveal
from mtg_env.language.nodes.abilities import AlternativeCost, Mode, Script, Triggered
from mtg_env.language.nodes.changes import MayPlay
from mtg_env.language.nodes.effects import Cast
from mtg_env.language.nodes.queries import Reference, Role
from mtg_env.language.terms import Event, Zone
from mtg_env.state.decisions import ASK_AGAIN, NO, Act, Ask, Option, Procedure
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Player
from mtg_env.state.state import State

_OFFER: Final = Cast(Reference(Role.THIS), free=False, keyword="miracle")
MIRACLE: Final = Triggered((), Script((Mode(_OFFER),)), zone=Zone.HAND, keyword="miracle")


def offer_miracle(state: State, player: Player) -> Procedure:
    """After a draw. The first of a turn is always asked about, whatever the card."""
    draws: i64 = 0
    for past in state.this_turn:
        draws += 1 if past.event & Event.DRAWS and past.subject.id == player.avatar.id else 0
    id = player.hand[-1].id
    while draws == 1:
        card = state.objects[id]
        options = [NO] + [Option(Act.PICK, card, each) for each in _triggers(state, card)]
        decision = Question(player.seat, Ask.REVEAL, NOTHING, MIRACLE, card).offer(options)
        decision.renewable = True
        yield decision
        trigger = state.answer.node
        if isinstance(trigger, Triggered):
            reveal(state, card)
            state.triggered.append(ability_object(state, card, trigger))
        if state.answer is not ASK_AGAIN:
            break


def _triggers(state: State, card: GameObject) -> list[Triggered]:
    """One for an ability that the card was given holds the cost, in case it is lost."""
    found = [MIRACLE for way in card.card.alternatives if way.keyword == MIRACLE.keyword]
    for given in given_to(state, card):
        if isinstance(given, AlternativeCost) and given.keyword == MIRACLE.keyword:
            offer = replace(_OFFER, keyword="", terms=MayPlay(cost=given.cost))
            trigger = replace(MIRACLE, script=Script((Mode(offer),)), keyword="")
            found += [] if trigger in found else [trigger]
    return found
