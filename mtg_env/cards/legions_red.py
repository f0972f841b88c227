"""Legions: the red cards."""

from mtg_env.language.words import (
    ANY_TARGET,
    CANT_BLOCK,
    CREATURE,
    DIES,
    DOUBLE_STRIKE,
    FIRST_STRIKE,
    FLYING,
    HASTE,
    IT,
    LAND,
    LEAVES,
    OPPONENT,
    OTHER,
    PERMANENT_CARD,
    PLANESWALKER,
    PLAYER,
    PLUS_ONE,
    SACRIFICE_THIS,
    TAP,
    THEM,
    THIS,
    TRAMPLE,
    YOU,
    X,
    activated,
    amplify,
    at,
    at_most,
    counters_on,
    creature,
    cycling,
    deal,
    dies,
    gains,
    gets,
    hand_size_of,
    has,
    if_,
    is_a,
    mana,
    may_pay,
    number_of,
    reveal,
    sacrifices,
    sacrificing,
    static,
    subtype,
    target,
    to_battlefield,
    to_graveyard,
    top_cards,
    until_end_of_turn,
    upkeep_of,
    when,
    you_control,
)

_ITS_COUNTERS = counters_on(THIS, PLUS_ONE)
_SLIVER = subtype("Sliver")

CARDS = (
    creature("Blade Sliver", "{2}{R}", "Sliver", 2, 2, static(_SLIVER & CREATURE, gets(1, 0))),
    creature(
        "Clickslither", "{1}{R}{R}{R}", "Insect", 3, 3,
        HASTE,
        activated(
            sacrificing(subtype("Goblin")), until_end_of_turn(THIS, gets(2, 2), gains(TRAMPLE))
        ),
    ),
    creature(
        "Flamewave Invoker", "{2}{R}", "Goblin Mutant", 2, 2,
        activated(mana("{7}{R}"), deal(5, target(PLAYER | PLANESWALKER))),
    ),
    creature(
        "Frenetic Raptor", "{5}{R}", "Dinosaur Beast", 6, 6,
        static(subtype("Beast"), CANT_BLOCK),
    ),
    creature(
        "Goblin Dynamo", "{5}{R}{R}", "Goblin Mutant", 4, 4,
        activated(TAP, deal(1, ANY_TARGET)),
        activated(mana("{X}{R}") + TAP + SACRIFICE_THIS, deal(X, ANY_TARGET)),
    ),
    creature("Goblin Firebug", "{1}{R}", "Goblin", 2, 2, when(LEAVES, sacrifices(YOU, LAND))),
    creature(
        "Goblin Lookout", "{1}{R}", "Goblin", 1, 2,
        activated(
            TAP + sacrificing(subtype("Goblin")),
            until_end_of_turn(subtype("Goblin") & CREATURE, gets(2, 0)),
        ),
    ),
    creature(
        "Kilnmouth Dragon", "{5}{R}{R}", "Dragon", 5, 5,
        amplify(3),
        FLYING,
        activated(TAP, deal(_ITS_COUNTERS, ANY_TARGET)),
    ),
    creature(
        "Lavaborn Muse", "{3}{R}", "Spirit", 3, 3,
        at(upkeep_of(OPPONENT), deal(3, IT), only_if=at_most(2, hand_size_of(IT))),
    ),
    creature("Macetail Hystrodon", "{6}{R}", "Beast", 4, 4, FIRST_STRIKE, HASTE, cycling("{3}")),
    creature(
        "Magma Sliver", "{3}{R}", "Sliver", 3, 3,
        static(_SLIVER, has(activated(
            TAP, until_end_of_turn(target(_SLIVER & CREATURE), gets(number_of(_SLIVER), 0))
        ))),
    ),
    creature("Ridgetop Raptor", "{3}{R}", "Dinosaur Beast", 2, 1, DOUBLE_STRIKE),
    creature(
        "Skirk Drill Sergeant", "{1}{R}", "Goblin", 2, 1,
        when((DIES, dies(OTHER & subtype("Goblin"))), may_pay(
            mana("{2}{R}"),
            reveal(top_cards(1)),
            if_(
                is_a(THEM, subtype("Goblin") & PERMANENT_CARD),
                to_battlefield(THEM),
                otherwise=to_graveyard(THEM),
            ),
        )),
    ),
    creature(
        "Skirk Outrider", "{3}{R}", "Goblin", 2, 2,
        static(THIS, gets(2, 2), has(TRAMPLE), as_long_as=you_control(subtype("Beast"))),
    ),
)  # fmt: skip
