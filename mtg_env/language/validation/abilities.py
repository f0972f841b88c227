"""Abilities that cannot work where, or as, they are written."""

from collections.abc import Iterator
from typing import Final

from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    AdditionalCost,
    AlternativeCost,
    Discount,
    Enchant,
    Keywords,
    ManaAbility,
    Mode,
    PaidWith,
    Static,
    Trigger,
    Triggered,
)
from mtg_env.language.nodes.base import Node, parts, walk
from mtg_env.language.nodes.changes import (
    CostChange,
    ModifyStats,
    SetStats,
)
from mtg_env.language.nodes.effects import (
    AddMana,
    Apply,
)
from mtg_env.language.nodes.queries import (
    CountersOn,
    Filter,
    Named,
    Reference,
    Role,
    Target,
    Targeted,
    Targets,
    ThisTurn,
    Variable,
    WasPaid,
    WithCounter,
)
from mtg_env.language.nodes.triggering import Tallied, Tally
from mtg_env.language.terms import (
    EVERY_ZONE,
    Event,
    Zone,
    names_of,
)
from mtg_env.language.validation.changes import (
    changes_faults,
    elsewhere_faults,
    only_permanents,
    recipient_faults,
    static_changes,
)
from mtg_env.language.validation.costs import can_help, mana_faults, payment_faults
from mtg_env.language.validation.parts import own_nodes

_THIS: Final = Reference(Role.THIS)
_SHARE: Final = Named(Variable.SHARE)
_OF_EACH: Final = (Named(Variable.EACH_MANA_VALUE), Named(Variable.EACH_COLORS))
_ZONES: Final[dict[type, tuple[int, ...]]] = {
    Activated: (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD, Zone.COMMAND),
    Triggered: (Zone.BATTLEFIELD, Zone.GRAVEYARD, Zone.STACK, Zone.HAND, Zone.EXILE),
    ManaAbility: (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD),
    Static: (Zone.BATTLEFIELD, Zone.GRAVEYARD, Zone.STACK, EVERY_ZONE),
    AlternativeCost: (Zone.HAND, Zone.GRAVEYARD, Zone.EXILE),
}
_OWN_EVENTS: Final[dict[int, int]] = {
    Zone.STACK: Event.IS_CAST,
    Zone.HAND: Event.IS_CYCLED | Event.IS_DISCARDED,
}


def ability_faults(ability: Ability) -> Iterator[str]:
    allowed = _ZONES.get(type(ability))
    if allowed and parts(ability)["zone"] not in allowed:
        zones = " or ".join(names_of(Zone)[zone] for zone in allowed)
        yield f"the zone of {type(ability).__name__} must be {zones}"
    if isinstance(ability, ManaAbility):
        yield from mana_faults(ability)
    elif isinstance(ability, Activated | AdditionalCost | AlternativeCost):
        yield from payment_faults(ability)
    elif isinstance(ability, Triggered) and ability.zone in _OWN_EVENTS:
        event = _OWN_EVENTS[ability.zone]
        if any(each.event & ~event or each.subject != _THIS for each in ability.triggers):
            yield (
                "a card triggers from the stack only on being cast, "
                "and the hand on being cycled or discarded"
            )
    elif isinstance(ability, Triggered) and ability.zone == Zone.EXILE:
        haunts = ability.triggers == (Trigger(Event.DIES, Reference(Role.ATTACHED)),)
        counters = [n.kind for n in walk(ability) if isinstance(n, WithCounter | CountersOn)]
        if not haunts and "time" not in counters:
            yield "a card triggers from exile only on the death of the creature that it haunts"
    elif isinstance(ability, Static):
        yield from changes_faults(ability.changes)
        yield from elsewhere_faults(ability)
    elif isinstance(ability, Discount) and any(isinstance(n, WasPaid) for n in walk(ability)):
        yield "a discount cannot depend on an optional cost"
    elif isinstance(ability, PaidWith) and not can_help(ability.spend):
        yield "a spell can be paid for by tapping permanents, or exiling cards from a graveyard"
    elif isinstance(ability, Enchant) and not _can_be_enchanted(ability.filter):
        yield "an Aura can enchant only permanents or players"
    chooses_x_first = isinstance(ability, Activated) and ability.x is None
    if isinstance(ability, Activated) and not chooses_x_first:
        targets = [target for mode in ability.script.modes for target in mode.targets]
        if any(each.exactly_x or Named(Variable.X) in walk(each.filter) for each in targets):
            yield "only the targets of a spell, or of a permanent's cost, can depend on X"
    if ability == Keywords(0):
        yield "an ability names no keyword or trigger"

    nodes = own_nodes(ability)
    in_modes = [each for mode in nodes if isinstance(mode, Mode) for each in own_nodes(mode)]
    if _mentions_of_targets(nodes) > _mentions_of_targets(in_modes):
        yield "only the effects of a spell, or of an ability that uses the stack, can have targets"
    if Tallied() in nodes and Tally() not in nodes:
        yield "an ability asks for a tally that it does not keep"
    if nodes.count(_SHARE) > in_modes.count(_SHARE):
        yield "a share needs a divided target"
    stats = [each for each in static_changes(ability) if isinstance(each, SetStats | ModifyStats)]
    if any(nodes.count(each) > list(walk(tuple(stats))).count(each) for each in _OF_EACH):
        yield "each object's mana value or colours can be used only for a static ability's stats"
    if any(isinstance(node, Targets) for node in walk(_read_without_targets(nodes))):
        yield "what a spell targets can be asked only while it is on the stack with its targets"
    yield from recipient_faults(ability)


def _can_be_enchanted(wanted: Filter) -> bool:
    return wanted.zone in (Zone.SEAT, Zone.BATTLEFIELD | Zone.GRAVEYARD) or only_permanents(wanted)


def _read_without_targets(nodes: list[Node]) -> tuple[Node, ...]:
    """The parts that can be asked of a spell before it has targets, or long after."""
    kinds = (Static, Apply, Discount, AddMana, ThisTurn)
    early = [n for n in nodes if isinstance(n, kinds) and not _taxes_what_targets_it(n)]
    return tuple(part for node in early for part in own_nodes(node))


def _taxes_what_targets_it(node: Node) -> bool:
    """The one rule about a spell's targets that is looked up as they are chosen."""
    if not isinstance(node, Static):
        return False
    return all(isinstance(it, CostChange) and it.generic + it.life > 0 for it in node.changes)


def _mentions_of_targets(nodes: list[Node]) -> int:
    return sum(isinstance(node, Target | Targeted) for node in nodes)
