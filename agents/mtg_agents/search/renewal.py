"""Tells from the text of a player's cards whether they could make a loop at all.

Each ability needs some things and gives some. One whose needs nothing gives cannot be repeated, so
it is struck out, and then perhaps others are. This errs on the side of yes.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.reading import is_own_trigger
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Ability, Activated, Card, ManaAbility, Triggered
from mtg_env.language.nodes.base import key_of, walk
from mtg_env.language.nodes.costs import Cost, Verb
from mtg_env.language.terms import LOYALTY, PERMANENT_TYPES, Event, Zone
from mtg_env.state.state import State

_MANA: Final = 1
_UNTAPPING: Final = 1 << 1
_CREATURE_TO_TAP: Final = 1 << 2
_NEW_PERMANENT: Final = 1 << 3
_ENTERING_AGAIN: Final = 1 << 4
_DEATH: Final = 1 << 5
_COUNTERS: Final = 1 << 6
_CARD_IN_HAND: Final = 1 << 7
_ANOTHER_STEP: Final = 1 << 8  # which nothing gives
_ARRIVAL: Final[i64] = _NEW_PERMANENT | _CREATURE_TO_TAP | _ENTERING_AGAIN | _COUNTERS

_GIVEN_BY: Final[dict[type, int]] = {
    effects.Untap: _UNTAPPING | _CREATURE_TO_TAP,
    effects.AddMana: _MANA,
    effects.CreateTokens: _NEW_PERMANENT | _CREATURE_TO_TAP,
    effects.CreateCopies: _ARRIVAL | _UNTAPPING | _DEATH,
    effects.PutOntoBattlefield: _ARRIVAL,
    effects.Cast: _CARD_IN_HAND,
    effects.AddCounters: _COUNTERS,
    effects.RemoveCounters: _COUNTERS,
    effects.MoveCounters: _COUNTERS,
    effects.Proliferate: _COUNTERS,
    effects.DealDamage: _DEATH,
    effects.Destroy: _DEATH,
    effects.Sacrifice: _DEATH,
    effects.Edict: _DEATH,
}
_STEPS: Final[i64] = Event.ENTERS - 1  # the events before it are the beginnings of steps
_IN_COMBAT: Final[i64] = Event.ATTACKS | Event.ATTACKS_ALONE | Event.BLOCKS | Event.BECOMES_BLOCKED
_COMBAT_DAMAGE: Final[i64] = Event.DEALS_COMBAT_DAMAGE | Event.DEALS_COMBAT_DAMAGE_TO
_NEEDED_FOR: Final = (
    (_STEPS | _IN_COMBAT | _COMBAT_DAMAGE | Event.CREWS | Event.IS_TURNED_FACE_UP, _ANOTHER_STEP),
    (Event.ENTERS, _NEW_PERMANENT),
    (Event.DIES | Event.IS_SACRIFICED, _DEATH),
    (Event.IS_CAST | Event.IS_CYCLED | Event.IS_DISCARDED, _CARD_IN_HAND),
    (Event.GETS_COUNTERS, _COUNTERS),
)

# By card, for each of its abilities and its casting: what it needs, what it gives, and whether
# repeating it would be a loop.
_USES: Final[dict[int, list[tuple[int, int, bool]]]] = {}


def could_loop(state: State, seat: i64) -> bool:
    player = state.players[seat]
    own = [each for each in state.battlefield if each.controller == seat]
    uses: set[tuple[int, int, bool]] = set()
    for each in own + player.hand + player.graveyard + list(player.command):
        uses.update(_uses_of(each.face.card))
    while True:
        given = 0
        for use in uses:
            given |= use[1]
        left = {use for use in uses if use[0] & ~given == 0}
        if len(left) == len(uses):
            return any(use[2] for use in left)
        uses = left


def _uses_of(card: Card) -> list[tuple[int, int, bool]]:
    """With the abilities that it grants, and those of its tokens."""
    found = _USES.get(key_of(card))
    if found is None:
        cast = _ARRIVAL if card.types & PERMANENT_TYPES else _gives(card)
        found = _USES[key_of(card)] = [(_CARD_IN_HAND, cast, True)]
        for node in walk(card):
            if isinstance(node, Triggered):
                needs, gives = _needs_to_trigger(node), _gives(node)
                found.append((needs, gives, needs != 0 and gives != 0))
            elif isinstance(node, (Activated, ManaAbility)) and not node.once:
                needs, gives = _paying(node.cost)
                needs |= 0 if node.zone == Zone.BATTLEFIELD else _CARD_IN_HAND
                if isinstance(node, ManaAbility):
                    found.append((needs, gives | _MANA | _gives(node), not node.cost.tap))
                else:
                    found.append((needs, gives | _gives(node), True))
    return found


def _gives(text: Ability | Card) -> i64:
    total: i64 = 0
    for node in walk(text):
        total |= _GIVEN_BY.get(type(node), 0)
        if isinstance(node, effects.Move) and node.zone == Zone.HAND:
            total |= _CARD_IN_HAND
    return total


def _needs_to_trigger(ability: Triggered) -> i64:
    if len(ability.triggers) == 1:
        event = ability.triggers[0].event
        if event == Event.ENTERS and is_own_trigger(ability, event):
            return _ENTERING_AGAIN
        for events, needs in _NEEDED_FOR:
            if event & ~events == 0:
                return needs
    return 0


def _paying(cost: Cost) -> tuple[i64, i64]:
    """What a cost needs, and what it gives."""
    if cost.counter == LOYALTY:
        return _ENTERING_AGAIN, 0
    needs: i64 = _MANA if cost.mana.value > 0 or cost.mana.xs else 0
    needs |= _UNTAPPING if cost.tap else 0
    needs |= _COUNTERS if cost.energy > 0 or cost.counters < 0 else 0
    gives: i64 = _UNTAPPING | _CREATURE_TO_TAP if cost.untap else 0
    gives |= _COUNTERS | _DEATH if cost.counters != 0 else 0
    for spend in cost.spends:
        if spend.verb == Verb.SACRIFICE:
            needs |= _NEW_PERMANENT
            gives |= _DEATH
        elif spend.verb == Verb.TAP:
            needs |= _CREATURE_TO_TAP
        elif spend.verb == Verb.CREW:
            needs |= _ANOTHER_STEP
        elif spend.verb == Verb.DISCARD:
            needs |= _CARD_IN_HAND
        elif spend.verb == Verb.RETURN:
            gives |= _CARD_IN_HAND
        elif spend.verb == Verb.COUNTERS:
            needs |= _COUNTERS if spend.counters < 0 else 0
            gives |= _COUNTERS | _DEATH
    return needs, gives
