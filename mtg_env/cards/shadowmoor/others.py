"""Morningtide, Shadowmoor and Eventide, apart from conspire, persist, retrace and wither."""

from mtg_env.language.words import (
    CREATURE,
    EACH_END_STEP,
    FIRST_STRIKE,
    FLYING,
    OTHER,
    PLUS_ONE,
    SPELL,
    THEM,
    THIS,
    TRAMPLE,
    YOURS,
    X,
    at_next,
    cost_less,
    create,
    creature,
    enters_tapped_unless_revealed,
    enters_with,
    exile,
    gets,
    has,
    instant,
    kindred,
    land,
    reinforce,
    sorcery,
    static,
    subtype,
    taps_for,
    target,
    to_battlefield,
    token,
    until_end_of_turn,
    with_counter,
)

CARDS = (
    creature(
        "Bramblewood Paragon", "{1}{G}", "Elf Warrior", 2, 2,
        static(OTHER & subtype("Warrior") & CREATURE & YOURS, enters_with(PLUS_ONE)),
        static(CREATURE & YOURS & with_counter(PLUS_ONE), has(TRAMPLE)),
    ),
    creature(
        "Brighthearth Banneret", "{1}{R}", "Elemental Warrior", 1, 1,
        static(subtype("Elemental", "Warrior") & SPELL & YOURS, cost_less(1)),
        reinforce(1, "{1}{R}"),
    ),
    creature(
        "Burrenton Bombardier", "{2}{W}", "Kithkin Soldier", 2, 2, FLYING, reinforce(2, "{2}{W}")
    ),
    instant(
        "Earthbrawn", "{1}{G}",
        until_end_of_turn(target(CREATURE), gets(3, 3)),
        reinforce(1, "{1}{G}"),
    ),
    kindred("Elf", sorcery(
        "Hunting Triad", "{3}{G}",
        create(token(1, 1, "G", "Elf Warrior"), 3),
        reinforce(3, "{3}{G}"),
    )),
    creature(
        "Mosquito Guard", "{W}", "Kithkin Soldier", 1, 1, FIRST_STRIKE, reinforce(1, "{1}{W}")
    ),
    land(
        "Rustic Clachan",
        static(THIS, enters_tapped_unless_revealed(subtype("Kithkin"))),
        taps_for("W"),
        reinforce(1, "{1}{W}"),
    ),
    instant(
        "Swell of Courage", "{3}{W}{W}",
        until_end_of_turn(CREATURE & YOURS, gets(2, 2)),
        reinforce(X, "{X}{W}{W}"),
    ),
    instant(
        "Turn to Mist", "{1}{W/U}",
        exile(target(CREATURE)),
        at_next(EACH_END_STEP, to_battlefield(THEM, owners=True)),
    ),
)  # fmt: skip
