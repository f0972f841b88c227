"""Legions: the blue cards."""

from mtg_env.language.words import (
    CANT_BE_BLOCKED,
    CREATURE,
    ENTERS,
    FLYING,
    IT,
    PERMANENT,
    PLAYER,
    SACRIFICE_THIS,
    TAP,
    THIS,
    YOURS,
    activated,
    at,
    blocked_only_by,
    controller_of,
    creature,
    cycling,
    deals_combat_damage_to,
    draw,
    gains,
    gets,
    hand_size_of,
    mana,
    may,
    mill,
    number_of,
    static,
    subtype,
    tapping,
    target,
    to_hand,
    until_end_of_turn,
    upkeep_of,
    when,
)

_SLIVER = subtype("Sliver")

CARDS = (
    creature("Aven Envoy", "{U}", "Bird Soldier", 0, 2, FLYING),
    creature(
        "Cephalid Pathmage", "{2}{U}", "Cephalid Wizard", 1, 2,
        static(THIS, CANT_BE_BLOCKED),
        activated(TAP + SACRIFICE_THIS, until_end_of_turn(target(CREATURE), CANT_BE_BLOCKED)),
    ),
    creature("Covert Operative", "{4}{U}", "Human Wizard", 3, 2, static(THIS, CANT_BE_BLOCKED)),
    creature(
        "Crookclaw Elder", "{5}{U}", "Bird Wizard", 3, 2,
        FLYING,
        activated(tapping(subtype("Bird"), 2), draw()),
        activated(
            tapping(subtype("Wizard"), 2), until_end_of_turn(target(CREATURE), gains(FLYING))
        ),
    ),
    creature(
        "Dreamborn Muse", "{2}{U}{U}", "Spirit", 2, 2,
        at(upkeep_of(PLAYER), mill(hand_size_of(IT), who=IT)),
    ),
    creature("Fugitive Wizard", "{U}", "Human Wizard", 1, 1),
    creature(
        "Glintwing Invoker", "{4}{U}", "Human Wizard Mutant", 3, 3,
        activated(mana("{7}{U}"), until_end_of_turn(THIS, gets(3, 3), gains(FLYING))),
    ),
    creature("Keeneye Aven", "{3}{U}", "Bird Soldier", 2, 3, FLYING, cycling("{2}")),
    creature(
        "Keeper of the Nine Gales", "{2}{U}", "Bird Wizard", 1, 2,
        FLYING,
        activated(TAP + tapping(subtype("Bird"), 2), to_hand(target(PERMANENT))),
    ),
    creature("Merchant of Secrets", "{2}{U}", "Human Wizard", 1, 1, when(ENTERS, draw())),
    creature("Primoc Escapee", "{6}{U}", "Bird Beast", 4, 4, FLYING, cycling("{2}")),
    creature(
        "Riptide Director", "{2}{U}{U}", "Human Wizard", 2, 3,
        activated(mana("{2}{U}{U}") + TAP, draw(number_of(subtype("Wizard") & YOURS))),
    ),
    creature(
        "Shifting Sliver", "{3}{U}", "Sliver", 2, 2,
        static(_SLIVER, blocked_only_by(_SLIVER)),
    ),
    creature(
        "Synapse Sliver", "{4}{U}", "Sliver", 3, 3,
        when(
            deals_combat_damage_to(PLAYER, source=_SLIVER),
            may(draw(who=controller_of(IT)), who=controller_of(IT)),
        ),
    ),
)  # fmt: skip
