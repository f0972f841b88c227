"""Refuses a card that the engine would not play as written."""

from collections.abc import Iterator
from typing import Final

from mtg_env.errors import InputError
from mtg_env.language.abilities import (
    Ability,
    Activated,
    AlternativeCost,
    Card,
    Change,
    Enchant,
    Keywords,
    ManaAbility,
    Mode,
    Script,
    SpellAbility,
    Static,
    Trigger,
    Triggered,
)
from mtg_env.language.changes import Grant, LoseKeywords, ModifyStats, Restrict, Rule, SetStats
from mtg_env.language.costs import NO_MANA, Cost, Spend, Verb
from mtg_env.language.effects import AddCounters, AddMana, Apply, DealDamage, MayPay, OneOf
from mtg_env.language.node import Node, walk
from mtg_env.language.queries import (
    Among,
    Both,
    Filter,
    Named,
    Reference,
    Role,
    Selector,
    Target,
    Targeted,
    Variable,
)
from mtg_env.language.terms import ANY_MANA, Color, Event, Type, Zone, names_of

_X: Final = Named(Variable.X)
_SHARE: Final = Named(Variable.SHARE)
_EACH_MANA_VALUE: Final = Named(Variable.EACH_MANA_VALUE)
_SPELL_TYPES: Final = Type.INSTANT | Type.SORCERY
_REPLACED_ONLY: Final = Event.CREATES_TOKENS | Event.IS_DESTROYED | Event.GOES_TO_GRAVEYARD
_TRIGGERING: Final = sum(names_of(Event)) & ~_REPLACED_ONLY
_ZONES: Final[dict[type, tuple[int, ...]]] = {
    Activated: (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD),
    Triggered: (Zone.BATTLEFIELD, Zone.GRAVEYARD, Zone.STACK),
    AlternativeCost: (Zone.HAND, Zone.GRAVEYARD),
}


def check(card: Card) -> None:
    """Raises `InputError`, naming the card and the cause, unless the engine can play it in full."""
    try:
        nodes = list(walk(card))
    except ValueError as error:
        raise InputError(f"{card.name}: {error}") from None
    for node in nodes:
        for fault in _faults(node):
            raise InputError(f"{card.name}: {fault}")


def _faults(node: Node) -> Iterator[str]:
    match node:
        case Card():
            yield from _card_faults(node)
        case Ability():
            yield from _ability_faults(node)
        case Script():
            if not 0 <= node.low <= node.high <= len(node.modes) or node.high == 0:
                yield f"{node.low} to {node.high} of {len(node.modes)} modes cannot be chosen"
        case Mode():
            yield from _mode_faults(node)
        case Target():
            yield from _target_faults(node)
        case Cost():
            crews = any(spend.verb == Verb.CREW for spend in node.spends)
            if crews and node != Cost(spends=node.spends[:1]):
                yield "crewing cannot be combined with another cost"
        case Spend():
            yield from _spend_faults(node)
        case Trigger():
            if not node.event or node.event & ~_TRIGGERING:
                yield "a trigger waits for an event that nothing can trigger on"
        case MayPay() if node.cost.mana.xs:
            yield "a cost that is paid during resolution cannot have {X}"
        case OneOf(effects=()):
            yield "a choice of effects has none to choose from"
        case AddMana() if node.mana not in names_of(Color):
            yield "an instruction must add mana of exactly one type"
        case Apply():
            yield from _changes_faults(node.changes)
        case Grant():
            yield from _grant_faults(node.ability)
        case LoseKeywords(mask=0) | Restrict(mask=0):
            yield "a change names no keyword or restriction"


def _card_faults(card: Card) -> Iterator[str]:
    spell = bool(card.types & _SPELL_TYPES)
    if sum(isinstance(each, SpellAbility) for each in card.abilities) != spell:
        yield "an instant or sorcery needs one spell ability, and other cards cannot have any"
    if sum(isinstance(each, Enchant) for each in card.abilities) != ("Aura" in card.subtypes):
        yield "an Aura needs one enchant ability, and other cards cannot have any"
    if spell and any(map(_works_on_battlefield, card.abilities)):
        yield "an instant or sorcery has an ability that works only on the battlefield"


def _works_on_battlefield(ability: Ability) -> bool:
    if isinstance(ability, Activated | Triggered):
        return ability.zone == Zone.BATTLEFIELD
    return isinstance(ability, Static | ManaAbility)


def _grant_faults(ability: Ability) -> Iterator[str]:
    if not isinstance(ability, Keywords) and not _works_on_battlefield(ability):
        yield "only an ability that works on the battlefield can be granted"


def _own_nodes(tree: Node) -> list[Node]:
    """Without those of the abilities inside it, which have their own targets and source."""
    return list(walk(tree, skip=Ability))


def _ability_faults(ability: Ability) -> Iterator[str]:
    if isinstance(ability, Activated | Triggered | AlternativeCost):
        if ability.zone not in _ZONES[type(ability)]:
            zones = " or ".join(names_of(Zone)[zone] for zone in _ZONES[type(ability)])
            yield f"the zone of {type(ability).__name__} must be {zones}"
    elif isinstance(ability, ManaAbility):
        yield from _mana_faults(ability)
    elif isinstance(ability, Static):
        yield from _changes_faults(ability.changes)
    elif isinstance(ability, Enchant) and not _only_permanents(ability.filter):
        yield "an Aura can enchant only permanents"
    if ability == Keywords(0) or (isinstance(ability, Triggered) and not ability.triggers):
        yield "an ability names no keyword or trigger"

    nodes = _own_nodes(ability)
    in_modes = [each for mode in nodes if isinstance(mode, Mode) for each in _own_nodes(mode)]
    if _mentions_of_targets(nodes) > _mentions_of_targets(in_modes):
        yield "only the effects of a spell, or of an ability that uses the stack, can have targets"
    if nodes.count(_SHARE) > in_modes.count(_SHARE):
        yield "a share needs a divided target"
    stats = [each for each in _static_changes(ability) if isinstance(each, SetStats | ModifyStats)]
    if nodes.count(_EACH_MANA_VALUE) > list(walk(tuple(stats))).count(_EACH_MANA_VALUE):
        yield "each object's mana value can be used only for the stats that a static ability gives"
    yield from _recipient_faults(ability)


def _static_changes(ability: Ability) -> tuple[Change, ...]:
    return ability.changes if isinstance(ability, Static) else ()


def _mentions_of_targets(nodes: list[Node]) -> int:
    return sum(isinstance(node, Target | Targeted) for node in nodes)


def _mana_faults(ability: ManaAbility) -> Iterator[str]:
    if ability.cost.mana != NO_MANA:
        yield "a mana ability cannot cost mana"
    if ability.cost.spends not in ((), (Spend(Verb.SACRIFICE),)):
        yield "a mana ability can spend no object but its source, by sacrificing it"
    if not 0 < ability.mana <= ANY_MANA:
        yield "a mana ability must add mana of some type"


def _spend_faults(spend: Spend) -> Iterator[str]:
    if spend.count < 1:
        yield "a cost must spend at least one object"
    if spend.filter is None:
        if spend.verb == Verb.CREW:
            yield "crewing needs a filter for the crew"
        return
    from_hand = spend.filter.zone & Zone.HAND or spend.verb == Verb.DISCARD
    if from_hand and spend.filter != Filter(zone=Zone.HAND):
        yield "a cost that spends cards from the hand must accept any card there"


def _mode_faults(mode: Mode) -> Iterator[str]:
    nodes = _own_nodes(mode.effect)
    slots = range(len(mode.targets))
    listed = [target.slot for target in mode.targets] == list(slots)
    if not listed or any(isinstance(each, Target) and each not in mode.targets for each in nodes):
        yield "a mode must list its targets in the order of their slots; make it with `script`"
    for node in nodes:
        if isinstance(node, Targeted) and node.slot not in slots:
            yield f"an effect refers to target slot {node.slot}, which its mode does not have"
    divided = [target.slot for target in mode.targets if target.divide]
    if len(divided) > 1:
        yield "a mode can divide among only one of its targets"
    if nodes.count(_SHARE) > sum(_shares_among(node, divided) for node in nodes):
        yield "a share can be only the damage or counters that a divided target gets"


def _shares_among(node: Node, slots: list[int]) -> bool:
    if isinstance(node, DealDamage):
        amount, recipients = node.amount, node.to
    elif isinstance(node, AddCounters):
        amount, recipients = node.count, node.what
    else:
        return False
    targets = isinstance(recipients, Target | Targeted) and recipients.slot in slots
    return targets and amount == _SHARE


def _target_faults(target: Target) -> Iterator[str]:
    if not 0 <= target.low <= target.high or target.high == 0:
        yield f"{target.low} to {target.high} targets cannot be chosen"
    if target.divide and not 1 <= target.low <= target.high <= target.divide:
        yield "a division needs at least one target, and at least 1 for each (601.2d)"
    if _X in walk(target.filter):
        yield "what can be targeted cannot depend on X"


def _changes_faults(changes: tuple[Change, ...]) -> Iterator[str]:
    if sum(isinstance(change, SetStats | ModifyStats) for change in changes) > 1:
        yield "one continuous effect can change power and toughness only once"


def _recipient_faults(ability: Ability) -> Iterator[str]:
    """Characteristics are computed for the battlefield only."""
    known: dict[Selector, bool] = {
        Reference(Role.THIS): _works_on_battlefield(ability),
        Reference(Role.THEM): True,  # as far as can be told before it resolves
        Reference(Role.ATTACHED): True,
        Reference(Role.SPENT): True,
    }
    if isinstance(ability, Triggered):
        known[Reference(Role.IT)] = all(_permanents(t.subject, known) for t in ability.triggers)
        known[Reference(Role.THAT)] = all(
            _permanents(t.that, known) if t.that else t.event in (Event.BLOCKS, Event.CREWS)
            for t in ability.triggers
        )
    for node in _own_nodes(ability):
        if isinstance(node, Mode):
            known |= {Targeted(each.slot): _only_permanents(each.filter) for each in node.targets}
        elif isinstance(node, Static | Apply):
            affected = node.affected if isinstance(node, Static) else node.what
            only_rules = all(isinstance(change, Rule | Restrict) for change in node.changes)
            if not only_rules and not _permanents(affected, known):
                yield "only permanents can have their characteristics or controller changed"


def _permanents(selector: Selector, known: dict[Selector, bool]) -> bool:
    match selector:
        case Filter():
            return _only_permanents(selector)
        case Target():
            return _only_permanents(selector.filter)
        case Among():
            return _permanents(selector.of, known)
        case Both():
            return _permanents(selector.first, known) and _permanents(selector.second, known)
        case Targeted():
            return known.get(selector, True)  # a slot that is missing is its mode's fault
    return known.get(selector, False)


def _only_permanents(wanted: Filter) -> bool:
    others = _SPELL_TYPES | Type.PLAYER | Type.ABILITY
    return wanted.zone in (0, Zone.BATTLEFIELD) and not (wanted.types | wanted.any_type) & others
