"""New Phyrexia: the colourless and multicoloured cards, and what the colours share."""

from mtg_env.language.abilities import Ability
from mtg_env.language.queries import Filter
from mtg_env.language.words import (
    ANY_ONE_COLOR,
    ANY_TARGET,
    ARTIFACT,
    ATTACKS,
    BASIC,
    BLACK,
    BLUE,
    CANT_BE_BLOCKED,
    CREATURE,
    DIES,
    ENTERS,
    EQUIPPED,
    FIRST_STRIKE,
    FLYING,
    GREEN,
    HASTE,
    IN_GRAVEYARD,
    INDESTRUCTIBLE,
    INFECT,
    LAND,
    LIFELINK,
    LIVING_WEAPON,
    MINUS_ONE,
    OPPONENT,
    PLAYER,
    PROTECTION_FROM_RED,
    PROTECTION_FROM_WHITE,
    RED,
    SACRIFICE_THIS,
    TAP,
    THAT,
    THEM,
    THIS,
    TRAMPLE,
    VIGILANCE,
    WHITE,
    YOU,
    YOUR_UPKEEP,
    YOURS,
    activated,
    add_counters,
    artifact,
    artifact_creature,
    artifact_token,
    at_least,
    casts,
    choose,
    counters_on,
    create,
    creature,
    deal,
    deals_combat_damage_to,
    discard,
    draw,
    enters_with,
    equip,
    equipment,
    exile,
    gain_life,
    gains,
    gets,
    hand_size_of,
    has,
    land,
    legendary,
    look_at,
    lose_life,
    mana,
    number_of,
    plus,
    removing,
    sacrificing,
    search,
    spend_only_mana_from,
    static,
    subtype,
    tap,
    taps_for,
    target,
    to_bottom,
    to_hand,
    top_cards,
    unless_paid,
    until_end_of_turn,
    when,
)

GOLEM = artifact_token(3, 3, "Golem")
YOUR_GOLEMS = subtype("Golem") & CREATURE & YOURS
METALCRAFT = at_least(3, number_of(ARTIFACT & YOURS))
_YOUR_SWAMPS = number_of(subtype("Swamp") & YOURS)
_CHARGES = counters_on(THIS, "charge")


def _charged_by(color: Filter) -> Ability:
    return when((YOUR_UPKEEP, casts(YOU, color)), add_counters(THIS, "charge"))


CARDS = (
    artifact_creature("Alloy Myr", "{3}", "Myr", 2, 2, taps_for(ANY_ONE_COLOR)),
    equipment(
        "Batterskull", "{5}",
        LIVING_WEAPON,
        static(EQUIPPED, gets(4, 4), has(VIGILANCE | LIFELINK)),
        activated(mana("{3}"), to_hand(THIS)),
        equip("{5}"),
    ),
    artifact_creature(
        "Blinding Souleater", "{3}", "Cleric", 1, 3,
        activated(mana("{W/P}") + TAP, tap(target(CREATURE))),
    ),
    artifact(
        "Conversion Chamber", "{3}",
        activated(
            mana("{2}") + TAP, exile(target(ARTIFACT & IN_GRAVEYARD)), add_counters(THIS, "charge")
        ),
        activated(mana("{2}") + TAP + removing("charge"), create(GOLEM)),
    ),
    artifact("Darksteel Relic", "{0}", INDESTRUCTIBLE),
    artifact_creature(
        "Etched Monstrosity", "{5}", "Golem", 10, 10,
        static(THIS, enters_with(MINUS_ONE, 5)),
        activated(mana("{W}{U}{B}{R}{G}") + removing(MINUS_ONE, 5), draw(3, who=target(PLAYER))),
    ),
    artifact_creature("Hovermyr", "{2}", "Myr", 1, 2, FLYING, VIGILANCE),
    artifact_creature(
        "Immolating Souleater", "{2}", "Hound", 1, 1,
        activated(mana("{R/P}"), until_end_of_turn(THIS, gets(1, 0))),
    ),
    artifact_creature(
        "Insatiable Souleater", "{4}", "Beast", 5, 1,
        activated(mana("{G/P}"), until_end_of_turn(THIS, gains(TRAMPLE))),
    ),
    artifact(
        "Isolation Cell", "{4}",
        when(casts(OPPONENT, CREATURE), unless_paid(mana("{2}"), lose_life(2, who=THAT), by=THAT)),
    ),
    legendary(creature(
        "Jor Kadeen, the Prevailer", "{3}{R}{W}", "Human Warrior", 5, 4,
        FIRST_STRIKE,
        static(CREATURE & YOURS, gets(3, 0), as_long_as=METALCRAFT),
    )),
    artifact_creature(
        "Kiln Walker", "{3}", "Construct", 0, 3,
        when(ATTACKS, until_end_of_turn(THIS, gets(3, 0))),
    ),
    equipment(
        "Lashwrithe", "{4}",
        LIVING_WEAPON,
        static(EQUIPPED, gets(_YOUR_SWAMPS, _YOUR_SWAMPS)),
        equip("{B/P}{B/P}"),
    ),
    artifact(
        "Mycosynth Wellspring", "{2}",
        when((ENTERS, DIES), search(BASIC & LAND, to_hand(THEM), reveal=True, optional=True)),
    ),
    artifact_creature("Myr Superion", "{2}", "Myr", 5, 6, spend_only_mana_from(CREATURE)),
    equipment(
        "Necropouncer", "{6}",
        LIVING_WEAPON,
        static(EQUIPPED, gets(3, 1), has(HASTE)),
        equip("{2}"),
    ),
    artifact_creature(
        "Pestilent Souleater", "{5}", "Insect", 3, 3,
        activated(mana("{B/P}"), until_end_of_turn(THIS, gains(INFECT))),
    ),
    land(
        "Phyrexia's Core",
        taps_for("C"),
        activated(mana("{1}") + TAP + sacrificing(ARTIFACT), gain_life(1)),
    ),
    artifact_creature("Phyrexian Hulk", "{6}", "Golem", 5, 4),
    artifact("Pristine Talisman", "{3}", taps_for("C", then=gain_life(1))),
    artifact(
        "Shrine of Boundless Growth", "{3}",
        _charged_by(GREEN),
        taps_for("C", _CHARGES, cost=TAP + SACRIFICE_THIS),
    ),
    artifact(
        "Shrine of Burning Rage", "{2}",
        _charged_by(RED),
        activated(mana("{3}") + TAP + SACRIFICE_THIS, deal(_CHARGES, ANY_TARGET)),
    ),
    artifact(
        "Shrine of Limitless Power", "{3}",
        _charged_by(BLACK),
        activated(mana("{4}") + TAP + SACRIFICE_THIS, discard(_CHARGES, who=target(PLAYER))),
    ),
    artifact(
        "Shrine of Loyal Legions", "{2}",
        _charged_by(WHITE),
        activated(
            mana("{3}") + TAP + SACRIFICE_THIS, create(artifact_token(1, 1, "Myr"), _CHARGES)
        ),
    ),
    artifact(
        "Shrine of Piercing Vision", "{2}",
        _charged_by(BLUE),
        activated(
            TAP + SACRIFICE_THIS,
            look_at(top_cards(_CHARGES)),
            choose(THEM),
            to_hand(THEM),
            to_bottom(top_cards(plus(_CHARGES, -1))),
        ),
    ),
    equipment("Sickleslicer", "{3}", LIVING_WEAPON, static(EQUIPPED, gets(2, 2)), equip("{4}")),
    artifact(
        "Surge Node", "{1}",
        static(THIS, enters_with("charge", 6)),
        activated(mana("{1}") + TAP + removing("charge"), add_counters(target(ARTIFACT), "charge")),
    ),
    equipment(
        "Sword of War and Peace", "{3}",
        static(EQUIPPED, gets(2, 2), has(PROTECTION_FROM_RED | PROTECTION_FROM_WHITE)),
        when(
            deals_combat_damage_to(PLAYER, source=EQUIPPED),
            deal(hand_size_of(THAT), THAT),
            gain_life(hand_size_of(YOU)),
        ),
        equip("{2}"),
    ),
    artifact_creature(
        "Trespassing Souleater", "{3}", "Construct", 2, 2,
        activated(mana("{U/P}"), until_end_of_turn(THIS, CANT_BE_BLOCKED)),
    ),
)  # fmt: skip
