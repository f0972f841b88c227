"""The cards of Alara Reborn that have or give cascade."""

from mtg_env.language.words import (
    CANT_BLOCK,
    CASCADE,
    CREATURE,
    DIES,
    EXALTED,
    FLYING,
    HASTE,
    IT,
    PERMANENT,
    SACRIFICE_THIS,
    THIS,
    YOU,
    YOURS,
    activated,
    artifact_creature,
    card_of,
    cascade_from,
    casts,
    creature,
    deal,
    enchantment,
    first_each_turn,
    gain_life,
    gains,
    gets,
    instant,
    is_a,
    mana,
    owned_by,
    provided,
    regenerate,
    sorcery,
    target,
    to_hand,
    to_top,
    until_end_of_turn,
    when,
)

CARDS = (
    enchantment("Ardent Plea", "{1}{W}{U}", EXALTED, CASCADE),
    instant("Bituminous Blast", "{3}{B}{R}", CASCADE, deal(4, target(CREATURE))),
    creature("Bloodbraid Elf", "{2}{R}{G}", "Elf Berserker", 3, 2, HASTE, CASCADE),
    sorcery("Captured Sunlight", "{2}{G}{W}", CASCADE, gain_life(4)),
    sorcery("Demonic Dread", "{1}{B}{R}", CASCADE, until_end_of_turn(target(CREATURE), CANT_BLOCK)),
    sorcery("Deny Reality", "{3}{U}{B}", CASCADE, to_hand(target(PERMANENT))),
    artifact_creature(
        "Enigma Sphinx", "{4}{W}{U}{B}", "Sphinx", 5, 4,
        FLYING,
        when(provided(DIES, is_a(THIS, owned_by(YOU))), to_top(card_of(THIS), under=2)),
        CASCADE,
    ),
    creature("Enlisted Wurm", "{4}{G}{W}", "Wurm", 5, 5, CASCADE),
    creature(
        "Kathari Remnant", "{2}{U}{B}", "Bird Skeleton", 0, 1,
        FLYING,
        activated(mana("{B}"), regenerate(THIS)),
        CASCADE,
    ),
    enchantment(
        "Maelstrom Nexus", "{W}{U}{B}{R}{G}", when(first_each_turn(casts(YOU)), cascade_from(IT))
    ),
    enchantment(
        "Stormcaller's Boon", "{2}{W}{U}",
        activated(SACRIFICE_THIS, until_end_of_turn(CREATURE & YOURS, gains(FLYING))),
        CASCADE,
    ),
    instant(
        "Violent Outburst", "{1}{R}{G}", CASCADE, until_end_of_turn(CREATURE & YOURS, gets(1, 0))
    ),
)  # fmt: skip
