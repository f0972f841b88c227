"""Words for what abilities trigger on. Those in capitals are about this object, or your turn."""

from typing import Final

from mtg_env.language.abilities import Trigger
from mtg_env.language.queries import Filter, Selector
from mtg_env.language.terms import Event
from mtg_env.language.words.things import PLAYER, SPELL, THIS, YOU

ENTERS: Final = Trigger(Event.ENTERS, THIS)
LEAVES: Final = Trigger(Event.LEAVES, THIS)
DIES: Final = Trigger(Event.DIES, THIS)
ATTACKS: Final = Trigger(Event.ATTACKS, THIS)
BLOCKS: Final = Trigger(Event.BLOCKS, THIS)
BECOMES_BLOCKED: Final = Trigger(Event.BECOMES_BLOCKED, THIS)
BECOMES_TAPPED: Final = Trigger(Event.BECOMES_TAPPED, THIS)
BECOMES_UNTAPPED: Final = Trigger(Event.BECOMES_UNTAPPED, THIS)
CREWS: Final = Trigger(Event.CREWS, THIS)
DEALS_COMBAT_DAMAGE: Final = Trigger(Event.DEALS_COMBAT_DAMAGE, THIS)
IS_DEALT_DAMAGE: Final = Trigger(Event.IS_DEALT_DAMAGE, THIS)

YOUR_UPKEEP: Final = Trigger(Event.UPKEEP_BEGINS, YOU)
YOUR_DRAW_STEP: Final = Trigger(Event.DRAW_STEP_BEGINS, YOU)
YOUR_COMBAT: Final = Trigger(Event.COMBAT_BEGINS, YOU)
YOUR_END_STEP: Final = Trigger(Event.END_STEP_BEGINS, YOU)
EACH_END_STEP: Final = Trigger(Event.END_STEP_BEGINS, PLAYER)


def upkeep_of(player: Selector) -> Trigger:
    return Trigger(Event.UPKEEP_BEGINS, player)


def enters(subject: Selector) -> Trigger:
    return Trigger(Event.ENTERS, subject)


def leaves(subject: Selector) -> Trigger:
    return Trigger(Event.LEAVES, subject)


def dies(subject: Selector) -> Trigger:
    return Trigger(Event.DIES, subject)


def attacks_alone(subject: Selector) -> Trigger:
    return Trigger(Event.ATTACKS_ALONE, subject)


def casts(player: Selector, spell: Filter = SPELL) -> Trigger:
    """The spell is `IT` and the player `THAT`."""
    return Trigger(Event.IS_CAST, SPELL & spell, player)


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
