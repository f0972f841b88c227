"""Legions: the white cards."""

from mtg_env.language.words import (
    ANY_TARGET,
    ATTACKING,
    BLOCKING,
    CREATURE,
    DEFENDER,
    DIES,
    DOESNT_UNTAP,
    EACH_END_STEP,
    EXILE_THIS,
    FIRST_STRIKE,
    FLYING,
    IN_YOUR_GRAVEYARD,
    IS_DEALT_DAMAGE,
    IT,
    OTHER,
    PERMANENT_CARD,
    PLUS_ONE,
    PROTECTION_FROM_BLACK,
    SPELL,
    TAP,
    THAT_MUCH,
    THEM,
    THIS,
    VIGILANCE,
    activated,
    amplify,
    at_next,
    card_of,
    controller_of,
    cost_more,
    counters_on,
    creature,
    deal,
    deals_damage,
    enters,
    exile,
    gain_life,
    gets,
    has,
    mana,
    prevent_next,
    static,
    subtype,
    tap,
    target,
    to_battlefield,
    untap,
    until_end_of_turn,
    up_to,
    when,
    with_mana_value,
    you_control,
)

_ITS_COUNTERS = counters_on(THIS, PLUS_ONE)
_SLIVER = subtype("Sliver")

CARDS = (
    creature(
        "Akroma's Devoted", "{3}{W}", "Human Cleric", 2, 4,
        static(subtype("Cleric") & CREATURE, has(VIGILANCE)),
    ),
    creature(
        "Aven Redeemer", "{3}{W}", "Bird Cleric", 2, 2,
        FLYING,
        activated(TAP, until_end_of_turn(ANY_TARGET, prevent_next(2))),
    ),
    creature("Aven Warhawk", "{4}{W}", "Bird Soldier", 2, 2, amplify(1), FLYING),
    creature(
        "Celestial Gatekeeper", "{3}{W}{W}", "Bird Cleric", 2, 2,
        FLYING,
        when(DIES, exile(card_of(THIS)), to_battlefield(
            up_to(2, subtype("Bird", "Cleric") & PERMANENT_CARD & IN_YOUR_GRAVEYARD)
        )),
    ),
    creature(
        "Cloudreach Cavalry", "{1}{W}", "Human Soldier", 1, 1,
        static(THIS, gets(2, 2), has(FLYING), as_long_as=you_control(subtype("Bird"))),
    ),
    creature(
        "Daru Stinger", "{3}{W}", "Soldier", 1, 1,
        amplify(1),
        activated(TAP, deal(_ITS_COUNTERS, target((ATTACKING | BLOCKING) & CREATURE))),
    ),
    creature(
        "Essence Sliver", "{3}{W}", "Sliver", 3, 3,
        when(deals_damage(subtype("Sliver")), gain_life(THAT_MUCH, who=controller_of(IT))),
    ),
    creature("Glowrider", "{2}{W}", "Human Cleric", 2, 1, static(~CREATURE & SPELL, cost_more(1))),
    creature(
        "Planar Guide", "{W}", "Human Cleric", 1, 1,
        activated(
            mana("{3}{W}") + EXILE_THIS,
            exile(CREATURE),
            at_next(EACH_END_STEP, to_battlefield(THEM, owners=True)),
        ),
    ),
    creature("Plated Sliver", "{W}", "Sliver", 1, 1, static(_SLIVER & CREATURE, gets(0, 1))),
    creature(
        "Starlight Invoker", "{1}{W}", "Human Cleric Mutant", 1, 3,
        activated(mana("{7}{W}"), gain_life(5)),
    ),
    creature(
        "Sunstrike Legionnaire", "{1}{W}", "Human Soldier", 1, 2,
        static(THIS, DOESNT_UNTAP),
        when(enters(OTHER & CREATURE), untap(THIS)),
        activated(TAP, tap(target(CREATURE & with_mana_value(most=3)))),
    ),
    creature(
        "Wall of Hope", "{W}", "Wall", 0, 3, DEFENDER, when(IS_DEALT_DAMAGE, gain_life(THAT_MUCH))
    ),
    creature("White Knight", "{W}{W}", "Human Knight", 2, 2, FIRST_STRIKE, PROTECTION_FROM_BLACK),
)  # fmt: skip
