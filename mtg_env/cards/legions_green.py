"""Legions: the green cards."""

from mtg_env.language.words import (
    ANY_ONE_COLOR,
    CREATURE,
    IT,
    OTHER,
    PLAYER,
    PLUS_ONE,
    REACH,
    TAP,
    THIS,
    TOKEN,
    TRAMPLE,
    activated,
    amplify,
    controller_of,
    counters_on,
    create,
    creature,
    cycling,
    deals_combat_damage_to,
    enters,
    gain_life,
    gets,
    mana,
    may,
    number_of,
    subtype,
    taps_for,
    target,
    token,
    until_end_of_turn,
    when,
)

_ITS_COUNTERS = counters_on(THIS, PLUS_ONE)
_ELVES = number_of(subtype("Elf"))
_SLIVER = subtype("Sliver")

CARDS = (
    creature(
        "Brood Sliver", "{4}{G}", "Sliver", 3, 3,
        when(
            deals_combat_damage_to(PLAYER, source=_SLIVER),
            may(create(token(1, 1, "", "Sliver"), who=controller_of(IT)), who=controller_of(IT)),
        ),
    ),
    creature(
        "Canopy Crawler", "{3}{G}", "Beast", 2, 2,
        amplify(1),
        activated(TAP, until_end_of_turn(target(CREATURE), gets(_ITS_COUNTERS, _ITS_COUNTERS))),
    ),
    creature("Defiant Elf", "{G}", "Elf", 1, 1, TRAMPLE),
    creature("Enormous Baloth", "{6}{G}", "Beast", 7, 7),
    creature("Glowering Rogon", "{5}{G}", "Beast", 4, 4, amplify(1)),
    creature("Hundroog", "{6}{G}", "Beast", 4, 7, cycling("{3}")),
    creature("Needleshot Gourna", "{4}{G}{G}", "Beast", 3, 6, REACH),
    creature(
        "Stonewood Invoker", "{1}{G}", "Elf Mutant", 2, 2,
        activated(mana("{7}{G}"), until_end_of_turn(THIS, gets(5, 5))),
    ),
    creature(
        "Timberwatch Elf", "{2}{G}", "Elf", 1, 2,
        activated(TAP, until_end_of_turn(target(CREATURE), gets(_ELVES, _ELVES))),
    ),
    creature(
        "Totem Speaker", "{4}{G}", "Elf Druid", 3, 3,
        when(enters(subtype("Beast")), may(gain_life(3))),
    ),
    creature(
        "Wirewood Channeler", "{3}{G}", "Elf Druid", 2, 2,
        taps_for(ANY_ONE_COLOR, number_of(subtype("Elf"))),
    ),
    creature(
        "Wirewood Hivemaster", "{1}{G}", "Elf", 1, 1,
        when(enters(OTHER & ~TOKEN & subtype("Elf")), may(create(token(1, 1, "G", "Insect")))),
    ),
)  # fmt: skip
