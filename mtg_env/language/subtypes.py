"""The subtypes of rule 205.3, by the card type that they belong to."""

from typing import Final

from mtg_env.language.terms import Color

ARTIFACT_TYPES: Final = frozenset(
    """
    Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold
    Incubator Infinity Junk Lander Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle
    """.split()
)
ENCHANTMENT_TYPES: Final = frozenset(
    """
    Aura Background Cartouche Case Class Curse Role Room Rune Saga Shard Shrine
    """.split()
)
LAND_TYPES: Final = frozenset(
    """
    Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere
    Swamp Tower Town Urza's
    """.split()
)
BASIC_LAND_MANA: Final = {
    "Plains": Color.WHITE,
    "Island": Color.BLUE,
    "Swamp": Color.BLACK,
    "Mountain": Color.RED,
    "Forest": Color.GREEN,
}
_NONCREATURE_TYPES: Final = ARTIFACT_TYPES | ENCHANTMENT_TYPES | LAND_TYPES


def creature_types(subtypes: frozenset[str]) -> frozenset[str]:
    """The creature types among the subtypes of a creature or kindred object."""
    return subtypes - _NONCREATURE_TYPES
