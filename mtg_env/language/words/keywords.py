"""Keyword abilities. Those that the rules do not look up expand to general nodes (702)."""

from typing import Final

from mtg_env.language.nodes.abilities import (
    Ability,
    AdditionalCost,
    AlternativeCost,
    Keywords,
    Morph,
    PaidWith,
    Trigger,
)
from mtg_env.language.nodes.changes import Amplify, Devour
from mtg_env.language.nodes.costs import Cost, Spend, Verb
from mtg_env.language.nodes.effects import Cast
from mtg_env.language.nodes.queries import Amount, Filter, IsNewcomer
from mtg_env.language.terms import Event, Keyword, Zone
from mtg_env.language.words.abilities import (
    activated,
    from_opening_hand,
    static,
    when,
    when_you_cast_this,
)
from mtg_env.language.words.amounts import MINUS_ONE, PLUS_ONE, X, at_most, counters_on, exists
from mtg_env.language.words.cards import artifact_token, token
from mtg_env.language.words.changes import (
    CANT_BE_BLOCKED,
    EXILED_IF_IT_LEAVES,
    becomes,
    gains,
    gets,
)
from mtg_env.language.words.costs import DISCARD_THIS, discarding, mana, sacrificing, tapping
from mtg_env.language.words.effects import (
    add_counters,
    at_next,
    attach,
    choose,
    create,
    draw,
    exile,
    indefinitely,
    may,
    sacrifice,
    to_battlefield,
    to_graveyard,
    unless_paid,
    untap,
    until_end_of_combat,
    until_end_of_turn,
)
from mtg_env.language.words.rules import must_block
from mtg_env.language.words.spells import cascade_from, copy_spell
from mtg_env.language.words.things import (
    ARTIFACT,
    CREATURE,
    DEFENDING_PLAYER,
    IN_GRAVEYARD,
    IT,
    LAND,
    OTHER,
    SHARING_A_COLOR,
    THE_TARGET,
    THEM,
    THIS,
    YOU,
    YOURS,
    card_of,
    controlled_by,
    subtype,
    target,
)
from mtg_env.language.words.triggers import (
    ATTACKS,
    DIES,
    EACH_END_STEP,
    ENTERS,
    YOUR_UPKEEP,
    attacks_alone,
    blocks,
    casts,
)

FLYING: Final = Keywords(Keyword.FLYING)
REACH: Final = Keywords(Keyword.REACH)
FIRST_STRIKE: Final = Keywords(Keyword.FIRST_STRIKE)
DOUBLE_STRIKE: Final = Keywords(Keyword.DOUBLE_STRIKE)
TRAMPLE: Final = Keywords(Keyword.TRAMPLE)
DEATHTOUCH: Final = Keywords(Keyword.DEATHTOUCH)
LIFELINK: Final = Keywords(Keyword.LIFELINK)
VIGILANCE: Final = Keywords(Keyword.VIGILANCE)
HASTE: Final = Keywords(Keyword.HASTE)
MENACE: Final = Keywords(Keyword.MENACE)
DEFENDER: Final = Keywords(Keyword.DEFENDER)
FLASH: Final = Keywords(Keyword.FLASH)
HEXPROOF: Final = Keywords(Keyword.HEXPROOF)
SHROUD: Final = Keywords(Keyword.SHROUD)
INDESTRUCTIBLE: Final = Keywords(Keyword.INDESTRUCTIBLE)
INFECT: Final = Keywords(Keyword.INFECT)
WITHER: Final = Keywords(Keyword.WITHER)
FEAR: Final = Keywords(Keyword.FEAR)
INTIMIDATE: Final = Keywords(Keyword.INTIMIDATE)
SHADOW: Final = Keywords(Keyword.SHADOW)
HORSEMANSHIP: Final = Keywords(Keyword.HORSEMANSHIP)
PROTECTION_FROM_WHITE: Final = Keywords(Keyword.PROTECTION_FROM_WHITE)
PROTECTION_FROM_BLUE: Final = Keywords(Keyword.PROTECTION_FROM_BLUE)
PROTECTION_FROM_BLACK: Final = Keywords(Keyword.PROTECTION_FROM_BLACK)
PROTECTION_FROM_RED: Final = Keywords(Keyword.PROTECTION_FROM_RED)
PROTECTION_FROM_GREEN: Final = Keywords(Keyword.PROTECTION_FROM_GREEN)
PROTECTION_FROM_ARTIFACTS: Final = Keywords(Keyword.PROTECTION_FROM_ARTIFACTS)

SERVO: Final = artifact_token(1, 1, "Servo")

EXALTED: Final = when(
    attacks_alone(CREATURE & YOURS), until_end_of_turn(IT, gets(1, 1)), keyword="exalted"
)
PROWESS: Final = when(casts(YOU, ~CREATURE), until_end_of_turn(THIS, gets(1, 1)), keyword="prowess")
PERSIST: Final = when(
    DIES,
    to_battlefield(card_of(THIS), owners=True, counter=MINUS_ONE),
    only_if=at_most(0, counters_on(THIS, MINUS_ONE)),
    keyword="persist",
)
LIVING_WEAPON: Final = when(
    ENTERS,
    create(token(0, 0, "B", "Phyrexian Germ")),
    choose(THEM),  # a replacement effect can make several
    attach(THIS, THEM),
    keyword="living weapon",
)
PROVOKE: Final = when(
    ATTACKS,
    may(
        until_end_of_combat(target(CREATURE & controlled_by(DEFENDING_PLAYER)), must_block(THIS)),
        untap(THE_TARGET),
    ),
    keyword="provoke",
)
FLANKING: Final = (  # two abilities (702.25a)
    Keywords(Keyword.FLANKING),
    when(
        blocks(CREATURE & Filter(not_keywords=Keyword.FLANKING), THIS),
        until_end_of_turn(IT, gets(-1, -1)),
    ),
)
CASCADE: Final = when_you_cast_this(cascade_from(THIS), keyword="cascade")
CONSPIRE: Final = AdditionalCost(
    tapping(CREATURE & SHARING_A_COLOR, 2), "conspire", when_you_cast_this(copy_spell(THIS))
)
RETRACE: Final = AlternativeCost(
    discarding(1, LAND), "retrace", Zone.GRAVEYARD, plus_mana_cost=True
)
SWAMPWALK: Final = static(
    THIS,
    CANT_BE_BLOCKED,
    as_long_as=exists(subtype("Swamp") & controlled_by(DEFENDING_PLAYER)),
    keyword="swampwalk",
)
CONVOKE: Final = PaidWith(Spend(Verb.TAP, CREATURE), "convoke", colored=True)
IMPROVISE: Final = PaidWith(Spend(Verb.TAP, ARTIFACT), "improvise")
DELVE: Final = PaidWith(Spend(Verb.EXILE, IN_GRAVEYARD), "delve")
BEGINS_ON_THE_BATTLEFIELD: Final = from_opening_hand(to_battlefield(THIS))


def amplify(count: int) -> Ability:
    return static(THIS, Amplify(count), keyword=f"amplify {count}")


def buyback(cost: str) -> Ability:
    """`instant` and `sorcery` add the instruction that returns the card."""
    return AdditionalCost(mana(cost), "buyback")


def crew(power: int) -> Ability:
    return activated(
        Cost(spends=(Spend(Verb.CREW, OTHER & CREATURE, power),)),
        until_end_of_turn(THIS, becomes(ARTIFACT & CREATURE)),
        keyword=f"crew {power}",
    )


def cycling(cost: str) -> Ability:
    return activated(mana(cost) + DISCARD_THIS, draw(), zone=Zone.HAND, keyword="cycling")


def devour(count: int) -> Ability:
    return static(THIS, Devour(count), keyword=f"devour {count}")


def echo(cost: str | Cost) -> Ability:
    price = mana(cost) if isinstance(cost, str) else cost
    return when(YOUR_UPKEEP, unless_paid(price, sacrifice(THIS)), only_if=IsNewcomer())


def emerge(cost: str) -> Ability:
    return AlternativeCost(mana(cost) + sacrificing(CREATURE), "emerge", less_spent=True)


def equip(cost: str, *, x: Amount | None = None) -> Ability:
    effect = attach(THIS, target(CREATURE & YOURS))
    return activated(mana(cost), effect, sorcery=True, keyword="equip", x=x)


def fabricate(count: int) -> Ability:
    counters = add_counters(THIS, PLUS_ONE, count)
    effect = may(counters, otherwise=create(SERVO, count), possible=exists(THIS))
    return when(ENTERS, effect, keyword=f"fabricate {count}")


def flashback(cost: str) -> Ability:
    return AlternativeCost(mana(cost), "flashback", Zone.GRAVEYARD, exile=True)


def kicker(cost: str) -> Ability:
    return AdditionalCost(mana(cost), "kicker")


def madness(cost: str | Cost) -> tuple[Ability, Ability]:
    """Two abilities (702.35a). The first has the card exiled as it is discarded."""
    price = mana(cost) if isinstance(cost, str) else cost
    offer = Cast(card_of(THIS), free=False, keyword="madness")
    discarded = Trigger(Event.IS_DISCARDED, THIS)
    return (
        AlternativeCost(price, "madness", Zone.EXILE),
        when(discarded, offer, to_graveyard(card_of(THIS)), zone=Zone.HAND),
    )


def morph(cost: str) -> Ability:
    return Morph(mana(cost))


def megamorph(cost: str) -> Ability:
    return Morph(mana(cost), mega=True)


def reinforce(count: int | Amount, cost: str) -> Ability:
    """`count` is a number or `X`."""
    effect = add_counters(target(CREATURE), PLUS_ONE, count)
    return activated(
        mana(cost) + DISCARD_THIS,
        effect,
        zone=Zone.HAND,
        keyword=f"reinforce {'X' if count == X else count}",
    )


def unearth(cost: str) -> Ability:
    return activated(
        mana(cost),
        to_battlefield(THIS),
        indefinitely(THEM, gains(HASTE)),
        at_next(EACH_END_STEP, exile(THEM)),
        indefinitely(THEM, EXILED_IF_IT_LEAVES),
        sorcery=True,
        zone=Zone.GRAVEYARD,
        keyword="unearth",
    )
