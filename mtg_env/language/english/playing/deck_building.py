"""The abilities that say which decks a card may be in, or may accompany."""

from typing import Final

from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import between, capitalized
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import kind, one
from mtg_env.language.nodes.deck_building import (
    CanBeCommander,
    Companion,
    DeckLimit,
    DeckTrait,
    Partner,
)
from mtg_env.language.terms import ANY_NUMBER, Zone

_TRAITS: Final = {
    DeckTrait.DIFFERENT_NAMES: "has a different name",
    DeckTrait.SHARED_CARD_TYPE: "shares a card type",
    DeckTrait.NO_REPEATED_SYMBOL: "has no mana symbol twice in its mana cost",
    DeckTrait.ACTIVATED_ABILITY: "has an activated ability",
    DeckTrait.EVEN_MANA_VALUE: "has an even mana value",
    DeckTrait.ODD_MANA_VALUE: "has an odd mana value",
}


@prints(Partner)
def _partner(partner: Partner, context: Context) -> str:
    return f"{capitalized(partner.keyword)} {partner.named}".strip()


@prints(CanBeCommander)
def _can_be_commander(ability: CanBeCommander, context: Context) -> str:
    return f"{capitalized(context.this)} can be your commander."


@prints(DeckLimit)
def _deck_limit(limit: DeckLimit, context: Context) -> str:
    most = "any number of" if limit.most >= ANY_NUMBER else between(0, limit.most)
    return f"A deck can have {most} cards named {context.this}."


@prints(Companion)
def _companion(companion: Companion, context: Context) -> str:
    if companion.extra:
        more = f"at least {companion.extra} cards more than the minimum deck size"
        return f"Companion — Your starting deck contains {more}."
    wanted = one(companion.wanted, context, Zone.LIBRARY)
    must = _TRAITS.get(companion.trait) or f"is {wanted}".replace("is a card with ", "has ")
    each = kind(companion.among, context, zone=Zone.LIBRARY)
    return f"Companion — Each {each} in your starting deck {must}."
