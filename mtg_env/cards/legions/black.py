"""Legions: the black cards."""

from mtg_env.language.nodes.effects import Search
from mtg_env.language.terms import Zone
from mtg_env.language.words import (
    ANY_ONE_COLOR,
    ATTACKS,
    BLACK,
    BLOCKS,
    CANT_BLOCK,
    CAST_FROM_HAND,
    CREATURE,
    DEALS_COMBAT_DAMAGE,
    DIES,
    ENTERS,
    FLYING,
    FROM_GRAVEYARD,
    IN_GRAVEYARD,
    LAND,
    OTHER,
    PERMANENT,
    PLAYER,
    PLUS_ONE,
    TAP,
    THAT,
    THEM,
    THIS,
    TRAMPLE,
    YOU,
    YOUR_UPKEEP,
    YOURS,
    X,
    activated,
    amplify,
    at,
    choose,
    choose_exactly,
    controlled_by,
    counters_on,
    creature,
    cycling,
    deals_combat_damage_to,
    destroy,
    discard_these,
    draw,
    enters,
    exile,
    exists,
    gets,
    hand_of,
    has,
    is_a,
    legendary,
    life,
    lose_game,
    lose_life,
    mana,
    may,
    may_pay,
    minus,
    morph,
    named,
    not_,
    number_of,
    regenerate,
    reveal,
    sacrifices,
    sacrificing,
    search,
    static,
    subtype,
    taps_for,
    target,
    to_battlefield,
    to_hand,
    until_end_of_turn,
    when,
    when_turned_face_up,
    when_you_cycle_this,
)

_ITS_COUNTERS = counters_on(THIS, PLUS_ONE)
_SEARCHED_ZONES = Zone.GRAVEYARD | Zone.HAND | Zone.LIBRARY
_YOUR_ZOMBIES = number_of(subtype("Zombie") & YOURS)
_CLERICS = number_of(subtype("Cleric"))
_SLIVER = subtype("Sliver")

CARDS = (
    creature(
        "Aphetto Exterminator", "{2}{B}", "Human Wizard", 3, 1,
        morph("{3}{B}"),
        when_turned_face_up(until_end_of_turn(target(CREATURE), gets(-3, -3))),
    ),
    creature(
        "Bane of the Living", "{2}{B}{B}", "Insect", 4, 3,
        morph("{X}{B}{B}"),
        when_turned_face_up(until_end_of_turn(CREATURE, gets(minus(X), minus(X)))),
    ),
    creature(
        "Blood Celebrant", "{B}", "Human Cleric", 1, 1,
        taps_for(ANY_ONE_COLOR, cost=mana("{B}") + life(1)),
    ),
    creature(
        "Corpse Harvester", "{3}{B}{B}", "Zombie Wizard", 3, 3,
        activated(
            mana("{1}{B}") + TAP + sacrificing(CREATURE),
            search(subtype("Zombie"), to_hand(THEM), reveal=True, shuffle=False),
            search(subtype("Swamp"), to_hand(THEM), reveal=True),
        ),
    ),
    creature(
        "Crypt Sliver", "{1}{B}", "Sliver", 1, 1,
        static(_SLIVER, has(activated(TAP, regenerate(target(_SLIVER))))),
    ),
    creature(
        "Dark Supplicant", "{B}", "Human Cleric", 1, 1,
        activated(TAP + sacrificing(subtype("Cleric"), 3), Search(
            named("Scion of Darkness"), _SEARCHED_ZONES, to_battlefield(THEM), optional=True
        )),
    ),
    creature(
        "Deathmark Prelate", "{3}{B}", "Human Cleric", 2, 3,
        activated(
            mana("{2}{B}") + TAP + sacrificing(subtype("Zombie")),
            destroy(target(~subtype("Zombie") & CREATURE), regenerable=False),
            sorcery=True,
        ),
    ),
    creature(
        "Drinker of Sorrow", "{2}{B}", "Horror", 5, 3,
        static(THIS, CANT_BLOCK),
        when(DEALS_COMBAT_DAMAGE, sacrifices(YOU, PERMANENT)),
    ),
    creature(
        "Dripping Dead", "{4}{B}{B}", "Zombie", 4, 1,
        static(THIS, CANT_BLOCK),
        when(deals_combat_damage_to(CREATURE), destroy(THAT, regenerable=False)),
    ),
    creature(
        "Earthblighter", "{1}{B}", "Human Cleric", 1, 1,
        activated(mana("{2}{B}") + TAP + sacrificing(subtype("Goblin")), destroy(target(LAND))),
    ),
    creature(
        "Embalmed Brawler", "{2}{B}", "Zombie", 2, 2,
        amplify(1),
        when((ATTACKS, BLOCKS), lose_life(_ITS_COUNTERS)),
    ),
    creature(
        "Gempalm Polluter", "{5}{B}", "Zombie", 4, 3,
        cycling("{B}{B}"),
        when_you_cycle_this(may(lose_life(number_of(subtype("Zombie")), target(PLAYER)))),
    ),
    creature(
        "Ghastly Remains", "{B}{B}{B}", "Zombie", 0, 0,
        amplify(1),
        at(
            YOUR_UPKEEP,
            may_pay(mana("{B}{B}{B}"), to_hand(THIS)),
            only_if=exists(THIS),
            zone=FROM_GRAVEYARD,
        ),
    ),
    creature(
        "Goblin Turncoat", "{1}{B}", "Goblin Mercenary", 2, 1,
        activated(sacrificing(subtype("Goblin")), regenerate(THIS)),
    ),
    creature(
        "Graveborn Muse", "{2}{B}{B}", "Zombie Spirit", 3, 3,
        at(YOUR_UPKEEP, draw(_YOUR_ZOMBIES), lose_life(_YOUR_ZOMBIES)),
    ),
    creature(
        "Havoc Demon", "{5}{B}{B}", "Demon", 5, 5,
        FLYING,
        when(DIES, until_end_of_turn(CREATURE, gets(-5, -5))),
    ),
    creature(
        "Hollow Specter", "{1}{B}{B}", "Specter", 2, 2,
        FLYING,
        when(deals_combat_damage_to(PLAYER), may_pay(
            mana("{X}"),
            choose_exactly(X, hand_of(THAT), who=THAT),
            reveal(THEM),
            choose(THEM),
            discard_these(THEM),
        )),
    ),
    creature(
        "Infernal Caretaker", "{3}{B}", "Human Cleric", 2, 2,
        morph("{3}{B}"),
        when_turned_face_up(to_hand(subtype("Zombie") & IN_GRAVEYARD)),
    ),
    creature(
        "Noxious Ghoul", "{3}{B}{B}", "Zombie", 3, 3,
        when(
            (ENTERS, enters(OTHER & subtype("Zombie"))),
            until_end_of_turn(~subtype("Zombie") & CREATURE, gets(-1, -1)),
        ),
    ),
    legendary(creature(
        "Phage the Untouchable", "{3}{B}{B}{B}{B}", "Avatar Minion", 4, 4,
        when(ENTERS, lose_game(), only_if=not_(is_a(THIS, CAST_FROM_HAND))),
        when(deals_combat_damage_to(CREATURE), destroy(THAT, regenerable=False)),
        when(deals_combat_damage_to(PLAYER), lose_game(THAT)),
    )),
    creature(
        "Scion of Darkness", "{5}{B}{B}{B}", "Avatar", 6, 6,
        TRAMPLE,
        when(
            deals_combat_damage_to(PLAYER),
            may(to_battlefield(target(CREATURE & IN_GRAVEYARD & controlled_by(THAT)))),
        ),
        cycling("{3}"),
    ),
    creature(
        "Skinthinner", "{1}{B}", "Zombie", 2, 1,
        morph("{3}{B}{B}"),
        when_turned_face_up(destroy(target(~BLACK & CREATURE), regenerable=False)),
    ),
    creature(
        "Smokespew Invoker", "{2}{B}", "Zombie Mutant", 3, 1,
        activated(mana("{7}{B}"), until_end_of_turn(target(CREATURE), gets(-3, -3))),
    ),
    creature("Sootfeather Flock", "{4}{B}", "Bird", 3, 2, FLYING, morph("{3}{B}")),
    creature(
        "Spectral Sliver", "{2}{B}", "Sliver Spirit", 2, 2,
        static(
            _SLIVER & CREATURE, has(activated(mana("{2}"), until_end_of_turn(THIS, gets(1, 1))))
        ),
    ),
    creature(
        "Toxin Sliver", "{3}{B}", "Sliver", 3, 3,
        when(deals_combat_damage_to(CREATURE, source=_SLIVER), destroy(THAT, regenerable=False)),
    ),
    creature(
        "Vile Deacon", "{2}{B}{B}", "Human Cleric", 2, 2,
        when(ATTACKS, until_end_of_turn(THIS, gets(_CLERICS, _CLERICS))),
    ),
    creature(
        "Withered Wretch", "{B}{B}", "Zombie Cleric", 2, 2,
        activated(mana("{1}"), exile(target(IN_GRAVEYARD))),
    ),
    creature("Zombie Brute", "{6}{B}", "Zombie", 5, 4, amplify(1), TRAMPLE),
)  # fmt: skip
