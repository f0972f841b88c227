"""What a companion asks of the starting deck (702.139)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.deck_building import Companion, DeckTrait
from mtg_env.language.nodes.queries import Amount, Filter, Stat, WithStat
from mtg_env.oracle.rules.nouns.descriptions import Kind

_ANY = Filter()

means(
    "deck_trait",
    {
        "has a different name": (_ANY, DeckTrait.DIFFERENT_NAMES),
        "shares a card type": (_ANY, DeckTrait.SHARED_CARD_TYPE),
        "has no mana symbol twice in its mana cost": (_ANY, DeckTrait.NO_REPEATED_SYMBOL),
        "has a activated ability": (_ANY, DeckTrait.ACTIVATED_ABILITY),
        "(has a even mana value|with even mana values)": (_ANY, DeckTrait.EVEN_MANA_VALUE),
        "(has a odd mana value|with odd mana values)": (_ANY, DeckTrait.ODD_MANA_VALUE),
    },
)


@rule("deck_trait", "(has|with) mana value <bounds>")
def _mana_value(s: Scope, bounds: tuple[Amount | None, Amount | None]) -> tuple[Filter, int]:
    return Filter(tests=(WithStat(Stat.MANA_VALUE, *bounds),)), DeckTrait.NONE


@rule("deck_trait", "is <kind:a_kind>")
def _is_a(s: Scope, kind: Kind) -> tuple[Filter, int]:
    return _in_any_zone(kind), DeckTrait.NONE


def _in_any_zone(kind: Kind) -> Filter:
    require(not kind.other and not kind.filter.whose, "an unclear description")
    return replace(kind.filter, zone=0)


@rule("ability", "companion — each <kind> in your starting deck <deck_trait>")
def _each(s: Scope, kind: Kind, deck_trait: tuple[Filter, int]) -> Abilities:
    return (Companion(_in_any_zone(kind), *deck_trait),)


@rule(
    "ability",
    "companion — your starting deck contains only cards <deck_trait> [(lands:and land cards)]",
)
def _only(s: Scope, deck_trait: tuple[Filter, int], lands: str | None) -> Abilities:
    return (Companion(~w.LAND if lands else _ANY, *deck_trait),)


@rule(
    "ability",
    "companion — no <kind> in your starting deck has more than one of the same mana symbol "
    "in its mana cost",
)
def _no_repeats(s: Scope, kind: Kind) -> Abilities:
    return (Companion(_in_any_zone(kind), _ANY, DeckTrait.NO_REPEATED_SYMBOL),)


@rule(
    "ability",
    "companion — your starting deck contains at least <integer> cards more than the minimum "
    "deck size",
)
def _larger(s: Scope, integer: int) -> Abilities:
    return (Companion(_ANY, _ANY, extra=integer),)
