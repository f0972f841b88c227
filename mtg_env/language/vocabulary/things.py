"""Words that name objects and players. Filters combine with `&`, `|` and `~`."""

from typing import Final

from mtg_env.language.nodes.abilities import Card, Keywords, Trigger
from mtg_env.language.nodes.qualities import Tested, Where
from mtg_env.language.nodes.queries import (
    ANY_PERMANENT,
    Among,
    Amount,
    AttachedTo,
    BlockersOf,
    Both,
    CanEnchant,
    CanHold,
    CardOf,
    CastFrom,
    Condition,
    ControlledBy,
    ControllerOf,
    Either,
    Except,
    Exists,
    Fails,
    Filter,
    HasDesignation,
    HasTrait,
    IsAmong,
    IsChosen,
    IsNew,
    IsUnblocked,
    OwnedBy,
    OwnerOf,
    Pile,
    Reference,
    Role,
    Selector,
    SharesColor,
    SharesCreatureType,
    SharesName,
    Stat,
    Target,
    Targeted,
    Targets,
    ThisTurn,
    TopCards,
    TopUntil,
    Trait,
    Whose,
    WithCounter,
    WithStat,
)
from mtg_env.language.terms import (
    ANY_COLOR,
    COLOR_WORDS,
    Color,
    Status,
    Type,
    Zone,
)
from mtg_env.language.vocabulary.amounts import ANY_NUMBER, as_amount, at_least, number_of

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
EXILED: Final = Reference(Role.EXILED)  # by `imprint`, or `exile` with `linked`
THAT_PLAYER: Final = Reference(Role.THAT_PLAYER)  # who controlled `IT` when the event happened
THE_TARGET: Final = Targeted(0)
TESTED: Final = Tested()  # inside `where`

PERMANENT: Final = Filter()
CREATURE: Final = Filter(types=Type.CREATURE)
LAND: Final = Filter(types=Type.LAND)
ARTIFACT: Final = Filter(types=Type.ARTIFACT)
ENCHANTMENT: Final = Filter(types=Type.ENCHANTMENT)
PLANESWALKER: Final = Filter(types=Type.PLANESWALKER)
INSTANT: Final = Filter(types=Type.INSTANT)
SORCERY: Final = Filter(types=Type.SORCERY)
BASIC: Final = Filter(types=Type.BASIC)
PERMANENT_CARD: Final = Filter(any_type=ANY_PERMANENT)
ANY_CARD: Final = Filter()  # for a search, which says where to look

PLAYER: Final = Filter(zone=Zone.SEAT, types=Type.PLAYER)
OPPONENT: Final = Filter(zone=Zone.SEAT, types=Type.PLAYER, whose=Whose.OPPONENTS)
PERMANENT_OR_PLAYER: Final = Filter(zone=Zone.BATTLEFIELD | Zone.SEAT)
DAMAGEABLE: Final = CREATURE | PLANESWALKER | PLAYER
SPELL: Final = Filter(zone=Zone.STACK, not_types=Type.ABILITY)
ABILITY: Final = Filter(zone=Zone.STACK, types=Type.ABILITY)
SPELL_OR_ABILITY: Final = Filter(zone=Zone.STACK)
SPELL_OR_PERMANENT: Final = Filter(zone=Zone.BATTLEFIELD | Zone.STACK, not_types=Type.ABILITY)
OFF_THE_BATTLEFIELD: Final = Filter(zone=Zone.SEAT - 1 - Zone.BATTLEFIELD, not_types=Type.ABILITY)
ANY_OBJECT: Final = Filter(zone=Zone.SEAT - 1, not_types=Type.ABILITY)  # in any zone

IN_GRAVEYARD: Final = Filter(zone=Zone.GRAVEYARD)
IN_YOUR_GRAVEYARD: Final = Filter(zone=Zone.GRAVEYARD, whose=Whose.YOURS)
IN_HAND: Final = Filter(zone=Zone.HAND)
IN_YOUR_HAND: Final = Filter(zone=Zone.HAND, whose=Whose.YOURS)
IN_EXILE: Final = Filter(zone=Zone.EXILE)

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

_COLORS: Final = tuple(COLOR_WORDS.values())
_PAIRS: Final = tuple(Filter(colors=c) & Filter(colors=ANY_COLOR & -2 * c) for c in _COLORS[:-1])
_SINGLES: Final = tuple(Filter(colors=c, not_colors=ANY_COLOR ^ c) for c in _COLORS)
MULTICOLORED: Final = Filter(tests=(Either(_PAIRS),))
MONOCOLORED: Final = Filter(tests=(Either(_SINGLES),))
TAPPED: Final = Filter(status=Status.TAPPED)
ATTACKING: Final = Filter(status=Status.ATTACKING)
BLOCKING: Final = Filter(status=Status.BLOCKING)
UNBLOCKED: Final = Filter(status=Status.ATTACKING, tests=(IsUnblocked(),))
TOKEN: Final = Filter(status=Status.TOKEN)
FACE_DOWN: Final = Filter(status=Status.FACE_DOWN)
ATTACKED_THIS_TURN: Final = Filter(status=Status.ATTACKED_THIS_TURN)
WITHOUT_COUNTERS: Final = Filter(tests=(WithCounter(present=False),))
SHARING_A_CREATURE_TYPE: Final = Filter(tests=(SharesCreatureType(),))  # with this
SHARING_A_COLOR: Final = Filter(tests=(SharesColor(),))  # with this
CHOSEN: Final = Filter(tests=(IsChosen(),))  # of the chosen colour, creature type or name
WITH_MORPH: Final = Filter(tests=(HasTrait(Trait.MORPH),))
WITH_PHYREXIAN_MANA: Final = Filter(tests=(HasTrait(Trait.PHYREXIAN_COST),))
WITH_A_SINGLE_TARGET: Final = Filter(tests=(HasTrait(Trait.ONE_TARGET),))
CAST_FROM_HAND: Final = Filter(tests=(CastFrom(Zone.HAND),))
CAST_FROM_GRAVEYARD: Final = Filter(tests=(CastFrom(Zone.GRAVEYARD),))

FROM_AN_EARLIER_TURN: Final = Filter(tests=(Fails(Filter(tests=(IsNew(),))),))  # in its zone
ANY_TARGET: Final = Target(DAMAGEABLE)

METALCRAFT: Final = at_least(3, number_of(ARTIFACT & YOURS))


def subtype(*any_of: str) -> Filter:
    return Filter(subtypes=any_of)


def named(name: str) -> Filter:
    return Filter(name=name)


def in_zone(zone: int) -> Filter:
    """For `among` and `is_a`, which do not read a filter's own zone."""
    return Filter(tests=(Either((Filter(zone=zone),)),))


def where(condition: Condition) -> Filter:
    """What the condition is true of, as `TESTED`."""
    return Filter(tests=(Where(condition),))


def failing(description: Filter) -> Filter:
    """What does not fit, for a description that `~` cannot negate."""
    return Filter(tests=(Fails(description),))


def with_designation(designation: Card) -> Filter:
    return Filter(tests=(HasDesignation(designation.name),))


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


def owned_by(player: Selector) -> Filter:
    return Filter(tests=(OwnedBy(player),))


def is_among(things: Selector) -> Filter:
    return Filter(tests=(IsAmong(things),))


def same_name_as(things: Selector) -> Filter:
    return Filter(tests=(SharesName(things),))


def attached_to(things: Selector) -> Filter:
    return Filter(tests=(AttachedTo(things),))


def could_enchant(things: Selector) -> Filter:
    return Filter(tests=(CanEnchant(things),))


def could_hold(attachments: Selector) -> Filter:
    return Filter(tests=(CanHold(attachments),))


def targeting(things: Selector, *, only: bool = False) -> Filter:
    return Filter(tests=(Targets(things, only),))


def hand_of(player: Selector) -> Filter:
    return IN_HAND & controlled_by(player)


def target(description: Filter, count: int = 1) -> Target:
    return Target(description, count, count)


def up_to(count: int, description: Filter) -> Target:
    """Up to `count` targets."""
    return Target(description, 0, count)


def any_number_of(description: Filter) -> Target:
    """Any number of targets."""
    return Target(description, 0, ANY_NUMBER)


def x_targets(description: Filter) -> Target:
    return Target(description, exactly_x=True)


def another_target(description: Filter) -> Target:
    """One that no earlier "target" chose. For "other than this", use `OTHER` in the filter."""
    return Target(description, different=True)


def divided(total: int, description: Filter, *, any_number: bool = False) -> Target:
    """From one target, or with `any_number` none, to `total`. Each one's part is `SHARE`."""
    return Target(description, 0 if any_number else 1, total, divide=total)


def divided_amount(total: Amount, description: Filter) -> Target:
    """Among any number of targets. `total` is worked out as they are chosen."""
    return Target(description, 0, ANY_NUMBER, divide=ANY_NUMBER, total=total)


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


def top_until(description: Filter, count: int | Amount = 1) -> Selector:
    """Your library from the top, through the `count`th card that fits."""
    return TopUntil(description, as_amount(count))


def pile(number: int = 0) -> Selector:
    """What `keep` has set aside."""
    return Pile(number)


def blockers_of(attacker: Selector) -> Selector:
    return BlockersOf(attacker)


def this_turn(event: Trigger, *, that: bool = False) -> Selector:
    """The `IT` of each such event so far this turn, or with `that`, the `THAT`."""
    if event.condition is not None:
        raise ValueError("an event with a condition cannot be looked back on")
    return ThisTurn(event.event, event.subject, event.that, event.counter, that)


def all_but(things: Selector, but: Selector) -> Selector:
    return Except(things, but)


def among(things: Selector, description: Filter) -> Selector:
    return Among(things, description)


def both(first: Selector, second: Selector) -> Selector:
    return Both(first, second)


def you_control(description: Filter) -> Condition:
    return Exists(description & YOURS)


def is_a(thing: Selector, description: Filter) -> Condition:
    return Exists(Among(thing, description))
