"""The less common things that a description can ask of an object or a player."""

from __future__ import annotations

from mtg_env.engine.queries.measures import values_of
from mtg_env.language.nodes.qualities import (
    Bears,
    Formerly,
    HasAbility,
    HasLeft,
    HasManaCost,
    IsAttacking,
    Nth,
    Shares,
    Tested,
    Where,
)
from mtg_env.language.nodes.queries import CanEnchant, CanHold, TopUntil
from mtg_env.language.terms import Status, Zone
from mtg_env.state.evaluators import SELECTORS, TESTS
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.queries import can_attach, fits, how_many, is_true, names, select
from mtg_env.state.state import State
from mtg_env.state.traits import borne_by


def _tested(state: State, selector: Tested, by: GameObject) -> list[GameObject]:
    return [state.tested]


def _nth(state: State, selector: Nth, by: GameObject) -> list[GameObject]:
    return select(state, selector.of, by)[selector.place - 1 : selector.place]


def _formerly(state: State, selector: Formerly, by: GameObject) -> list[GameObject]:
    cards, successors = ids_of(select(state, selector.of, by)), state.successors
    return [state.objects[id] for id in range(len(successors)) if int(successors[id]) in cards]


def _where(state: State, test: Where, subject: GameObject, by: GameObject) -> bool:
    outer = state.tested
    state.tested = subject
    is_so = is_true(state, test.condition, by)
    state.tested = outer
    return is_so


def _shares(state: State, test: Shares, subject: GameObject, by: GameObject) -> bool:
    own = values_of(state, test.facet, subject)
    for other in select(state, test.of, by):
        if any(value in own for value in values_of(state, test.facet, other)):
            return True
    return False


def _bears(state: State, test: Bears, subject: GameObject, by: GameObject) -> bool:
    if subject.zone != Zone.BATTLEFIELD:
        return False
    if not state.is_present(subject):
        return state.objects[subject.id].status & test.what != 0
    return borne_by(state, subject) & test.what != 0


def _is_attacking(state: State, test: IsAttacking, subject: GameObject, by: GameObject) -> bool:
    attacked = state.objects[subject.combat_target]
    if not subject.status & Status.ATTACKING or not state.is_in_play(attacked):
        return False
    return names(state, test.of, attacked, by)


def _has_ability(state: State, test: HasAbility, subject: GameObject, by: GameObject) -> bool:
    for ability in subject.abilities.every:
        keyword: str = getattr(ability, "keyword", "")
        if any(word.endswith(test.keyword) for word in keyword.split()):
            return True
    return False


def _has_mana_cost(state: State, test: HasManaCost, subject: GameObject, by: GameObject) -> bool:
    return subject.face.cost.text == test.cost


def _has_left(state: State, test: HasLeft, subject: GameObject, by: GameObject) -> bool:
    return not state.is_present(subject)


def _can_enchant(state: State, test: CanEnchant, subject: GameObject, by: GameObject) -> bool:
    hosts = select(state, test.of, by)
    is_aura = subject.face.enchant is not None
    return is_aura and any(can_attach(state, subject, host) for host in hosts)


def _can_hold(state: State, test: CanHold, subject: GameObject, by: GameObject) -> bool:
    return all(can_attach(state, each, subject) for each in select(state, test.of, by))


def _top_until(state: State, wanted: TopUntil, by: GameObject) -> list[GameObject]:
    left = how_many(state, wanted.count, by)
    cards: list[GameObject] = []
    for card in reversed(state.players[by.controller].library):
        if left == 0:
            break
        cards.append(card)
        if fits(state, wanted.filter, card, by):
            left -= 1
    return cards


SELECTORS[TopUntil] = _top_until
TESTS[CanEnchant] = _can_enchant
TESTS[CanHold] = _can_hold
SELECTORS[Tested] = _tested
SELECTORS[Nth] = _nth
SELECTORS[Formerly] = _formerly
TESTS[Where] = _where
TESTS[Shares] = _shares
TESTS[Bears] = _bears
TESTS[IsAttacking] = _is_attacking
TESTS[HasAbility] = _has_ability
TESTS[HasManaCost] = _has_mana_cost
TESTS[HasLeft] = _has_left
