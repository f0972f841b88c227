"""Searching (701.23)."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.card_effects import description_in
from mtg_env.engine.effects.lasting_effects import acting_for
from mtg_env.engine.effects.performing import Handler, perform
from mtg_env.engine.effects.subjects import players, remember, true_controller
from mtg_env.engine.events.triggers import emit_action
from mtg_env.engine.questions import Question, pick_cards, reveal
from mtg_env.engine.zones import moves
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import Search
from mtg_env.language.nodes.searching import (
    ControlledWhileSearching,
    ExilesWhatIsFound,
    SearchesOnlyTop,
)
from mtg_env.language.nodes.triggering import Action
from mtg_env.language.terms import ANY_NUMBER, HIDDEN_ZONES, Zone
from mtg_env.state.decisions import NO, Act, Ask, Decision, Option, Procedure
from mtg_env.state.objects import NOTHING, GameObject, ids_of
from mtg_env.state.players import Player
from mtg_env.state.prohibitions import searchable
from mtg_env.state.queries import affects, fitting, how_many, top_cards
from mtg_env.state.state import State


def _search(state: State, effect: Search, by: GameObject) -> Procedure:
    told = yield from _choose_zones(state, effect, by)
    owner = _searched_player(state, effect, by)
    if not told or owner is None:
        remember(by, [], 0)
        return
    zones = _searchable(state, effect, told, by)
    is_own_library = zones & Zone.LIBRARY != 0 and owner.seat == by.controller
    controller = owner.controller
    if is_own_library:
        _hand_over(state, owner)
    yield from _find(state, effect, owner, zones, by)
    owner.controller = controller
    found = by.choices.them
    knowing = [i64(state.known[id]) for id in found]
    if is_own_library:
        yield from _exile_instead(state, owner, state.by_ids(found))
    yield from perform(state, effect.then, by)
    for place in range(len(found)):
        # Those who saw a card know where it went, even if its library was shuffled first.
        moved = i64(state.successors[found[place]])
        if moved > 0 and state.objects[moved].zone & HIDDEN_ZONES:
            state.show(state.objects[moved], knowing[place])
    if effect.shuffle and told & Zone.LIBRARY:
        moves.shuffle(state, owner)
    if is_own_library:
        emit_action(state, Action.SEARCH, owner.avatar)


def _choose_zones(state: State, effect: Search, by: GameObject) -> Generator[Decision, None, int]:
    """0 for no search."""
    if not effect.optional:
        return effect.zones
    options = [] if effect.somewhere else [NO]
    zones = allowed = _searchable(state, effect, effect.zones, by)
    if not allowed and effect.somewhere:
        return 0
    while zones:
        options.append(Option(Act.ZONES, NOTHING, None, zones))
        zones = (zones - 1) & allowed
    yield Question(by.controller, Ask.SEARCH_ZONES, by, effect).offer(options)
    return state.answer.number


def _searchable(state: State, effect: Search, zones: i64, by: GameObject) -> i64:
    owner = _searched_player(state, effect, by)
    is_own = owner is not None and owner.seat == by.controller == true_controller(by)
    return searchable(state, zones, by.controller, is_own)


def _searched_player(state: State, effect: Search, by: GameObject) -> Player | None:
    if effect.of is None:
        return state.players[by.controller]
    named = players(state, effect.of, by)
    return named[0] if len(named) > 0 else None


def _find(state: State, effect: Search, owner: Player, zones: i64, by: GameObject) -> Procedure:
    """701.23. A player need not find a described card in a hidden zone, but must elsewhere."""
    cards = owner.graveyard.copy() if zones & Zone.GRAVEYARD else []
    wanted = description_in(effect.filter)
    high = effect.count if effect.amount is None else how_many(state, effect.amount, by)
    low = high if effect.count < ANY_NUMBER and not effect.fewer else i64(0)
    buried = cards.copy() if wanted is None else fitting(state, wanted, cards, by)
    if effect.every:
        cards = []
    elif wanted is not None:
        low = min(low, len(buried))
    if zones & Zone.HAND:
        cards.extend(owner.hand)
    limit = _depth(state, by.controller)
    if zones & Zone.LIBRARY:
        cards.extend(owner.library if limit == ANY_NUMBER else top_cards(owner.library, limit))
    is_usual = owner.seat == by.controller and limit == ANY_NUMBER and owner.controller < 0
    if not is_usual:
        for card in cards:  # the library is shuffled afterwards, and so is forgotten
            state.show(card, 1 << by.controller)
    question = Question(by.controller, Ask.SEARCH, by, effect)
    different = effect.different_names
    if zones & Zone.LIBRARY and is_usual:
        state.searching = owner.seat
    ids = yield from pick_cards(state, question, ids_of(cards), low, high, wanted, by, different)
    for more in effect.also:
        rest = [card for card in state.by_ids(ids_of(cards)) if card.id not in ids]
        low = min(
            i64(1), len([e for e in fitting(state, more, rest, by) if e.zone == Zone.GRAVEYARD])
        )
        another = yield from pick_cards(state, question, ids_of(rest), low, 1, more, by)
        ids += another
    if effect.every:
        ids = ids_of(buried) + ids
    state.searching = -1
    if effect.reveal and wanted is None:
        for card in state.by_ids(ids):
            reveal(state, card)
    elif wanted is None and zones & Zone.LIBRARY:  # nobody else sees which card was found
        moves.lose_track(state, owner.library, 1 << by.controller)
    remember(by, state.by_ids(ids), len(ids))


def _depth(state: State, seat: i64) -> i64:
    """How many cards of a library a player searches."""
    depth: i64 = ANY_NUMBER
    for effect in state.in_force.rules:
        for rule in effect.changes:
            if isinstance(rule, SearchesOnlyTop) and affects(
                state, effect, state.players[seat].avatar
            ):
                depth = min(depth, rule.count)
    return depth


def _hand_over(state: State, searcher: Player) -> None:
    """To the player with the latest rule for it, who sees what the searcher does (723.4)."""
    latest: i64 = -1
    for effect in state.in_force.rules:
        for rule in effect.changes:
            is_it = isinstance(rule, ControlledWhileSearching) and effect.timestamp > latest
            if is_it and affects(state, effect, searcher.avatar):
                latest = effect.timestamp
                searcher.controller = state.objects[effect.by].controller
    if latest >= 0:
        for card in searcher.hand + state.battlefield + list(state.exile):
            if state.knows(searcher.seat, card):
                state.show(card, 1 << searcher.controller)


def _exile_instead(state: State, searcher: Player, found: list[GameObject]) -> Procedure:
    """What the search goes on to do with the cards no longer finds them."""
    latest: i64 = -1
    then: Effect | None = None
    source = NOTHING
    for effect in state.in_force.rules:
        for rule in effect.changes:
            if (
                isinstance(rule, ExilesWhatIsFound)
                and effect.timestamp > latest
                and affects(state, effect, searcher.avatar)
            ):
                latest, then, source = effect.timestamp, rule.then, state.objects[effect.by]
    if then is not None and len(found) > 0:
        agent = acting_for(state, source, source.controller)
        agent.choices = agent.choices.copy()
        remember(agent, moves.move(state, found, Zone.EXILE), len(found))
        yield from perform(state, then, agent)


HANDLERS: Final[dict[type[Effect], Handler]] = {Search: _search}
