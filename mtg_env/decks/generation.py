"""Builds playable decks from a set or a sealed pool. The same arguments give the same deck."""

from __future__ import annotations

from collections import Counter
from itertools import combinations
from typing import Final

from mtg_env import cards
from mtg_env.decks.deck import Deck
from mtg_env.decks.loading import DeckSpec, load_deck
from mtg_env.decks.sets import names_in, set_named
from mtg_env.errors import MAX_SEED, InputError, whole_number
from mtg_env.language.identity import color_letters
from mtg_env.language.nodes.abilities import Card, ManaAbility
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import ANY_COLOR, MANA_LETTERS, Type
from mtg_env.state.random import Random

SEALED_POOL: Final = 84  # six boosters, less their basic lands
_SIZES: Final = (20, 250)
_COLORS: Final = tuple(1 << place for place in range(5))
_COPIES: Final = (1, 2, 2, 3, 3, 4)  # drawn for each card that a deck from a set may use
_SPECIAL_LANDS: Final = 1 / 6  # of the lands, at most
# The largest share of a deck's spells that may be noncreatures, and that may cost at least so much.
_NONCREATURES: Final = 0.4
_CURVE: Final = {4: 0.45, 5: 0.25, 6: 0.12}


def generate_deck(
    card_set: str | None = None,
    *,
    pool: DeckSpec | None = None,
    seed: int = 0,
    size: int | None = None,
    colors: str | None = None,
) -> Deck:
    """60 cards from a set (`all` if none is named), or 40 from a pool and any basic lands.

    What is left of a pool is the sideboard. `colors` is letters such as "RG".
    Raises InputError for a bad argument, or if there are too few spells to fill the deck.
    """
    if card_set is not None and pool is not None:
        raise InputError("a deck is generated from a set or from a pool, not both")
    rng = Random(whole_number(seed, "seed", 0, MAX_SEED))
    size = whole_number((60 if pool is None else 40) if size is None else size, "size", *_SIZES)
    land_count = size * 2 // 5 + (size < 60)
    spell_count = size - land_count
    if pool is None:
        source = set_named("all" if card_set is None else card_set)
        stock = [(cards.find(name), _COPIES[rng.below(len(_COPIES))]) for name in names_in(source)]
    else:
        pool = load_deck(pool)
        source, stock = _opened(pool)
    stock = [each for each in stock if not each[0].types & Type.BASIC]
    rng.shuffle(stock)
    spells = [card for card, count in stock if not card.types & Type.LAND for _ in range(count)]
    if colors is not None:
        mask = _mask_of(colors)
    elif pool is None:
        mask = _colors_around(spells[0], rng)
    else:
        mask = _deepest_colors(spells, spell_count)
    castable = [card for card in spells if _is_castable(card, mask)]
    if len(castable) < spell_count:
        raise InputError(
            f"a deck of {size} cards needs {spell_count} spells, and {source} has "
            f"{len(castable)} for the colours {color_letters(mask)}"
        )
    chosen = _on_a_curve(castable, spell_count)
    lands = [card for card, count in stock if _suits(card, mask) for _ in range(count)]
    chosen += lands[: int(land_count * _SPECIAL_LANDS)]
    main = Counter(card.name for card in chosen)
    left = Counter({card.name: count for card, count in stock if pool is not None}) - main
    main += _basic_lands(chosen, mask, size - len(chosen))
    name = f"{source}-{color_letters(mask).lower()}-{seed}"
    if pool is None:
        return Deck(main, name=name)
    return pool.replace(main, name=name, sideboard=left, commander={})


def sealed_pool(card_set: str = "all", *, seed: int = 0) -> Deck:
    """84 cards of a set, each as likely as another, since cards have no rarity here."""
    source = set_named(card_set)
    rng = Random(whole_number(seed, "seed", 0, MAX_SEED), 1)
    names = [name for name in names_in(source) if not cards.find(name).types & Type.BASIC]
    opened = Counter(names[rng.below(len(names))] for _ in range(SEALED_POOL))
    return Deck(opened, name=f"{source}-sealed")


def _opened(pool: Deck) -> tuple[str, list[tuple[Card, int]]]:
    """A pool's name, and its cards on every board."""
    counts = sum(map(Counter, pool.boards().values()), Counter[str]())
    pool.replace(counts, sideboard={}, commander={}).cards()  # reports every unplayable card
    return pool.name, [(pool.card(name), counts[name]) for name in sorted(counts)]


def _mask_of(colors: object) -> int:
    letters = set(colors.upper()) if isinstance(colors, str) else set()
    if not letters or not letters <= set(MANA_LETTERS[:5]):
        raise InputError(f"colors must be some of the letters WUBRG, not {colors!r:.80}")
    return sum(1 << MANA_LETTERS.index(letter) for letter in letters)


def _symbols(card: Card) -> tuple[int, ...]:
    return card.cost.pips + card.cost.or_life + card.cost.or_two


def _is_castable(card: Card, mask: int) -> bool:
    return all(symbol & mask for symbol in _symbols(card))


def _colors_around(card: Card, rng: Random) -> int:
    """Two colours, or more if the card has more, so that every card is in some deck."""
    mask: int = card.cost.colors & ANY_COLOR
    while mask.bit_count() < 2:
        mask |= _COLORS[rng.below(len(_COLORS))]
    return mask


def _deepest_colors(spells: list[Card], needed: int) -> int:
    """The two colours with most spells, or more colours if no two fill a deck."""
    for count in range(2, len(_COLORS)):
        masks = [sum(colors) for colors in combinations(_COLORS, count)]
        depths = {mask: sum(_is_castable(card, mask) for card in spells) for mask in masks}
        best = max(masks, key=depths.__getitem__)
        if depths[best] >= needed:
            return best
    return ANY_COLOR


def _on_a_curve(spells: list[Card], count: int) -> list[Card]:
    """The first that keep within the shares, and then the cheapest of the rest if need be."""
    chosen: list[Card] = []
    passed: list[Card] = []
    for card in spells:
        if len(chosen) == count:
            break
        (chosen if _is_balanced([*chosen, card], count) else passed).append(card)
    passed.sort(key=lambda card: card.cost.value)
    return chosen + passed[: count - len(chosen)]


def _is_balanced(spells: list[Card], count: int) -> bool:
    if sum(not card.types & Type.CREATURE for card in spells) > _NONCREATURES * count:
        return False
    return all(
        sum(card.cost.value >= cost for card in spells) <= share * count
        for cost, share in _CURVE.items()
    )


def _suits(card: Card, mask: int) -> bool:
    """Whether it is a land that makes two of the deck's colours, or no other colour."""
    made = 0
    for ability in card.abilities:
        if isinstance(ability, ManaAbility):
            made |= ability.mana & ANY_COLOR
    wanted = (made & mask).bit_count()
    return bool(card.types & Type.LAND) and (wanted >= 2 or wanted == made.bit_count())


def _basic_lands(spells: list[Card], mask: int, count: int) -> Counter[str]:
    """In proportion to the spells' coloured symbols, after two for each colour that has any."""
    symbols = [symbol for card in spells for symbol in _symbols(card)]
    colors = {name: color for name, color in BASIC_LAND_MANA.items() if color & mask}
    needs = {name: sum(bool(each & color) for each in symbols) for name, color in colors.items()}
    lands: Counter[str] = Counter()

    def urgency(name: str) -> tuple[int, float]:
        return max(0, 2 - lands[name]) if needs[name] else 0, needs[name] / (2 * lands[name] + 1)

    for _ in range(count):
        lands[max(needs, key=urgency)] += 1
    return lands
