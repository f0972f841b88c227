"""Revealing a card with miracle as it is drawn (702.94)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.events.triggers import ability_object
from mtg_env.engine.questions import Question, reveal
from mtg_env.language.nodes.abilities import Mode, Script, Triggered
from mtg_env.language.nodes.effects import Cast
from mtg_env.language.nodes.queries import Reference, Role
from mtg_env.language.terms import Event, Uses, Zone
from mtg_env.state.decisions import ASK_AGAIN, NO, YES, Ask, Procedure
from mtg_env.state.objects import NOTHING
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
        options = [NO, YES] if card.card.uses & Uses.MIRACLES else [NO]
        decision = Question(player.seat, Ask.MAY, NOTHING, MIRACLE, card).offer(options)
        decision.renewable = True
        yield decision
        if state.answer is YES:
            reveal(state, card)
            state.triggered.append(ability_object(state, card, MIRACLE))
        if state.answer is not ASK_AGAIN:
            break
