"""Legions: the red cards."""

from mtg_env.language.nodes.queries import Filter, Stat, WithStat
from mtg_env.language.words import (
    ANY_TARGET,
    CANT_BLOCK,
    CREATURE,
    DIES,
    DOUBLE_STRIKE,
    EACH_END_STEP,
    ENTERS,
    FACE_DOWN,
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
    PROVOKE,
    SACRIFICE_THIS,
    TAP,
    THE_TARGET,
    THEM,
    THIS,
    TRAMPLE,
    YOU,
    YOURS,
    X,
    activated,
    amplify,
    at,
    at_most,
    at_next,
    blocks_only,
    cant_attack_players,
    controlled_by,
    counters_on,
    create,
    creature,
    cycling,
    deal,
    destroy,
    dies,
    enters,
    flip_coins,
    gains,
    gets,
    hand_size_of,
    has,
    if_,
    is_a,
    mana,
    may,
    may_pay,
    morph,
    number_of,
    plus,
    reveal,
    sacrifice,
    sacrifices,
    sacrificing,
    search,
    skip_turn,
    static,
    subtype,
    taps_for,
    target,
    to_battlefield,
    to_graveyard,
    to_hand,
    token,
    top_cards,
    turn_face_up,
    until_end_of_turn,
    upkeep_of,
    when,
    when_turned_face_up,
    when_you_cycle_this,
    you_control,
)

_ITS_COUNTERS = counters_on(THIS, PLUS_ONE)
_SLIVER = subtype("Sliver")
_YOUR_CREATURES = number_of(CREATURE & YOURS)
_NOT_OUTNUMBERED = Filter(tests=(WithStat(Stat.CREATURES, least=_YOUR_CREATURES),))
_OUTNUMBERED = Filter(tests=(WithStat(Stat.CREATURES, most=plus(_YOUR_CREATURES, -1)),))

CARDS = (
    creature("Blade Sliver", "{2}{R}", "Sliver", 2, 2, static(_SLIVER & CREATURE, gets(1, 0))),
    creature(
        "Bloodstoke Howler", "{5}{R}", "Beast", 3, 4,
        morph("{6}{R}"),
        when_turned_face_up(until_end_of_turn(subtype("Beast") & CREATURE & YOURS, gets(3, 0))),
    ),
    creature(
        "Clickslither", "{1}{R}{R}{R}", "Insect", 3, 3,
        HASTE,
        activated(
            sacrificing(subtype("Goblin")), until_end_of_turn(THIS, gets(2, 2), gains(TRAMPLE))
        ),
    ),
    creature("Crested Craghorn", "{4}{R}", "Goat Beast", 4, 1, HASTE, PROVOKE),
    creature(
        "Flamewave Invoker", "{2}{R}", "Goblin Mutant", 2, 2,
        activated(mana("{7}{R}"), deal(5, target(PLAYER | PLANESWALKER))),
    ),
    creature(
        "Frenetic Raptor", "{5}{R}", "Dinosaur Beast", 6, 6,
        static(subtype("Beast"), CANT_BLOCK),
    ),
    creature(
        "Gempalm Incinerator", "{2}{R}", "Goblin", 2, 1,
        cycling("{1}{R}"),
        when_you_cycle_this(may(deal(number_of(subtype("Goblin")), target(CREATURE)))),
    ),
    creature(
        "Goblin Assassin", "{3}{R}{R}", "Goblin Assassin", 2, 2,
        when(
            (ENTERS, enters(OTHER & subtype("Goblin"))),
            flip_coins(PLAYER),
            sacrifices(THEM, CREATURE),
        ),
    ),
    creature(
        "Goblin Clearcutter", "{3}{R}", "Goblin", 3, 3,
        taps_for("RG", 3, cost=TAP + sacrificing(subtype("Forest")), mixed=True),
    ),
    creature(
        "Goblin Dynamo", "{5}{R}{R}", "Goblin Mutant", 4, 4,
        activated(TAP, deal(1, ANY_TARGET)),
        activated(mana("{X}{R}") + TAP + SACRIFICE_THIS, deal(X, ANY_TARGET)),
    ),
    creature("Goblin Firebug", "{1}{R}", "Goblin", 2, 2, when(LEAVES, sacrifices(YOU, LAND))),
    creature(
        "Goblin Goon", "{3}{R}", "Goblin Mutant", 6, 6,
        static(THIS, cant_attack_players(PLAYER & _NOT_OUTNUMBERED)),
        static(THIS, blocks_only(CREATURE & controlled_by(PLAYER & _OUTNUMBERED))),
    ),
    creature("Goblin Grappler", "{R}", "Goblin", 1, 1, PROVOKE),
    creature(
        "Goblin Lookout", "{1}{R}", "Goblin", 1, 2,
        activated(
            TAP + sacrificing(subtype("Goblin")),
            until_end_of_turn(subtype("Goblin") & CREATURE, gets(2, 0)),
        ),
    ),
    creature("Hunter Sliver", "{1}{R}", "Sliver", 1, 1, static(_SLIVER & CREATURE, has(PROVOKE))),
    creature(
        "Imperial Hellkite", "{5}{R}{R}", "Dragon", 6, 6,
        FLYING,
        morph("{6}{R}{R}"),
        when_turned_face_up(search(subtype("Dragon"), to_hand(THEM), reveal=True, optional=True)),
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
        "Rockshard Elemental", "{5}{R}{R}", "Elemental", 4, 3, DOUBLE_STRIKE, morph("{4}{R}{R}")
    ),
    creature(
        "Shaleskin Plower", "{3}{R}", "Beast", 3, 2,
        morph("{4}{R}"),
        when_turned_face_up(destroy(target(LAND))),
    ),
    creature(
        "Skirk Alarmist", "{1}{R}", "Human Wizard", 1, 2,
        HASTE,
        activated(
            TAP,
            turn_face_up(target(FACE_DOWN & CREATURE & YOURS)),
            at_next(EACH_END_STEP, sacrifice(THEM), about=THE_TARGET),
        ),
    ),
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
        "Skirk Marauder", "{1}{R}", "Goblin", 2, 1,
        morph("{2}{R}"),
        when_turned_face_up(deal(2, ANY_TARGET)),
    ),
    creature(
        "Skirk Outrider", "{3}{R}", "Goblin", 2, 2,
        static(THIS, gets(2, 2), has(TRAMPLE), as_long_as=you_control(subtype("Beast"))),
    ),
    creature(
        "Unstable Hulk", "{1}{R}{R}", "Goblin Mutant", 2, 2,
        morph("{3}{R}{R}"),
        when_turned_face_up(until_end_of_turn(THIS, gets(6, 6), gains(TRAMPLE)), skip_turn()),
    ),
    creature(
        "Warbreak Trumpeter", "{R}", "Goblin", 1, 1,
        morph("{X}{X}{R}"),
        when_turned_face_up(create(token(1, 1, "R", "Goblin"), X)),
    ),
)  # fmt: skip
