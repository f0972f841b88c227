"""Sorts many sources of mana into kinds, so that a payment judges one of each kind."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_env.engine.costs.tapping import can_pay_tap
from mtg_env.engine.costs.total_cost import NOT_GENERIC, TotalCost, Way
from mtg_env.engine.costs.ways import can_use, costs_only_itself, ways_of
from mtg_env.language.nodes.abilities import ManaAbility
from mtg_env.language.nodes.queries import Fixed
from mtg_env.language.terms import Status
from mtg_env.state.decisions import Option
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

FEW: Final = 12  # up to this many objects, it is quicker to judge each than to sort them
_MOST_SACRIFICED: Final = 100  # in one step, since the layers are applied again after each


@final
class SourceKind:
    """Sources that give a payment the same mana, on the same terms. The ways are the first's."""

    def __init__(self, first: GameObject, role: i64, ways: list[Way]) -> None:
        self.first = first
        self.role = role
        self.ways = ways
        self.can_tap: bool = can_pay_tap(first)
        self.is_fixed: bool = all(_is_fixed(each) for each in first.abilities.mana)

    def looks_like(self, source: GameObject, role: i64) -> bool:
        first = self.first
        if source.abilities is not first.abilities or source.face is not first.face:
            return False
        if role != self.role or can_pay_tap(source) != self.can_tap or source.types != first.types:
            return False
        if source.choices is not first.choices and source.choices.chosen != first.choices.chosen:
            return False
        return source.counters is first.counters or (
            source.counters.by_kind == first.counters.by_kind
        )

    def has_ways(self, ways: list[Way]) -> bool:
        return len(ways) == len(self.ways) and all(
            way.ability is own.ability and way.mask == own.mask and _gives_the_same(way, own)
            for way, own in zip(ways, self.ways, strict=True)
        )


def _is_fixed(ability: ManaAbility) -> bool:
    """Whether it reads nothing of its source that `looks_like` does not."""
    has_limits = ability.once or ability.condition is not None or len(ability.cost.actions) > 0
    is_bare = ability.terms is None and ability.rider is None
    return is_bare and not has_limits and isinstance(ability.amount, Fixed)


def _gives_the_same(way: Way, other: Way) -> bool:
    is_as_much = way.amount == other.amount and way.also == other.also
    return is_as_much and way.unit == other.unit and way.pain == other.pain


def all_ways(state: State, payment: TotalCost, source: GameObject) -> list[Way]:
    ways: list[Way] = []
    for ability in source.abilities.mana:
        ways.extend(ways_of(state, source, ability, payment.purpose))
    return ways


def source_kinds(state: State, payment: TotalCost, sources: list[GameObject]) -> list[SourceKind]:
    """The kind of each in turn."""
    roles = _roles(payment)
    known: list[SourceKind] = []
    kinds: list[SourceKind] = []
    for source in sources:
        role: i64 = roles.get(source.id, 0)
        kinds.append(_kind_of(state, payment, source, role, known))
    return kinds


def _roles(payment: TotalCost) -> dict[int, int]:
    """By id, the same for the objects that the cost uses alike."""
    roles = dict.fromkeys(payment.tapping, -1)
    for id in payment.removing:
        roles[id] = -3 if roles.get(id, 0) & 1 else -2
    for activation in payment.activations():
        for id in (int(activation.way.permanent.id), *activation.spent):
            roles[id] = id
    roles[int(payment.source.id)] = int(payment.source.id)
    return roles


def _kind_of(
    state: State, payment: TotalCost, source: GameObject, role: i64, known: list[SourceKind]
) -> SourceKind:
    ways: list[Way] | None = None
    for kind in known:
        if kind.looks_like(source, role):
            if kind.is_fixed:
                return kind
            ways = all_ways(state, payment, source) if ways is None else ways
            if kind.has_ways(ways):
                return kind
    known.append(SourceKind(source, role, all_ways(state, payment, source)))
    return known[-1]


def set_aside_surplus(
    state: State, payment: TotalCost, sources: list[GameObject], free: list[int]
) -> list[Way]:
    """Gives the ways that a search must try, and adds the mana of the other sources to `free`.

    Only so many of a kind can pay coloured symbols or fuel. The rest just make all that they can.
    """
    ways: list[Way] = []
    left: dict[SourceKind, int] = {}
    surplus: dict[SourceKind, list[int]] = {}
    for place, kind in enumerate(source_kinds(state, payment, sources)):
        source = sources[place]
        if source is kind.first:
            ways.extend(kind.ways)
            is_self_contained = all(costs_only_itself(payment, way) for way in kind.ways)
            left[kind] = _most_with_a_choice(payment, kind) if is_self_contained else len(sources)
            surplus[kind] = _most_generic(payment, kind)
        elif left[kind] > 0:
            left[kind] -= 1
            ways.extend(all_ways(state, payment, source))
        else:
            free.extend(surplus[kind])
    return ways


def _most_with_a_choice(payment: TotalCost, kind: SourceKind) -> int:
    """One for each coloured symbol, for a filter that could pay it, and for planned fuel."""
    if all(_gives_the_same(way, kind.ways[0]) for way in kind.ways):
        return 0
    return 2 * len(payment.pips) + (i64(0) if payment.plan is None else payment.plan.all_fuel)


def _most_generic(payment: TotalCost, kind: SourceKind) -> list[int]:
    """The mana of one source: by tapping it and then spending it, or by one ability for both."""
    planned = [activation.way for activation in payment.activations()]
    best: list[list[int]] = [[], [], [], []]
    for way in kind.ways:
        uses = int(way.ability.cost.tap) + 2 * int(way.spends_itself)
        mana = [int(way.unit)] * int(min(way.amount, payment.total())) + list(way.also)
        if can_use(payment, planned, way) and _worth(mana) > _worth(best[uses]):
            best[uses] = mana
    apart = best[1] + best[2]
    return apart if _worth(apart) >= _worth(best[3]) else best[3]


def _worth(mana: list[int]) -> tuple[int, int]:
    return len([unit for unit in mana if not unit & NOT_GENERIC]), len(mana)


def twins_needed(
    state: State, payment: TotalCost, options: list[Option], missing: i64
) -> list[Option]:
    """Enough for the missing mana, if nothing tells the options apart, so that none is a choice."""
    first = options[0]
    token = first.subject
    if token.status & (Status.TOKEN | Status.SINGLED_OUT) != Status.TOKEN or token.attached_to:
        return []
    kind = SourceKind(token, 0, all_ways(state, payment, token))
    ways = [way for way in kind.ways if way.ability is first.node and way.mask == first.number]
    if not kind.is_fixed or not costs_only_itself(payment, ways[0]):
        return []
    once_each: list[Option] = []
    for option in options:
        is_same_use = option.node is first.node or option.node == first.node
        if not is_same_use or option.number != first.number:
            return []
        if not kind.looks_like(option.subject, 0) or not _are_twins(state, token, option.subject):
            return []
        if len(once_each) == 0 or once_each[-1].subject is not option.subject:
            once_each.append(option)
    spoken_for = _roles(payment)
    if any(each.subject.id in spoken_for for each in once_each):
        return []
    mana: i64 = ways[0].amount + len(ways[0].also)
    needed = once_each[: (missing + mana - 1) // mana]
    return [] if ways[0].spends_itself and len(needed) > _MOST_SACRIFICED else needed


def _are_twins(state: State, one: GameObject, other: GameObject) -> bool:
    return (
        one.status == other.status
        and one.owner == other.owner
        and one.damage == other.damage
        and one.power == other.power
        and one.toughness == other.toughness
        and one.keywords == other.keywords
        and one.restrictions == other.restrictions
        and one.combat_target == other.combat_target
        and one.attached_to == other.attached_to
        and (one.id >= state.first_new_id) == (other.id >= state.first_new_id)
    )
