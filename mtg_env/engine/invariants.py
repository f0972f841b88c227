"""What must be true at every decision of every game, for soak tests to check."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64

from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.turn.controlling import handed_over
from mtg_env.engine.turn.priority import priority_options
from mtg_env.engine.turn.state_based import scan
from mtg_env.language.terms import IN_COMBAT, Status, Step, Type, Zone
from mtg_env.state.counters import NO_COUNTERS
from mtg_env.state.decisions import PASS, Ask, Decision
from mtg_env.state.faces import face_of
from mtg_env.state.in_force import InForce
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.state import State

_FOUND: Final = -1


class BrokenInvariantError(Exception):
    pass


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise BrokenInvariantError(f"it is not true that {what}")


def check(state: State) -> None:
    decision = state.decision
    _require(state.over == (decision is None), "a decision is open until the game is over")
    if state.truncated is not None:
        return
    seen = state.known[:]  # each object is marked as it is found
    for player in state.players:
        _check_cards(state, player, seen)
    for permanent in state.battlefield:
        _check_permanent(state, permanent)
    if decision is not None:
        _check_decision(state, decision)
        if decision.kind == Ask.PRIORITY:
            _check_settled(state, decision)


def _check_cards(state: State, player: Player, seen: vec[i32]) -> None:
    """A sum of ids stands for the multiset of a player's cards."""
    total: i64 = 0
    for zone, objects in (
        (Zone.LIBRARY, player.library),
        (Zone.HAND, player.hand),
        (Zone.GRAVEYARD, player.graveyard),
        (Zone.COMMAND, list(player.command)),
        (Zone.BATTLEFIELD, [each for each in state.battlefield if each.owner == player.seat]),
        (Zone.STACK, [each for each in state.stack if each.owner == player.seat]),
        (Zone.EXILE, [each for each in state.exile if each.owner == player.seat]),
    ):
        for each in objects:
            _require(seen[each.id] != _FOUND, "each object is in one zone, once")
            seen[each.id] = _FOUND
            _require(each.zone == zone and each.owner == player.seat, "objects know their zone")
            _require(state.objects[each.id] is each, "an id names its object")
            _require(state.is_present(each), "an object in a zone has not left it")
            if each.status & Status.TOKEN:
                in_play = zone == Zone.BATTLEFIELD or zone == Zone.STACK
                _require(in_play, "tokens and copies are on the battlefield or the stack")
            if not each.types & Type.ABILITY:
                total += _cards_in(state, each)
    for each in state.by_ids(state.phased_out) + list(player.outside):
        if each.owner == player.seat:
            total += _cards_in(state, each)
    if player.lost and not state.over:
        _require(total == 0, "a player's cards leave the game with them")
    elif state.match.board is None and not player.lost:
        for commander in state.match.commanders_of(player.seat):
            total -= commander.id
        for card in state.match.libraries[player.seat]:
            total -= card.card.id
        for brought in state.match.sideboards[player.seat] if state.match.sideboards else ():
            total -= face_of(brought).id
        _require(total == 0, "a player owns the cards of their deck, and no others")
    for card in player.hand:
        allies = state.allies(player.seat)
        _require(i64(state.known[card.id]) & allies == allies, "a team knows its hands")
    first = state.players[player.team]
    same = (
        player.life == first.life and player.avatar.counters.poison == first.avatar.counters.poison
    )
    _require(same, "a team shares its life and poison")
    for mana in player.pool:
        one_type = mana.mask & (mana.mask - 1) == 0
        in_payment = state.procedure is not None or state.over  # A concession can end one.
        _require(one_type or in_payment, "mana in a pool has one type")


def _cards_in(state: State, subject: GameObject) -> i64:
    """The sum of their ids."""
    total: i64 = 0
    for part in state.by_ids(subject.merged) if len(subject.merged) > 0 else [subject]:
        if not part.status & Status.TOKEN:
            total += part.card.id
    return total


def _check_permanent(state: State, permanent: GameObject) -> None:
    _require(permanent.damage >= 0, "damage is not negative")
    if permanent.counters is not NO_COUNTERS:
        for count in permanent.counters.by_kind.values():
            _require(count > 0, "counts of counters are positive")
    if permanent.status & IN_COMBAT:
        _require(Step.ATTACKERS <= state.step <= Step.END_COMBAT, "creatures fight only in combat")
        attacking = permanent.status & Status.ATTACKING != 0
        _require(attacking == state.is_active(permanent.controller), "the active player attacks")


def _check_decision(state: State, decision: Decision) -> None:
    _require(len(decision.options) > 0, "a decision has an option")
    _require(not state.is_out(decision.player), "only players in the game are asked")
    for option in decision.options[1:]:
        _require(option is not PASS, "passing comes first")


def _check_settled(state: State, decision: Decision) -> None:
    _require(len(state.triggered) == 0, "no trigger waits while a player has priority")
    _require(len(state.commanders_to_return) == 0, "no commander waits while a player has priority")
    for each in state.battlefield + state.stack:
        _require(not state.is_out(each.controller), "only players in the game control anything")
    fresh = state.copy()
    fresh.stale = True
    refresh(fresh)
    _require(len(scan(fresh)) == 0, "no state-based action is due while a player has priority")
    again = handed_over(fresh, decision.put_to(decision.asked(), priority_options(fresh)))
    _require(len(again.options) == len(decision.options), "options are up to date")
    for cached in state.battlefield:
        _require(_look_alike(cached, fresh.objects[cached.id]), "characteristics are up to date")
    _require(_agree(state.in_force, fresh.in_force), "listeners and rules are up to date")


def _look_alike(one: GameObject, other: GameObject) -> bool:
    return (
        one.power == other.power
        and one.toughness == other.toughness
        and one.types == other.types
        and one.colors == other.colors
        and one.controller == other.controller
        and one.keywords == other.keywords
        and one.restrictions == other.restrictions
        and one.status == other.status
        and one.abilities is other.abilities
        and (one.subtypes is other.subtypes or one.subtypes == other.subtypes)
    )


def _agree(cached: InForce, fresh: InForce) -> bool:
    """A delayed trigger that has triggered may still be listened for."""
    return (
        list(cached.listeners) == list(fresh.listeners)
        and list(cached.activators) == list(fresh.activators)
        and fresh.listening & ~cached.listening == 0
        and len(cached.rules) == len(fresh.rules)
        and cached.replacing == fresh.replacing
        and cached.special == fresh.special
    )
