"""Continuous effects that the engine cannot apply."""

from collections.abc import Iterator
from typing import Final

from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    Change,
    Keywords,
    ManaAbility,
    Mode,
    ProtectedFrom,
    Static,
    Triggered,
)
from mtg_env.language.nodes.changes import (
    AddChosenType,
    AddTypes,
    AllCreatureTypes,
    AttackTax,
    ChosenOnEntering,
    DoubleStats,
    Elsewhere,
    EntersMarked,
    Grant,
    Instead,
    LoseKeywords,
    ModifyStats,
    PreventDamage,
    ProtectionFromChosen,
    Restrict,
    Rule,
    SetColors,
    SetCreatureTypes,
    SetPower,
    SetStats,
    SetToughness,
    SpecialRule,
)
from mtg_env.language.nodes.copies import BecomeCopy
from mtg_env.language.nodes.effects import (
    Apply,
)
from mtg_env.language.nodes.queries import (
    Among,
    BlockersOf,
    Both,
    Except,
    Filter,
    Pile,
    Reference,
    Role,
    Selector,
    Target,
    Targeted,
)
from mtg_env.language.nodes.triggering import Remembered
from mtg_env.language.subtypes import CREATURE_TYPES
from mtg_env.language.terms import (
    EVERY_ZONE,
    PROTECTION,
    Duration,
    Event,
    Keyword,
    Layer,
    Status,
    Type,
    Zone,
)
from mtg_env.language.validation.costs import only_mana
from mtg_env.language.validation.parts import own_nodes

_THIS: Final = Reference(Role.THIS)
_SPELL_TYPES: Final = Type.INSTANT | Type.SORCERY


def change_faults(change: Change) -> Iterator[str]:
    match change:
        case Grant():
            yield from _grant_faults(change.ability)
        case LoseKeywords(mask=0) | Restrict(mask=0) | SpecialRule(mask=0):
            yield "a change names no keyword, restriction or rule"
        case Elsewhere() if not _works_elsewhere(change.change):
            yield "off the battlefield, only colours and subtypes can be changed"
        case AttackTax(generic=None) if not only_mana(change.cost) or change.cost.mana.xs:
            yield "a cost to attack must be mana only, with no {X}"
        case SetCreatureTypes() if not set(change.subtypes) <= CREATURE_TYPES:
            yield "only creature types can replace creature types"
        case Instead() if change.event not in (Event.DRAWS, Event.IS_DESTROYED, Event.GAINS_LIFE):
            yield "instructions can replace only a draw, a destruction or a gain of life"
        case PreventDamage(once=True) if change.shield:
            yield "a shield prevents a number of damage or the next damage, and not both"
        case Instead(by_effect=True) if change.event == Event.DRAWS:
            yield "a draw cannot be replaced just where an effect causes it"
        case EntersMarked() if change.status != Status.PREPARED:
            yield "a permanent can enter prepared, and with no other mark"


def changes_damage(change: Change) -> bool:
    """Whether it gives only keywords that work wherever a source of damage is."""
    ability = change.ability if isinstance(change, Grant) else None
    keywords = Keyword.LIFELINK | Keyword.DEATHTOUCH
    return isinstance(ability, Keywords) and not ability.mask & ~keywords


def _works_elsewhere(change: Change) -> bool:
    if isinstance(change, Grant):
        return changes_damage(change)
    if isinstance(change, AddTypes):
        return change.types == 0
    return isinstance(change, AddChosenType | AllCreatureTypes) or change.layer() == Layer.COLOR


def works_on_battlefield(ability: Ability) -> bool:
    if isinstance(ability, Activated | Triggered | ManaAbility | Static):
        return ability.zone == Zone.BATTLEFIELD
    return isinstance(ability, ProtectedFrom)


def _grant_faults(ability: Ability) -> Iterator[str]:
    if not isinstance(ability, Keywords) and not works_on_battlefield(ability):
        yield "only an ability that works on the battlefield can be granted"


def elsewhere_faults(ability: Static) -> Iterator[str]:
    diverts = all(change.replaces() == Event.GOES_TO_GRAVEYARD for change in ability.changes)
    is_own = ability.affected == _THIS and ability.condition is None
    if ability.zone == EVERY_ZONE and not (diverts and is_own):
        yield "only a card's being exiled in place of going to a graveyard works in every zone"
    alters = not all(isinstance(change, Rule) for change in ability.changes)
    if alters and ability.zone not in (Zone.BATTLEFIELD, Zone.GRAVEYARD):
        yield "except on the battlefield and in a graveyard, a static ability can only make rules"


def static_changes(ability: Ability) -> tuple[Change, ...]:
    return ability.changes if isinstance(ability, Static) else ()


def changes_faults(changes: tuple[Change, ...]) -> Iterator[str]:
    sizing = SetStats | SetPower | SetToughness | ModifyStats | DoubleStats
    if sum(isinstance(change, sizing) for change in changes) > 1:
        yield "one continuous effect can change power and toughness only once"


def recipient_faults(ability: Ability) -> Iterator[str]:
    """Characteristics are computed for the battlefield only."""
    known: dict[Selector, bool] = {
        _THIS: works_on_battlefield(ability),
        Reference(Role.THEM): True,  # as far as can be told before it resolves
        Reference(Role.ATTACHED): True,
        Reference(Role.SPENT): True,
        Reference(Role.PARTNER): True,
    }
    if isinstance(ability, Triggered):
        known[Reference(Role.IT)] = all(_permanents(t.subject, known) for t in ability.triggers)
        known[Reference(Role.THAT)] = all(
            _permanents(t.that, known) if t.that else t.event in (Event.BLOCKS, Event.CREWS)
            for t in ability.triggers
        )
    for node in own_nodes(ability):
        if isinstance(node, Mode):
            known |= {Targeted(each.slot): only_permanents(each.filter) for each in node.targets}
        elif isinstance(node, Static | Apply):
            affected = node.affected if isinstance(node, Static) else node.what
            if any(isinstance(each, BecomeCopy) for each in node.changes) and not _may_copy(node):
                yield "a copy effect cannot last for as long as that"
            only_rules = all(isinstance(change, Rule | Restrict) for change in node.changes)
            only_rules = only_rules or (all(map(guards, node.changes)) and _players(affected))
            only_rules = only_rules or _is_for_a_spell(node)
            if not only_rules and not _permanents(affected, known):
                yield "only permanents can have their characteristics or controller changed"


def suit_a_spell(changes: tuple[Change, ...]) -> bool:
    """Colours, and abilities for the permanent that it becomes (400.7a)."""
    return all(
        isinstance(change, SetColors)
        or (isinstance(change, Grant) and isinstance(change.ability, Triggered | Activated))
        for change in changes
    )


def _is_for_a_spell(node: Static | Apply) -> bool:
    if not isinstance(node, Apply) or not suit_a_spell(node.changes):
        return False
    if isinstance(node.what, Target):
        return not node.what.filter.zone & ~(Zone.STACK | Zone.BATTLEFIELD)
    return isinstance(node.what, Targeted) or node.what in (_THIS, Reference(Role.IT))


def guards(change: Change) -> bool:
    """Whether it gives an ability that a player can have."""
    ability = change.ability if isinstance(change, Grant) else None
    if isinstance(ability, Keywords):
        return not ability.mask & ~(Keyword.HEXPROOF | Keyword.SHROUD | PROTECTION)
    return isinstance(ability, ProtectedFrom) or isinstance(change, ProtectionFromChosen)


def _players(selector: Selector) -> bool:
    """Whether it names players, perhaps with some permanents."""
    if isinstance(selector, Both):
        return _players(selector.first)
    is_a_description = isinstance(selector, Filter) and selector.zone == Zone.SEAT
    return is_a_description or selector == Reference(Role.YOU)


def _may_copy(node: Static | Apply) -> bool:
    bound = (Duration.WHILE_TAPPED, Duration.WHILE_COUNTER)
    return isinstance(node, Apply) and node.duration not in bound


def _permanents(selector: Selector, known: dict[Selector, bool]) -> bool:
    match selector:
        case Filter():
            return only_permanents(selector)
        case Target():
            return only_permanents(selector.filter)
        case Pile() | Remembered():
            return True  # as `THEM`
        case ChosenOnEntering():
            return selector.noun != "player"
        case BlockersOf():
            return True
        case Among() | Except():
            return _permanents(selector.of, known)
        case Both():
            return _permanents(selector.first, known) and _permanents(selector.second, known)
        case Targeted():
            return known.get(selector, True)  # a slot that is missing is its mode's fault
    return known.get(selector, False)


def only_permanents(wanted: Filter) -> bool:
    others = _SPELL_TYPES | Type.PLAYER | Type.ABILITY
    return wanted.zone in (0, Zone.BATTLEFIELD) and not (wanted.types | wanted.any_type) & others
