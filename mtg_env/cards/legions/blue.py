"""Legions: the blue cards."""

from mtg_env.language.words import (
    CANT_BE_BLOCKED,
    CREATURE,
    DEFENDER,
    ENTERS,
    EVERY_CREATURE_TYPE,
    FLYING,
    IN_YOUR_HAND,
    IS_ALSO_THE_CHOSEN_TYPE,
    IS_THE_CHOSEN_TYPE,
    IT,
    OPPONENTS,
    OTHER,
    PERMANENT,
    PLAYER,
    SACRIFICE_THIS,
    SHROUD,
    SPELL,
    SPELL_OR_ABILITY,
    TAP,
    THEM,
    THIS,
    THIS_WAY,
    WITH_A_SINGLE_TARGET,
    WITH_MORPH,
    YOURS,
    activated,
    any_number_of,
    at,
    at_least,
    base_power,
    blocked_only_by,
    change_target,
    choose,
    choose_creature_type,
    controller_of,
    counter,
    creature,
    cycles,
    cycling,
    deals_combat_damage_to,
    draw,
    exchange_control,
    gains,
    gets,
    hand_size_of,
    has,
    if_,
    indefinitely,
    legendary,
    mana,
    may,
    mill,
    morph,
    number_of,
    power_of,
    static,
    subtype,
    tapping,
    target,
    to_battlefield,
    to_hand,
    turn_face_down,
    until_end_of_turn,
    upkeep_of,
    when,
    when_turned_face_up,
    when_you_cycle_this,
)

_SLIVER = subtype("Sliver")
_MISTFORM = activated(
    mana("{1}"), choose_creature_type(), until_end_of_turn(THIS, IS_THE_CHOSEN_TYPE)
)

CARDS = (
    creature("Aven Envoy", "{U}", "Bird Soldier", 0, 2, FLYING),
    creature(
        "Cephalid Pathmage", "{2}{U}", "Octopus Wizard", 1, 2,
        static(THIS, CANT_BE_BLOCKED),
        activated(TAP + SACRIFICE_THIS, until_end_of_turn(target(CREATURE), CANT_BE_BLOCKED)),
    ),
    creature(
        "Chromeshell Crab", "{4}{U}", "Crab Beast", 3, 3,
        morph("{4}{U}"),
        when_turned_face_up(
            may(exchange_control(target(CREATURE & YOURS), target(CREATURE & OPPONENTS)))
        ),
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
        "Dermoplasm", "{2}{U}", "Shapeshifter", 1, 1,
        FLYING,
        morph("{2}{U}{U}"),
        when_turned_face_up(
            choose(CREATURE & WITH_MORPH & IN_YOUR_HAND, optional=True),
            to_battlefield(THEM),
            if_(at_least(1, THIS_WAY), to_hand(THIS)),
        ),
    ),
    creature(
        "Dreamborn Muse", "{2}{U}{U}", "Spirit", 2, 2,
        at(upkeep_of(PLAYER), mill(hand_size_of(IT), who=IT)),
    ),
    creature(
        "Echo Tracer", "{2}{U}", "Human Wizard", 2, 2,
        morph("{2}{U}"),
        when_turned_face_up(to_hand(target(CREATURE))),
    ),
    creature("Fugitive Wizard", "{U}", "Human Wizard", 1, 1),
    creature(
        "Gempalm Sorcerer", "{2}{U}", "Human Wizard Sorcerer", 2, 2,
        cycling("{2}{U}"),
        when_you_cycle_this(until_end_of_turn(subtype("Wizard") & CREATURE, gains(FLYING))),
    ),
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
    creature(
        "Master of the Veil", "{2}{U}{U}", "Human Wizard", 2, 3,
        morph("{2}{U}"),
        when_turned_face_up(may(turn_face_down(target(CREATURE & WITH_MORPH)))),
    ),
    creature("Merchant of Secrets", "{2}{U}", "Human Wizard", 1, 1, when(ENTERS, draw())),
    creature("Mistform Seaswift", "{3}{U}", "Illusion", 3, 1, FLYING, _MISTFORM, morph("{1}{U}")),
    creature(
        "Mistform Sliver", "{1}{U}", "Illusion Sliver", 1, 1,
        static(_SLIVER, has(activated(
            mana("{1}"), choose_creature_type(), until_end_of_turn(THIS, IS_ALSO_THE_CHOSEN_TYPE)
        ))),
    ),
    legendary(creature("Mistform Ultimus", "{3}{U}", "Illusion", 3, 3, EVERY_CREATURE_TYPE)),
    creature(
        "Mistform Wakecaster", "{4}{U}", "Illusion", 2, 3,
        FLYING,
        _MISTFORM,
        activated(
            mana("{2}{U}{U}") + TAP,
            choose_creature_type(),
            until_end_of_turn(CREATURE & YOURS, IS_THE_CHOSEN_TYPE),
        ),
    ),
    creature("Primoc Escapee", "{6}{U}", "Bird Beast", 4, 4, FLYING, cycling("{2}")),
    creature(
        "Riptide Director", "{2}{U}{U}", "Human Wizard", 2, 3,
        activated(mana("{2}{U}{U}") + TAP, draw(number_of(subtype("Wizard") & YOURS))),
    ),
    creature(
        "Riptide Mangler", "{1}{U}", "Beast", 0, 3,
        activated(mana("{1}{U}"), indefinitely(THIS, base_power(power_of(target(CREATURE))))),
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
    creature(
        "Voidmage Apprentice", "{1}{U}", "Human Wizard", 1, 1,
        morph("{2}{U}{U}"),
        when_turned_face_up(counter(target(SPELL))),
    ),
    creature(
        "Wall of Deceit", "{1}{U}", "Wall", 0, 5,
        DEFENDER,
        activated(mana("{3}"), turn_face_down(THIS)),
        morph("{U}"),
    ),
    creature(
        "Warped Researcher", "{4}{U}", "Human Wizard Mutant", 3, 4,
        when(cycles(PLAYER), until_end_of_turn(THIS, gains(FLYING), gains(SHROUD))),
    ),
    creature(
        "Weaver of Lies", "{5}{U}{U}", "Beast", 4, 4,
        morph("{4}{U}"),
        when_turned_face_up(turn_face_down(any_number_of(OTHER & CREATURE & WITH_MORPH))),
    ),
    creature(
        "Willbender", "{1}{U}", "Human Wizard", 1, 2,
        morph("{1}{U}"),
        when_turned_face_up(change_target(target(SPELL_OR_ABILITY & WITH_A_SINGLE_TARGET))),
    ),
)  # fmt: skip
