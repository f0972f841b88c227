"""Words that name objects and players. Filters combine with `&`, `|` and `~`."""

from typing import Final

from mtg_env.language.abilities import Keywords
from mtg_env.language.queries import (
    Among,
    Amount,
    Both,
    CardOf,
    Condition,
    ControlledBy,
    ControllerOf,
    Exists,
    Filter,
    OwnerOf,
    Reference,
    Role,
    Selector,
    SharesCreatureType,
    Stat,
    Target,
    Targeted,
    TopCards,
    Whose,
    WithCounter,
    WithStat,
)
from mtg_env.language.terms import ANY_COLOR, PERMANENT_TYPES, Color, Status, Type, Zone
from mtg_env.language.words.amounts import as_amount

THIS: Final = Reference(Role.THIS)
YOU: Final = Reference(Role.YOU)
IT: Final = Reference(Role.IT)
THAT: Final = Reference(Role.THAT)
THEM: Final = Reference(Role.THEM)
ENCHANTED: Final = Reference(Role.ATTACHED)
EQUIPPED: Final = ENCHANTED
DEFENDING_PLAYER: Final = Reference(Role.DEFENDING_PLAYER)
SPENT: Final = Reference(Role.SPENT)
DEVOURED: Final = Reference(Role.DEVOURED)
THE_TARGET: Final = Targeted(0)

PERMANENT: Final = Filter()
CREATURE: Final = Filter(types=Type.CREATURE)
LAND: Final = Filter(types=Type.LAND)
ARTIFACT: Final = Filter(types=Type.ARTIFACT)
ENCHANTMENT: Final = Filter(types=Type.ENCHANTMENT)
PLANESWALKER: Final = Filter(types=Type.PLANESWALKER)
INSTANT: Final = Filter(types=Type.INSTANT)
SORCERY: Final = Filter(types=Type.SORCERY)
BASIC: Final = Filter(types=Type.BASIC)
PERMANENT_CARD: Final = Filter(any_type=PERMANENT_TYPES)
ANY_CARD: Final = Filter()  # for a search, which says where to look

PLAYER: Final = Filter(zone=Zone.SEAT, types=Type.PLAYER)
OPPONENT: Final = Filter(zone=Zone.SEAT, types=Type.PLAYER, whose=Whose.OPPONENTS)
PERMANENT_OR_PLAYER: Final = Filter(zone=Zone.BATTLEFIELD | Zone.SEAT)
DAMAGEABLE: Final = CREATURE | PLANESWALKER | PLAYER
SPELL: Final = Filter(zone=Zone.STACK, not_types=Type.ABILITY)
ABILITY: Final = Filter(zone=Zone.STACK, types=Type.ABILITY)
ANY_OBJECT: Final = Filter(zone=Zone.SEAT - 1, not_types=Type.ABILITY)  # in any zone

IN_GRAVEYARD: Final = Filter(zone=Zone.GRAVEYARD)
IN_YOUR_GRAVEYARD: Final = Filter(zone=Zone.GRAVEYARD, whose=Whose.YOURS)
IN_HAND: Final = Filter(zone=Zone.HAND)

YOURS: Final = Filter(whose=Whose.YOURS)
OPPONENTS: Final = Filter(whose=Whose.OPPONENTS)
NOT_YOURS: Final = Filter(whose=Whose.NOT_YOURS)
OTHER: Final = Filter(other=True)

WHITE: Final = Filter(colors=Color.WHITE)
BLUE: Final = Filter(colors=Color.BLUE)
BLACK: Final = Filter(colors=Color.BLACK)
RED: Final = Filter(colors=Color.RED)
GREEN: Final = Filter(colors=Color.GREEN)
COLORLESS: Final = Filter(not_colors=ANY_COLOR)

TAPPED: Final = Filter(status=Status.TAPPED)
ATTACKING: Final = Filter(status=Status.ATTACKING)
BLOCKING: Final = Filter(status=Status.BLOCKING)
TOKEN: Final = Filter(status=Status.TOKEN)
WITHOUT_COUNTERS: Final = Filter(tests=(WithCounter(present=False),))
SHARING_A_CREATURE_TYPE: Final = Filter(tests=(SharesCreatureType(),))  # with this

ANY_TARGET: Final = Target(DAMAGEABLE)


def subtype(*any_of: str) -> Filter:
    return Filter(subtypes=any_of)


def named(name: str) -> Filter:
    return Filter(name=name)


def having(keyword: Keywords) -> Filter:
    return Filter(keywords=keyword.mask)


def with_counter(kind: str = "") -> Filter:
    return Filter(tests=(WithCounter(kind),))


def with_power(*, least: int | Amount | None = None, most: int | Amount | None = None) -> Filter:
    return _with_stat(Stat.POWER, least, most)


def with_life(*, least: int | Amount | None = None, most: int | Amount | None = None) -> Filter:
    return _with_stat(Stat.LIFE, least, most)


def with_mana_value(
    exactly: int | Amount | None = None,
    *,
    least: int | Amount | None = None,
    most: int | Amount | None = None,
) -> Filter:
    if exactly is not None:
        least = most = exactly
    return _with_stat(Stat.MANA_VALUE, least, most)


def _with_stat(stat: int, least: int | Amount | None, most: int | Amount | None) -> Filter:
    low, high = (None if bound is None else as_amount(bound) for bound in (least, most))
    return Filter(tests=(WithStat(stat, low, high),))


def controlled_by(player: Selector) -> Filter:
    return Filter(tests=(ControlledBy(player),))


def hand_of(player: Selector) -> Filter:
    return IN_HAND & controlled_by(player)


def target(description: Filter, count: int = 1) -> Target:
    return Target(description, count, count)


def up_to(count: int, description: Filter) -> Target:
    """Up to `count` targets."""
    return Target(description, 0, count)


def another_target(description: Filter) -> Target:
    """One that no earlier "target" chose. For "other than this", use `OTHER` in the filter."""
    return Target(description, different=True)


def divided(total: int, description: Filter) -> Target:
    """From one to `total` targets that share `total`; each one's part is `SHARE`."""
    return Target(description, 1, total, divide=total)


def targeted(slot: int) -> Selector:
    """A later mention of a target, counted from 0. The first is also `THE_TARGET`."""
    return Targeted(slot)


def controller_of(thing: Selector) -> Selector:
    return ControllerOf(thing)


def owner_of(thing: Selector) -> Selector:
    return OwnerOf(thing)


def card_of(thing: Selector) -> Selector:
    return CardOf(thing)


def top_cards(count: int | Amount, of: Selector = YOU) -> Selector:
    return TopCards(as_amount(count), of)


def among(things: Selector, description: Filter) -> Selector:
    return Among(things, description)


def both(first: Selector, second: Selector) -> Selector:
    return Both(first, second)


def you_control(description: Filter) -> Condition:
    return Exists(description & YOURS)


def is_a(thing: Selector, description: Filter) -> Condition:
    return Exists(Among(thing, description))
