"""Refuses a card that the engine would not play as written."""

from collections.abc import Iterator
from itertools import chain
from typing import Final

from mtg_env.errors import InputError
from mtg_env.language.counters import is_unplayed
from mtg_env.language.layouts import DOUBLE_FACED, SPLIT_LAYOUTS
from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    AdditionalCost,
    AlternativeCost,
    Card,
    Change,
    Devoid,
    Discount,
    Effect,
    Enchant,
    EntersIfDiscarded,
    Keywords,
    ManaAbility,
    Mode,
    Morph,
    PaidWith,
    ProtectedFrom,
    Room,
    Script,
    SpellAbility,
    SpendOnly,
    Static,
    Trigger,
    Triggered,
    Uncounterable,
)
from mtg_env.language.nodes.base import Node, parts, walk
from mtg_env.language.nodes.changes import (
    AddChosenType,
    AttackTax,
    CostChange,
    Elsewhere,
    EntersAsCopy,
    EntersChoosing,
    EntersMarked,
    EntersWith,
    ExileInstead,
    Gives,
    Grant,
    Instead,
    LoseKeywords,
    ModifyStats,
    PreventDamage,
    Restrict,
    Rule,
    SetColors,
    SetCreatureTypes,
    SetPower,
    SetStats,
    SpecialRule,
)
from mtg_env.language.nodes.costs import EVERY_ONE, X_OBJECTS, Cost, Spend, Verb
from mtg_env.language.nodes.effects import (
    AddCounters,
    AddMana,
    Apply,
    ChangeText,
    ChooseAtRandom,
    DealDamage,
    DealTogether,
    Delay,
    Designate,
    Mark,
    MayPay,
    Move,
    Name,
    OneOf,
    PutOntoBattlefield,
    Reflexive,
    Transform,
    Venture,
)
from mtg_env.language.nodes.queries import (
    All,
    Among,
    BlockersOf,
    Both,
    During,
    Except,
    Filter,
    Fixed,
    ManaSpent,
    Named,
    Pile,
    Reference,
    Role,
    Selector,
    Target,
    Targeted,
    Targets,
    ThisTurn,
    Variable,
    WasPaid,
    Word,
)
from mtg_env.language.subtypes import CREATURE_TYPES
from mtg_env.language.terms import (
    ANY_MANA,
    ANY_NUMBER,
    COLOR_WORDS,
    EVERY_ZONE,
    LOYALTY,
    PERMANENT_TYPES,
    TYPE_WORDS,
    Duration,
    Event,
    Layout,
    Naming,
    Status,
    Type,
    Zone,
    names_of,
)

_THIS: Final = Reference(Role.THIS)
_SHARE: Final = Named(Variable.SHARE)
_OF_EACH: Final = (Named(Variable.EACH_MANA_VALUE), Named(Variable.EACH_COLORS))
_SPELL_TYPES: Final = Type.INSTANT | Type.SORCERY
_REPLACED_ONLY: Final = Event.CREATES_TOKENS | Event.IS_DESTROYED | Event.GOES_TO_GRAVEYARD
_TRIGGERING: Final = sum(names_of(Event)) & ~_REPLACED_ONLY
_ZONES: Final[dict[type, tuple[int, ...]]] = {
    Activated: (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD),
    Triggered: (Zone.BATTLEFIELD, Zone.GRAVEYARD, Zone.STACK, Zone.HAND, Zone.EXILE),
    ManaAbility: (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD),
    Static: (Zone.BATTLEFIELD, Zone.GRAVEYARD, Zone.STACK, EVERY_ZONE),
    AlternativeCost: (Zone.HAND, Zone.GRAVEYARD, Zone.EXILE),
}
_BATCHED: Final = (
    Event.ENTERS
    | Event.LEAVES
    | Event.DIES
    | Event.IS_DISCARDED
    | Event.ATTACKS
    | Event.LEAVES_GRAVEYARD
    | Event.DEALS_DAMAGE
    | Event.DEALS_COMBAT_DAMAGE
    | Event.DEALS_DAMAGE_TO
    | Event.DEALS_COMBAT_DAMAGE_TO
)
_MARKS: Final = Status.PREPARED | Status.RING_BEARER
_OWN_EVENTS: Final[dict[int, int]] = {
    Zone.STACK: Event.IS_CAST,
    Zone.HAND: Event.IS_CYCLED | Event.IS_DISCARDED,
}


def check(card: Card, any_counters: bool = False) -> None:
    """Raises `InputError`, naming the card and the cause, unless the engine can play it in full."""
    try:
        nodes = list(walk(card))
    except ValueError as error:
        raise InputError(f"{card.name}: {error}") from None
    for node in nodes:
        for fault in chain(_faults(node), () if any_counters else _counter_faults(node)):
            raise InputError(f"{card.name}: {fault}")
    unasked = [each.ability for each in nodes if isinstance(each, Reflexive | Room)]
    if any(isinstance(n, Triggered) and (not n.triggers) != (n in unasked) for n in nodes):
        raise InputError(f"{card.name}: an ability names no keyword or trigger")


def _counter_faults(node: Node) -> Iterator[str]:
    """Where it puts counters on something. To count or remove them needs no rules."""
    given = parts(node)
    if isinstance(node, AddCounters | EntersWith | PutOntoBattlefield) or (
        isinstance(node, Cost | Spend) and node.counters > 0
    ):
        kind = given.get("kind") or given.get("counter") or ""
        if is_unplayed(kind):
            yield f"the rules of {kind} counters are not played"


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
            yield from _cost_faults(node)
        case Spend():
            yield from _spend_faults(node)
        case Trigger() | ThisTurn():
            if not node.event or node.event & ~_TRIGGERING:
                yield "a trigger waits for an event that nothing can trigger on"
            if isinstance(node, Trigger) and node.batch and node.event & ~_BATCHED:
                yield 'such events are not counted together, as "one or more" needs'
        case Effect():
            yield from _effect_faults(node)
        case Change():
            yield from _change_faults(node)
        case All(conditions=()):
            yield "a condition has no parts"
        case ManaSpent() if node.mana not in COLOR_WORDS.values():
            yield "the mana that was spent must be of one colour"
        case During(steps=0, whose=0):
            yield "a condition names no step and no turn"
        case Word():
            yield "a word is an option of a decision, and no part of a card"


def _effect_faults(effect: Effect) -> Iterator[str]:
    match effect:
        case OneOf(effects=()):
            yield "a choice of effects has none to choose from"
        case DealTogether(parts=()):
            yield "damage that is dealt together has no parts"
        case AddMana() if not 0 < effect.mana <= ANY_MANA:
            yield "an instruction must add mana of some type"
        case MayPay() if effect.cost.mana.xs and effect.generic is not None:
            yield "a payment cannot have both a chosen {X} and a computed amount of mana"
        case Apply():
            yield from _changes_faults(effect.changes)
            if (effect.duration == Duration.WHILE_COUNTER) != (effect.counter not in ("", LOYALTY)):
                yield "an effect that lasts while a counter does needs a kind other than loyalty"
        case Delay() if any(isinstance(node, Transform) for node in walk(effect.ability)):
            yield "a delayed ability cannot transform anything"
        case ChooseAtRandom() if effect.count < 1:
            yield "a choice at random needs at least one object"
        case Mark() if not effect.status or effect.status & ~_MARKS:
            yield "only prepared and Ring-bearer can be marked"
        case Designate(designation=Card(types=types)) if not types & Type.DESIGNATION:
            yield "what a player gains must be a designation"
        case Venture() if not any(isinstance(each, Room) for each in effect.dungeon.abilities):
            yield "a dungeon needs rooms"
        case Move():
            yield from _move_faults(effect)
        case Name() | ChangeText():
            yield from _naming_faults(effect)


def _move_faults(move: Move) -> Iterator[str]:
    if move.zone != Zone.EXILE and (move.face_down or move.linked or move.until_leaves):
        yield "only a move into exile can be face down, linked, or until this leaves"
    if move.zone != Zone.EXILE and (move.status or move.haunting):
        yield "only a card that is exiled can be plotted or foretold, or haunt"
    if move.zone != Zone.LIBRARY and (move.bottom or move.depth or move.random):
        yield "only a move into a library has a place or an order"
    if move.depth < 0 or (move.depth and move.bottom):
        yield "cards go either on the bottom of a library or under some number of its cards"


def _naming_faults(effect: Name | ChangeText) -> Iterator[str]:
    if effect.naming not in names_of(Naming):
        yield "what is named must be a colour, a creature type or a card, or a basic land type"
    elif effect.naming == Naming.BASIC_LAND_TYPE and effect != Name(effect.naming):
        yield "a basic land type can only be chosen, with none left out"
    elif effect.naming == Naming.CARD_TYPE:
        if not (isinstance(effect, Name) and effect.words and set(effect.words) <= set(TYPE_WORDS)):
            yield "a card type can only be chosen, from those that are listed"
    elif effect.naming == Naming.CARD:
        if isinstance(effect, ChangeText):
            yield "only a colour word or a creature type can be changed in a text"
    elif isinstance(effect, Name) and effect.filter is not None:
        yield "only the choice of a card's name can have a filter"
    elif effect.but not in (
        "",
        *(COLOR_WORDS if effect.naming == Naming.COLOR else CREATURE_TYPES),
    ):
        yield f"{effect.but!r} is not a {names_of(Naming)[effect.naming]} that could be left out"


def _change_faults(change: Change) -> Iterator[str]:
    match change:
        case Grant():
            yield from _grant_faults(change.ability)
        case LoseKeywords(mask=0) | Restrict(mask=0) | SpecialRule(mask=0):
            yield "a change names no keyword, restriction or rule"
        case Elsewhere() if not isinstance(change.change, SetColors | AddChosenType):
            yield "off the battlefield, only colours and the chosen creature type can be changed"
        case Gives() if not _can_be_given(change.ability):
            yield "only an optional cost, or an ability activated from a graveyard, can be given"
        case AttackTax() if not _only_mana(change.cost) or change.cost.mana.xs:
            yield "a cost to attack must be mana only, with no {X}"
        case SetCreatureTypes() if not set(change.subtypes) <= CREATURE_TYPES:
            yield "only creature types can replace creature types"
        case EntersChoosing() if change.naming not in names_of(Naming).keys() - {
            Naming.CARD,
            Naming.CARD_TYPE,
        }:
            yield "only a colour, or a creature or land type, can be chosen as a permanent enters"
        case Instead() if change.event not in (Event.DRAWS, Event.IS_DESTROYED, Event.GAINS_LIFE):
            yield "instructions can replace only a draw, a destruction or a gain of life"
        case PreventDamage(once=True) if change.shield:
            yield "a shield prevents a number of damage or the next damage, and not both"
        case Instead(by_effect=True) if change.event != Event.IS_DESTROYED:
            yield "only a destruction can be replaced just where an effect causes it"
        case EntersMarked() if change.status != Status.PREPARED:
            yield "a permanent can enter prepared, and with no other mark"


def _can_be_given(ability: Ability) -> bool:
    if isinstance(ability, Activated):
        return ability.zone == Zone.GRAVEYARD
    return isinstance(ability, AdditionalCost) and bool(ability.keyword)


def _only_mana(cost: Cost) -> bool:
    return bool(cost.mana.text) and cost == Cost(cost.mana)


def _card_faults(card: Card) -> Iterator[str]:
    spell = bool(card.types & _SPELL_TYPES)
    yield from _layout_faults(card)
    if card.layout in SPLIT_LAYOUTS:
        return
    if sum(isinstance(each, SpellAbility) for each in card.abilities) != spell:
        yield "an instant or sorcery needs one spell ability, and other cards cannot have any"
    if sum(isinstance(each, Enchant) for each in card.abilities) != ("Aura" in card.subtypes):
        yield "an Aura needs one enchant ability, and other cards cannot have any"
    if spell and any(map(_works_on_battlefield, card.abilities)):
        yield "an instant or sorcery has an ability that works only on the battlefield"
    if sum(isinstance(each, Morph) for each in card.abilities) > 1:
        yield "a card can have only one morph cost"
    if sum(isinstance(each, PaidWith) for each in card.abilities) > 1:
        yield "a card can have only one way to be paid for without mana"
    if any(isinstance(each, PaidWith) for each in card.abilities) and _minds_its_mana(card):
        yield "a card that is paid for without mana cannot ask what mana is spent"
    if EntersIfDiscarded() in card.abilities and not card.types & PERMANENT_TYPES:
        yield "only a permanent card can enter instead of being discarded"


def _layout_faults(card: Card) -> Iterator[str]:
    layout, faces = card.layout, card.faces
    count = 2 if layout in SPLIT_LAYOUTS else 0 if layout == Layout.NORMAL else 1
    if layout not in names_of(Layout) or len(faces) != count or any(each.faces for each in faces):
        yield "a card's faces do not fit its layout"
    elif layout in SPLIT_LAYOUTS:
        if card.abilities or not all(map(_can_be_a_half, faces)):
            yield "a split card has nothing but halves, each an instant or sorcery with one cost"
    elif layout == Layout.TRANSFORMING and not faces[0].types & PERMANENT_TYPES:
        yield "a card can have one back face, which is a permanent"
    elif layout in (Layout.ADVENTURE, Layout.OMEN, Layout.PREPARE) and not _can_be_a_half(faces[0]):
        yield "the spell on a permanent's card is an instant or sorcery with one cost"
    elif faces and any(isinstance(each, AlternativeCost) for each in faces[0].abilities):
        yield "only a card's front can have an alternative cost"
    if layout in DOUBLE_FACED and any(isinstance(n, Morph | EntersAsCopy) for n in walk(card)):
        yield "a double-faced card cannot have morph, or enter as a copy"
    for way in card.abilities:
        if isinstance(way, AlternativeCost) and way.transformed and layout != Layout.TRANSFORMING:
            yield "only a transforming card can be cast transformed"


def _can_be_a_half(half: Card) -> bool:
    kinds = (SpellAbility, AdditionalCost, Discount, Uncounterable, Devoid)
    return bool(half.types & _SPELL_TYPES) and all(isinstance(a, kinds) for a in half.abilities)


def _minds_its_mana(card: Card) -> bool:
    return any(
        isinstance(node, ManaSpent | SpendOnly) or node == Named(Variable.COLORS_SPENT)
        for node in walk(card)
    )


def _works_on_battlefield(ability: Ability) -> bool:
    if isinstance(ability, Activated | Triggered | ManaAbility | Static):
        return ability.zone == Zone.BATTLEFIELD
    return isinstance(ability, ProtectedFrom)


def _grant_faults(ability: Ability) -> Iterator[str]:
    if not isinstance(ability, Keywords) and not _works_on_battlefield(ability):
        yield "only an ability that works on the battlefield can be granted"


def _own_nodes(tree: Node) -> list[Node]:
    """Without those of the abilities inside it, which have their own targets and source."""
    return list(walk(tree, skip=Ability))


def _ability_faults(ability: Ability) -> Iterator[str]:
    allowed = _ZONES.get(type(ability))
    if allowed and parts(ability)["zone"] not in allowed:
        zones = " or ".join(names_of(Zone)[zone] for zone in allowed)
        yield f"the zone of {type(ability).__name__} must be {zones}"
    if isinstance(ability, ManaAbility):
        yield from _mana_faults(ability)
    elif isinstance(ability, Activated | AdditionalCost | AlternativeCost):
        yield from _payment_faults(ability)
    elif isinstance(ability, Triggered) and ability.zone in _OWN_EVENTS:
        event = _OWN_EVENTS[ability.zone]
        if any(each.event & ~event or each.subject != _THIS for each in ability.triggers):
            yield (
                "a card triggers from the stack only on being cast, "
                "and the hand on being cycled or discarded"
            )
    elif isinstance(ability, Triggered) and ability.zone == Zone.EXILE:
        if ability.triggers != (Trigger(Event.DIES, Reference(Role.ATTACHED)),):
            yield "a card triggers from exile only on the death of the creature that it haunts"
    elif isinstance(ability, Static):
        yield from _changes_faults(ability.changes)
        yield from _elsewhere_faults(ability)
    elif isinstance(ability, Discount) and any(isinstance(n, WasPaid) for n in walk(ability)):
        yield "a discount cannot depend on an optional cost"
    elif isinstance(ability, PaidWith) and not _can_help(ability.spend):
        yield "a spell can be paid for by tapping permanents, or exiling cards from a graveyard"
    elif isinstance(ability, Enchant) and not _can_be_enchanted(ability.filter):
        yield "an Aura can enchant only permanents or players"
    chooses_x_first = (
        isinstance(ability, Activated) and ability.zone == Zone.BATTLEFIELD and ability.x is None
    )
    if isinstance(ability, Activated | Triggered) and not chooses_x_first:
        targets = [target for mode in ability.script.modes for target in mode.targets]
        if any(each.exactly_x or Named(Variable.X) in walk(each.filter) for each in targets):
            yield "only the targets of a spell, or of a permanent's cost, can depend on X"
    if ability == Keywords(0):
        yield "an ability names no keyword or trigger"

    nodes = _own_nodes(ability)
    in_modes = [each for mode in nodes if isinstance(mode, Mode) for each in _own_nodes(mode)]
    if _mentions_of_targets(nodes) > _mentions_of_targets(in_modes):
        yield "only the effects of a spell, or of an ability that uses the stack, can have targets"
    if nodes.count(_SHARE) > in_modes.count(_SHARE):
        yield "a share needs a divided target"
    stats = [each for each in _static_changes(ability) if isinstance(each, SetStats | ModifyStats)]
    if any(nodes.count(each) > list(walk(tuple(stats))).count(each) for each in _OF_EACH):
        yield "each object's mana value or colours can be used only for a static ability's stats"
    if any(isinstance(node, Targets) for node in walk(_read_without_targets(nodes))):
        yield "what a spell targets can be asked only while it is on the stack with its targets"
    yield from _recipient_faults(ability)


def _can_be_enchanted(wanted: Filter) -> bool:
    return wanted.zone == Zone.SEAT or _only_permanents(wanted)


def _elsewhere_faults(ability: Static) -> Iterator[str]:
    exiled_instead = Static(_THIS, (ExileInstead(Event.GOES_TO_GRAVEYARD),), zone=EVERY_ZONE)
    if ability.zone == EVERY_ZONE and ability != exiled_instead:
        yield "only a card's being exiled in place of going to a graveyard works in every zone"
    if ability.zone != Zone.BATTLEFIELD and not all(isinstance(c, Rule) for c in ability.changes):
        yield "off the battlefield, a static ability can only make rules"


def _read_without_targets(nodes: list[Node]) -> tuple[Node, ...]:
    """The parts that can be asked of a spell before it has targets, or long after."""
    kinds = (Static, Apply, Discount, AddMana, ThisTurn)
    early = [n for n in nodes if isinstance(n, kinds) and not _taxes_what_targets_it(n)]
    return tuple(part for node in early for part in _own_nodes(node))


def _taxes_what_targets_it(node: Node) -> bool:
    """The one rule about a spell's targets that is looked up as they are chosen."""
    if not isinstance(node, Static) or node.zone != Zone.STACK:
        return False
    return all(isinstance(each, CostChange) and each.generic > 0 for each in node.changes)


def _can_help(spend: Spend) -> bool:
    if spend.filter is None or spend.count != 1:
        return False
    return (spend.verb, spend.filter.zone) in ((Verb.TAP, 0), (Verb.EXILE, Zone.GRAVEYARD))


def _static_changes(ability: Ability) -> tuple[Change, ...]:
    return ability.changes if isinstance(ability, Static) else ()


def _mentions_of_targets(nodes: list[Node]) -> int:
    return sum(isinstance(node, Target | Targeted) for node in nodes)


def _mana_faults(ability: ManaAbility) -> Iterator[str]:
    mana = ability.cost.mana
    one_symbol = mana.value == 1 and not mana.xs and not mana.or_life
    is_floated = mana.value > 1 and not mana.xs
    if mana.text and not (is_floated or (one_symbol and ability.amount == Fixed(1))):
        yield "a mana ability that costs less than two mana must turn one mana into one mana"
    if any(spend.count < 0 or spend.verb == Verb.CREW for spend in ability.cost.spends):
        yield "a mana ability must spend a fixed number of objects"
    if ability.zone != Zone.BATTLEFIELD and all(spend.filter for spend in ability.cost.spends):
        yield "a mana ability of a card in the hand or a graveyard must spend that card"
    if any(each not in (1, 2, 4, 8, 16, 32) for each in ability.also):
        yield "each further mana that an ability adds must be of one type"
    if not 0 < ability.mana <= ANY_MANA:
        yield "a mana ability must add mana of some type"


def _payment_faults(ability: Activated | AdditionalCost | AlternativeCost) -> Iterator[str]:
    if isinstance(ability, Activated):
        if ability.x is not None and not ability.cost.mana.xs:
            yield "an ability says what X is, but has no {X} in its cost"
    elif any(spend.verb == Verb.CREW for spend in ability.cost.spends):
        yield "tapping for total power cannot be part of a spell's cost"
    elif isinstance(ability, AlternativeCost):
        if ability.less_spent and [spend.count for spend in ability.cost.spends] != [1]:
            yield "a cost that is reduced by what it spends must spend one object"
        is_madness = ability.zone == Zone.EXILE and ability.condition is None
        if is_madness != (ability.keyword == "madness"):
            yield "the zone of AlternativeCost must be hand or graveyard, or for madness, exile"
    elif (ability.repeats or ability.names_opponent) and not ability.keyword:
        yield "only an optional cost can be repeated, or be the choice of an opponent"
    elif ability.then is not None and (not ability.keyword or ability.then.zone != Zone.STACK):
        yield "what follows from a cost needs a keyword, and must trigger on the spell's casting"


def _cost_faults(cost: Cost) -> Iterator[str]:
    crews = any(spend.verb == Verb.CREW for spend in cost.spends)
    if crews and cost != Cost(spends=cost.spends[:1]):
        yield "crewing cannot be combined with another cost"
    if cost.tap and cost.untap:
        yield "a cost cannot have both {T} and {Q}"
    others = [spend for spend in cost.spends if spend.filter is not None]
    alone = any(each.verb in (Verb.COUNTERS, Verb.REVEAL) or each.random for each in others)
    alone = alone or any(each.total or each.top for each in others)
    if alone and (len(others) > 1 or cost.counters):
        yield "a cost that reveals, is random or changes another's counters can spend no more"


def _spend_faults(spend: Spend) -> Iterator[str]:
    on_one = spend.filter is not None and not spend.filter.zone and spend.count == 1
    if (spend.verb == Verb.COUNTERS) != bool(spend.counter and spend.counters and on_one):
        yield "a cost that changes counters needs a kind, a number and one described permanent"
    any_cards = spend.filter == Filter(zone=Zone.HAND) and spend.count > 0
    if spend.alike and not (spend.verb == Verb.REVEAL and any_cards):
        yield "only a number of any cards that are revealed can be asked to share a colour"
    if spend.random and not (spend.verb == Verb.DISCARD and any_cards):
        yield "only a number of any cards that are discarded can be spent at random"
    if spend.verb == Verb.REVEAL and spend.filter is None:
        yield "a cost that reveals cards needs a filter"
    if spend.count in (X_OBJECTS, EVERY_ONE):
        if spend.filter is None or spend.verb == Verb.CREW:
            yield "spending X objects, or all of them, needs a filter, and cannot be crewing"
    elif spend.count < 1:
        yield "a cost must spend at least one object"
    if spend.filter is None:
        if spend.verb == Verb.CREW:
            yield "crewing needs a filter for the crew"
        return
    from_hand = spend.filter.zone & Zone.HAND or spend.verb in (Verb.DISCARD, Verb.REVEAL)
    chooses = spend.verb == Verb.REVEAL and spend.filter.zone == Zone.HAND | Zone.BATTLEFIELD
    if spend.top and (spend.filter.zone != Zone.GRAVEYARD or spend.count < 1):
        yield "only a number of cards in a graveyard can be spent from the top"
    if spend.total and (from_hand or spend.count < 1):
        yield "a total of power or mana value is a number, and is not spent from the hand"
    elif (chooses and spend.count == 1) or (spend.verb, spend.count, spend.filter.zone) == (
        Verb.REVEAL,
        X_OBJECTS,
        Zone.HAND,
    ):
        return
    elif from_hand and spend.filter.zone != Zone.HAND:
        yield "a cost that spends cards from the hand must name that zone alone"
    elif from_hand and spend.count != 1 and spend.filter != Filter(zone=Zone.HAND):
        yield "a cost that spends several cards from the hand must accept any card there"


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
    if target.divide and (target.high > target.divide or target.exactly_x):
        yield "a division needs at least 1 for each target (601.2d)"
    if target.total is not None and (target.low or target.divide != ANY_NUMBER):
        yield "an amount that varies can be divided only among any number of targets"


def _changes_faults(changes: tuple[Change, ...]) -> Iterator[str]:
    if sum(isinstance(change, SetStats | SetPower | ModifyStats) for change in changes) > 1:
        yield "one continuous effect can change power and toughness only once"


def _recipient_faults(ability: Ability) -> Iterator[str]:
    """Characteristics are computed for the battlefield only."""
    known: dict[Selector, bool] = {
        _THIS: _works_on_battlefield(ability),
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
        case Pile():
            return True  # as `THEM`
        case BlockersOf():
            return True
        case Among() | Except():
            return _permanents(selector.of, known)
        case Both():
            return _permanents(selector.first, known) and _permanents(selector.second, known)
        case Targeted():
            return known.get(selector, True)  # a slot that is missing is its mode's fault
    return known.get(selector, False)


def _only_permanents(wanted: Filter) -> bool:
    others = _SPELL_TYPES | Type.PLAYER | Type.ABILITY
    return wanted.zone in (0, Zone.BATTLEFIELD) and not (wanted.types | wanted.any_type) & others
