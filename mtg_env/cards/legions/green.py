"""Legions: the green cards."""

from mtg_env.language.words import (
    ANY_ONE_COLOR,
    ARTIFACT,
    AS_THOUGH_FLASH,
    CANT_BE_COUNTERED,
    CHOSEN,
    CREATURE,
    DIES,
    ENCHANTMENT,
    ENTERS,
    FACE_DOWN,
    FLASH,
    IN_YOUR_GRAVEYARD,
    IT,
    ONE_BLOCKER_AT_MOST,
    OPPONENTS,
    OTHER,
    PLAYER,
    PLUS_ONE,
    PROVOKE,
    REACH,
    SPELL,
    TAP,
    THIS,
    TOKEN,
    TRAMPLE,
    UNCOUNTERABLE,
    UNTAPS_WITH_OTHERS,
    YOU,
    YOUR_UPKEEP,
    YOURS,
    activated,
    amplify,
    at,
    becomes_blocked,
    blockers_of,
    choose_creature_type,
    controller_of,
    counters_on,
    create,
    creature,
    cycling,
    deals_combat_damage_to,
    destroy,
    dies,
    enters,
    exists,
    gain_life,
    gains,
    gets,
    mana,
    may,
    morph,
    not_,
    number_of,
    owned_by,
    sacrifice,
    shuffle_in,
    static,
    subtype,
    taps_for,
    target,
    this_turn,
    times,
    token,
    unless_paid,
    until_end_of_turn,
    when,
    when_turned_face_up,
    when_you_cycle_this,
)

_ITS_COUNTERS = counters_on(THIS, PLUS_ONE)
_ELVES = number_of(subtype("Elf"))
_SLIVER = subtype("Sliver")
_BLOCKERS = number_of(blockers_of(IT))
_TWICE_THE_FACE_DOWN = times(2, number_of(FACE_DOWN & CREATURE))

CARDS = (
    creature(
        "Berserk Murlodont", "{4}{G}", "Beast", 3, 3,
        when(becomes_blocked(subtype("Beast")), until_end_of_turn(IT, gets(_BLOCKERS, _BLOCKERS))),
    ),
    creature("Branchsnap Lorian", "{1}{G}{G}", "Beast", 4, 1, TRAMPLE, morph("{G}")),
    creature("Brontotherium", "{4}{G}{G}", "Beast", 5, 3, TRAMPLE, PROVOKE),
    creature(
        "Brood Sliver", "{4}{G}", "Sliver", 3, 3,
        when(
            deals_combat_damage_to(PLAYER, source=_SLIVER),
            may(create(token(1, 1, "", "Sliver"), who=controller_of(IT)), who=controller_of(IT)),
        ),
    ),
    creature(
        "Caller of the Claw", "{2}{G}", "Elf", 2, 2,
        FLASH,
        when(ENTERS, create(
            token(2, 2, "G", "Bear"), number_of(this_turn(dies(~TOKEN & CREATURE & owned_by(YOU))))
        )),
    ),
    creature(
        "Canopy Crawler", "{3}{G}", "Beast", 2, 2,
        amplify(1),
        activated(TAP, until_end_of_turn(target(CREATURE), gets(_ITS_COUNTERS, _ITS_COUNTERS))),
    ),
    creature("Defiant Elf", "{G}", "Elf", 1, 1, TRAMPLE),
    creature(
        "Elvish Soultiller", "{3}{G}{G}", "Elf Mutant", 5, 4,
        when(DIES, choose_creature_type(), shuffle_in(CREATURE & CHOSEN & IN_YOUR_GRAVEYARD)),
    ),
    creature("Enormous Baloth", "{6}{G}", "Beast", 7, 7),
    creature("Feral Throwback", "{4}{G}{G}", "Beast", 3, 3, amplify(2), PROVOKE),
    creature(
        "Gempalm Strider", "{1}{G}", "Elf", 2, 2,
        cycling("{2}{G}{G}"),
        when_you_cycle_this(until_end_of_turn(subtype("Elf") & CREATURE, gets(2, 2))),
    ),
    creature("Glowering Rogon", "{5}{G}", "Beast", 4, 4, amplify(1)),
    creature("Hundroog", "{6}{G}", "Beast", 4, 7, cycling("{3}")),
    creature(
        "Krosan Cloudscraper", "{7}{G}{G}{G}", "Beast Mutant", 13, 13,
        at(YOUR_UPKEEP, unless_paid(mana("{G}{G}"), sacrifice(THIS))),
        morph("{7}{G}{G}"),
    ),
    creature(
        "Krosan Vorine", "{3}{G}", "Cat Beast", 3, 2, PROVOKE, static(THIS, ONE_BLOCKER_AT_MOST)
    ),
    creature(
        "Nantuko Vigilante", "{3}{G}", "Insect Druid Mutant", 3, 2,
        morph("{1}{G}"),
        when_turned_face_up(destroy(target(ARTIFACT | ENCHANTMENT))),
    ),
    creature("Needleshot Gourna", "{4}{G}{G}", "Beast", 3, 6, REACH),
    creature(
        "Patron of the Wild", "{G}", "Elf", 1, 1,
        morph("{2}{G}"),
        when_turned_face_up(until_end_of_turn(target(CREATURE), gets(3, 3))),
    ),
    creature(
        "Primal Whisperer", "{4}{G}", "Elf Soldier", 2, 2,
        static(THIS, gets(_TWICE_THE_FACE_DOWN, _TWICE_THE_FACE_DOWN)),
        morph("{3}{G}"),
    ),
    creature(
        "Quick Sliver", "{1}{G}", "Sliver", 1, 1, FLASH, static(_SLIVER & SPELL, AS_THOUGH_FLASH)
    ),
    creature(
        "Root Sliver", "{3}{G}", "Sliver", 2, 2,
        UNCOUNTERABLE,
        static(_SLIVER & SPELL, CANT_BE_COUNTERED),
    ),
    creature("Seedborn Muse", "{3}{G}{G}", "Spirit", 2, 4, static(YOURS, UNTAPS_WITH_OTHERS)),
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
        "Tribal Forcemage", "{1}{G}", "Elf Wizard", 1, 1,
        morph("{1}{G}"),
        when_turned_face_up(
            choose_creature_type(), until_end_of_turn(CREATURE & CHOSEN, gets(2, 2), gains(TRAMPLE))
        ),
    ),
    creature(
        "Vexing Beetle", "{4}{G}", "Insect", 3, 3,
        UNCOUNTERABLE,
        static(THIS, gets(3, 3), as_long_as=not_(exists(CREATURE & OPPONENTS))),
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
