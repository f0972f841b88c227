"""What the heuristic agent loses by discarding, sacrificing or returning something."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.mana import mana_available, mana_from
from mtg_agents.heuristic.reading import Reading, has_own_trigger
from mtg_agents.heuristic.worth import CARD, usefulness, worth
from mtg_env.language.nodes.costs import Verb
from mtg_env.language.nodes.effects import PutOntoBattlefield
from mtg_env.language.terms import PERMANENT_TYPES, Event, Status, Type, Zone
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

_NO_CARD: Final = CARD - 5  # to discard a card that it has yet to draw
_SPENT: Final = 5  # an artifact that is there to be used up


def discard_loss(state: State, seat: i64, card: GameObject, gone: tuple[int, ...] = ()) -> i64:
    """Less where the card can be cast as it is discarded, or works from the graveyard."""
    face = card.face
    loss = usefulness(state, seat, card, gone)
    for way in face.alternatives:
        if way.zone == Zone.EXILE and face.exiled_if_discarded:
            if way.cost.mana.value < mana_available(state, state.players[seat]):
                return 0
        elif way.zone == Zone.GRAVEYARD and not way.plus_mana_cost:
            return loss // 2
    for ability in face.triggered_elsewhere:
        returns = isinstance(ability.script.modes[0].effect, PutOntoBattlefield)
        if returns and ability.zone == Zone.GRAVEYARD:
            return 0
    return loss // 2 if face.statics_in & Zone.GRAVEYARD else loss


def cheapest_discards(reading: Reading, count: i64) -> i64:
    """From its own hand, other than the card being read, and each no more than a new card."""
    state, seat = reading.state, reading.seat
    losses = [
        discard_loss(state, seat, card)
        for card in state.players[seat].hand
        if card.id != reading.by.source
    ]
    total = count * _NO_CARD
    for loss in sorted(losses)[:count]:
        total -= max(i64(0), _NO_CARD - loss)
    return total


def sacrifice_loss(permanent: GameObject) -> i64:
    """Little for an artifact that repays its leaving, or does nothing until it is sacrificed."""
    if permanent.types & PERMANENT_TYPES != Type.ARTIFACT:
        return worth(permanent)
    abilities = permanent.abilities
    if len(abilities.statics) + len(abilities.mana) > 0:
        return worth(permanent)
    if has_own_trigger(permanent, Event.DIES | Event.IS_SACRIFICED):
        return 0
    for ability in abilities.activated:
        for spend in ability.cost.spends:
            if spend.verb == Verb.SACRIFICE and spend.filter is None:
                return 0 if has_own_trigger(permanent, Event.LEAVES) else _SPENT
    return worth(permanent)


def return_loss(state: State, permanent: GameObject) -> i64:
    """Of one of its own that goes back to its hand. A land that is tapped has done its work."""
    loss = worth(permanent) // 2
    if permanent.types & Type.LAND:
        loss += 12 * (mana_from(state, permanent) - 1) + 2 * len(permanent.abilities.on_entering)
        return loss - 6 if permanent.status & Status.TAPPED else loss
    is_trinket = permanent.types & PERMANENT_TYPES == Type.ARTIFACT
    if is_trinket and len(permanent.abilities.statics) == 0:
        return 0 if has_own_trigger(permanent, Event.ENTERS) else loss
    return loss
