"""Words that make abilities out of costs, triggers, effects and changes."""

from dataclasses import replace
from typing import Final

from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    AdditionalCost,
    CastOnly,
    Change,
    Devoid,
    Discount,
    Effect,
    EntersIfDiscarded,
    EveryCreatureType,
    ManaAbility,
    Mode,
    OpeningHand,
    Script,
    SpendOnly,
    Static,
    Trigger,
    Triggered,
    Uncounterable,
)
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.costs import Cost, mana_mask
from mtg_env.language.nodes.effects import Sequence
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Selector, Target
from mtg_env.language.terms import LOYALTY, Event, Zone
from mtg_env.language.vocabulary.amounts import as_amount
from mtg_env.language.vocabulary.costs import TAP
from mtg_env.language.vocabulary.things import THIS

ANY_ONE_COLOR: Final = "WUBRG"
FROM_HAND: Final = Zone.HAND
FROM_GRAVEYARD: Final = Zone.GRAVEYARD

UNCOUNTERABLE: Final = Uncounterable()
DEVOID: Final = Devoid()
ENTERS_IF_DISCARDED: Final = EntersIfDiscarded()
EVERY_CREATURE_TYPE: Final = EveryCreatureType()


def do(*effects: Effect) -> Effect:
    """The effects in order, as one."""
    steps: list[Effect] = []
    for effect in effects:
        steps.extend(effect.effects if isinstance(effect, Sequence) else (effect,))
    if not steps:
        raise ValueError("a spell or ability needs at least one effect")
    return steps[0] if len(steps) == 1 else Sequence(tuple(steps))


def _mode(effect: Effect) -> Mode:
    """Numbers the targets in reading order. Those of an inner ability are that ability's own."""
    if not any(isinstance(node, Target) for node in walk(effect, skip=Ability)):
        return Mode(effect)
    targets: list[Target] = []

    def number(node: Node) -> Node:
        if not isinstance(node, Target):
            return node
        targets.append(replace(node, slot=len(targets)))
        return targets[-1]

    numbered = rewrite(effect, number, skip=Ability)
    return Mode(numbered, tuple(targets))


def script(*body: Effect | Script) -> Script:
    """The script of some effects in order. A modal script stands alone, and is kept."""
    if len(body) == 1 and isinstance(body[0], Script):
        return body[0]
    effects = [part for part in body if isinstance(part, Effect)]
    if len(effects) != len(body):
        raise ValueError("modes cannot be mixed with other effects")
    return Script((_mode(do(*effects)),))


def choose_one(*modes: Effect) -> Script:
    return Script(tuple(_mode(effect) for effect in modes))


def choose_two(*modes: Effect) -> Script:
    return Script(tuple(_mode(effect) for effect in modes), 2, 2)


def choose_one_or_both(first: Effect, second: Effect) -> Script:
    return Script((_mode(first), _mode(second)), high=2)


def when(
    triggers: Trigger | tuple[Trigger, ...],
    *body: Effect | Script,
    only_if: Condition | None = None,
    zone: int = Zone.BATTLEFIELD,
    keyword: str = "",
) -> Triggered:
    """A triggered ability. `only_if` is an intervening "if"."""
    several = triggers if isinstance(triggers, tuple) else (triggers,)
    return Triggered(several, script(*body), only_if, zone, keyword)


at: Final = when


def when_you_cast_this(*body: Effect | Script, keyword: str = "") -> Triggered:
    return when(Trigger(Event.IS_CAST, THIS), *body, zone=Zone.STACK, keyword=keyword)


def when_you_cycle_this(*body: Effect | Script) -> Triggered:
    return when(Trigger(Event.IS_CYCLED, THIS), *body, zone=Zone.HAND)


def when_turned_face_up(*body: Effect | Script) -> Triggered:
    """`X` is that of the morph cost."""
    return when(Trigger(Event.IS_TURNED_FACE_UP, THIS), *body)


def from_opening_hand(*effects: Effect) -> Ability:
    """You may reveal this before the game begins. If you do, the effects are followed."""
    return OpeningHand(do(*effects))


def activated(
    cost: Cost,
    *body: Effect | Script,
    sorcery: bool = False,
    only_if: Condition | None = None,
    zone: int = Zone.BATTLEFIELD,
    keyword: str = "",
    once_each_turn: bool = False,
    x: Amount | None = None,
) -> Activated:
    """`x` is what the {X} in the cost is, where its controller does not choose it."""
    return Activated(cost, script(*body), sorcery, only_if, zone, keyword, once_each_turn, x)


def loyalty(change: int, *body: Effect | Script) -> Activated:
    return activated(Cost(counter=LOYALTY, counters=change), *body)


def taps_for(
    letters: str,
    amount: int | Amount = 1,
    *,
    cost: Cost = TAP,
    then: Effect | None = None,
    mixed: bool = False,
    zone: int = Zone.BATTLEFIELD,
) -> ManaAbility:
    """A mana ability that adds mana of one of the types in `letters`: "RW" is {R} or {W}.

    If `mixed`, it adds any combination of them.
    """
    return ManaAbility(cost, mana_mask(letters), as_amount(amount), then, mixed, zone)


def static(
    affected: Selector, *changes: Change, as_long_as: Condition | None = None, keyword: str = ""
) -> Static:
    return Static(affected, changes, as_long_as, keyword)


def additional_cost(cost: Cost) -> AdditionalCost:
    return AdditionalCost(cost)


def discount(amount: Amount) -> Discount:
    return Discount(amount)


def spend_only_mana_from(sources: Filter) -> SpendOnly:
    return SpendOnly(sources.types)


def cast_only(condition: Condition) -> CastOnly:
    return CastOnly(condition)
