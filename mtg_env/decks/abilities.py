"""What a card's own abilities say about the decks that it can be in, lead or accompany."""

from mtg_env.language.companions import companion_ability
from mtg_env.language.nodes.abilities import Card, EveryCreatureType
from mtg_env.language.nodes.deck_building import (
    CHOOSE_A_BACKGROUND,
    DOCTORS_COMPANION,
    CanBeCommander,
    DeckLimit,
    Partner,
)
from mtg_env.language.terms import ANY_NUMBER, Type


def can_be_commander(card: Card) -> bool:
    """By itself (903.3). A Background cannot."""
    has_stats = "Spacecraft" in card.subtypes and card.toughness > 0
    can_fight = card.types & Type.CREATURE or "Vehicle" in card.subtypes or has_stats
    return bool(card.types & Type.LEGENDARY and can_fight) or CanBeCommander() in card.abilities


def are_partners(first: Card, second: Card) -> bool:
    """Whether the two can be one deck's commanders (702.124)."""
    are_legendary = first.types & second.types & Type.LEGENDARY != 0
    return are_legendary and (_admits(first, second) or _admits(second, first))


def _admits(card: Card, other: Card) -> bool:
    return any(_joins(each, card, other) for each in card.abilities if isinstance(each, Partner))


def _joins(partner: Partner, card: Card, other: Card) -> bool:
    if partner.keyword == CHOOSE_A_BACKGROUND:
        return "Background" in other.subtypes
    if partner.keyword == DOCTORS_COMPANION:
        is_doctor = set(" ".join(other.subtypes).split()) == {"Time", "Lord", "Doctor"}
        return is_doctor and EveryCreatureType() not in other.abilities
    if partner.named:
        return (
            partner.named == other.name and Partner(partner.keyword, card.name) in other.abilities
        )
    return partner in other.abilities


def is_companion(card: Card) -> bool:
    return companion_ability(card) is not None


def most_copies(card: Card, usual: int) -> int:
    """In a deck whose format allows `usual` (100.2a)."""
    limits = [each.most for each in card.abilities if isinstance(each, DeckLimit)]
    return ANY_NUMBER if card.types & Type.BASIC else next(iter(limits), usual)
