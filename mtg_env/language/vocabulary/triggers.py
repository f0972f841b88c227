"""Words for what abilities trigger on. Those in capitals are about this object, or your turn."""

from dataclasses import replace
from typing import Final

from mtg_env.language.nodes.abilities import Effect, Trigger
from mtg_env.language.nodes.effects import AddCounters, If, Sequence
from mtg_env.language.nodes.queries import Condition, Filter, HasTrait, Selector, Trait
from mtg_env.language.terms import PLUS_ONE, Event
from mtg_env.language.vocabulary.amounts import all_of, as_amount, at_most, exists, number_of
from mtg_env.language.vocabulary.things import (
    ANY_OBJECT,
    IN_GRAVEYARD,
    PLAYER,
    SPELL,
    SPELL_OR_ABILITY,
    THIS,
    YOU,
    is_among,
    this_turn,
)

ENTERS: Final = Trigger(Event.ENTERS, THIS)
LEAVES: Final = Trigger(Event.LEAVES, THIS)
DIES: Final = Trigger(Event.DIES, THIS)
ATTACKS: Final = Trigger(Event.ATTACKS, THIS)
BLOCKS: Final = Trigger(Event.BLOCKS, THIS)
BECOMES_BLOCKED: Final = Trigger(Event.BECOMES_BLOCKED, THIS)
BECOMES_TAPPED: Final = Trigger(Event.BECOMES_TAPPED, THIS)
BECOMES_UNTAPPED: Final = Trigger(Event.BECOMES_UNTAPPED, THIS)
CREWS: Final = Trigger(Event.CREWS, THIS)
TRANSFORMS: Final = Trigger(Event.TRANSFORMS, THIS)
DEALS_COMBAT_DAMAGE: Final = Trigger(Event.DEALS_COMBAT_DAMAGE, THIS)
IS_DEALT_DAMAGE: Final = Trigger(Event.IS_DEALT_DAMAGE, THIS)

YOUR_UPKEEP: Final = Trigger(Event.UPKEEP_BEGINS, YOU)
YOUR_DRAW_STEP: Final = Trigger(Event.DRAW_STEP_BEGINS, YOU)
YOUR_FIRST_MAIN_PHASE: Final = Trigger(Event.FIRST_MAIN_PHASE_BEGINS, YOU)
YOUR_COMBAT: Final = Trigger(Event.COMBAT_BEGINS, YOU)
YOUR_END_STEP: Final = Trigger(Event.END_STEP_BEGINS, YOU)
EACH_UPKEEP: Final = Trigger(Event.UPKEEP_BEGINS, PLAYER)
EACH_DRAW_STEP: Final = Trigger(Event.DRAW_STEP_BEGINS, PLAYER)
EACH_COMBAT: Final = Trigger(Event.COMBAT_BEGINS, PLAYER)
END_OF_COMBAT: Final = Trigger(Event.END_OF_COMBAT_BEGINS, PLAYER)
EACH_END_STEP: Final = Trigger(Event.END_STEP_BEGINS, PLAYER)


def upkeep_of(player: Selector) -> Trigger:
    return Trigger(Event.UPKEEP_BEGINS, player)


def enters(subject: Selector) -> Trigger:
    return Trigger(Event.ENTERS, subject)


def enters_from_graveyard(subject: Selector) -> Trigger:
    return Trigger(Event.ENTERS, subject, IN_GRAVEYARD)


def leaves(subject: Selector) -> Trigger:
    return Trigger(Event.LEAVES, subject)


def dies(subject: Selector) -> Trigger:
    return Trigger(Event.DIES, subject)


def attacks(subject: Selector) -> Trigger:
    return Trigger(Event.ATTACKS, subject)


def blocks(blocker: Selector, attacker: Selector | None = None) -> Trigger:
    """The blocker is `IT` and the attacker `THAT`."""
    return Trigger(Event.BLOCKS, blocker, attacker)


def becomes_blocked(subject: Selector) -> Trigger:
    return Trigger(Event.BECOMES_BLOCKED, subject)


def attacks_alone(subject: Selector) -> Trigger:
    return Trigger(Event.ATTACKS_ALONE, subject)


def casts(player: Selector, spell: Filter = SPELL) -> Trigger:
    """The spell is `IT` and the player `THAT`."""
    return Trigger(Event.IS_CAST, SPELL & spell, player)


def provided(trigger: Trigger, condition: Condition) -> Trigger:
    """The event, only where the condition holds as it happens: not an intervening "if"."""
    both = condition if trigger.condition is None else all_of(trigger.condition, condition)
    return replace(trigger, condition=both)


def first_each_turn(trigger: Trigger) -> Trigger:
    return provided(trigger, at_most(1, number_of(this_turn(trigger))))


def cycles(player: Selector) -> Trigger:
    """The card is `IT` and the player `THAT`."""
    return Trigger(Event.IS_CYCLED, ANY_OBJECT, player)


def discards(player: Selector) -> Trigger:
    """The card is `IT` and the player `THAT`."""
    return Trigger(Event.IS_DISCARDED, ANY_OBJECT, player)


def loses_life(player: Selector) -> Trigger:
    return Trigger(Event.LOSES_LIFE, player)


def gains_life(player: Selector) -> Trigger:
    return Trigger(Event.GAINS_LIFE, player)


def becomes_target(subject: Selector, of: Filter = SPELL_OR_ABILITY) -> Trigger:
    """The spell or ability is `THAT`."""
    return Trigger(Event.BECOMES_TARGET, subject, of)


def draws(player: Selector) -> Trigger:
    return Trigger(Event.DRAWS, player)


def attacks_unblocked(subject: Selector) -> Trigger:
    return Trigger(Event.IS_UNBLOCKED, subject)


def shuffles(player: Selector) -> Trigger:
    return Trigger(Event.SHUFFLES, player)


def tapped_for_mana(permanent: Selector, by: Selector) -> Trigger:
    """The permanent is `IT` and the player `THAT`."""
    return Trigger(Event.IS_TAPPED_FOR_MANA, permanent, by)


def deals_damage(source: Selector) -> Trigger:
    return Trigger(Event.DEALS_DAMAGE, source)


def deals_damage_to(recipient: Selector, source: Selector = THIS) -> Trigger:
    """The source is `IT` and the recipient `THAT`."""
    return Trigger(Event.DEALS_DAMAGE_TO, source, recipient)


def deals_combat_damage_to(recipient: Selector, source: Selector = THIS) -> Trigger:
    """The source is `IT` and the recipient `THAT`."""
    return Trigger(Event.DEALS_COMBAT_DAMAGE_TO, source, recipient)


def gets_counters(subject: Selector, kind: str) -> Trigger:
    return Trigger(Event.GETS_COUNTERS, subject, counter=kind)


def loses_a_counter(subject: Selector, kind: str) -> Trigger:
    return Trigger(Event.LOSES_A_COUNTER, subject, counter=kind)


def growing(then: Effect) -> Effect:
    """Puts a +1/+1 counter on this, and only if one could be put on it, follows `then`."""
    takes_one = Filter(tests=(HasTrait(Trait.TAKES_PLUS_ONE),)) & is_among(THIS)
    return If(exists(takes_one), Sequence((AddCounters(THIS, PLUS_ONE, as_amount(1)), then)))
