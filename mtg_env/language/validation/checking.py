"""Goes through a card's nodes, and reports the first fault."""

from collections.abc import Iterator
from itertools import chain
from typing import Final

from mtg_env.errors import InputError
from mtg_env.language.counters import is_unplayed
from mtg_env.language.nodes.abilities import (
    Ability,
    Card,
    Change,
    Effect,
    Mode,
    Room,
    Script,
    Trigger,
    Triggered,
)
from mtg_env.language.nodes.base import Node, parts, walk
from mtg_env.language.nodes.changes import (
    EntersWith,
)
from mtg_env.language.nodes.costs import Cost, Spend
from mtg_env.language.nodes.effects import (
    AddCounters,
    PutOntoBattlefield,
    Reflexive,
)
from mtg_env.language.nodes.queries import (
    All,
    During,
    ManaSpent,
    Target,
    ThisTurn,
    Word,
)
from mtg_env.language.terms import (
    COLOR_WORDS,
    Batch,
    Event,
    names_of,
)
from mtg_env.language.validation.abilities import ability_faults
from mtg_env.language.validation.cards import card_faults
from mtg_env.language.validation.changes import change_faults
from mtg_env.language.validation.costs import cost_faults, spend_faults
from mtg_env.language.validation.effects import effect_faults
from mtg_env.language.validation.targets import group_faults, mode_faults, target_faults

_REPLACED_ONLY: Final = Event.CREATES_TOKENS | Event.IS_DESTROYED | Event.GOES_TO_GRAVEYARD
_TRIGGERING: Final = sum(names_of(Event)) & ~_REPLACED_ONLY
_BATCHED: Final = (
    Event.ENTERS
    | Event.LEAVES
    | Event.DIES
    | Event.IS_DISCARDED
    | Event.ATTACKS
    | Event.LEAVES_GRAVEYARD
    | Event.IS_MOVED
    | Event.ACTS
    | Event.IS_SACRIFICED
    | Event.BLOCKS
    | Event.BECOMES_BLOCKED
    | Event.IS_UNBLOCKED
    | Event.IS_DEALT_DAMAGE
    | Event.BECOMES_TARGET
    | Event.BECOMES_TAPPED
    | Event.DEALS_DAMAGE
    | Event.DEALS_COMBAT_DAMAGE
    | Event.DEALS_DAMAGE_TO
    | Event.DEALS_COMBAT_DAMAGE_TO
)


def check(card: Card, any_counters: bool = False) -> None:
    """Raises `InputError`, naming the card and the cause, unless the engine can play it in full."""
    try:
        nodes = list(walk(card))
    except ValueError as error:
        raise InputError(f"{card.name}: {error}") from None
    for node in nodes:
        for fault in chain(_faults(node), () if any_counters else _counter_faults(node)):
            raise InputError(f"{card.name}: {fault}")
    for fault in group_faults(nodes):
        raise InputError(f"{card.name}: {fault}")
    unasked = [each.ability for each in nodes if isinstance(each, Reflexive | Room)]
    if any(isinstance(n, Triggered) and (not n.triggers) != (n in unasked) for n in nodes):
        raise InputError(f"{card.name}: an ability names no keyword or trigger")


def _counted(batch: int) -> int:
    """The events that can be counted in that way."""
    return Event.GETS_COUNTERS if batch == Batch.FOR_EACH_COUNTER else _BATCHED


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
    if fault := node.fault():
        yield fault
    match node:
        case Card():
            yield from card_faults(node)
        case Ability():
            yield from ability_faults(node)
        case Script():
            most = node.high if node.choosing and node.choosing.repeats else len(node.modes)
            if not 0 <= node.low <= node.high <= most or node.high == 0:
                yield f"{node.low} to {node.high} of {len(node.modes)} modes cannot be chosen"
        case Mode():
            yield from mode_faults(node)
        case Target():
            yield from target_faults(node)
        case Cost():
            yield from cost_faults(node)
        case Spend():
            yield from spend_faults(node)
        case Trigger() | ThisTurn():
            if not node.event or node.event & ~_TRIGGERING:
                yield "a trigger waits for an event that nothing can trigger on"
            if isinstance(node, Trigger) and node.batch and node.event & ~_counted(node.batch):
                yield 'such events are not counted together, as "one or more" needs'
        case Effect():
            yield from effect_faults(node)
        case Change():
            yield from change_faults(node)
        case All(conditions=()):
            yield "a condition has no parts"
        case ManaSpent() if node.mana not in COLOR_WORDS.values():
            yield "the mana that was spent must be of one colour"
        case During(steps=0, whose=0):
            yield "a condition names no step and no turn"
        case Word():
            yield "a word is an option of a decision, and no part of a card"
